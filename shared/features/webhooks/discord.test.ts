import fc from 'fast-check';
import { expect, test } from 'vitest';
import { commandNamed, openTable, refusalOf } from '../../../test/support/table.ts';
import { registry } from '../../registry.ts';
import { sendChat } from '../chat/commands.ts';
import { rollDice } from '../rolls/commands.ts';
import { nextTurn, startTurns } from '../turns/commands.ts';
import { setEnvironment } from '../weather/commands.ts';
import { setDiscordPing } from './commands.ts';
import { discordMessages } from './discord.ts';

const ANN = '123456789012345678';
const linesOf = (table) =>
  discordMessages(registry, table.events, table.state).flatMap(({ content }) => content.split('\n'));

test('public rolls and weather are told, and nothing else', () => {
  const table = openTable('GHOSTBURN');
  table.run(table.gm, setEnvironment, { conditions: ['RAINING'] });
  table.run(table.gm, sendChat, { text: 'Hello' });
  for (const visibility of ['PRIVATE', 'BLIND', 'SECRET', 'PUBLIC'])
    table.run(
      table.gm,
      rollDice,
      { expression: '2d6', visibility, label: '**<@&1>** [a](https://b)' },
      { faces: [2, 6] },
    );
  expect(linesOf(table)).toEqual([
    '⛅ Weather: Raining',
    String.raw`🎲 Mara rolls 2d6 (\*\*\<\@&1\>\*\* \[a\](https\://b)): 8 ` + '`2 6`',
  ]);
});

test("a journey's days are told", () => {
  const table = openTable('GHOSTBURN');
  const plan = { party: [{ characterId: table.add(table.gm, { name: 'Vex' }) }], legs: [{ distance: 20 }] };
  table.run(table.gm, commandNamed('startJourney'), { plan });
  table.run(table.gm, commandNamed('advanceJourney'), { minutes: 3 * 24 * 60 });
  expect(linesOf(table)).toMatchInlineSnapshot(`
    [
      "🧭 The party sets out",
      "🧭 Day 3, 12\\:00, 2 days 4 h later. The party covers 20 leagues and arrives.",
      "🧭 The party makes 2 camps. The last is at 16 leagues, until day 3, 08\\:00",
      "🧭 Day 3, 12\\:00 · The party arrives",
    ]
  `);
});

test('an undoing is told only if what it undoes was, and pings nobody', () => {
  const table = openTable('GHOSTBURN');
  const ann = table.join('Ann');
  table.add(ann, { name: 'Vex' });
  table.run(ann, setDiscordPing, { discordUserId: ANN });
  const undo = ({ seq }) => table.run(table.gm, commandNamed('undo'), { seq });
  undo(table.run(table.gm, setEnvironment, { conditions: ['RAINING'] }));
  undo(table.run(table.gm, commandNamed('passTime'), { minutes: 60 }));
  undo(table.run(table.gm, commandNamed('requestGhostburnCheck'), { check: { trick: 'Search' } }));
  expect(linesOf(table)).toEqual([
    '⛅ Weather: Raining',
    '↩️ Mara undoes: Weather: Raining',
    expect.stringMatching(/^🧭 .*1 h later/),
    expect.stringMatching(/^↩️ Mara turns the clock back 1 h/),
    `🔔 <@${ANN}> Vex is asked for Search`,
  ]);
});

test('only a player who asked is pinged, for their request and their turn', () => {
  const table = openTable('GHOSTBURN');
  const [ann, ben] = [table.join('Ann'), table.join('Ben')];
  table.add(ann, { name: 'Vex' });
  table.add(ben, { name: 'Rook' });
  expect(refusalOf(() => table.run(ann, setDiscordPing, { discordUserId: 'ann' }))).toBe('BAD_USER_INPUT');
  table.run(ann, setDiscordPing, { discordUserId: ` <@${ANN}> ` });
  table.run(table.gm, commandNamed('requestGhostburnCheck'), { check: { trick: 'Search' } });
  table.run(table.gm, startTurns);
  table.run(ann, nextTurn);
  expect(linesOf(table)).toEqual([`🔔 <@${ANN}> Vex is asked for Search`, `🔔 <@${ANN}> Vex has the turn`]);
  expect(discordMessages(registry, table.events, table.state)[0].userIds).toEqual([ANN]);
});

test('any run of rolls fits the limit on a message, each roll once and in order', () => {
  const label = fc.string({ unit: fc.constantFrom('*', '_', '🎲', 'a', '\\', '`'), maxLength: 60 });
  fc.assert(
    fc.property(fc.array(label, { maxLength: 60, size: 'max' }), (labels) => {
      const table = openTable('GHOSTBURN');
      labels.forEach((label, index) =>
        table.run(table.gm, rollDice, { expression: `d6+${index + 1}`, label }),
      );
      const messages = discordMessages(registry, table.events, table.state);
      for (const { content } of messages) expect(content.length).toBeLessThanOrEqual(2000);
      expect(linesOf(table).map((line) => Number(/d6\+(\d+)/.exec(line)[1]))).toEqual(
        labels.map((_, index) => index + 1),
      );
      if (labels.length > 0) expect(messages.at(-1).upTo).toBe(table.state.seq);
    }),
    { numRuns: 25 },
  );
});

test("an advance tells each leg and the weather, and none of a traveller's tests", () => {
  const table = openTable('CHRONICLE');
  const party = [{ characterId: table.add(table.gm, { name: 'The party fool' }) }];
  table.run(table.gm, setEnvironment, { conditions: [], temperature: 'EXTREME_COLD' });
  table.run(table.gm, commandNamed('startJourney'), {
    plan: { party, legs: [{ distance: 1 }, { distance: 9 }] },
  });
  const { details } = table.run(table.gm, commandNamed('advanceJourney'), { minutes: 120 });
  expect(details.join()).toContain('The party fool');
  expect(linesOf(table).join()).toContain('Leg 2 begins');
  expect(linesOf(table).join()).not.toContain('The party fool');
});
