// Checks a whole log: each roll by itself, and the chain of commitments that a roller sees in their own rolls.
import { plural } from '../../basics/text.ts';
import type { RollEntry } from '../rolls/entry-schema.ts';
import type { Proof } from '../rolls/schema.ts';
import { restartsChains } from '../transfer/commands.ts';
import { sessionImported } from '../transfer/facts.ts';
import { standingAfterImport, verifyRoll, type Finding, type Rules, type ShownRoll } from './verify.ts';

export type LoggedRoll = ShownRoll & Pick<RollEntry, 'seq' | 'firstSeq' | 'rollerId' | 'rollerName'>;

export interface Remark {
  seq: number;
  rollerName: string;
  text: string;
}

export interface AuditReport {
  /** How many rolls have each standing. A roll that was revealed or amended counts once. */
  counts: Record<Finding['standing'], number>;
  faults: Remark[];
  /** What the log leaves open, though an honest server may have written it. */
  notes: Remark[];
  /** The last import from an archive. Only the importer vouches for the entries before it. */
  importSeq: number | null;
}

interface Link {
  seq: number;
  index: number;
  nextCommitment: string | null;
}

/** What fixes a roll's faces. */
const inputsOf = (proof: Proof | null): string =>
  proof ? `${proof.commitment}:${proof.nonce}:${proof.asked}` : '';

function breakBetween(earlier: Link, index: number, commitment: string): string | null {
  const missing = index - earlier.index - 1;
  if (missing < 0) return `It takes a place in the chain that entry ${earlier.seq} had already reached.`;
  if (missing > 0) return `The log lacks ${plural(missing, 'roll')} by this seat since entry ${earlier.seq}.`;
  return commitment === earlier.nextCommitment
    ? null
    : `Its commitment is not the one that entry ${earlier.seq} announced.`;
}

export class Audit {
  readonly #game: Rules;
  /** By the entry in which the dice fell. */
  readonly #rolls = new Map<number, { standing: Finding['standing']; inputs: string }>();
  readonly #usedIn = new Map<string, number>();
  readonly #lastLinks = new Map<string | null, Link>();
  readonly #faults: Remark[] = [];
  readonly #notes: Remark[] = [];
  #importSeq: number | null = null;

  constructor(game: Rules) {
    this.#game = game;
  }

  /** Takes each entry's facts, in the order of the log and before its roll. */
  follow(seq: number, facts: readonly { type: string }[]): void {
    if (facts.some(restartsChains)) this.#lastLinks.clear();
    if (facts.some(({ type }) => type === sessionImported.name)) this.#importSeq = seq;
  }

  /** Takes the rolls in the order of the log. */
  add(roll: LoggedRoll): void {
    const { seq, firstSeq, rollerName, proof } = roll;
    const finding = verifyRoll(roll, this.#game);
    const known = this.#rolls.get(firstSeq);
    const first = known?.standing === 'HIDDEN' && !known.inputs ? undefined : known;
    const fault =
      finding.standing === 'FAILED'
        ? finding.fault
        : first && roll.dice && first.inputs !== inputsOf(proof)
          ? `Its proof is not the one in entry ${firstSeq}, where the dice fell.`
          : null;
    const broken = proof && !first ? this.#link(roll, proof) : null;
    for (const text of [fault, broken]) if (text) this.#faults.push({ seq, rollerName, text });
    if (fault || !first || first.standing === 'HIDDEN')
      this.#rolls.set(firstSeq, { standing: fault ? 'FAILED' : finding.standing, inputs: inputsOf(proof) });
  }

  report(): AuditReport {
    const counts = { VERIFIED: 0, IMPORTED: 0, FAILED: 0, UNPROVEN: 0, REAL_DICE: 0, HIDDEN: 0, NO_DICE: 0 };
    const importSeq = this.#importSeq;
    for (const [seq, { standing }] of this.#rolls) counts[standingAfterImport(standing, seq, importSeq)]++;
    return { counts, faults: this.#faults, notes: this.#notes, importSeq };
  }

  /** Gives what is wrong with a roll's place in its seat's chain. */
  #link({ seq, firstSeq, rollerId, rollerName }: LoggedRoll, proof: Proof): string | null {
    const { index, commitment, nextCommitment } = proof;
    const [usedIn, earlier] = [this.#usedIn.get(commitment), this.#lastLinks.get(rollerId)];
    this.#usedIn.set(commitment, firstSeq);
    const inChain = index !== null && seq === firstSeq;
    if (inChain) this.#lastLinks.set(rollerId, { seq, index, nextCommitment });
    if (usedIn !== undefined) return `It uses the commitment that entry ${usedIn} had already used.`;
    if (!inChain) return null;
    if (earlier) return breakBetween(earlier, index, commitment);
    const text = `The chain starts after ${plural(index, 'roll')}, as it does when a seat was handed over.`;
    if (index > 0) this.#notes.push({ seq, rollerName, text });
    return null;
  }
}
