import { commandsFor } from '../../../engine/command.ts';
import type { Draft } from '../../../engine/draft.ts';
import type { Chronicle } from '../types.ts';

export const command = commandsFor<Chronicle>();
export type ChronicleDraft = Draft<Chronicle>;
