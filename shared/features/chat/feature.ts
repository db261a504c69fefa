// What is said to the table.
import { feature } from '../../engine/feature.ts';
import { sendChat } from './commands.ts';
import { chatEntries } from './entry.ts';
import * as facts from './facts.ts';

export const chatFeature = feature({
  name: 'chat',
  facts,
  commands: [sendChat],
  entries: chatEntries,
});
