import type { Disclosure } from '../../engine/viewpoint.ts';

export const HARM_TO_HIDDEN_NUMBERS: Disclosure = {
  name: 'Harm to an NPC in Ghostburn',
  reveals:
    'When a hit or damage over time leaves an NPC Hurt or Defeated, everyone sees that state. Someone who ' +
    "knows the damage offered can work out bounds on the NPC's hit points and armour.",
};

export const FIRST_AID_TO_HIDDEN_NUMBERS: Disclosure = {
  name: 'First Aid for an NPC in Ghostburn',
  reveals:
    'When First Aid lifts an NPC out of Defeated or Hurt, everyone sees that, which bounds their hit points ' +
    'and Resilience.',
};

export const HOLDERS_FORT: Disclosure = {
  name: 'Breaking free in Ghostburn',
  reveals:
    'The check to break free shows the Fort of the NPC who holds the character. If that NPC or their ' +
    'difficulties are hidden, it shows only that the level is hidden.',
};

export const STRESS_LEVEL: Disclosure = {
  name: 'Stress toward an NPC in Ghostburn',
  reveals:
    "The check for Stress toward an NPC shows the level on their sheet that the trick names, unless that NPC's " +
    'difficulties are hidden.',
};

export const OWED_CHECK: Disclosure = {
  name: 'A check that is owed in Ghostburn',
  reveals:
    'A player who owes a check is let off only if something rules that check out. Its preview tells them as much.',
};
