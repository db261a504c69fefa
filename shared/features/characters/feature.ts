// Player characters, NPCs and templates: who they are, who plays them and who knows of them.
import { feature } from '../../engine/feature.ts';
import { requireStillActsFor } from './acting.ts';
import {
  addCharacters,
  deleteCharacter,
  editCharacter,
  giveCharacter,
  lendCharacter,
  setAttitude,
} from './commands.ts';
import { STILL_NEEDED } from './disclosures.ts';
import { characterEntries } from './entry.ts';
import * as facts from './facts.ts';
import { characterInvariants } from './invariants.ts';
import { charactersPart } from './part.ts';
import { actedFor } from './schema.ts';

export const charactersFeature = feature({
  name: 'characters',
  facts,
  parts: { characters: charactersPart },
  commands: [addCharacters, editCharacter, lendCharacter, giveCharacter, deleteCharacter, setAttitude],
  disclosures: [STILL_NEEDED],
  invariants: characterInvariants,
  marks: { actedFor: actedFor.array().optional() },
  entries: characterEntries,
  beforePlayerUndoes: requireStillActsFor,
});
