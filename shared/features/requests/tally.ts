// Reading a request's tally.
import { succeeded } from '../rolls/success.ts';
import type { RollRequest } from './schema.ts';
import { PURPOSES } from './vocabulary.ts';

type Tally = Pick<RollRequest, 'characterIds' | 'answers' | 'successesNeeded' | 'visibility'>;

/** A player's own forbidden check, held for a GM to allow. Its `reference` is that player's name. */
export const seeksPermission = ({ purpose }: Pick<RollRequest, 'purpose'>): boolean =>
  purpose === PURPOSES.permission;

export const successesOf = ({ answers }: Tally, characterId: string): number =>
  answers.filter((answer) => answer.characterId === characterId && succeeded(answer)).length;

/** A blind extended request goes on until a GM closes it, since its end would tell the roller their result. */
export const awaits = (request: Tally, characterId: string): boolean =>
  request.successesNeeded === null
    ? !request.answers.some((answer) => answer.characterId === characterId)
    : request.visibility === 'BLIND' || successesOf(request, characterId) < request.successesNeeded;

export const awaitedBy = (request: Tally): string[] =>
  request.characterIds.filter((id) => awaits(request, id));

/** Who has the most degrees of success. Several tie; nobody leads if all failed. */
export function leadersOf({ answers }: Tally): string[] {
  const best = Math.max(1, ...answers.map(({ outcome }) => outcome?.degrees ?? 0));
  return answers.filter(({ outcome }) => outcome?.degrees === best).map(({ characterId }) => characterId);
}
