// An advance of the clock that was waiting for rolls when its table was upgraded.
import type { Advance, HazardTest } from '../features/journey/schema.ts';

interface OldTest extends Omit<HazardTest, 'hazard' | 'hour'> {
  kind: string;
  label: string;
}

export interface OldAdvance extends Omit<Advance, 'spells' | 'tests' | 'asked'> {
  tests: OldTest[];
  asked: { requestId: string; test: OldTest }[];
}

/** Only its label said which hour of a forced march a test was for. */
function upgradeTest({ kind, label, ...test }: OldTest): HazardTest {
  const hour = /^hour (\d{1,4}) of a forced march$/.exec(label)?.[1];
  return { ...test, hazard: kind, hour: hour === undefined ? null : Number(hour) };
}

export const upgradeAdvance = (old: OldAdvance | null): Advance | null =>
  old && {
    ...old,
    spells: [],
    tests: old.tests.map(upgradeTest),
    asked: old.asked.map((each) => ({ ...each, test: upgradeTest(each.test) })),
  };
