import { onDestroy } from 'svelte';
import type { Answer } from '../../../shared/basics/refusal.ts';
import type { Odds, OddsQuestion } from './odds-report.ts';
import OddsWorker from './odds.worker.ts?worker';

export interface LiveOdds {
  /** The last answer. While `stale`, it is to an earlier question. */
  readonly answer: Answer<Odds> | null;
  readonly stale: boolean;
}

/** Follows a question with its odds. A worker counts them, so no dice can hold up typing. */
export function liveOdds(question: () => OddsQuestion | null): LiveOdds {
  const wanted = $derived(question());
  let asking: OddsQuestion | null = $state.raw(null);
  let answered: OddsQuestion | null = $state.raw(null);
  let answer: Answer<Odds> | null = $state.raw(null);
  let worker: Worker | undefined;

  function startWorker(): Worker {
    const started = new OddsWorker();
    started.onmessage = ({ data }: MessageEvent<Answer<Odds>>) => settle(data);
    started.onerror = () => {
      worker = undefined;
      settle({ refusal: "The odds didn't load. Check your connection, then change the dice to try again." });
    };
    return started;
  }

  function settle(result: Answer<Odds>): void {
    [answer, answered, asking] = [result, asking, null];
  }

  // One question at a time: those that are typed past in the meantime are never asked.
  $effect(() => {
    if (asking || !wanted || wanted === answered) return;
    asking = wanted;
    (worker ??= startWorker()).postMessage(wanted);
  });
  onDestroy(() => worker?.terminate());

  return {
    get answer() {
      return answer;
    },
    get stale() {
      return wanted !== answered;
    },
  };
}
