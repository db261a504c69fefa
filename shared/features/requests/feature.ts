// Calls for a roll: who is asked, the tally of their answers, and when a request closes.
import { feature } from '../../engine/feature.ts';
import { closeRequest } from './commands.ts';
import * as facts from './facts.ts';
import { closeEndedRequests } from './lifetime.ts';
import { requestsPart } from './part.ts';
import { anyCause } from './schema.ts';

export const requestsFeature = feature({
  name: 'requests',
  facts,
  parts: { requests: requestsPart },
  marks: { cause: anyCause.optional() },
  commands: [closeRequest],
  afterCommand: closeEndedRequests,
});
