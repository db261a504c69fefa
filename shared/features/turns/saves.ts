// Asking for the rolls that shake conditions off.
import { isSame } from '../../basics/changes.ts';
import type { Draft } from '../../engine/draft.ts';
import { isConcealed } from '../characters/access.ts';
import { characterOf } from '../characters/lookup.ts';
import { isDeadIn } from '../characters/standing.ts';
import { askOrSkip } from '../checks/prompt.ts';
import { catalogueAt } from '../conditions/catalogue.ts';
import type { AppliedCondition } from '../conditions/schema.ts';
import { excuse } from '../requests/lifetime.ts';

/** Asks for a condition's save, if it has one, in place of any that is still waiting. */
export function promptSave(draft: Draft, characterId: string, condition: AppliedCondition): void {
  const { name, observerId, difficulty } = condition;
  const usual = catalogueAt(draft.game, draft.state).find(name)?.save ?? null;
  if (usual === null) return;
  const cause = { type: 'SAVE', condition: name, observerId } as const;
  excuse(draft, characterId, (request) => isSame(request.cause, cause));
  if (draft.game.allowsSave?.(draft, characterId, name) === false) return;
  // Toward someone hidden, the request is hidden too. A GM rolls it, and the roll must not name the condition.
  const isSecret = observerId !== null && isConcealed(characterOf(draft, observerId));
  askOrSkip(draft, characterId, {
    check: draft.game.save(difficulty ?? usual, name),
    label: `Shake off ${name}`,
    visibility: isSecret ? 'PRIVATE' : 'PUBLIC',
    cause,
  });
}

/** A condition that was put on twice has one save, against the latest difficulty. */
export function promptSaves(draft: Draft, characterId: string): void {
  const bearer = characterOf(draft, characterId);
  if (isDeadIn(draft.game, bearer)) return;
  const latest = new Map(bearer.conditions.map((each) => [`${each.observerId} ${each.name}`, each]));
  for (const condition of latest.values()) promptSave(draft, characterId, condition);
}
