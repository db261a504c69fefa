// The roller's side of dice that can be checked. docs/fair-dice.md has the scheme.
import { Refusal } from '../../../shared/basics/refusal.ts';
import { makeDice, parseDice, type NotationOptions } from '../../../shared/dice/notation.ts';
import type { EntryView } from '../../../shared/engine/entry.ts';
import type { GameRules } from '../../../shared/engine/game.ts';
import { poolLine } from '../../../shared/features/checks/preview.ts';
import { verifyRoll } from '../../../shared/features/fairness/verify.ts';
import { isRoll } from '../../../shared/features/rolls/entries.ts';
import type { RollEntry } from '../../../shared/features/rolls/entry-schema.ts';
import { randomId } from '../../net/api.ts';
import type { Connection } from '../../net/connection.svelte.ts';
import { readLog } from '../../net/log.ts';

/** The server's commitment to a seat's next roll, as it stood at `seq`. */
export interface Pin {
  seq: number;
  commitment: string;
  /** Kept until a roll uses the commitment, so that turning a roll away cannot earn the server new faces. */
  nonce: string;
  /** Set from when a roll is sent until it is answered. */
  sentAt?: number;
}

export interface Alarm {
  text: string;
  /** The entry at fault, if there is one. */
  seq?: number;
}

/** What a watch needs of its table. */
export interface Watched {
  connection: Pick<Connection, 'call'>;
  seatId: string;
  rules: GameRules;
  notation(): NotationOptions;
  /** Shared by the tabs of one browser. */
  pin: { value: Pin | null };
  /** The entry, if it has been pushed to this page. */
  entryAt(seq: number): EntryView | undefined;
  raise(alarm: Alarm): void;
  /** A roll is in the log with this browser's randomness. */
  witnessed(seq: number): void;
}

export interface RollInput {
  expression?: string;
  faces?: unknown;
  previewed?: readonly string[] | null;
}

export type Send<Result> = (input: object) => Promise<Result>;
type Answer = { seq: number } | null;

const COMMITMENT = '{ session { seq diceCommitment } }';
const PAGE_SIZE = 200;
const MOST_TRIES = 5;
/** Longer than another tab waits for its answer. */
const ABANDONED_MS = 2 * 60_000;

const DROPPED =
  'A roll that this browser sent is not in the log. A lost connection can do that, and so can a host who ' +
  'drops it. Rolling the same dice now gives the faces that it would have had.';
const MOVED =
  "The server's commitment to your next roll changed, and no roll of yours in the log accounts for it. " +
  'The host restored a backup, or dropped a roll.';

/** How a roll differs from what was sent, if it does. */
function mismatch(roll: RollEntry, pin: Pin, input: RollInput, notation: NotationOptions): string | null {
  const { proof } = roll;
  if (proof?.nonce !== pin.nonce) return 'It was not rolled with the randomness that this browser sent.';
  if (proof.commitment !== pin.commitment) return 'It does not use the commitment that this browser pinned.';
  if (roll.__typename === 'DiceRoll') {
    const parsed = parseDice(input.expression ?? '', notation);
    return parsed.ok && makeDice(parsed.value) === proof.asked ? null : `You did not ask for ${proof.asked}.`;
  }
  if (!input.previewed) return null;
  const previewed = roll.check && input.previewed.includes(poolLine(roll.check));
  return previewed ? null : `Your preview did not show ${roll.check?.pool ?? 'this check'}.`;
}

export class DiceWatch {
  readonly #table: Watched;
  #last: Promise<unknown> = Promise.resolve();

  constructor(table: Watched) {
    this.#table = table;
  }

