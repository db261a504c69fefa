import { name } from '../../../basics/fields.ts';
import { ABILITIES, findAbility, spellAbility } from '../abilities.ts';

export const abilityName = name
  .overwrite(spellAbility)
  .refine(findAbility, `must be one of ${ABILITIES.join(', ')}, or a tongue such as "Language (Old Tongue)"`);
