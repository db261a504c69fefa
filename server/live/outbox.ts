import type { Socket as Connection } from 'engine.io';
import type { EntryView } from '../../shared/engine/entry.ts';
import { isCheck } from '../../shared/features/rolls/entries.ts';
import { LIMITS } from '../limits.ts';
import { sendText } from './engine.ts';

const SOCKET_IO_EVENT = 2;
let last: { entries: EntryView[]; packet: string } | undefined;

let lastCheck: { check: object; json: string } | undefined;

/** A provable check's roller gets an entry of their own. Its `check` is most of it, and is the same as everyone's. */
function encode(entry: EntryView): string {
  if (!isCheck(entry) || !entry.check) return JSON.stringify(entry);
  const { check } = entry;
  if (lastCheck?.check !== check) lastCheck = { check, json: JSON.stringify(check) };
  return `{"check":${lastCheck.json},${JSON.stringify({ ...entry, check: undefined }).slice(1)}`;
}

/** Watches what waits to be sent on a connection, and drops a client that has stopped reading. */
export class Outbox {
  readonly #connection: Connection;
  #unread = 0;

  constructor(connection: Connection) {
    this.#connection = connection;
    connection.on('flush', () => (this.#unread = 0));
    connection.on('packetCreate', ({ data }: { data?: string }) => {
      // What waited before this packet, so that one large reply is never the cause by itself.
      if (this.#unread > LIMITS.unreadBytes) process.nextTick(() => connection.close(true));
      this.#unread += data?.length ?? 0;
    });
  }

  /**
   * Does what `socket.emit('entries', entries)` does. The feed hands one array in turn to all who see the same, so a
   * whole table shares one encoding, as in Socket.IO's own broadcasts.
   */
  sendEntries(entries: EntryView[]): void {
    if (last?.entries !== entries)
      last = { entries, packet: `${SOCKET_IO_EVENT}["entries",[${entries.map(encode).join()}]]` };
    sendText(this.#connection, last.packet);
  }

  /** Resolves when all that waits has been handed to the network, or the connection has closed. */
  drained(): Promise<void> {
    const connection = this.#connection;
    if (this.#unread === 0 || connection.readyState !== 'open') return Promise.resolve();
    return new Promise((resolve) => {
      const done = (): void => {
        connection.off('flush', done).off('close', done);
        resolve();
      };
      connection.on('flush', done).on('close', done);
    });
  }
}
