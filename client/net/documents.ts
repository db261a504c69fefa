import { mutationDocument } from './api.ts';

const SEAT_GRANT = 'token session { id name game }';

export const SERVER = '{ server { needsHostKey publicUrl } }';
export const CREATE_SESSION = mutationDocument('createSession', SEAT_GRANT);
export const JOIN_SESSION = mutationDocument('joinSession', SEAT_GRANT);
export const LOAD_DEMO = mutationDocument('loadDemo', 'seq');
export const INVITATION =
  'query($code: String!) { invitation(code: $code) { sessionId sessionName game role seatName } }';
export const SESSION = '{ session { id name game } }';
export const LOG_PAGE = `query($first: Int, $after: String, $last: Int, $before: String, $filter: LogFilter) {
  session {
    log(first: $first, after: $after, last: $last, before: $before, filter: $filter) {
      edges { json }
      pageInfo { hasPreviousPage hasNextPage startCursor endCursor }
    }
  }
}`;

/** Every command answers with its log entry, except the one that answers with the environment. */
export const fieldsOfCommand = (name: string): string =>
  name === 'setEnvironment' ? '__typename' : '... on LogEntry { seq ... on TableChange { addedIds } }';

export const THREAD_SEQS = 'query($seq: Int!) { session { thread(seq: $seq) { seq } } }';
