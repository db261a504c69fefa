import { z } from 'zod';
import { flag, object } from '../../basics/fields.ts';

export const tableSettings = object('Settings', 'Table settings that hold in any game.', {
  realDice: flag().describe('Whether players may enter the faces of dice that they rolled themselves.'),
});

export type Settings = z.output<typeof tableSettings>;
