/** What has come of a roll, and the rolls since then that involve its character. */
export const SINCE_ROLL = `query($seq: Int!, $after: String!, $characterId: ID) {
  session {
    thread(seq: $seq) { seq kind threadSeq ... on TableChange { undoes } }
    log(last: 30, after: $after, filter: { kinds: [ROLL], characterId: $characterId }) {
      edges { node { seq kind threadSeq ... on CheckRoll { characterId } } }
    }
  }
}`;
