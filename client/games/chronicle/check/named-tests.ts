import { DEFAULT_RANK, findAbility, testName } from '../../../../shared/games/chronicle/abilities.ts';
import { choose, isSocial } from '../../../../shared/games/chronicle/choices.ts';
import type { Choice, Chronicle, Sheet } from '../../../../shared/games/chronicle/types.ts';
import type { NamedCheck } from '../../../table/game-ui.ts';
import { abilityNames, specialtyNames } from '../options.ts';

type NamedTest = NamedCheck<Chronicle>;

export const DEFAULT_TEST = choose({ ability: 'Awareness' });

const MOST_SHORTCUTS = 7;

const attacks = (sheet: Sheet | null): NamedTest[] =>
  (sheet?.weapons ?? []).map(({ name }) => ({ label: name, check: choose({ weapon: name }) }));

export const namedTests = (sheet: Sheet | null): NamedTest[] => [
  ...attacks(sheet),
  ...(sheet ? abilityNames(sheet) : abilityNames()).flatMap((ability) =>
    [null, ...specialtyNames(sheet, ability)].map((specialty) => ({
      label: testName(ability, specialty),
      check: choose({ ability, specialty }),
    })),
  ),
];

/** A character's weapons, then what they are best at. */
export function likelyTests(sheet: Sheet): NamedTest[] {
  const strengths = sheet.abilities.flatMap(({ name: ability, rank, specialties }) => {
    const trained = specialties.filter((each) => each.rank > 0);
    if (trained.length === 0) return rank > DEFAULT_RANK ? [{ ability, specialty: null, dice: rank }] : [];
    return trained.map((each) => ({
      ability,
      specialty: each.name as string | null,
      dice: rank + each.rank,
    }));
  });
  const tests = strengths
    .filter(
      ({ ability, specialty }) =>
        !sheet.weapons.some((each) => each.ability === ability && each.specialty === specialty),
    )
    .sort((a, b) => b.dice - a.dice)
    .map(({ ability, specialty }) => ({
      label: specialty ?? ability,
      check: choose({ ability, specialty }),
    }));
  return [...attacks(sheet), ...tests].slice(0, MOST_SHORTCUTS);
}

/** How a character would go at an opponent, in combat or in intrigue. */
export function usualAttack(sheet: Sheet, intrigue: boolean): Choice {
  if (!intrigue) return attacks(sheet)[0]?.check ?? choose({ ability: 'Fighting' });
  const best = likelyTests(sheet).find(({ check }) => isSocial(findAbility(check.ability ?? '') ?? null));
  return best?.check ?? choose({ ability: 'Persuasion' });
}
