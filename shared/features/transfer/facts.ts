import { z } from 'zod';
import { fact } from '../../engine/fact.ts';
import { open } from '../../engine/fact-params.ts';
import { aCharacter } from '../characters/subject.ts';

/** An archive is a file that anyone can edit, so only its importer vouches for the entries before this one. */
export const sessionImported = fact('sessionImported', {
  secrecy: 'OPEN',
  params: {},
  words: () => 'The session is imported from an archive',
});

export const backupRestored = fact('backupRestored', {
  secrecy: 'OPEN',
  params: {},
  words: () => 'The session is restored from a backup, with new dice commitments',
});

export const characterImported = fact('characterImported', {
  secrecy: 'OPEN',
  params: { character: aCharacter.one },
  words: ({ character }, { actor }) => `${actor} imports ${character.name}`,
});

/** Messages to the importer about what a character's file held that was left out or assumed. */
export const importRemarks = fact('importRemarks', {
  secrecy: 'DETAIL',
  params: { character: aCharacter.one, remarks: open(z.array(z.string())), more: open(z.int()) },
  words: ({ remarks, more }) => (more > 0 ? [...remarks, `And ${more} more like these.`] : remarks),
});
