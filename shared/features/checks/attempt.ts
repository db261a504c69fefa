// From what someone chose to a plan. The browser's preview, the server's preview and the roll all come here.
import { findRecord } from '../../basics/records.ts';
import { refuse } from '../../basics/refusal.ts';
import type { GameRules, GameTypes } from '../../engine/game.ts';
import { GM_VIEWER, isGm, type Viewer } from '../../engine/viewer.ts';
import { canSee, isConcealed } from '../characters/access.ts';
import { heldBy } from '../characters/held.ts';
import { noSuchCharacter, requireControl } from '../characters/lookup.ts';
import type { Character } from '../characters/schema.ts';
import { catalogueAt } from '../conditions/catalogue.ts';
import type { RollRequest } from '../requests/schema.ts';
import { awaits } from '../requests/tally.ts';
import type { Circumstances, Plan } from '../rolls/check-schema.ts';
import type { Visibility } from '../rolls/vocabulary.ts';
import { extraInfluences, makePlan } from './plan.ts';
import type { Table } from './table.ts';

export interface CheckChoices<Check = unknown> extends Partial<Circumstances> {
  characterId?: string | null;
  /** The id of the request that this answers. */
  answering?: string | null;
  check?: Check | null;
  /** For a GM's preview of what they are about to ask for. */
  asking?: boolean;
  visibility?: Visibility;
}

export interface Attempt<T extends GameTypes = GameTypes> {
  plan: Plan<T>;
  check: T['check'];
  roller: Character<T['sheet']> | null;
  target: Character<T['sheet']> | null;
  request: RollRequest<T['check']> | null;
  difficultyHidden: boolean;
}

function seenBy<T extends GameTypes>(viewer: Viewer, table: Table<T>, id: string): Character<T['sheet']> {
  const character = findRecord(table.characters, id);
  return character && canSee(viewer, character) ? character : noSuchCharacter();
}

function requestFor<T extends GameTypes>(table: Table<T>, id: string, roller: Character | null) {
  const request = table.requests.find((each) => each.id === id);
  if (!request || !roller || !request.characterIds.includes(roller.id))
    refuse('NOT_FOUND', 'That request is closed, or is not for this character.');
  if (!awaits(request, roller.id)) refuse('CONFLICT', `${roller.name} has already answered that request.`);
  return request;
}

const chooserOf = ({ cause }: RollRequest) =>
  cause?.type === 'PERMISSION' ? { name: cause.askerName, isGm: false } : { name: 'GM', isGm: true };

export function planAttempt<T extends GameTypes>(
  game: GameRules<T>,
  table: Table<T>,
  viewer: Viewer,
  choices: CheckChoices<T['check']>,
): Attempt<T> {
  const { characterId, answering, check: own, extras = [], waive = [], hideDifficulty = false } = choices;
  const self = { name: viewer.name, isGm: isGm(viewer) };
  if (!self.isGm && (waive.length > 0 || hideDifficulty))
    refuse('FORBIDDEN', 'Only a GM can waive an adjustment or hide a difficulty.');

  const roller = characterId ? seenBy(viewer, table, characterId) : null;
  if (roller) requireControl(viewer, roller);
  const request = answering ? requestFor(table, answering, roller) : null;
  const { targetId } = request ?? choices;
  const target = targetId ? seenBy(request ? GM_VIEWER : viewer, table, targetId) : null;

  const asked = request && (own && game.answer ? game.answer(request.check, own) : request.check);
  const check = asked ?? own ?? refuse('BAD_USER_INPUT', 'Give a check, or the request that this answers.');
  const chooser = request ? chooserOf(request) : self;
  const difficultyHidden =
    hideDifficulty ||
    request?.hideDifficulty === true ||
    (target !== null && (target.difficultyHidden || isConcealed(target)));

  const typed = [
    ...extraInfluences(game, request?.extras ?? [], chooser),
    ...extraInfluences(game, extras, self),
  ];

  const catalogue = catalogueAt(game, table);
  // With no target, the scene's cover and concealment still stand in the way, but there is nobody to be Shaken.
  const targetConditions = heldBy(game, table, target, roller?.id).filter(
    ({ name }) => target !== null || catalogue.find(name)?.perObserver,
  );

  const setup = game.plan(
    {
      table,
      catalogue,
      roller,
      target,
      rollerConditions: heldBy(game, table, roller, target?.id),
      targetConditions,
      chooser,
      difficultyHidden,
      requested: chooser.isGm && (request !== null || choices.asking === true),
      secret: (request ?? choices).visibility === 'SECRET',
      extras: typed,
    },
    check,
  );
  const influences = [...setup.influences, ...typed];
  const plan = makePlan(game, { ...setup, influences }, [...(request?.waive ?? []), ...waive]);
  return { plan, check, roller, target, request, difficultyHidden };
}
