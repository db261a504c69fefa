// Characters and sessions that come from files.
import { z } from 'zod';
import { feature } from '../../engine/feature.ts';
import { value } from '../../engine/part.ts';
import { OPEN } from '../../engine/secrecy.ts';
import * as facts from './facts.ts';
import { importCharacter } from './import-character.ts';

declare module '../../engine/state.ts' {
  interface PlainParts {
    importSeq: number | null;
  }
}

export const transferFeature = feature({
  name: 'transfer',

  parts: {
    importSeq: value<number | null>({
      schema: z
        .int()
        .nullable()
        .describe(
          'The entry in which the session was last imported from an archive. Only the importer vouches for the ' +
            'entries before it, and for their dice.',
        ),
      initial: null,
      secrecy: OPEN,
    }),
  },
  commands: [importCharacter],
  facts,
});
