import type { GameUpgrade, Named } from './format-1.ts';
import { numbered, withIdOfName } from './ids.ts';

interface OldSheet {
  abilities: (Named & { specialties: Named[] })[];
  weapons: Named[];
  armour: Named[];
  hits: object[];
}

export const CHRONICLE: GameUpgrade = {
  sheet: (sheet: OldSheet) => ({
    ...sheet,
    abilities: sheet.abilities.map((each) => ({
      ...withIdOfName(each),
      specialties: each.specialties.map(withIdOfName),
    })),
    weapons: numbered(sheet.weapons),
    armour: numbered(sheet.armour),
    hits: sheet.hits.map((hit) => ({ ...hit, attackerId: null })),
    destinyOwed: 0,
  }),
  // Spent before a combat, this point lasted the whole scene, and it should last a round.
  condition: (condition) =>
    condition.name === 'Unburdened' && condition.source === 'Destiny' && condition.ending === 'SCENE'
      ? { ...condition, ending: 'ROUND' }
      : condition,
};
