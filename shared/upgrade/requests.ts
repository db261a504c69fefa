// Format 1 said why the table asked for a roll in two strings, `purpose` and `reference`.
import { findRecord } from '../basics/records.ts';
import { foldName } from '../basics/text.ts';
import type { Item } from '../engine/edits/items.ts';
import type { SessionState } from '../engine/state.ts';
import type { Cause } from '../features/requests/cause.ts';
import type { RollRequest } from '../features/requests/schema.ts';
import { upgradeOf } from './games.ts';

export interface OldPurpose {
  purpose: string | null;
  reference: string | null;
}

/** The cause of an old request, or of an old roll that answered one. */
export function upgradeCause({ purpose, reference }: OldPurpose, game: string): Cause | null {
  switch (purpose) {
    case null:
      return null;
    case 'SAVE':
      return reference ? { type: purpose, condition: reference, observerId: null } : null;
    case 'PERMISSION':
      return { type: purpose, askerName: reference || 'A player' };
    case 'INITIATIVE':
    case 'ADVANCE':
      return { type: purpose };
    default:
      return upgradeOf(game).cause?.(purpose, reference) ?? null;
  }
}

/** An old save named only its condition. It was against the latest of that name that the table could see. */
function withObserver(
  save: Cause<'SAVE'>,
  { characterIds }: Pick<RollRequest, 'characterIds'>,
  { characters }: SessionState,
): Cause {
  const held =
    findRecord(characters, characterIds[0] ?? '')?.conditions.filter(({ name }) => name === save.condition) ??
    [];
  const inSight = held.filter(({ observerId }) => !findRecord(characters, observerId ?? '')?.hidden);
  return { ...save, observerId: (inSight.at(-1) ?? held.at(-1))?.observerId ?? null };
}

/** An old request only named its weapon. Both games' checks and sheets hold weapons alike. */
function weaponLinks(
  { check, characterIds }: Pick<RollRequest, 'check' | 'characterIds'>,
  { characters }: SessionState,
): Pick<RollRequest, 'weapons'> {
  const { weapon } = check as { weapon: string | null };
  if (!weapon) return {};
  const weapons = characterIds.flatMap((characterId) => {
    const sheet = findRecord(characters, characterId)?.sheet as { weapons: Item[] } | undefined;
    const named = sheet?.weapons.find(({ name }) => foldName(name) === foldName(weapon));
    return named ? [{ characterId, weaponId: named.id }] : [];
  });
  return { weapons };
}

/** `state` is upgraded but for the purposes and weapons of its requests. */
export function upgradeRequests(state: SessionState): SessionState {
  const requests = (state.requests as (RollRequest & OldPurpose)[]).map(
    ({ purpose, reference, ...request }) => {
      const cause = upgradeCause({ purpose, reference }, state.game);
      return {
        ...request,
        ...weaponLinks(request, state),
        cause: cause?.type === 'SAVE' ? withObserver(cause, request, state) : cause,
      };
    },
  );
  return { ...state, requests };
}
