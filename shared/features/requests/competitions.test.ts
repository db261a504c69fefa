import { expect, test } from 'vitest';
import { chronicleTable } from '../../../test/support/chronicle.ts';
import { commandNamed } from '../../../test/support/table.ts';

const [POOR, FAIR, FINE] = [
  [1, 1],
  [3, 3],
  [6, 6],
];

function competing(options = {}, others = () => []) {
  const table = chronicleTable();
  const characterIds = [table.knight, table.lady, ...others(table)];
  const check = { ability: 'Athletics', difficulty: 6 };
  const input = { characterIds, check, competition: true, label: 'Race', ...options };
  const [answering] = table.send(table.gm, 'requestChronicleTest', input).addedIds;
  return Object.assign(table, {
    race: (...throws) =>
      throws.map((faces, place) =>
        table.roll(null, faces, { seat: table.gm, characterId: characterIds[place], answering }),
      ),
    close: () => table.run(table.gm, commandNamed('closeRequest'), { id: answering }),
    told: (seat) =>
      table
        .log(seat)
        .flatMap(({ summary, details }) => [summary, ...details])
        .filter((line) => line.includes('competition')),
  });
}

test.each([
  [FAIR, FINE, 'Isaude wins the competition: Race'],
  [FAIR, FAIR, 'Aldric and Isaude tie in the competition: Race'],
  [POOR, POOR, 'Nobody wins the competition: Race'],
])('%j against %j is logged once', (first, second, line) => {
  const table = competing();
  table.race(first, second);
  table.close();
  expect(table.told(table.ann)).toEqual([line]);
});

test('with its label left empty, it is called after its test', () => {
  const table = competing({ label: '' });
  table.race(FAIR, FINE);
  expect(table.told(table.ann)).toEqual(['Isaude wins the competition: Athletics']);
});

test('closing it early decides it among those who have rolled', () => {
  const table = competing();
  table.race(FAIR);
  expect(table.told(table.ann)).toEqual([]);
  table.close();
  expect(table.told(table.ann)).toEqual(['Aldric wins the competition: Race']);
});

test('an amendment that changes the winner says so', () => {
  const table = competing();
  const [{ seq }] = table.race(POOR, POOR);
  table.run(table.gm, commandNamed('amendRoll'), { seq, extras: [{ kind: 'MODIFIER', amount: 5 }] });
  expect(table.told(table.ann).at(-1)).toBe('Aldric wins the competition: Race');
});

test.each(['PRIVATE', 'BLIND'])('only GMs are told who wins a %s one', (visibility) => {
  const table = competing({ visibility });
  table.race(FAIR, FINE);
  expect([table.told(table.bo), table.told(table.gm)]).toEqual([[], ['Isaude wins the competition: Race']]);
});

test('players are told as if a hidden rival had no part', () => {
  const table = competing({}, ({ npc }) => [npc('Spy', {}, { hidden: true })]);
  table.race(FAIR, POOR, FINE);
  expect(table.told(table.ann)).toEqual(['Aldric wins the competition: Race']);
  expect(table.told(table.gm).at(-1)).toBe('Spy wins the competition: Race');
});
