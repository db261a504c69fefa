/** Long enough to hold its share of garbage collection, so that small and large inputs pay alike. */
const BATCH_MS = 20;

export interface MeasureOptions {
  /** How long to keep sampling, after a warm-up of a fifth as long. */
  milliseconds?: number;
}

/** The value below which `share` of the samples lie: 0.5 is the median. */
export function percentile(samples: readonly number[], share: number): number {
  const sorted = samples.toSorted((a, b) => a - b);
  return sorted[Math.min(Math.floor(sorted.length * share), sorted.length - 1)] ?? NaN;
}

function timeBatch(work: () => unknown, calls: number): number {
  const start = performance.now();
  for (let call = 0; call < calls; call++) work();
  return (performance.now() - start) / calls;
}

/** Median milliseconds for one call. Quick work is timed in batches, so the clock's own cost drops out. */
export function measure(work: () => unknown, { milliseconds = 500 }: MeasureOptions = {}): number {
  const warmUntil = performance.now() + milliseconds / 5;
  let calls = 1;
  do if (timeBatch(work, calls) * calls < BATCH_MS) calls *= 2;
  while (performance.now() < warmUntil);
  const samples: number[] = [];
  const until = performance.now() + milliseconds;
  while (samples.length < 5 || performance.now() < until) samples.push(timeBatch(work, calls));
  return percentile(samples, 0.5);
}

/** Milliseconds for each of `runs` calls, made one after another. */
export async function sample(work: () => Promise<unknown>, runs: number): Promise<number[]> {
  const samples: number[] = [];
  while (samples.length < runs) {
    const start = performance.now();
    await work();
    samples.push(performance.now() - start);
  }
  return samples;
}

const threeFigures = (value: number): string => value.toLocaleString('en', { maximumSignificantDigits: 3 });

export function formatTime(milliseconds: number): string {
  if (milliseconds < 1) return `${threeFigures(milliseconds * 1000)} µs`;
  return milliseconds < 1000 ? `${threeFigures(milliseconds)} ms` : `${threeFigures(milliseconds / 1000)} s`;
}

export const formatRatio = (value: number, baseline: number): string => `${threeFigures(value / baseline)}×`;

/** Prints a Markdown table under a heading. The first row's keys name the columns. */
export function printTable(title: string, rows: Record<string, string | number>[]): void {
  const columns = Object.keys(rows[0] ?? {});
  const line = (cells: (string | number)[]): string => `| ${cells.join(' | ')} |`;
  const body = rows.map((row) => line(columns.map((column) => row[column] ?? '')));
  console.log([`### ${title}`, '', line(columns), line(columns.map(() => '---')), ...body, ''].join('\n'));
}
