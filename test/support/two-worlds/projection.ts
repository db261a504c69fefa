// Secrecy never changes a rule's result: a player's command comes to the same on their table as on the whole one.
import { viewerOf } from '../../../shared/engine/viewer.ts';
import { Viewpoint } from '../../../shared/engine/viewpoint.ts';
import { viewSession } from '../../../shared/session.ts';
import { differences, listed } from './differences.ts';
import { ANN, BEN } from './seats.ts';
import { attempt, whileSwapped } from './world.ts';

const ID = /x\d+x\d+x/g;

const viewBefore = ({ before: { state }, move }) => viewSession(state, viewerOf(state, move.seatId));

/** To a player, what they don't know of does not exist, so a command that names it is rightly refused. */
function namesASecret(step) {
  const view = JSON.stringify(viewBefore(step));
  return JSON.stringify(step.move.input)
    .match(ID)
    ?.some((id) => !view.includes(id));
}

const hasUnseenRequests = (step) => viewBefore(step).requests.length < step.before.state.requests.length;

const resultOf = ({ refusal, event, after }) => ({
  refused: refusal !== undefined,
  state: after.state,
  dice: event?.roll?.dice,
  verdict: event?.roll?.check?.verdict,
});

/** Throws if a player's move would have come out otherwise on the whole table. Tells whether it was compared. */
export function compareWithWholeTable(step) {
  const { move, before, refusal } = step;
  if (move.seatId !== ANN && move.seatId !== BEN) return false;
  const whole = whileSwapped(Viewpoint.prototype, 'seesAll', { get: () => true }, () =>
    attempt(before, move),
  );
  const found = differences(resultOf(step), resultOf(whole));
  if (found.length === 0) return true;
  if (refusal && namesASecret(step)) return false;
  // Nobody is held up for a roll that only the GMs know to be owed.
  if (!refusal && whole.refusal?.reason === 'ROLL_OWED' && hasUnseenRequests(step)) return false;
  // A player's copy of a character is of what they see, and leaves the others as they were.
  const isInNewCharacter = ({ path }) =>
    Number(/^state\.characters\.(\d+)/.exec(path)?.[1]) >= before.state.characters.length;
  if (move.input.copyOf && found.every(isInNewCharacter)) return false;
  const what = `${move.command.name} ${JSON.stringify(move.input)}`;
  throw new Error(
    `Secrecy changes the result of ${what}\n${listed(found)}\n${(refusal ?? whole.refusal)?.message ?? ''}`,
  );
}
