import type { Draft } from '../../engine/draft.ts';
import { cause } from '../requests/cause.ts';
import type { CheckRoll } from '../rolls/schema.ts';
import { Advancing } from './advance.ts';
import { THE_CLOCK_GOES_ON } from './disclosures.ts';

declare module '../requests/cause.ts' {
  interface Causes {
    ADVANCE: Record<never, never>;
  }
}

function carryOn(draft: Draft, requestId: string, roll: CheckRoll | null): void {
  draft.disclose(THE_CLOCK_GOES_ON, () => {
    const { advance } = draft.state;
    if (advance) new Advancing(draft, advance).run([{ requestId, roll }]);
  });
}

/** A test that passing time calls for. Closing its request has the server roll it. */
export const advanceCause = cause('ADVANCE', {
  fields: {},
  holdsPlay: true,
  final: 'The clock has already applied that roll. A GM can correct the sheet instead.',
  answered: (draft, { request, roll }) => carryOn(draft, request.id, roll),
  closed: (draft, { request }) => carryOn(draft, request.id, null),
});
