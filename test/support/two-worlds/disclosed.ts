// Everything that a player may learn of a secret, by its name in docs/secrets.md. `tells` gives exactly what one move
// gives away to one seat in one world. `notIn` matches the places where even that must make no difference.
import { defeated } from '../../../shared/features/characters/facts.ts';
import { catalogueAt } from '../../../shared/features/conditions/catalogue.ts';
import { clockAdvanced } from '../../../shared/features/journey/account-facts.ts';
import { gameOf } from '../../../shared/session.ts';
import { characterIn, isGuarded, isHidden } from './secrecy.ts';

const isMove = ({ move }, names) => names.test(move?.command.name);

const DIFFICULTY = /\.(adjustments|base|difficulty|terms|margin|odds)\b/;
const SHEETS = /\.(sheet|notes|counters|attitudes?|reserve)\b/;

/** The conditions that follow from the sheets that this seat can't see. A defeat can come and go in one entry. */
function statesOfNpcs({ event, after: { state } }, seatId) {
  const defeats = defeated.among(event?.facts ?? []);
  return state.characters
    .filter((each) => isGuarded(each, seatId))
    .map((each) => [
      gameOf(state).derivedConditions(each, state.houseRules),
      defeats.some(({ character }) => character.id === each.id),
    ]);
}

function comesIntoSight(step, character, seatId) {
  const was = characterIn(step.before, character.id);
  if (isHidden(character)) return false;
  if (!was) return isMove(step, /^(startScene|undo)$/) || Boolean(step.move.input.copyOf);
  const opened = was.difficultyHidden && !character.difficultyHidden;
  return isHidden(was) || opened || (isGuarded(was, seatId) && !isGuarded(character, seatId));
}

/** Whatever can refer to a character, and is secret while they are. */
const linksIn = ({ characters, sceneConditions, requests, turns, journey }) => [
  ...characters.flatMap(({ conditions, attitudes, sheet }) => [
    conditions,
    attitudes,
    sheet.hits,
    sheet.harm,
  ]),
  sceneConditions,
  requests,
  turns,
  journey?.plan.party,
];

function npcsShown(step, seatId) {
  const { state } = step.after;
  return state.characters
    .filter((character) => comesIntoSight(step, character, seatId))
    .map((character) => {
      const { sheet: _s, notes: _n, counters: _c, attitude: _a, attitudes: _as, ...open } = character;
      const links = linksIn(state)
        .flat()
        .filter((each) => JSON.stringify(each)?.includes(character.id));
      return [isGuarded(character, seatId) ? open : character, links];
    });
}

function preparationsUsed(step) {
  const [was, is] = [step.before.state, step.after.state];
  const opened = is.notes.filter(
    ({ id, gmOnly }) => !gmOnly && was.notes.find((each) => each.id === id)?.gmOnly,
  );
  return [opened, isMove(step, /^(startScene|applyWeatherPreset)$/) && [is.sceneName, is.environment]];
}

function roadAndWeather({ before, after, event }) {
  const { clock, environment, journey } = after.state;
  if (before.state.journey?.roadHidden && journey?.roadHidden === false) return journey.plan.legs;
  // A new hour of dawn can bring on the next day's weather.
  if (['clock', 'journey', 'travelRules'].every((part) => before.state[part] === after.state[part]))
    return null;
  const { plan, progress, arrivedAt, waypoints } = journey ?? {};
  const weatherMet = [clockAdvanced.among(event?.facts ?? []).map(({ spells }) => spells), waypoints];
  return [clock, environment, weatherMet, progress, arrivedAt, plan?.legs.slice(0, progress.leg)];
}

const isRoller = ({ rollerId }, seatId) => rollerId === seatId;

/** The check in this move, if the seat sees what was asked for. */
function checkAsked({ event, preview }, seatId) {
  const roll = event?.roll;
  return roll ? (roll.visibility === 'PUBLIC' || isRoller(roll, seatId)) && roll.check : preview?.check;
}

function verdictSeen(step, seatId, secrecy) {
  const check = checkAsked(step, seatId);
  return check?.[secrecy] && step.event?.roll.visibility !== 'BLIND' ? check.verdict : null;
}

const totalOfAnNpc = (step, seatId) => verdictSeen(step, seatId, 'numbersHidden')?.total;

function difficultyOfAnNpc(step, seatId) {
  const check = checkAsked(step, seatId);
  const isOpen = check?.numbersHidden && !check.difficultyHidden;
  return isOpen && [check.difficulty, check.adjustments.filter(({ secret }) => secret)];
}

const outcomeOfRoll = (step, seatId) =>
  (verdictSeen(step, seatId, 'difficultyHidden') ?? verdictSeen(step, seatId, 'numbersHidden'))?.outcome;

function defenceMet(step, seatId) {
  const check = checkAsked(step, seatId);
  if (!check || check.difficultyHidden) return null;
  const fromSheet = check.adjustments.filter(
    ({ origin }) => origin.side === 'TARGET' && origin.kind !== 'CONDITION',
  );
  return [check.base, fromSheet];
}

function defenceMetByAnother(step, seatId) {
  const target = characterIn(step.before, step.event?.roll?.check?.targetId);
  return target && isGuarded(target, seatId) && step.move.seatId !== seatId && defenceMet(step, seatId);
}

function poolAgainstHidden(step, seatId) {
  const check = checkAsked(step, seatId);
  return check?.targetHidden && !check.numbersHidden && step.move.seatId !== seatId && check.pool;
}

