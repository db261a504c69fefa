import { fact } from '../../engine/fact.ts';
import { open } from '../../engine/fact-params.ts';
import { describeEnvironment } from './reach.ts';
import { environment } from './schema.ts';

export const weatherChanged = fact('weatherChanged', {
  secrecy: 'OPEN',
  params: { environment: open(environment) },
  words: ({ environment }) => `Weather: ${describeEnvironment(environment)}`,
  story: { as: 'BACKDROP' },
  news: { icon: '⛅' },
});
