import { refuse } from '../../shared/basics/refusal.ts';
import { figure } from '../../shared/basics/text.ts';
import type { EntryView } from '../../shared/engine/entry.ts';
import { entryKind } from '../../shared/engine/event.ts';
import { viewEntry } from '../../shared/session.ts';
import { LIMITS } from '../limits.ts';
import { EntryStream } from '../service/entry-stream.ts';
import type { Page } from '../service/pages.ts';
import { builder } from './builder.ts';
import { LogEntryRef } from './entry.ts';
import { enumType } from './from-zod.ts';
import { SessionRef } from './session.ts';

const LogEdgeRef = builder.objectRef<EntryView>('LogEdge').implement({
  description: 'An entry and its place in the log.',
  fields: (t) => ({
    cursor: t.string({ description: "The entry's `seq`, as text.", resolve: ({ seq }) => String(seq) }),
    node: t.field({ type: LogEntryRef, description: 'The entry.', resolve: (entry) => entry }),
    json: t.field({
      type: 'JSON',
      description: 'The whole entry as the socket sends it, without its `patch`.',
      resolve: ({ patch: _patch, ...entry }) => entry,
    }),
  }),
});

const PageInfoRef = builder.objectRef<Page>('PageInfo').implement({
  description:
    'Where a page lies. A filtered page can be short or empty with more to come: go on from its cursor.',
  fields: (t) => ({
    hasNextPage: t.exposeBoolean('moreAfter', { description: 'Whether there may be later entries.' }),
    hasPreviousPage: t.exposeBoolean('moreBefore', { description: 'Whether there may be earlier entries.' }),
    startCursor: t.string({
      nullable: true,
      description: 'Pass it as `before`.',
      resolve: ({ start }) => start?.toString(),
    }),
    endCursor: t.string({
      nullable: true,
      description: 'Pass it as `after`.',
      resolve: ({ end }) => end?.toString(),
    }),
  }),
});

const LogConnectionRef = builder.objectRef<Page>('LogConnection').implement({
  description: 'A page of the log.',
  fields: (t) => ({
    edges: t.expose('entries', { type: [LogEdgeRef], description: 'Oldest first.' }),
    pageInfo: t.field({ type: PageInfoRef, description: 'Where the page lies.', resolve: (page) => page }),
  }),
});

const KindRef = enumType(entryKind);

const LogFilterInput = builder.inputType('LogFilter', {
  description: 'Keeps the entries that match all of these, in what the viewer sees of them.',
  fields: (t) => ({
    kinds: t.field({ type: [KindRef], description: 'Of any of these kinds.' }),
    characterId: t.id({ description: 'Involving this character.' }),
    seatId: t.id({ description: 'Written by this seat.' }),
    since: t.field({ type: 'DateTime', description: 'At this time or later.' }),
    until: t.field({ type: 'DateTime', description: 'Before this time.' }),
    text: t.string({ description: 'Holding each of these words, in any order, case or accents.' }),
  }),
});

function seqOf(cursor: string | null | undefined, name: string): number | undefined {
  if (cursor == null) return undefined;
  return /^\d{1,9}$/.test(cursor.trim())
    ? Number(cursor)
    : refuse('BAD_USER_INPUT', `\`${name}\` must be a cursor from a page of the log.`);
}

function sizeOf(first: number | null | undefined, last: number | null | undefined): number {
  if (first != null && last != null) refuse('BAD_USER_INPUT', 'Give `first` or `last`, not both.');
  const size = first ?? last ?? LIMITS.pageEntries;
  if (size < 0) refuse('BAD_USER_INPUT', '`first` and `last` must be 0 or more.');
  if (size > LIMITS.pageEntries)
    refuse('LIMIT_EXCEEDED', `A page holds ${LIMITS.pageEntries} entries at most.`);
  return size;
}

builder.objectFields(SessionRef, (t) => ({
  log: t.field({
    type: LogConnectionRef,
    description:
      `Oldest first; a page holds ${LIMITS.pageEntries} entries at most. ` +
      `It looks through ${figure(LIMITS.scannedEntries)} entries at most.`,
    args: {
      first: t.arg.int({ description: 'This many from the start.' }),
      after: t.arg.string({ description: 'Only entries after this cursor.' }),
      last: t.arg.int({ description: 'This many from the end.' }),
      before: t.arg.string({ description: 'Only entries before this cursor.' }),
      filter: t.arg({ type: LogFilterInput, description: 'Only entries that match.' }),
    },
    resolve(seated, { first, after, last, before, filter }, { pages }) {
      if ((filter?.text?.length ?? 0) > LIMITS.searchLength) {
        refuse('LIMIT_EXCEEDED', `A search can have ${LIMITS.searchLength} characters at most.`);
      }
      return pages.read(seated, {
        after: seqOf(after, 'after') ?? 0,
        before: seqOf(before, 'before') ?? Infinity,
        size: sizeOf(first, last),
        fromEnd: last != null || (first == null && before != null),
        filter: filter ?? undefined,
      });
    },
  }),
  thread: t.field({
    type: [LogEntryRef],
    description:
      'A roll with its reveals and amendments, or an advance of the clock with what followed. Oldest first.',
    args: { seq: t.arg.int({ required: true, description: 'Any entry of the thread.' }) },
    async resolve({ room, state, viewer }, { seq }) {
      const entries = (await room.thread(seq)).flatMap(
        (event) => viewEntry(event, state, viewer, { patched: false }) ?? [],
      );
      // Otherwise it would tell which thread a hidden entry belongs to.
      return entries.some((entry) => entry.seq === seq) ? entries : [];
    },
  }),
}));

builder.subscriptionType({
  description: 'Over server-sent events: send `Accept: text/event-stream`.',
  fields: (t) => ({
    entries: t.field({
      type: LogEntryRef,
      description: 'Every entry the viewer may see after `after`, in order; from now on when it is left out.',
      args: { after: t.arg.int({ description: 'The last `seq` that the caller has.' }) },
      async subscribe(_root, { after }, context) {
        if (after != null && after < 0) refuse('BAD_USER_INPUT', '`after` must be 0 or more.');
        const seated = await context.open();
        const { streams } = context.services;
        streams.requireRoom(seated, context.caller.address);
        return new EntryStream((sink) =>
          streams.follow(seated, context.caller.address, after ?? undefined, sink),
        );
      },
      resolve: (entry: EntryView) => entry,
    }),
  }),
});
