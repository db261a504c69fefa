import { Stored } from '../../stored.svelte.ts';

export interface SeatLink {
  id: string;
  name: string;
  link: string;
  expiresAt: string;
}

export interface Imported {
  /** The importer's own saved seat. */
  key: string;
  sessionName: string;
  seats: SeatLink[];
}

/** The server gives an import's links only once, so this browser keeps them until they are dismissed. */
export const lastImport = new Stored<Imported | null>('last-import', null);
