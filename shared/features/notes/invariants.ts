import { LIMITS } from '../../basics/limits.ts';
import type { Invariant } from '../../engine/invariants.ts';

/** Each kind is counted apart, so that players can neither use up the GMs' room nor count the GMs' notes. */
export const notesHaveRoom: Invariant = {
  reads: ['notes'],
  check({ notes }) {
    const forGms = notes.filter(({ gmOnly }) => gmOnly).length;
    if (Math.max(forGms, notes.length - forGms) <= LIMITS.notesOfEachKind) return undefined;
    const kind = forGms > LIMITS.notesOfEachKind ? 'notes for GMs' : 'shared notes';
    return {
      reason: 'LIMIT_EXCEEDED',
      problem: `a session holds at most ${LIMITS.notesOfEachKind} ${kind}`,
      remedy: 'Remove one first.',
    };
  },
};
