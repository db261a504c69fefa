// Seeded play: any command, from any seat, with input made up from the command's own schema.
import { z } from 'zod';
import { typeNames } from '../../shared/basics/fields.ts';
import { ABILITIES } from '../../shared/games/chronicle/abilities.ts';
import { TRICKS } from '../../shared/games/ghostburn/tricks.ts';
import { COMMANDS, gameOf } from '../../shared/session.ts';
import { seededDie } from './seeded-die.ts';

/** Made-up text is a word of its own, so that a test can look for it where it must not be. */
export const WORD = /qz\d+q/g;

/** The words that each game's own fields take. */
const VOCABULARY = {
  GHOSTBURN: {
    trick: [...TRICKS.map(({ name }) => name), ...Array(20).fill(['Unarmed Strike', 'Convince']).flat()],
    signatureTricks: ['Dodge', 'Frighten'],
  },
  CHRONICLE: { ability: ABILITIES },
};

const OFTEN =
  /^(roll|request|deal|take|spend|use|addCharacters|editCharacter|applyCondition|nextTurn|undo|reveal|amend|advance)/;
const ITEM_IDS = ['item-1', 'item-2', 'name-fighting'];
const TRIES = 8;
const LEFT_OUT = ['faces', 'fairness', 'previewed', 'editedFrom', 'waive'];

/** Seeded choices, and input for any command. */
export function inventor(seed) {
  const die = seededDie(seed);
  const chance = (percent) => die(100) <= percent;
  const pick = (items) => items[die(items.length || 1) - 1];
  const idsOf = (records) => records.map(({ id }) => id);
  let words = 0;
  const word = () => `qz${++words}q`;

  function idFor(key, command, state) {
    if (/^(seat|owner)Id$/.test(key)) return pick(idsOf(state.seats));
    if (key === 'id' && /^edit/.test(command)) return pick(ITEM_IDS);
    if (key === 'answering') return pick(idsOf(state.requests));
    if (key === 'presetId') return pick(idsOf(state.weatherPresets));
    if (key !== 'id') return pick(idsOf(state.characters));
    const conditions = [...state.sceneConditions, ...state.characters.flatMap((each) => each.conditions)];
    const pools = {
      Note: state.notes,
      Scene: state.scenes,
      Request: state.requests,
      allowRoll: state.requests,
      Favourite: state.favourites,
    };
    return pick(idsOf(Object.entries(pools).find(([noun]) => command.includes(noun))?.[1] ?? conditions));
  }

  function textFor(key, command, state, vocabulary) {
    const game = gameOf(state);
    const conditions = [...game.conditions, ...state.customConditions].map(({ name }) => name);
    if (key === 'expression') return pick(['2d6+1', 'd20', '4d6kh3', '3d6!']);
    if (key === 'attitude') return pick(game.attitudes);
    if (key === 'kind')
      return pick(
        command === 'startTurns' ? game.turnKinds.map(({ code }) => code) : Object.keys(game.effects),
      );
    if (/^(all|any|none|tags)$/.test(key)) return pick(game.tags);
    if (/^(implies|replaces|condition)$|[cC]onditions$/.test(key)) return pick(conditions);
    if (key === 'name' && /^(applyCondition|deleteConditionDefinition)$/.test(command))
      return pick(conditions);
    return vocabulary[key] ? pick(vocabulary[key]) : word();
  }

  function valueFor(schema, key, situation) {
    const { command, state, events, vocabulary } = situation;
    if (
      schema instanceof z.ZodDefault ||
      schema instanceof z.ZodPrefault ||
      schema instanceof z.ZodOptional
    ) {
      const likely =
        /^(check|name|characterIds?|trick|ability|npc|cast|targetId|extras|answering|visibility)$/.test(
          key,
        ) || key in vocabulary;
      return !LEFT_OUT.includes(key) && chance(likely ? 80 : 12)
        ? valueFor(schema.unwrap(), key, situation)
        : undefined;
    }
    if (schema instanceof z.ZodNullable) return valueFor(schema.unwrap(), key, situation);
    if (schema instanceof z.ZodPipe) return valueFor(schema.in, key, situation);
    if (schema instanceof z.ZodArray)
      return Array.from({ length: die(2) }, () => valueFor(schema.element, key, situation));
    if (schema instanceof z.ZodObject)
      return Object.fromEntries(
        Object.entries(schema.shape).map(([key, field]) => [key, valueFor(field, key, situation)]),
      );
    if (schema instanceof z.ZodEnum) return pick(schema.options);
    if (schema instanceof z.ZodBoolean) return chance(60);
    if (key === 'seq')
      return pick(events.filter(({ roll }) => command === 'undo' || roll).slice(-5))?.seq ?? 1;
    if (key === 'minutes') return die(900);
    if (schema instanceof z.ZodNumber)
      return Math.min(schema.maxValue ?? 6, Math.max(schema.minValue ?? 1, die(6)));
    if (typeNames.get(schema)?.name === 'ID') return idFor(key, command, state);
    return textFor(key, command, state, vocabulary);
  }

  /** Its ids are those of `state`, and a `seq` is that of one of the latest `events`. */
  function inputFor(command, { state, events }) {
    const situation = { command: command.name, state, events, vocabulary: VOCABULARY[state.game] ?? {} };
    return JSON.parse(JSON.stringify(valueFor(command.input, '', situation)));
  }

  return { die, chance, pick, word, inputFor };
}

export function randomPlay(seed) {
  const { chance, pick, inputFor } = inventor(seed);

  function moveFor(command, { state, events }) {
    const gms = state.seats.filter(({ role }) => role === 'GM');
    const seat = pick(chance(command.who === 'GM' ? 95 : 40) ? gms : state.seats);
    const input = inputFor(command, { state, events });
    // A request is answered by someone who was asked, or the answer would nearly always be refused.
    const request = state.requests.find(({ id }) => id === (input.answering ?? input.id));
    if (request) input.characterId = pick(request.characterIds);
    return { seatId: seat.id, command, input };
  }

  /** Picks a command, and makes up tries at it until the caller has one that is taken. */
  return function* nextTries(table, except = /^$/) {
    const all = [...COMMANDS, ...gameOf(table.state).commands].filter(({ name }) => !except.test(name));
    const command = pick(chance(50) ? all.filter(({ name }) => OFTEN.test(name)) : all);
    for (let tries = 0; tries < TRIES; tries++) yield moveFor(command, table);
  };
}
