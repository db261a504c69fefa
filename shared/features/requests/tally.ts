// Reading a request's tally.
import { succeeded } from '../rolls/success.ts';
import type { Cause, CauseName } from './cause.ts';
import type { RequestView, RollRequest } from './schema.ts';

type Tally = Pick<RollRequest, 'characterIds' | 'answers' | 'successesNeeded' | 'visibility'>;

/** A roll that a player asked to make, held for a GM to allow. */
export const isPlayersOwn = ({ askerName }: Pick<RequestView, 'askerName'>): boolean => askerName !== null;

/** Those of a table's or a view's requests that ask this character for this type of cause. */
export const askedOf = <Request extends Pick<RollRequest, 'characterIds' | 'cause'>, Name extends CauseName>(
  { requests }: { requests: readonly Request[] },
  characterId: string,
  type: Name,
) =>
  requests.filter(
    (each): each is Request & { cause: Cause<Name> } =>
      each.cause?.type === type && each.characterIds.includes(characterId),
  );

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
