import { z } from 'zod';
import { findRecord } from '../../basics/records.ts';
import type { GameTypes } from '../../engine/game.ts';
import { records } from '../../engine/part.ts';
import { byItem, OPEN, seenBy, type Rule } from '../../engine/secrecy.ts';
import type { Sight } from '../../engine/sight.ts';
import { isGm } from '../../engine/viewer.ts';
import { controls } from '../characters/access.ts';
import { askerOf, seenCause, typeOfCause } from './cause-types.ts';
import { requestView, rollRequest, type RequestView, type RollRequest } from './schema.ts';
import { awaitedBy } from './tally.ts';

declare module '../../engine/state.ts' {
  interface Parts<T extends GameTypes> {
    requests: RollRequest<T['check']>[];
  }
  interface ViewParts<T extends GameTypes> {
    requests: RequestView<T['check']>[];
  }
}

const knowsTarget = ({ targetId }: RollRequest, sight: Sight): boolean =>
  targetId === null || sight.knows('characters', targetId);

const seesDifficulty: Rule<RollRequest> = (request, sight) =>
  isGm(sight.viewer) ||
  (!request.hideDifficulty &&
    knowsTarget(request, sight) &&
    !findRecord(sight.state.characters, request.targetId ?? '')?.difficultyHidden);

/** Without a hidden helper it would be another check, so it is withheld whole and the server previews it. */
const seesCheck: Rule<RollRequest> = (request, sight) =>
  seesDifficulty(request, sight) &&
  (sight.game.helpersIn?.(request.check) ?? []).every((id) => sight.knows('characters', id));

function plays(characterId: string, { state, viewer }: Sight): boolean {
  const character = findRecord(state.characters, characterId);
  return character !== undefined && controls(viewer, character);
}

/** The items for the characters that the viewer plays. With none, there is no list: an empty one would tell of others. */
function ownItems(items: readonly { characterId: string }[] | undefined, sight: Sight): unknown {
  const own = items?.filter(({ characterId }) => plays(characterId, sight)) ?? [];
  if (own.length === 0) return undefined;
  return own.length === items?.length ? items : own;
}

function seesResult({ visibility }: RollRequest, characterId: string, sight: Sight): boolean {
  if (visibility === 'PUBLIC' || isGm(sight.viewer)) return true;
  return visibility === 'PRIVATE' && plays(characterId, sight);
}

/** Whether someone must roll again would tell others how their private rolls went. */
const hasRolledUnseen = (request: RollRequest, characterId: string, sight: Sight): boolean =>
  request.visibility === 'PRIVATE' &&
  !seesResult(request, characterId, sight) &&
  request.answers.some((answer) => answer.characterId === characterId);

const isKnown: Rule<RollRequest> = ({ characterIds, cause }, sight) =>
  isGm(sight.viewer) ||
  (characterIds.some((id) => sight.knows('characters', id)) && (!cause || seenCause(sight, cause) !== null));

export const requestsPart = records<RollRequest>({
  schema: z.array(rollRequest),
  limit: 2_000,
  knownTo: isKnown,
  called: ({ title }) => `the request for ${title}`,
  fields: {
    id: OPEN,
    title: OPEN,
    label: OPEN,
    characterIds: OPEN,
    targetId: OPEN,
    visibility: OPEN,
    successesNeeded: OPEN,
    competition: OPEN,
    cause: (cause, _request, sight) => cause && seenCause(sight, cause),
    check: seenBy(seesCheck),
    extras: seenBy(seesDifficulty, []),
    waive: seenBy(seesCheck, []),
    weapons: (links, request, sight) => (seesCheck(request, sight) ? ownItems(links, sight) : undefined),
    allowed: (waivers, _request, sight) => ownItems(waivers, sight),
    // A check that was withheld for no stated reason would give a hidden target away.
    hideDifficulty: seenBy(knowsTarget, true),
    answers: byItem((answer, request, sight) =>
      seesResult(request, answer.characterId, sight) ? answer : { ...answer, total: null, outcome: null },
    ),
  },
  view: {
    schema: z.array(requestView).describe('Open roll requests.'),
    from: (seen, sight, whole) => ({
      activity: sight.game.activityOf?.(whole.check) ?? null,
      waitingFor: awaitedBy(seen).filter((id) => !hasRolledUnseen(seen, id, sight)),
      purpose: seen.cause?.type ?? null,
      reference: (seen.cause && typeOfCause(sight, seen.cause).reference?.(seen.cause)) ?? null,
      askerName: askerOf(sight, seen),
      ...seen,
    }),
  },
});
