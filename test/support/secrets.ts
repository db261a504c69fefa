// What must stay hidden, worked out without the view function.
import { WORD } from './random-play.ts';

const wordsIn = (value) => JSON.stringify(value ?? null).match(WORD) ?? [];

/** Follows a session, and tells which made-up words and ids a seat has never had a right to see. */
export function trackSecrets() {
  const everything = new Set();
  const allowed = new Map();
  const allow = (seatId, ...values) => {
    if (!allowed.has(seatId)) allowed.set(seatId, new Set());
    for (const value of values.flat()) allowed.get(seatId).add(value);
  };

  function allowState(state, seat) {
    const show = (...values) => allow(seat.id, wordsIn(values));
    show(state.name, state.seats, state.sceneName, state.sceneConditions, state.customConditions);
    show(state.favourites.filter(({ seatId }) => seatId === seat.id));
    show(state.notes.filter(({ gmOnly }) => !gmOnly));
    const gm = seat.role === 'GM';
    const known = state.characters.filter(({ hidden, status }) => gm || !(hidden || status === 'TEMPLATE'));
    for (const character of known) {
      allow(seat.id, character.id);
      const open = gm || !character.numbersHidden || character.borrowerId === seat.id;
      show(open ? character : [character.name, character.conditions]);
    }
    for (const request of state.requests)
      if (known.some(({ id }) => request.characterIds.includes(id)))
        show(request.hideDifficulty && !gm ? [request.label, request.title, request.reference] : request);
    const { journey } = state;
    if (journey)
      show(
        journey.plan.name,
        journey.plan.legs.slice(0, journey.roadHidden ? journey.progress.leg : undefined),
      );
  }

  function allowEvent(event, seat) {
    const { roll } = event;
    const { source, characterId, characterIds = [characterId] } = event.input;
    if (characterIds.some((id) => allowed.get(seat.id).has(id))) allow(seat.id, wordsIn(source));
    if (!roll)
      return allow(
        seat.id,
        wordsIn([event.command === 'sendChat' && event.input, event.seatId === seat.id && event.input]),
      );
    const own = roll.rollerId === seat.id;
    if (!own && (roll.visibility !== 'PUBLIC' || roll.check?.characterHidden)) return;
    const { check } = roll;
    allow(seat.id, wordsIn(roll.label));
    if (!check) return;
    allow(seat.id, check.characterId ?? [], wordsIn([check.characterName, check.title]));
    const adjustments = check.adjustments.filter(({ secret }) =>
      secret ? !check.difficultyHidden : own || !check.numbersHidden,
    );
    allow(seat.id, wordsIn([adjustments, check.difficultyHidden ? null : check.base]));
    if (!check.targetHidden) allow(seat.id, check.targetId ?? [], wordsIn(check.targetName));
  }

  const gmsOnce = new Set();
  const secretRolls = new Map();
  return {
    follow(event, state, input) {
      for (const each of [...wordsIn(input), ...state.characters.map(({ id }) => id)]) everything.add(each);
      if (event.roll?.visibility === 'SECRET') secretRolls.set(event.roll.firstSeq, event.roll);
      if (event.roll?.revision === 'REVEALED') secretRolls.delete(event.roll.firstSeq);
      for (const seat of state.seats) {
        if (seat.role === 'GM') gmsOnce.add(seat.id);
        allowState(state, seat);
        allowEvent({ ...event, input }, seat);
      }
    },
    /** The words and ids in `received` that this seat has no right to. */
    leakedTo(seatId, received) {
      const found = new Set(JSON.stringify(received ?? null).match(/qz\d+q|character-\w+/g));
      const sealed = [...secretRolls.values()]
        .filter(({ rollerId }) => rollerId !== seatId)
        .flatMap(({ label }) => wordsIn(label));
      const isSecret = (each) =>
        sealed.includes(each) || (!gmsOnce.has(seatId) && !allowed.get(seatId)?.has(each));
      return [...found].filter((each) => everything.has(each) && isSecret(each));
    },
  };
}
