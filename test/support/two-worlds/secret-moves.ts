// What makes the worlds differ. Each of these gives a move for one world and a move, or none, for the other. They
// are ordinary commands, so both worlds are ones that a table could reach, and no observer may notice any of them.
import { ANN, BEN, GM } from './seats.ts';
import { isGuarded, isHidden } from './secrecy.ts';

/** Commands that would put a hidden character in front of the table. */
const SHOWING = /^(startTurns|setTurnOrder|lendCharacter|giveCharacter)$/;

export function secretMoves(maker) {
  const { any, exact, pick, die, word, characters, playedBy, commands, worldNow } = maker;
  const alone = (move) => [move, null];
  const withInput = (move, input) => ({ ...move, input: { ...move.input, ...input } });
  /** The same move in both worlds, but for what `vary` gives each. */
  const varied = (move, vary) => [withInput(move, vary()), withInput(move, vary())];

  const hiddenId = () => pick(characters(isHidden))?.id ?? 'nobody';
  const guardedId = () => pick(characters((each) => isGuarded(each, ANN)))?.id ?? 'nobody';
  const inSight = () => pick(characters((each) => !isHidden(each)));
  const ownId = () => pick(playedBy(ANN))?.id ?? 'nobody';
  const aboutCharacters = [...commands.values()].filter(
    ({ name, input: { shape } }) =>
      (shape.characterId || shape.characterIds) && !shape.seq && !SHOWING.test(name),
  );

  const numbers = (characterId = guardedId()) =>
    alone(exact(GM, maker.editSheet, { characterId, ...maker.numbers(maker) }));

  const conditionToward = (characterId, observerId) =>
    alone(
      exact(GM, 'applyCondition', {
        name: pick(maker.telling),
        characterIds: [characterId],
        observerId,
        source: word(),
      }),
    );

  const attitudeToward = (characterId, towardId) => alone(any('setAttitude', { characterId, towardId }, GM));

  const hiddenDifficulty = (characterId = ownId()) =>
    varied(exact(GM, maker.request, { characterIds: [characterId], hideDifficulty: true }), () => ({
      check: maker.difficulty(maker),
    }));

  const harm = (characterId = guardedId()) => {
    const move = exact(GM, ...maker.harm(characterId, 1));
    return varied(move, () => ({ amount: die(3) }));
  };

  const SECRETS = {
    hiddenNpcs: () =>
      alone(
        exact(GM, 'addCharacters', {
          name: pick([word(), inSight()?.name]),
          npc: true,
          count: die(2),
          [pick(['hidden', 'hidden', 'template'])]: true,
        }),
      ),

    anythingAboutAHiddenNpc() {
      const { name } = pick(aboutCharacters);
      const characterId = hiddenId();
      const stayHidden = {
        hidden: undefined,
        status: undefined,
        scene: false,
        answering: null,
        confirmDeath: true,
      };
      return alone(any(name, { characterId, characterIds: [characterId], ...stayHidden }, GM));
    },

    conditionOfAHiddenNpc: () =>
      alone(any('applyCondition', { characterIds: [hiddenId()], scene: false }, GM)),
    conditionTowardAHiddenNpc: () => conditionToward(inSight()?.id, hiddenId()),
    attitudeTowardAHiddenNpc: () => attitudeToward(inSight()?.id, hiddenId()),

    aHiddenNpcAmongOthers() {
      const name = pick(['applyCondition', 'applyCondition', maker.request, 'startTurns']);
      const characterIds = [ownId(), inSight()?.id];
      const move = any(name, { characterIds, scene: false }, GM);
      return [withInput(move, { characterIds: [hiddenId(), ...characterIds] }), move];
    },

    numbers: () => numbers(),
    harm: () => harm(),
    anyNumbers: () => alone(any(maker.editSheet, { characterId: guardedId() }, GM)),
    npcNotes: () =>
      alone(
        exact(GM, 'editCharacter', {
          characterId: guardedId(),
          notes: word(),
          counters: [{ name: word(), value: die(9) }],
        }),
      ),
    npcAttitude: () => alone(any('setAttitude', { characterId: guardedId() }, GM)),
    hiddenDifficulty: () => hiddenDifficulty(),

    gmNote: () => alone(exact(GM, 'saveNote', { title: word(), text: word(), gmOnly: true })),
    preparations: () =>
      alone(any(pick(['saveScene', 'deleteScene', 'saveWeatherPreset', 'deleteWeatherPreset']), {}, GM)),
    forecast: () =>
      alone(any(pick(['generateForecast', 'generateForecast', 'clearForecast']), { startNow: false }, GM)),

    roadAhead() {
      const { plan, progress, roadHidden, arrivedAt } = worldNow().state.journey ?? {};
      if (!plan) return varied(exact(GM, 'startJourney', { hideRoad: true }), sameStart(maker.plan()));
      if (!roadHidden || arrivedAt !== null)
        return Array(2).fill(exact(GM, arrivedAt ? 'endJourney' : 'hideRoad', { hidden: true }));
      const legs = [...plan.legs.slice(0, progress.leg + 1), ...maker.plan().legs.slice(die(2))];
      return varied(exact(GM, 'editJourney'), () => ({
        plan: { ...plan, legs: [...legs, ...maker.plan().legs.slice(1)] },
      }));
    },

    favourites: () => alone(any(pick(['saveFavourite', 'deleteFavourite']), {}, pick([GM, BEN]))),
    secretRoll: () =>
      alone(any(pick(['rollDice', maker.roll]), { visibility: 'SECRET', answering: null }, pick([GM, BEN]))),
    privateRoll: () =>
      varied(exact(pick([GM, BEN]), 'rollDice', { visibility: pick(['PRIVATE', 'BLIND']) }), () => ({
        expression: `${die(4)}d6`,
        label: word(),
      })),
  };

  function sameStart({ party, legs: [first] }) {
    return () => ({ plan: { party, legs: [{ ...first, name: word() }, ...maker.plan().legs] } });
  }

  function next() {
    const name = pick(Object.keys(SECRETS));
    return Object.assign(SECRETS[name](), { secret: name });
  }

  const { roadAhead } = SECRETS;
  return {
    next,
    numbers,
    conditionToward,
    attitudeToward,
    hiddenDifficulty,
    roadAhead,
    hiddenId,
    guardedId,
    ownId,
  };
}
