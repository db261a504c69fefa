import { messageOf } from '../../../shared/basics/refusal.ts';
import type { Variables } from '../../net/api.ts';
import { useTable } from '../../table/table.svelte.ts';

const TYPING_PAUSE_MS = 200;
/** A sparing query waits this many times as long as its last answer took, to leave the server's time for play. */
const SPARING_PAUSE = 5;
/** Any longer, and it was the connection that took the time. */
const LONGEST_ANSWER_MS = 1500;

export interface Asked<Answer> {
  /** One for each set of variables. While `stale`, they are for earlier ones. */
  answers: Answer[];
  problem: string | null;
  stale: boolean;
}

/** Keeps the answers to a query from `documents.ts` current with its variables, and with all that bears on a risk. */
export function useAsked<Answer>(
  document: string,
  questions: () => Variables[],
  { sparingly = false } = {},
): Asked<Answer> {
  const table = useTable();
  const asked = $state<Asked<Answer>>({ answers: [], problem: null, stale: true });
  const wanted = $derived(JSON.stringify(questions()));
  const { characters, clock, environment, forecast, journey, lastMarch, travelRules } = $derived(table.view);
  const { houseRules, sceneConditions, customConditions, turns } = $derived(table.view);

  let nextAllowed = 0;

  $effect(() => {
    void [characters, clock, environment, forecast, journey, lastMarch, travelRules];
    void [houseRules, sceneConditions, customConditions, turns];
    const variables = JSON.parse(wanted) as Variables[];
    let current = true;
    asked.stale = true;
    const timer = setTimeout(
      async () => {
        const began = performance.now();
        const replies = variables.map((each) =>
          table.query<{ session: { answer: Answer | null } }>(document, each),
        );
        const result = await Promise.all(replies).then(
          (all) => ({ answers: all.flatMap(({ session }) => session.answer ?? []), problem: null }),
          (error: unknown) => ({ answers: [], problem: messageOf(error) }),
        );
        const now = performance.now();
        if (sparingly) nextAllowed = now + SPARING_PAUSE * Math.min(now - began, LONGEST_ANSWER_MS);
        if (current) Object.assign(asked, result, { stale: false });
      },
      Math.max(TYPING_PAUSE_MS, nextAllowed - performance.now()),
    );
    return () => {
      current = false;
      clearTimeout(timer);
    };
  });

  return asked;
}
