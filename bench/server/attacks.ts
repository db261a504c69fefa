// A provable attack with all that bears on one: a weapon, a target whose numbers are hidden, conditions and weather.
// It uses only what the last release's API also has.
import { provably, type Rolling } from './rolling.ts';

const MOST_ARMOUR = 10;

const some = <Item>(count: number, name: string, fields: Item) =>
  Array.from({ length: count }, (_, index) => ({ name: `${name} ${index + 1}`, ...fields }));

const GAMES = {
  GHOSTBURN: {
    edit: 'editGhostburnSheet',
    roll: 'rollGhostburnCheck',
    sheet: (items: number) => ({
      agility: 4,
      firearms: 2,
      weapons: some(items, 'Weapon', { group: 'SMALL_ARMS', damage: 4 }),
      armour: some(items, 'Vest', { against: ['BLADES'] }),
      gear: some(items, 'Kit', { skill: 'MEDICINE' }),
      augments: some(items, 'Wire', { ability: 'STRENGTH' }),
    }),
    conditions: ['Wounded', 'Distracted'],
    weather: ['RAINING', 'DARK'],
    check: { trick: 'Single Shot', weapon: 'Weapon 1', range: 'NEARBY' },
  },
  CHRONICLE: {
    edit: 'editChronicleSheet',
    roll: 'rollChronicleTest',
    sheet: (items: number) => ({
      abilities: ['Fighting', 'Agility', 'Athletics', 'Awareness', 'Endurance', 'Will'].map((name) => ({
        name,
        rank: 4,
        specialties: some(items, name, { rank: 2 }),
      })),
      weapons: some(items, 'Weapon', { specialty: 'Fighting 1', damageAbility: 'Athletics', damage: 1 }),
      armour: some(Math.min(items, MOST_ARMOUR), 'Mail', { rating: 4, penalty: 2 }).map((each, index) => ({
        ...each,
        worn: index === 0,
      })),
      injuries: 1,
      wounds: 1,
    }),
    conditions: [],
    weather: ['RAINING', 'DARK'],
    check: { weapon: 'Weapon 1' },
  },
};
export type BenchedGame = keyof typeof GAMES;

const mutation = (name: string, fields: string): string =>
  `mutation($input: ${name.replace(/^./, (first) => first.toUpperCase())}Input!) { ${name}(input: $input) { ${fields} } }`;

/** Every sheet has `items` of each thing that it lists. */
export const provableAttacks =
  (game: BenchedGame, items: number): Rolling =>
  async (client, tokens) => {
    const { edit, roll, sheet, conditions, weather, check } = GAMES[game];
    const [gm] = tokens;
    const run = async (token: string | undefined, name: string, input: object, fields = 'seq') =>
      (await client.ask(token, mutation(name, fields), { input }))[name];
    async function add(token: string | undefined, input: object): Promise<string> {
      const [characterId] = (await run(token, 'addCharacters', input, 'addedIds')).addedIds;
      await run(gm, edit, { characterId, ...sheet(items) });
      return characterId;
    }

    const targetId = await add(gm, { name: 'Guard', npc: true });
    const characterIds: string[] = [];
    for (const [seat, token] of tokens.entries())
      characterIds.push(await add(token, { name: `Hero ${seat}` }));
    for (const name of conditions) await run(gm, 'applyCondition', { characterIds, name });
    await client.ask(
      gm,
      `mutation { setEnvironment(input: { conditions: [${weather.join()}] }) { conditions } }`,
    );

    const query = mutation(roll, 'seq faces total proof { nextCommitment }');
    const inputOf = (seat: number) => ({ characterId: characterIds[seat], targetId, check });
    return provably(query, roll, inputOf)(client, tokens);
  };
