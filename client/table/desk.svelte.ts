import { createContext } from 'svelte';
import type { CheckView } from '../../shared/features/rolls/check-schema.ts';
import { Composition } from '../features/checks/composition.svelte.ts';
import { Weather } from '../features/weather/weather.svelte.ts';
import type { Table } from './table.svelte.ts';

export type DeskDialog =
  | { kind: 'add'; what: 'PLAYER' | 'NPC' | 'TEMPLATE' }
  | { kind: 'sheet'; characterId: string; tab?: string; copies?: { count: number; hidden: boolean } }
  | { kind: 'amend'; seq: number; check: CheckView }
  | { kind: 'condition'; characterIds: string[]; scene?: boolean; name?: string }
  | { kind: 'turns'; code: string; name: string }
  | { kind: 'scene'; sceneId: string }
  | { kind: 'answer'; requestId: string; characterId: string };

export type DialogProps<Kind> = Omit<Extract<DeskDialog, { kind: Kind }>, 'kind'>;

/** What the panels of one screen share: the check being set up, and the dialog that is open. */
export class Desk {
  readonly composition: Composition;
  readonly weather: Weather;
  dialog = $state.raw<DeskDialog>();

  constructor(table: Table) {
    this.composition = new Composition(table);
    this.weather = new Weather(table);
  }

  open = (dialog: DeskDialog): void => void (this.dialog = dialog);
  close = (): void => void (this.dialog = undefined);
}

export const [useDesk, provideDesk] = createContext<Desk>();
