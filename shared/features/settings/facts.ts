import { z } from 'zod';
import { describeRuleEdits } from '../../engine/edits/describe.ts';
import { fieldEdit } from '../../engine/edits/differences.ts';
import { fact } from '../../engine/fact.ts';
import { open } from '../../engine/fact-params.ts';
import { tableSettings } from './schema.ts';

export const sessionRenamed = fact('sessionRenamed', {
  secrecy: 'OPEN',
  params: { name: open(z.string()) },
  words: ({ name }) => `The session is now called ${name}`,
});

export const settingsChanged = fact('settingsChanged', {
  secrecy: 'OPEN',
  params: { settings: open(tableSettings) },
  words: ({ settings }) => `Real dice are ${settings.realDice ? 'allowed' : 'not allowed'}`,
});

export const houseRulesChanged = fact('houseRulesChanged', {
  secrecy: 'OPEN',
  params: { edits: open(z.array(fieldEdit)) },
  words: ({ edits }, { game }) => `House rules: ${describeRuleEdits(edits, game.schemas.rules.shape)}`,
});
