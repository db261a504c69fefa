// What every game has in the API: its catalogue, its commands and a preview of its check.
import { flag, maybe, name, object, readInput } from '../../shared/basics/fields.ts';
import { refuse } from '../../shared/basics/refusal.ts';
import { capitalised } from '../../shared/basics/text.ts';
import type { Game } from '../../shared/engine/game.ts';
import { checkChoices } from '../../shared/features/checks/commands.ts';
import type { OutcomeChance } from '../../shared/features/checks/game.ts';
import { previewCheck, type Preview } from '../../shared/features/checks/preview.ts';
import { FORBID } from '../../shared/features/conditions/influence.ts';
import { conditionDefinition } from '../../shared/features/conditions/schema.ts';
import { adjustment, checkView, outcome } from '../../shared/features/rolls/check-schema.ts';
import type { TurnKind } from '../../shared/features/turns/game.ts';
import { environmentCondition } from '../../shared/features/weather/schema.ts';
import { gameOf } from '../../shared/session.ts';
import { builder } from './builder.ts';
import { ChanceRef } from './chance.ts';
import { enumType, inputType, outputType } from './from-zod.ts';
import { commandMutations } from './mutations.ts';
import { GameRef } from './session.ts';

export const AdjustmentRef = outputType(adjustment);

export const OutcomeChanceRef = builder.objectRef<OutcomeChance>('OutcomeChance').implement({
  description: 'How likely one outcome is.',
  fields: (t) => ({
    outcome: t.expose('outcome', { type: outputType(outcome), description: 'The outcome.' }),
    chance: t.expose('chance', { type: ChanceRef, description: 'Its exact chance.' }),
  }),
});

const PreviewRef = builder.objectRef<Preview>('Preview').implement({
  description: 'A check as it would be rolled now.',
  fields: (t) => ({
    check: t.expose('check', { type: outputType(checkView), description: 'The check, itemised.' }),
    odds: t.expose('odds', {
      type: [OutcomeChanceRef],
      nullable: true,
      description: 'Every outcome, worst first. Null when the difficulty is hidden from the viewer.',
    }),
    json: t.field({ type: 'JSON', description: 'All of this as one value.', resolve: (preview) => preview }),
    forbiddenBy: t.exposeStringList('forbiddenBy', { description: 'Why it cannot be rolled, if it cannot.' }),
    lines: t.exposeStringList('lines', {
      description: 'Send these as `previewed` with the roll, to be told if anything has changed.',
    }),
  }),
});

const TurnKindRef = builder.objectRef<TurnKind>('TurnKind').implement({
  description: 'One way of taking turns.',
  fields: (t) => ({
    code: t.exposeString('code', { description: 'For `startTurns`.' }),
    name: t.exposeString('name', { description: 'Its name for people.' }),
  }),
});

const GameRulesRef = builder.objectRef<Game>('GameRules').implement({
  description: "The names that a game's commands take.",
  fields: (t) => ({
    name: t.exposeString('name', { description: "The game's name." }),
    conditions: t.expose('conditions', {
      type: [outputType(conditionDefinition)],
      description: 'Its built-in conditions.',
    }),
    tags: t.exposeStringList('tags', { description: 'The tags that a condition can match a roll on.' }),
    effects: t.stringList({
      description: 'The kinds of effect that a condition or an extra modifier can have.',
      resolve: ({ effects }) => [...Object.keys(effects), FORBID],
    }),
    attitudes: t.exposeStringList('attitudes', { description: 'From the warmest to the coldest.' }),
    weather: t.expose('weather', {
      type: [enumType(environmentCondition)],
      description: 'The environment conditions that it offers.',
    }),
    turnKinds: t.expose('turnKinds', { type: [TurnKindRef], description: 'Its ways of taking turns.' }),
  }),
});

builder.queryField('gameRules', (t) =>
  t.field({
    type: GameRulesRef,
    description: "A game's conditions, tags and other names. It needs no token.",
    args: { game: t.arg({ type: GameRef, required: true, description: 'Which game.' }) },
    resolve: (_root, args) => gameOf(args),
  }),
);

/** Adds a mutation for each of a game's commands, and the query that previews its check. */
export function gameFields(game: Game, previewName: string): void {
  commandMutations(game.commands);
  const choices = object(capitalised(previewName), 'A check to preview.', {
    ...checkChoices(game.schemas.check),
    asking: flag().describe('GM only: previews it as a request, which costs the roller no action.'),
    follow: maybe(name).describe(
      'Over a socket: a name for this preview. If something that the viewer gets no entry for changes the ' +
        'preview, the server emits `previewChanged` with this name, once.',
    ),
  });
  builder.queryField(previewName, (t) =>
    t.field({
      type: PreviewRef,
      description: `Itemises a ${game.name} roll from the session's state, with its odds. Nothing is stored.`,
      args: { input: t.arg({ type: inputType(choices), required: true, description: 'The check.' }) },
      async resolve(_root, { input }, context) {
        const seated = await context.open();
        const { state, viewer } = seated;
        if (state.game !== game.id) refuse('BAD_USER_INPUT', `This session does not play ${game.name}.`);
        if (viewer.role === 'SPECTATOR') refuse('FORBIDDEN', 'Spectators can only watch.');
        const { follow, ...chosen } = readInput(choices, input);
        if (follow !== null) context.previews?.follow(follow, chosen, seated);
        return previewCheck(game, state, viewer, chosen);
      },
    }),
  );
}
