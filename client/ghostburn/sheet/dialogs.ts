import { lazily } from '../../ui/lazily.ts';

export const HitPointDialog = lazily(() => import('./HitPointDialog.svelte'));
