import type { EntryView } from '../../shared/engine/entry.ts';
import type { SessionView } from '../../shared/engine/state.ts';

export const ENDINGS = {
  REMOVED: 'A GM removed this seat from the session.',
  RESEATED: 'This seat was given a new link, which ended the old one. Ask your GM for it.',
  DELETED: 'A GM deleted this session.',
} as const;
export type Ending = keyof typeof ENDINGS;

/** What the server emits. A client connects with `auth: { token, after?, sync? }`. */
export interface ServerEvents {
  /** First of all. A page that sees `build` change is out of date. */
  hello(server: { build: string }): void;
  /** With `sync` only: the whole session, whenever entries alone can't bring the client's copy up to date. */
  view(view: SessionView): void;
  entries(entries: EntryView[]): void;
  presence(seatIds: string[]): void;
  /** The preview that was asked for with this `follow` is out of date. Ask again to go on following it. */
  previewChanged(name: string): void;
  /** The seat is gone, and the socket closes next. */
  ended(why: { reason: Ending; message: string }): void;
}
