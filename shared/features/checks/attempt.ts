// From what someone chose to a check's inputs and its plan. Both previews and the roll come here.
import { refuse } from '../../basics/refusal.ts';
import type { GameRules, GameTypes } from '../../engine/game.ts';
import { isGm, type Viewer } from '../../engine/viewer.ts';
import { isConcealed } from '../characters/access.ts';
import { heldBy } from '../characters/held.ts';
import { noSuchCharacter, requireControl } from '../characters/lookup.ts';
import type { Character } from '../characters/schema.ts';
import { catalogueAt } from '../conditions/catalogue.ts';
import { excerptFor } from '../conditions/excerpt.ts';
import type { RollRequest } from '../requests/schema.ts';
import { awaits } from '../requests/tally.ts';
import type { Circumstances, Plan } from '../rolls/check-schema.ts';
import type { Visibility } from '../rolls/vocabulary.ts';
import { HIDDEN_HELPER, HIDDEN_REQUEST, TARGET_NUMBERS } from './disclosures.ts';
import type { Situation } from './game.ts';
import { planFrom, type Inputs } from './inputs.ts';
import { extraInfluences } from './plan.ts';
import { outlookOn, type Outlook, type WholeTable } from './table.ts';
import { asStored } from './waivers.ts';

export interface CheckChoices<Check = unknown> extends Partial<Circumstances> {
  characterId?: string | null;
  /** The id of the request that this answers. */
  answering?: string | null;
  check?: Check | null;
  /** For a GM's preview of what they are about to ask for. */
  asking?: boolean;
  visibility?: Visibility;
}

interface Parties<T extends GameTypes> {
  roller: Character<T['sheet']> | null;
  target: Character<T['sheet']> | null;
  request: RollRequest<T['check']> | null;
}

export interface Attempt<T extends GameTypes = GameTypes> extends Parties<T> {
  inputs: Inputs<T>;
  plan: Plan<T>;
  difficultyHidden: boolean;
  visibility: Visibility;
}

const characterAt = <T extends GameTypes>(outlook: Outlook<T>, id: string | null | undefined) =>
  id ? (outlook.find('characters', id) ?? noSuchCharacter()) : null;

function requestFor<T extends GameTypes>(outlook: Outlook<T>, id: string, roller: Character | null) {
  const request = outlook.find('requests', id);
  if (!request || !roller || !request.characterIds.includes(roller.id))
    refuse('NOT_FOUND', 'That request is closed, or is not for this character.');
  if (!awaits(request, roller.id)) refuse('CONFLICT', `${roller.name} has already answered that request.`);
  return request;
}

function partiesTo<T extends GameTypes>(outlook: Outlook<T>, choices: CheckChoices): Parties<T> {
  const { characterId, answering } = choices;
  const roller = characterAt(outlook, characterId);
  if (roller) requireControl(outlook.viewer, roller);
  const request = answering ? requestFor(outlook, answering, roller) : null;
  if (request?.check === null)
    return outlook.disclose(HIDDEN_REQUEST, () => {
      const whole = outlook.find('requests', request.id) ?? request;
      // The roller again, now with their conditions toward a hidden target.
      return {
        request: whole,
        roller: characterAt(outlook, characterId),
        target: characterAt(outlook, whole.targetId),
      };
    });
  const seen = characterAt(outlook, (request ?? choices).targetId);
  const target =
    seen?.sheet === null ? outlook.disclose(TARGET_NUMBERS, () => characterAt(outlook, seen.id)) : seen;
  return { roller, target, request };
}

/** A helper goes on helping if they, or their numbers, are hidden after the request opens. */
function helpersAskedFor<T extends GameTypes>(outlook: Outlook<T>, { check }: RollRequest<T['check']>) {
  return (outlook.game.helpersIn?.(check) ?? []).flatMap((id) => {
    const find = () => outlook.find('characters', id) ?? [];
    const seen = outlook.find('characters', id);
    return seen && !isConcealed(seen) && !seen.numbersHidden ? seen : outlook.disclose(HIDDEN_HELPER, find);
  });
}

/** A request's check for one roller, whose weapon may have been renamed since. */
export function askedOf<T extends GameTypes>(
  game: GameRules<T>,
  { check, weapons }: Pick<RollRequest<T['check']>, 'check' | 'weapons'>,
  roller: Pick<Character<T['sheet']>, 'id' | 'sheet'> | null,
): T['check'] {
  const link = weapons?.find(({ characterId }) => characterId === roller?.id);
  return roller && link ? game.withWeapon(check, roller.sheet, link.weaponId) : check;
}

