/** What has come of a roll, and the rolls since then that involve its character. */
export const SINCE_ROLL = `query($seq: Int!, $after: String!, $characterId: ID) {
  session {
    thread(seq: $seq) { seq threadSeq ... on Roll { firstSeq } ... on TableChange { undoes appliesRoll } }
    log(last: 30, after: $after, filter: { kinds: [ROLL], characterId: $characterId }) {
      edges { node { seq threadSeq ... on CheckRoll { firstSeq characterId } } }
    }
  }
}`;