  /** Pins the present commitment, and accounts for what happened while no page was open. */
  open(): Promise<unknown> {
    return this.#inTurn(async () => {
      const pin = await this.#catchUp();
      if (pin.sentAt !== undefined && Date.now() - pin.sentAt > ABANDONED_MS) this.#dropped(pin);
    });
  }

  /** Verifies an entry as it arrives, and follows this seat's rolls from any device. */
  see(entry: EntryView): void {
    if (!isRoll(entry)) return;
    this.#verify(entry);
    const pin = this.#table.pin.value;
    if (pin && entry.proof?.commitment === pin.commitment) this.#passed(pin, entry);
  }

  /** Sends a roll with this browser's randomness, and checks what comes of it. */
  roll<Result extends Answer>(input: RollInput, send: Send<Result>): Promise<Result> {
    if (input.faces) return send(input);
    return this.#inTurn(async () => {
      for (let tries = 1; ; tries++) {
        const pin = this.#table.pin.value ?? (await this.#catchUp());
        try {
          return await this.#rollOn(pin, input, send);
        } catch (error) {
          const code = error instanceof Refusal ? error.code : 'UNAVAILABLE';
          const unanswered = ['UNAVAILABLE', 'INTERNAL_SERVER_ERROR'].includes(code);
          if (!unanswered) this.#replace(pin, { ...pin, sentAt: undefined });
          if (!unanswered && code !== 'CONFLICT') throw error;
          const moved = (await this.#catchUp()).commitment !== pin.commitment;
          if (unanswered && !moved) this.#dropped(pin);
          // Another device rolled first, so this roll was refused and can go on the next commitment.
          if (unanswered || !moved || tries === MOST_TRIES) throw error;
        }
      }
    });
  }

  async #rollOn<Result extends Answer>(pin: Pin, input: RollInput, send: Send<Result>): Promise<Result> {
    const { commitment, nonce } = pin;
    this.#replace(pin, { ...pin, sentAt: Date.now() });
    const answer = await send({ ...input, fairness: { commitment, nonce } });
    // The roll is made. If its entry can't be read now, the next catching up accounts for it.
    if (answer) await this.#confirm(answer.seq, pin, input).catch(() => undefined);
    return answer;
  }

  /** Judges the log's entry and not the answer, since the entry is what the table sees. */
  async #confirm(seq: number, pin: Pin, input: RollInput): Promise<void> {
    const { connection } = this.#table;
    const entry = this.#table.entryAt(seq) ?? (await readLog(connection, { after: seq - 1 }, 1)).entries[0];
    if (entry?.seq !== seq || !isRoll(entry)) return this.#dropped(pin);
    const text = mismatch(entry, pin, input, this.#table.notation());
    if (text) this.#table.raise({ seq, text });
    this.#verify(entry);
    this.#replace(pin, { ...pin, sentAt: undefined });
    if (entry.proof?.commitment === pin.commitment) this.#passed(pin, entry);
  }

  /** Reads the server's commitment. If it has moved, this seat's rolls in the log must lead there. */
  async #catchUp(): Promise<Pin> {
    const { connection, pin: stored } = this.#table;
    const pinned = stored.value;
    const { session } = await connection.call<{ session: { seq: number; diceCommitment: string } }>(
      COMMITMENT,
    );
    const pin = { seq: session.seq, commitment: session.diceCommitment, nonce: randomId() };
    if (!pinned) return (stored.value ??= pin);
    if (pinned.commitment !== pin.commitment) {
      if (!(await this.#leadsTo(pinned, pin.commitment))) this.#table.raise({ text: MOVED });
      this.#replace(pinned, pin);
    }
    return stored.value ?? pin;
  }

  async #leadsTo(pin: Pin, commitment: string): Promise<boolean> {
    const { connection, seatId } = this.#table;
    let reached = pin.commitment;
    for (let after: number | null = pin.seq; after !== null;) {
      const page = await readLog(connection, { after }, PAGE_SIZE, { seatId });
      for (const roll of page.entries.filter(isRoll)) {
        if (roll.proof?.commitment !== reached || !roll.proof.nextCommitment) continue;
        this.#verify(roll);
        if (roll.proof.nonce === pin.nonce) this.#table.witnessed(roll.firstSeq);
        reached = roll.proof.nextCommitment;
        if (reached === commitment) return true;
      }
      after = page.next;
    }
    return false;
  }

  #verify(roll: RollEntry): void {
    const finding = verifyRoll(roll, this.#table.rules);
    if (finding.standing === 'FAILED') this.#table.raise({ seq: roll.seq, text: finding.fault });
  }

  /** The pinned commitment was used by this roll. */
  #passed(pin: Pin, { seq, firstSeq, proof }: RollEntry): void {
    if (!proof?.nextCommitment) return;
    if (proof.nonce === pin.nonce) this.#table.witnessed(firstSeq);
    this.#replace(pin, { seq, commitment: proof.nextCommitment, nonce: randomId() });
  }

  #dropped(pin: Pin): void {
    this.#replace(pin, { ...pin, sentAt: undefined });
    this.#table.raise({ text: DROPPED });
  }

  /** Does nothing if an entry or another tab has moved the pin on meanwhile. */
  #replace(old: Pin, pin: Pin): void {
    if (this.#table.pin.value?.commitment === old.commitment) this.#table.pin.value = pin;
  }

  /** A seat has one commitment at a time, so its rolls go one after another. */
  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#last.then(work);
    this.#last = result.catch(() => undefined);
    return result;
  }
}
