// The kinds of roll that a Fairweather table can make.
import { randomBytes } from 'node:crypto';
import { ROLL, type Client, type Json } from '../../test/support/server-client.ts';

/** Sends one mutation as a seat, and gives its data. */
export type Send = (query: string, input: object) => Promise<Json>;

/** Sets a table up, and gives the way that each seat rolls. The first token is the GM's. */
export type Rolling = (
  client: Client,
  tokens: string[],
) => Promise<(send: Send, seat: number) => Promise<unknown>>;

const expression = '2d6+3';
const PROVABLE = `mutation($input: RollDiceInput!) { rollDice(input: $input) { seq proof { nextCommitment } } }`;
const CHECK = `mutation($input: RollGhostburnCheckInput!) { rollGhostburnCheck(input: $input) { seq faces total } }`;
const ADD = `mutation($input: AddCharactersInput!) { addCharacters(input: $input) { addedIds } }`;
const APPLY = `mutation($input: ApplyConditionInput!) { applyCondition(input: $input) { seq } }`;

export const plainDice: Rolling = async () => (send) => send(ROLL, { expression });

/** Each seat follows its chain of commitments. The query's `field` must select `proof { nextCommitment }`. */
export const provably =
  (query: string, field: string, inputOf: (seat: number) => object): Rolling =>
  async ({ ask }, tokens) => {
    const pinned = await Promise.all(
      tokens.map(
        async (token) => (await ask(token, '{ session { diceCommitment } }')).session.diceCommitment,
      ),
    );
    return async (send, seat) => {
      const fairness = { commitment: pinned[seat], nonce: randomBytes(16).toString('hex') };
      pinned[seat] = (await send(query, { ...inputOf(seat), fairness }))[field].proof.nextCommitment;
    };
  };

export const provableDice = provably(PROVABLE, 'rollDice', () => ({ expression }));

/** Ghostburn in the rain and the dark, where each seat has a character with two conditions. */
export const fullChecks: Rolling = async ({ ask }, tokens) => {
  const [gm] = tokens;
  await ask(gm, 'mutation { setEnvironment(input: { conditions: [RAINING, DARK] }) { conditions } }');
  const characterIds: string[] = [];
  for (const [seat, token] of tokens.entries()) {
    characterIds.push(
      (await ask(token, ADD, { input: { name: `Runner ${seat}` } })).addCharacters.addedIds[0],
    );
  }
  for (const name of ['Wounded', 'Distracted']) await ask(gm, APPLY, { input: { characterIds, name } });
  const check = { level: 'MODERATE', tags: ['Gun', 'Attack'], range: 'NEARBY' };
  return (send, seat) => send(CHECK, { characterId: characterIds[seat], check });
};
