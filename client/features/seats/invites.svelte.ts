import type { Table } from '../../table/table.svelte.ts';
import { INVITES } from './documents.ts';

interface Answer {
  server: { publicUrl: string | null };
  session: { joinCode: string | null; spectatorCode: string | null };
}

const LOOPBACK = /^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])(:|$)/;

/** The session's codes, and the address that links should use. Make it while a component starts. */
export class Invites {
  #answer = $state.raw<Answer>();
  readonly codes = $derived(this.#answer?.session);
  readonly base = $derived((this.#answer?.server.publicUrl ?? location.origin).replace(/\/$/, ''));
  readonly worksOnlyHere = $derived(this.#answer !== undefined && LOOPBACK.test(this.base));

  constructor(table: Table) {
    const seats = $derived(table.view.seats);
    // Removing a seat changes the codes.
    $effect(() => {
      void seats;
      this.#read(table);
    });
  }

  linkFor(code: string): string {
    return `${this.base}/join#${code}`;
  }

  async #read(table: Table): Promise<void> {
    this.#answer = await table.query<Answer>(INVITES).catch(() => this.#answer);
  }
}
