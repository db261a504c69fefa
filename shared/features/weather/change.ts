import type { Draft } from '../../engine/draft.ts';
import { weatherChanged } from './facts.ts';
import type { Environment } from './schema.ts';
import { ENVIRONMENT_CONDITIONS } from './vocabulary.ts';

export function changeEnvironment(draft: Draft, wanted: Environment): void {
  const conditions = ENVIRONMENT_CONDITIONS.filter((each) => wanted.conditions.includes(each));
  const environment = { ...wanted, conditions };
  draft.set('environment', environment);
  draft.marks.environment = environment;
  draft.record(weatherChanged, { environment });
}
