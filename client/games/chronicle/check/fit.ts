// Keeps a choice rollable as the roller and the target change around it.
import { requireAbility, type Ability } from '../../../../shared/games/chronicle/abilities.ts';
import { choose, UNTRAINED, usualObstacle } from '../../../../shared/games/chronicle/choices.ts';
import type { Choice, Chronicle, Sheet } from '../../../../shared/games/chronicle/types.ts';
import type { CheckFormProps } from '../../../table/game-ui.ts';

type Cast = Pick<CheckFormProps<Chronicle>, 'roller' | 'target' | 'mode'>;

/** The ability and specialty that are rolled, which a weapon brings with it. */
export const testedBy = (choice: Choice, sheet: Sheet | null): Pick<Choice, 'ability' | 'specialty'> =>
  sheet?.weapons.find(({ name }) => name === choice.weapon) ?? choice;

export function abilityTested(choice: Choice, sheet: Sheet | null): Ability | null {
  const { ability } = testedBy(choice, sheet);
  return ability ? requireAbility(ability) : null;
}

function fitRoller(choice: Choice, { roller, mode }: Cast): Choice {
  if (!roller && mode === 'ROLL') {
    const { dice, against, difficulty, passiveAbility, passiveSpecialty, needs, underPressure, automatic } =
      choice;
    const kept = { against, difficulty, passiveAbility, passiveSpecialty, needs, underPressure, automatic };
    return choose({ ...kept, dice: dice ?? UNTRAINED });
  }
  const weapon = roller?.sheet.weapons.some(({ name }) => name === choice.weapon) ? choice.weapon : null;
  return {
    ...choice,
    dice: null,
    weapon,
    ability: weapon ? null : (choice.ability ?? 'Awareness'),
    helperIds: roller ? choice.helperIds.filter((id) => id !== roller.id) : [],
    destiny: mode === 'ROLL' && roller?.sheet.destiny ? choice.destiny : null,
  };
}

export function fit(choice: Choice, cast: Cast): Choice {
  if (cast.mode === 'ANSWER') return choice;
  const fitted = fitRoller(choice, cast);
  if (!cast.target) return { ...fitted, against: null, passiveAbility: null, passiveSpecialty: null };
  // A difficulty from before the target was picked gives way to their defense.
  const conflict =
    fitted.weapon !== null ||
    usualObstacle(abilityTested(fitted, cast.roller?.sheet ?? null)) !== 'DIFFICULTY';
  return conflict && fitted.against === null ? { ...fitted, difficulty: null } : fitted;
}
