import type { Role } from '../../../shared/engine/viewer.ts';

export const ROLE_NAMES: Record<Role, string> = { GM: 'GM', PLAYER: 'Player', SPECTATOR: 'Spectator' };
