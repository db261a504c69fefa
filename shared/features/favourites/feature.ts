// Each seat's saved rolls.
import { z } from 'zod';
import { feature } from '../../engine/feature.ts';
import { records } from '../../engine/part.ts';
import { OPEN } from '../../engine/secrecy.ts';
import { deleteFavourite, saveFavourite } from './commands.ts';
import { favourite, type Favourite } from './schema.ts';

declare module '../../engine/state.ts' {
  interface PlainParts {
    favourites: Favourite[];
  }
}

export const favouritesFeature = feature({
  name: 'favourites',
  parts: {
    favourites: records<Favourite>({
      schema: z.array(favourite).describe("The viewer's saved rolls."),
      limit: 4_000,
      knownTo: ({ seatId }, { viewer }) => seatId === viewer.seatId,
      fields: { id: OPEN, seatId: OPEN, expression: OPEN, label: OPEN },
    }),
  },
  commands: [saveFavourite, deleteFavourite],
});
