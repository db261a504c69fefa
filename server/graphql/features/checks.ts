// The preview of a check, for which each game has a query of its own.
import { flag, maybe, name, object, readInput } from '../../../shared/basics/fields.ts';
import { refuse } from '../../../shared/basics/refusal.ts';
import { capitalised } from '../../../shared/basics/text.ts';
import type { Game } from '../../../shared/engine/game.ts';
import { checkChoices } from '../../../shared/features/checks/commands.ts';
import type { OutcomeChance } from '../../../shared/features/checks/game.ts';
import { previewAt, type Preview } from '../../../shared/features/checks/preview.ts';
import { adjustment, checkView, outcome } from '../../../shared/features/rolls/check-schema.ts';
import { viewpointOf } from '../../../shared/session.ts';
import { builder } from '../builder.ts';
import { ChanceRef } from '../chance.ts';
import { inputType, outputType } from '../from-zod.ts';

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

/** Adds the query that previews a game's check. */
export function previewField(game: Game, previewName: string): void {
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
        return previewAt(viewpointOf(state, viewer), chosen);
      },
    }),
  );
}
