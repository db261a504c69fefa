import { lazily } from '../../../ui/lazily.ts';

export const HitPointDialog = lazily(() => import('./HitPointDialog.svelte'));
export const DealDialog = lazily(() => import('../check/DealDialog.svelte'));
