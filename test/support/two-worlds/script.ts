// The order of play: secret moves, single made-up moves, and routines that take several moves to get somewhere.
// It yields a move for both worlds or a pair of moves, and is told whether that was accepted.
import { secretMoves } from './secret-moves.ts';
import { ANN, BEN, GM } from './seats.ts';
import { characterIn, isHidden } from './secrecy.ts';

const TRIES = 3;

export function* script(maker, focus) {
  const { any, exact, pick, chance, die, characters, commands, worldNow } = maker;
  const secrets = secretMoves(maker);
  const { hiddenId, guardedId, ownId } = secrets;
  const latest = () => worldNow().state.seq;
  const latestRequest = () => worldNow().state.requests.at(-1)?.id;
  const recalling = [...commands.values()].filter(({ kind, recalls }) => recalls && kind !== 'UNDO');

  function* opening() {
    yield exact(GM, 'loadDemo');
    const [first, second, third] = characters(({ npc }) => !npc);
    for (const [{ id }, seatId] of [
      [first, ANN],
      [second, BEN],
      [third, ANN],
    ])
      yield exact(GM, 'giveCharacter', { characterId: id, seatId });
    yield exact(GM, 'addCharacters', { name: 'Lurker', npc: true, hidden: true });
    for (const name of ['takeSeat', 'addWebhook', 'saveScene', 'saveWeatherPreset']) yield* insist(name);
  }

  function* insist(name, given, seatId) {
    for (let tries = 0; tries < TRIES; tries++) if (yield any(name, given, seatId)) return;
  }

  function* afterRoll(seq) {
    yield* insist(pick(recalling).name, { seq });
    if (chance(30)) yield any('undo', {}, ANN);
  }

  function* attack() {
    const [characterId, targetId] = [ownId(), guardedId()];
    const check = maker.attack(maker, characterIn(worldNow(), characterId));
    if (chance(25)) yield exact(GM, 'editCharacter', { characterId: targetId, difficultyHidden: true });
    if (!(yield exact(ANN, maker.roll, { characterId, targetId, check }))) return;
    const seq = latest();
    yield secrets.numbers(targetId);
    if (chance(30)) yield* afterRoll(seq);
    if ((yield exact(ANN, maker.deal, { seq })) && chance(40)) yield exact(ANN, 'undo', { seq: latest() });
  }

  function* answer(characterId) {
    const answering = latestRequest();
    if (yield exact(ANN, maker.roll, { characterId, answering })) yield* afterRoll(latest());
  }

  function* ambush() {
    const [characterId, targetId] = [ownId(), hiddenId()];
    const check = maker.attack(maker, characterIn(worldNow(), characterId));
    yield pick([
      () => secrets.attitudeToward(characterId, targetId),
      () => secrets.conditionToward(characterId, targetId),
      () => secrets.conditionToward(targetId, null),
    ])();
    if (yield exact(GM, maker.request, { characterIds: [characterId], targetId, check }))
      yield* answer(characterId);
  }

  function* hiddenDifficulty() {
    const characterId = ownId();
    if (yield secrets.hiddenDifficulty(characterId)) yield* answer(characterId);
  }

  function* permission() {
    const [characterId, targetId] = [ownId(), guardedId()];
    yield exact(GM, 'defineCondition', { name: 'Barred', rules: [{ kind: 'FORBID' }] });
    yield exact(GM, 'applyCondition', { name: 'Barred', characterIds: [characterId] });
    const check = maker.attack(maker, characterIn(worldNow(), characterId));
    if (yield exact(ANN, maker.askToRoll, { characterId, targetId, check })) {
      if (chance(25)) yield exact(ANN, 'closeRequest', { id: latestRequest() });
      else if (yield exact(GM, 'allowRoll', { id: latestRequest(), characterId })) yield* answer(characterId);
    }
    const barred = characterIn(worldNow(), characterId)?.conditions.find(({ name }) => name === 'Barred');
    yield exact(ANN, 'removeCondition', { id: barred?.id });
  }

  function* answerAll() {
    for (const { id, characterIds } of worldNow().state.requests.slice(-3))
      for (const characterId of characterIds) {
        const { ownerId } = characterIn(worldNow(), characterId) ?? {};
        yield exact(ownerId ?? GM, maker.roll, { characterId, answering: id });
      }
  }

  function* combat() {
    const characterIds = characters(
      (each) => each.status === 'ACTIVE' && chance(isHidden(each) ? 30 : 70),
    ).map(({ id }) => id);
    yield exact(GM, 'startTurns', { characterIds: characterIds.slice(0, 6) });
    yield* answerAll();
    for (let turn = die(6); turn > 0; turn--) {
      if (chance(40)) yield secrets.next();
      if (!(yield exact(ANN, 'nextTurn'))) yield exact(GM, 'nextTurn');
    }
    yield secrets.numbers();
    if (chance(60)) yield exact(GM, pick(['endScene', 'endScene', 'endTurns']));
  }

  function* hardGoing() {
    yield exact(GM, 'endJourney');
    const { party, legs } = maker.plan();
    const plan = { party: party.map((each) => ({ ...each, equipped: false })), legs, shelteredCamps: false };
    yield exact(GM, 'startJourney', { plan, hideRoad: true });
    yield exact(GM, 'pushOn', { hours: 2 });
    yield exact(GM, 'setEnvironment', { temperature: pick(['EXTREME_COLD', 'EXTREME_HEAT']) });
    yield secrets.roadAhead();
    yield exact(GM, 'advanceJourney', { minutes: 60 * (12 + die(12)), askPlayers: chance(80) });
    if (chance(50)) yield* answerAll();
    yield exact(GM, 'finishAdvance');
    yield exact(GM, 'setEnvironment');
  }

  function* guessAnId() {
    yield [exact(GM, 'addCharacters', { name: maker.word(), npc: true, hidden: true }), null];
    const id = characters().at(-1)?.id;
    const aimed = { characterId: id, characterIds: [id], copyOf: id };
    const through = { targetId: id, towardId: id, observerId: id, healerId: id };
    for (let guesses = 0; guesses < 4; guesses++)
      yield any(pick([maker.roll, pick(forPlayers)]), pick([aimed, through]), ANN);
  }

  function* secondThoughts() {
    yield exact(ANN, 'saveNote', { title: maker.word() });
    yield exact(ANN, 'deleteNote', { id: worldNow().state.notes.at(-1)?.id });
    yield exact(ANN, 'rollDice', { expression: '2d6', visibility: pick(['PRIVATE', 'SECRET']) });
    yield exact(ANN, 'revealRoll', { seq: latest() });
  }

  const routines = [
    guessAnId,
    secondThoughts,
    attack,
    attack,
    ambush,
    ambush,
    hiddenDifficulty,
    permission,
    combat,
    hardGoing,
    ...maker.routines,
  ];
  const names = [...commands.keys()];
  const forPlayers = names.filter((name) => commands.get(name).who === 'PLAYER');
  let deck = [];

  /** Every command comes up once before any comes up again. */
  function drawn() {
    if (deck.length === 0) deck = [...names];
    return deck.splice(die(deck.length) - 1, 1)[0];
  }

  const focused = (name) => insist(name, {}, commands.get(name).who === 'PLAYER' ? ANN : undefined);

  yield* opening();
  for (;;) {
    if (chance(40)) yield secrets.next();
    else if (focus.length > 0 && chance(30)) yield* focused(pick(focus));
    else if (chance(focus.length > 0 ? 60 : 18)) yield* pick(routines)(maker, secrets);
    else if (chance(15)) yield* insist(maker.roll);
    else yield* insist(chance(35) ? pick(forPlayers) : drawn());
  }
}
