import type { EntryView } from '../../shared/engine/entry.ts';
import { readLog, type LogFilter, type LogPage } from '../net/log.ts';
import type { Table } from '../table/table.svelte.ts';
import { Task } from '../ui/task.svelte.ts';

const PAGE = 20;
/** A page joins the log a few entries a frame, since drawing it whole would stall the scrolling. */
const PER_FRAME = 2;
const MOST_SHOWN = 160;
/** The server reads a bounded stretch for each page, so a rare word takes several. */
const MOST_READS = 50;

/** Every matching entry after one position, up to and including another. */
interface Stretch {
  entries: EntryView[];
  after: number;
  through: number;
}

/** A page as smaller pages, in the order in which a reader going back, or on, meets them. */
function partsOf({ entries, next }: LogPage, back: boolean): LogPage[] {
  if (entries.length <= PER_FRAME) return [{ entries, next }];
  const near = back ? entries.slice(-PER_FRAME) : entries.slice(0, PER_FRAME);
  const rest = back ? entries.slice(0, -PER_FRAME) : entries.slice(PER_FRAME);
  return [
    { entries: near, next: near.at(back ? 0 : -1)?.seq ?? next },
    ...partsOf({ entries: rest, next }, back),
  ];
}

/** The part of the log that is on the page: the table's latest entries, or a bounded stretch anywhere else. */
export class LogWindow {
  filter = $state.raw<LogFilter>();
  task = $state.raw(new Task());
  readonly #table: Table;
  #stretch = $state.raw<Stretch>();

  constructor(table: Table) {
    this.#table = table;
  }

  get entries(): EntryView[] {
    return this.#stretch?.entries ?? this.#table.entries;
  }

  get hasOlder(): boolean {
    return this.#stretch ? this.#stretch.after > 0 : this.#table.hasEarlier === true;
  }

  get hasNewer(): boolean {
    return this.#stretch !== undefined && this.#stretch.through < this.#table.view.seq;
  }

  /** Stops following the table, so that nothing moves under a reader. */
  hold(): Stretch {
    const { entries, view, hasEarlier } = this.#table;
    const after = hasEarlier === false ? 0 : (entries[0]?.seq ?? view.seq + 1) - 1;
    return (this.#stretch ??= { entries, after, through: view.seq });
  }

  /** Goes to the end of the log, or of what matches a filter. */
  showLatest(filter: LogFilter | undefined): void {
    const { seq } = this.#table.view;
    this.filter = filter;
    this.task = new Task();
    this.#stretch = filter && { entries: [], after: seq, through: seq };
    if (filter) this.loadOlder();
  }

  loadOlder(): Promise<void> {
    return this.#extend(
      ({ after }) => (after > 0 ? { before: after + 1 } : null),
      (stretch, page) => {
        const all = [...page.entries, ...stretch.entries];
        const through = (all[MOST_SHOWN]?.seq ?? stretch.through + 1) - 1;
        return { entries: all.slice(0, MOST_SHOWN), after: (page.next ?? 1) - 1, through };
      },
    );
  }

  loadNewer(): Promise<void> {
    const { seq } = this.#table.view;
    return this.#extend(
      ({ through }) => (through < seq ? { after: through } : null),
      (stretch, page) => {
        const all = [...stretch.entries, ...page.entries];
        const after = all.at(-MOST_SHOWN - 1)?.seq ?? stretch.after;
        const through = page.next ?? Math.max(seq, all.at(-1)?.seq ?? 0);
        return { entries: all.slice(-MOST_SHOWN), after, through };
      },
    );
  }

  #extend(
    edgeOf: (stretch: Stretch) => Parameters<typeof readLog>[1] | null,
    join: (stretch: Stretch, page: LogPage) => Stretch,
  ): Promise<void> {
    return this.task.run(async () => {
      for (let found = 0, reads = 0; found < PAGE / 2 && reads < MOST_READS; reads++) {
        let stretch = this.hold();
        const edge = edgeOf(stretch);
        if (!edge) return;
        const page = await readLog(this.#table.connection, edge, PAGE, this.filter);
        for (const part of partsOf(page, 'before' in edge)) {
          await new Promise(requestAnimationFrame);
          if (stretch !== this.#stretch) return;
          this.#stretch = stretch = join(stretch, part);
        }
        found += page.entries.length;
      }
    });
  }
}