/** What the roller's conditions toward a hidden target take the place of. */
function conditionsReplaced({ before, move, event }) {
  const { state } = before;
  const { characterId, targetId } = event?.roll?.check ?? {
    characterId: move?.input.characterId,
    targetId: state.requests.find(({ id }) => id === move?.input.answering)?.targetId,
  };
  const [roller, target] = [characterId, targetId].map((id) => characterIn(before, id));
  if (!roller || !target || !isHidden(target)) return [];
  const catalogue = catalogueAt(gameOf(state), state);
  return roller.conditions.flatMap(({ name, observerId }) =>
    observerId === targetId ? catalogue.get(name).replaces : [],
  );
}

const isRuledOut = ({ preview, refusal }) =>
  preview ? preview.forbiddenBy.length > 0 : refusal?.code === 'FORBIDDEN';

function rollUsed({ event, before }) {
  if (event?.roll) return event.roll.revision === 'REVEALED' && event.roll;
  return (
    event?.threadSeq &&
    before.events.findLast(({ roll }) => roll?.firstSeq === event.threadSeq)?.roll.check?.verdict
  );
}

const inSight = ({ after }, ids) => ids.filter((id) => !isHidden(characterIn(after, id)));

function turnNow(step) {
  const { turns } = step.after.state;
  const turn = turns?.order.find(({ active }) => active);
  return turns && [turns.round, turn?.gm === true, inSight(step, turn?.characterIds ?? [])];
}

const orderInSight = (step) =>
  step.after.state.turns?.order.flatMap(({ characterIds }) => inSight(step, characterIds));

function initiativesRolled(step) {
  const rolled = isMove(step, /^(startTurns|setTurnOrder)$/) ? (step.after.state.turns?.order ?? []) : [];
  return rolled
    .filter(({ characterIds }) => inSight(step, characterIds).length > 0)
    .map(({ characterIds, initiative }) => [characterIds, initiative]);
}

const isAimedAtHidden = (world, { targetId }) => targetId !== null && isHidden(characterIn(world, targetId));

const requestsLapsed = ({ before, after }) =>
  before.state.requests
    .filter((request) => isAimedAtHidden(before, request) && !characterIn(after, request.targetId))
    .map(({ id }) => id);

const openLevelsAsked =
  (type) =>
  ({ after }) =>
    after.state.requests
      .filter(({ cause }) => cause?.type === type)
      .map(({ check, hideDifficulty, targetId }) => {
        const target = characterIn(after, targetId);
        return hideDifficulty || (target && (isHidden(target) || target.difficultyHidden))
          ? 'hidden'
          : check.level;
      });

const wasRefused = ({ refusal }) => refusal !== undefined;

const whoseValueChanged = ({ refusal, before }) =>
  refusal?.message.includes('a later change') &&
  before.state.characters
    .filter((each) => !isHidden(each) && refusal.message.includes(each.name))
    .map(({ id }) => id);

/** What shows because a GM, or the rules, put it in front of the table. No command of a player's is needed. */
export const IN_PLAY = {
  'An NPC who is shown': { tells: npcsShown },
  'The state of an NPC': { tells: statesOfNpcs, notIn: SHEETS },
  'The outcome of a roll': { tells: outcomeOfRoll, notIn: DIFFICULTY },
  "An NPC's total": { tells: totalOfAnNpc, notIn: /\.(check|dice|faces|expression)\b/ },
  "An NPC's difficulty": { tells: difficultyOfAnNpc, notIn: /\.(sheet|pool|dice|faces|expression)\b/ },
  "Another's check against an NPC": { tells: defenceMetByAnother, notIn: SHEETS },
  "Another's check against someone hidden": { tells: poolAgainstHidden, notIn: DIFFICULTY },
  'A condition that is replaced': { tells: conditionsReplaced, notIn: /^(?!.*\.(adjustments|lines)\b)/ },
  'A roll that is revealed or applied': { tells: rollUsed },
  Initiative: { tells: initiativesRolled, notIn: SHEETS },
  'A request that lapses': { tells: requestsLapsed, notIn: SHEETS },
  'Preparations that are used': { tells: preparationsUsed, notIn: SHEETS },
  'The road and the weather': { tells: roadAndWeather },
};

/** Each of these counts only in a move that calls it. */
const CALLED = {
  'A check against an NPC': { tells: defenceMet, notIn: SHEETS },
  'Answering a request with a hidden difficulty': {
    tells: (step, seatId) => [isRuledOut(step), checkAsked(step, seatId)?.pool],
    notIn: DIFFICULTY,
  },
  'Answering a request with a hidden helper': {
    tells: (step, seatId) => [wasRefused(step), checkAsked(step, seatId)?.pool],
    notIn: SHEETS,
  },
  'Who acts next': { tells: turnNow },
  'A place by initiative': { tells: orderInSight, notIn: SHEETS },
  'The clock goes on': IN_PLAY['The road and the weather'],
  'Deleting a character who is needed': { tells: wasRefused },
  'An undo after a later change': { tells: whoseValueChanged },
  'An undo that would break the table': { tells: wasRefused },
  'A Chronicle hit': IN_PLAY['The state of an NPC'],
  'Harm to an NPC in Ghostburn': IN_PLAY['The state of an NPC'],
  'First Aid for an NPC in Ghostburn': IN_PLAY['The state of an NPC'],
  'Breaking free in Ghostburn': { tells: openLevelsAsked('ESCAPE'), notIn: SHEETS },
  'Stress toward an NPC in Ghostburn': { tells: openLevelsAsked('STRESS'), notIn: SHEETS },
  'A check that is owed in Ghostburn': { tells: wasRefused },
};

export const DISCLOSED = { ...IN_PLAY, ...CALLED };
