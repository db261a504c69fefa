import type { Table } from '../../table/table.svelte.ts';
import { WEBHOOKS } from './documents.ts';

interface Status {
  id: string;
  name: string;
  host: string | null;
  failure: string | null;
  retryAt: string | null;
}

/** How a GM's webhooks are doing. Delivery is not logged, so it has to be asked. Make it while a component starts. */
export class WebhookStatuses {
  all = $state.raw<Status[]>([]);
  readonly #table: Table;

  constructor(table: Table, everyMs: number) {
    this.#table = table;
    $effect(() => {
      if (!table.isGm || table.connection.status !== 'live') return;
      void this.read();
      const timer = setInterval(this.read, everyMs);
      return () => clearInterval(timer);
    });
  }

  read = async (): Promise<void> => {
    const answer = await this.#table.query<{ session: { webhooks: Status[] } }>(WEBHOOKS).catch(() => null);
    if (answer) this.all = answer.session.webhooks;
  };
}
