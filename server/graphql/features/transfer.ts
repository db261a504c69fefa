// Taking a session's data out, and bringing it in.
import { TRANSFER_LIMITS } from '../../../shared/archive/limits.ts';
import { findRecord } from '../../../shared/basics/records.ts';
import { refuse } from '../../../shared/basics/refusal.ts';
import { noSuchCharacter } from '../../../shared/features/characters/lookup.ts';
import type { CharacterView } from '../../../shared/features/characters/schema.ts';
import { makeCharacterFile } from '../../../shared/features/transfer/character-file.ts';
import { fileName } from '../../../shared/features/transfer/file-name.ts';
import { gameOf, sightOf } from '../../../shared/session.ts';
import { importAnyCharacter } from '../../../shared/upgrade/character-file.ts';
import { FORMATS, mayDownload, type Format } from '../../transfer/formats.ts';
import { HOST_KEY_HEADER, IMPORT_PATH } from '../../transfer/routes.ts';
import { builder } from '../builder.ts';
import { commandMutations } from '../mutations.ts';
import { SessionRef } from '../session.ts';

commandMutations([importAnyCharacter]);

const DownloadFormatRef = builder.enumType('DownloadFormat', {
  description:
    'The log as this viewer sees it, in three forms, or the ARCHIVE that another server can import.',
  values: FORMATS.map(({ code }) => code),
});

const DownloadRef = builder.objectRef<Format & { fileName: string }>('Download').implement({
  description:
    'A file that is streamed over plain HTTP, since it can be larger than a GraphQL reply should be.',
  fields: (t) => ({
    format: t.expose('code', { type: DownloadFormatRef, description: 'What it holds.' }),
    path: t.exposeString('path', {
      description: 'GET it from this server, with `Authorization: Bearer <token>`.',
    }),
    mediaType: t.exposeString('mediaType', { description: 'Its media type.' }),
    fileName: t.exposeString('fileName', { description: 'A name to save it under.' }),
  }),
});

builder.objectFields(SessionRef, (t) => ({
  downloads: t.field({
    type: [DownloadRef],
    description: 'The exports that the viewer may download. The archive is for GMs.',
    resolve: ({ state, viewer }) =>
      FORMATS.filter((format) => mayDownload(viewer, format)).map((format) => ({
        ...format,
        fileName: fileName(state.name, format.extension),
      })),
  }),
  characterFile: t.string({
    description:
      'A character as the text of a file for `importCharacter`. The viewer must see their numbers.',
    args: { characterId: t.arg.id({ required: true, description: "The character's id." }) },
    resolve({ state, viewer }, { characterId }) {
      const character =
        sightOf(state, viewer).viewRecord('characters', findRecord(state.characters, characterId)) ??
        noSuchCharacter();
      return (
        makeCharacterFile(state.game, character as CharacterView) ??
        refuse('FORBIDDEN', "This character's numbers are hidden. Ask a GM.")
      );
    },
  }),
  characterFormats: t.stringList({
    description: "Other programs' files that `importCharacter` reads in this game.",
    resolve: ({ state }) => gameOf(state).foreignFormats?.map(({ name }) => name) ?? [],
  }),
}));

const ArchiveImportRef = builder.objectRef<object>('ArchiveImport').implement({
  description:
    'POST an archive as the whole body, under the same guards as `createSession`. The JSON reply has the ' +
    "importer's `token`, the `session`, and `seats` with a single-use `link` each; or `errors`, as in GraphQL.",
  fields: (t) => ({
    path: t.string({ description: 'Where to send it, on this server.', resolve: () => IMPORT_PATH }),
    hostKeyHeader: t.string({
      description: 'The header for the host key, percent-encoded, where `server.needsHostKey` is true.',
      resolve: () => HOST_KEY_HEADER,
    }),
    maxBytes: t.int({ description: 'The largest archive.', resolve: () => TRANSFER_LIMITS.archiveBytes }),
  }),
});

builder.queryField('archiveImport', (t) =>
  t.field({
    type: ArchiveImportRef,
    description: "How to make a session from a GM's archive. It needs no token.",
    resolve: () => ({}),
  }),
);
