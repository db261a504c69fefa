// Player characters, NPCs and templates: who they are, who plays them and who knows of them.
import { reaction } from '../../engine/fact.ts';
import { feature } from '../../engine/feature.ts';
import { seatRemoved } from '../seats/facts.ts';
import { actedFor, requireStillActsFor } from './acting.ts';
import {
  addCharacters,
  deleteCharacter,
  editCharacter,
  giveCharacter,
  lendCharacter,
  setAttitude,
} from './commands.ts';
import { characterEntries } from './entry.ts';
import * as facts from './facts.ts';
import { charactersPart } from './part.ts';
import { releaseFromGoneSeats } from './roster.ts';

export const charactersFeature = feature({
  name: 'characters',
  facts,
  parts: { characters: charactersPart },
  commands: [addCharacters, editCharacter, lendCharacter, giveCharacter, deleteCharacter, setAttitude],
  reactions: [reaction(seatRemoved, releaseFromGoneSeats)],
  marks: { actedFor },
  entries: characterEntries,
  beforePlayerUndoes: requireStillActsFor,
});