const chooserOf = ({ cause }: RollRequest) =>
  cause?.type === 'PERMISSION' ? { name: cause.askerName, isGm: false } : { name: 'GM', isGm: true };

const waivedFor = ({ waive, allowed = [] }: RollRequest, roller: Character | null): string[] => [
  ...waive,
  ...allowed.flatMap((each) => (each.characterId === roller?.id ? each.waive : [])),
];

const namesOf = (held: readonly { name: string }[]): string[] => held.map(({ name }) => name);

function conditionsIn<T extends GameTypes>(
  game: GameRules<T>,
  situation: Situation<T>,
  targetHidden: boolean,
) {
  const { table, roller, target } = situation;
  const catalogue = catalogueAt(game, table);
  const conditions = namesOf(heldBy(game, table, roller, targetHidden ? null : target?.id));
  const concealedConditions =
    roller && targetHidden
      ? namesOf(roller.conditions.filter(({ observerId }) => observerId === target?.id))
      : [];
  // With no target, the scene's cover and concealment still stand in the way, but there is nobody to be Shaken.
  const targetConditions = namesOf(heldBy(game, table, target, roller?.id)).filter(
    (name) => target !== null || catalogue.find(name)?.perObserver,
  );
  // A GM may give weather rules by defining a condition with its name.
  const named = [...conditions, ...concealedConditions, ...targetConditions, ...table.environment.conditions];
  const definitions = table.customConditions.length > 0 ? excerptFor(game, catalogue, named) : [];
  return {
    conditions,
    targetConditions,
    concealedConditions,
    definitions,
  };
}

export function attemptAt<T extends GameTypes>(
  outlook: Outlook<T>,
  choices: CheckChoices<T['check']>,
): Attempt<T> {
  const { game, viewer } = outlook;
  const { check: own, extras = [], waive = [], hideDifficulty = false } = choices;
  const self = { name: viewer.name, isGm: isGm(viewer) };
  if (!self.isGm && (waive.length > 0 || hideDifficulty))
    refuse('FORBIDDEN', 'Only a GM can waive an adjustment or hide a difficulty.');

  const { roller, target, request } = partiesTo(outlook, choices);
  const asked = request && askedOf(game, request, roller);
  const answered = asked && own && game.answer ? game.answer(asked, own) : asked;
  const choice =
    answered ?? own ?? refuse('BAD_USER_INPUT', 'Give a check, or the request that this answers.');
  const chooser = request ? chooserOf(request) : self;
  const { visibility = 'PUBLIC' } = request ?? choices;
  const targetHidden = target !== null && isConcealed(target);
  const guarded =
    target !== null &&
    (targetHidden ||
      target.difficultyHidden ||
      (target.numbersHidden && !chooser.isGm && game.probesSheet?.(choice) === true));
  const difficultyHidden = hideDifficulty || request?.hideDifficulty === true || guarded;

  const situation: Situation<T> = {
    table: outlook.state,
    roller,
    target,
    bystander: (id) => outlook.find('characters', id),
    askedHelpers: request ? helpersAskedFor(outlook, request) : [],
    chooser,
    difficultyHidden,
    requested: chooser.isGm && (request !== null || choices.asking === true),
    secret: visibility === 'SECRET',
    extras: [
      ...extraInfluences(game, request?.extras ?? [], chooser),
      ...extraInfluences(game, extras, self),
    ],
  };
  const inputs = {
    choice,
    targetHidden,
    modifiers: [...(game.pointsIn?.(choice) ?? []), ...situation.extras],
    recorded: {
      readings: game.gather(situation, choice),
      chooser,
      waive: request ? [...waivedFor(request, roller), ...waive] : waive,
      ...conditionsIn(game, situation, targetHidden),
    },
  };
  const plan = planFrom(game, inputs);
  const { recorded } = inputs;
  if (recorded.waive.length > 0) recorded.waive = asStored(recorded.waive, plan.adjustments);
  return { inputs, plan, roller, target, request, difficultyHidden, visibility };
}

/** For what the table itself rolls or asks for, from a state that is in hand. */
export const planAttempt = <T extends GameTypes>(
  game: GameRules<T>,
  table: WholeTable<T>,
  viewer: Viewer,
  choices: CheckChoices<T['check']>,
): Attempt<T> => attemptAt(outlookOn(game, table, viewer), choices);
