// The evening's story, from the facts whose declarations give them a place in it.
import { isSame } from '../../basics/changes.ts';
import type { EntryView } from '../../engine/entry.ts';
import type { FactType, FactView } from '../../engine/fact.ts';
import type { Registry } from '../../engine/registry.ts';
import { withQuoted, type StoryRole } from '../../engine/retelling.ts';
import type { Sight } from '../../engine/sight.ts';
import { charactersIn, Names } from './names.ts';

export type Teller = Pick<Sight, 'registry' | 'game'>;

export interface Section {
  /** Null before the first heading. */
  heading: string | null;
  lines: string[];
}

/** A fact with a place in the story. */
interface Beat {
  fact: FactView;
  type: FactType;
  role: StoryRole;
  entry: EntryView;
}

/** Beats that are told together, which are all of one type. */
type Passage = [Beat, ...Beat[]];

const threadOf = ({ seq, threadSeq }: EntryView): number => threadSeq ?? seq;
const topicOf = ({ type, role }: Beat): string => `${type.name} ${role}`;
const isTotal = ({ role }: Beat): boolean => role === 'TOTAL' || role === 'RUNNING_TOTAL';

const beatsOf = (registry: Registry, entry: EntryView): Beat[] =>
  withQuoted(registry, entry.facts).flatMap(([fact, type]) => {
    const as = type.story?.as;
    const role = typeof as === 'function' ? as(fact) : as;
    return role ? { fact, type, role, entry } : [];
  });

/** Puts beats into passages as they come. */
class Narration {
  readonly #passages: Passage[] = [];
  /** What has been gathered since the story last turned, by topic. */
  readonly #totals = new Map<string, Passage>();
  /** The backdrops that are set, and that nothing has been played in yet. */
  readonly #unplayed = new Map<string, Beat>();
  readonly #played = new Map<string, FactView>();
  /** The ids of those who have died since the story last turned. */
  readonly #dead = new Set<string>();
  #hasBegun = false;

  /** `amidTotals` is for a beat of a thread that has totals, such as a journey's days. It doesn't end them. */
  add(beat: Beat, amidTotals: boolean): void {
    if (beat.role === 'BACKDROP') return void this.#unplayed.set(topicOf(beat), beat);
    if (beat.role === 'ENTRANCE' && !this.#hasBegun) return;
    this.begin();
    if (!amidTotals) this.#endTotals();
    const dead = beat.type.story?.dies?.(beat.fact);
    if (dead) this.#dead.add(dead.id);
    // Backdrops that come and go while totals are gathered are for those totals to tell.
    if (beat.role !== 'HEADING' && this.#totals.size === 0) this.play();

    const latest = this.#passages.at(-1);
    if (isTotal(beat)) this.#gather(beat);
    else if (beat.role !== 'HEADING' && latest && topicOf(latest[0]) === topicOf(beat)) latest.push(beat);
    else this.#passages.push([beat]);
  }

  /** The table is set up, so whoever enters from now on is part of the story. */
  begin(): void {
    this.#hasBegun = true;
  }

  /** Something is played, so the backdrops that it is played in belong to the story. */
  play(): void {
    for (const [topic, beat] of this.#unplayed) {
      if (!isSame(beat.fact, this.#played.get(topic))) this.#passages.push([beat]);
      this.#played.set(topic, beat.fact);
    }
    this.#unplayed.clear();
  }

  end(): Passage[] {
    this.#endTotals();
    return this.#passages;
  }

  #gather(beat: Beat): void {
    const earlier = this.#totals.get(topicOf(beat));
    if (earlier) return void earlier.push(beat);
    const passage: Passage = [beat];
    this.#totals.set(topicOf(beat), passage);
    if (beat.role === 'RUNNING_TOTAL') this.#passages.push(passage);
  }

  #endTotals(): void {
    const isOfTheLiving = (beat: Beat) => !charactersIn(beat).some(({ id }) => this.#dead.has(id));
    for (const passage of this.#totals.values()) {
      const [first, ...others] = passage.filter(isOfTheLiving);
      if (first?.role === 'TOTAL') this.#passages.push([first, ...others]);
    }
    this.#totals.clear();
    this.#dead.clear();
  }
}

function passagesOf(entries: readonly EntryView[], registry: Registry): Passage[] {
  const beats = new Map(entries.map((entry) => [entry, beatsOf(registry, entry)]));
  const totals = [...beats.values()].flat().filter(isTotal);
  const totalled = new Set(totals.map(({ entry }) => threadOf(entry)));
  const keyOf = (beat: Beat) => `${topicOf(beat)} ${threadOf(beat.entry)}`;
  // A thread's last running total is told in the place of its first.
  const untold = new Map(totals.map((beat) => [keyOf(beat), beat]));

  const narration = new Narration();
  for (const [entry, own] of beats) {
    const amidTotals = totalled.has(threadOf(entry));
    if (entry.kind === 'ROLL') narration.begin();
    if (!amidTotals && (entry.kind === 'ROLL' || entry.kind === 'CHAT')) narration.play();
    for (const beat of own) {
      const told = beat.role === 'RUNNING_TOTAL' ? untold.get(keyOf(beat)) : beat;
      untold.delete(keyOf(beat));
      if (told) narration.add(told, amidTotals);
    }
  }
  return narration.end();
}

function linesOf(passage: Passage, { game }: Teller): string[] {
  const [{ type, entry }] = passage;
  const run = passage.map(({ fact }) => fact);
  const words = type.story?.words?.(run, { actor: entry.seatName, game });
  return words === undefined ? run.flatMap(({ lines }) => lines) : [words].flat();
}

/** A section in which nothing is told is left out. */
export function storyOf(entries: readonly EntryView[], teller: Teller): Section[] {
  const sections: Section[] = [];
  const names = new Names();
  let heading: string | null = null;
  for (const passage of passagesOf(entries, teller.registry)) {
    const lines = linesOf(passage, teller);
    if (passage[0].role === 'HEADING') heading = lines.join(' ');
    else if (lines.length > 0) {
      if (sections.at(-1)?.heading !== heading) sections.push({ heading, lines: [] });
      sections.at(-1)?.lines.push(...names.changedIn(passage), ...lines);
    }
  }
  return sections;
}
