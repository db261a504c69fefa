import { fact } from '../../engine/fact.ts';

export const demoLoaded = fact('demoLoaded', {
  secrecy: 'OPEN',
  params: {},
  words: () => 'The demo table is ready',
});
