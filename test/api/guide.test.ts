// Runs the examples in docs/api.md in order, and the example bot.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { registry } from '../../shared/registry.ts';
import { dataOf, startServer } from '../support/server.ts';

const blocks = [...readFileSync('docs/api.md', 'utf8').matchAll(/```(\w+)\n(.*?)```/gs)].map(
  ([, language, code]) => ({ language, code }),
);

function run(program, args, env) {
  const child = spawn(program, args, {
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  onTestFinished(() => child.kill());
  let output = '';
  child.stdout.on('data', (chunk) => (output += chunk));
  return { child, output: () => output };
}

test('every example in the guide works, and gives what the guide shows', async () => {
  const server = await startServer();
  let token, characterId;
  const examples = blocks.filter(({ language }) => ['sh', 'js', 'graphql'].includes(language));
  expect(examples.length).toBeGreaterThan(10);

  for (const example of examples) {
    const code = example.code
      .replaceAll('http://127.0.0.1:4000', server.url)
      .replaceAll('CHARACTER', characterId);
    const shown = blocks[blocks.indexOf(example) + 1];
    if (example.language === 'graphql') {
      const data = dataOf(await server.gql(token, code));
      token ??= data.createSession.token;
      characterId ??= data.addCharacters?.addedIds[0];
      if (shown.language === 'json') expect({ data }).toMatchObject(JSON.parse(shown.code));
      continue;
    }
    const command =
      example.language === 'sh'
        ? ['sh', ['-c', `exec ${code}`]]
        : [process.execPath, ['--input-type=module', '-e', code]];
    const { output } = run(...command, { TOKEN: token });
    await expect
      .poll(output)
      .toContain(shown.language === 'json' ? JSON.stringify(JSON.parse(shown.code)) : shown.code);
  }
});

test('the facts that the guide promises have the fields that it gives', () => {
  const [, table] = readFileSync('docs/api.md', 'utf8').match(/\| `type` \| Fields \|\n.*?\n(.*?)\n\n/s);
  const namesIn = (cell) => [...cell.matchAll(/`(\w+)`/g)].map(([, name]) => name);
  const rows = table.split('\n').map((row) => row.split('|').slice(1).map(namesIn));
  expect(rows.flatMap(([types]) => types)).toContain('harmed');
  for (const [types, fields] of rows)
    for (const type of types)
      expect(Object.keys(registry.factType(type).params)).toEqual(expect.arrayContaining(fields));
});

test('the example bot answers, carries on after a restart, and stops when it is revoked', async () => {
  let server = await startServer();
  const gm = await server.create();
  const { createApiToken } = await server.ask(
    gm.token,
    'mutation { createApiToken(input: { name: "Bot", role: PLAYER, readOnly: false }) { token seat { id } } }',
  );
  const { child, output } = run(process.execPath, ['examples/weather-bot.js', server.url], {
    FAIRWEATHER_TOKEN: createApiToken.token,
  });
  const askTheBot = (conditions) =>
    server.ask(
      gm.token,
      `mutation { setEnvironment(input: { conditions: [${conditions}] }) { conditions } sendChat(input: { text: "!weather" }) { seq } }`,
    );
  await expect.poll(output).toContain('Following Night market');
  await askTheBot('RAINING, DARK');
  await expect.poll(output).toContain('Bot says: It is raining and dark.');

  await server.close();
  server = await startServer({ ...server.location, port: server.port });
  // The first request may go down a connection that the old server closed.
  await expect.poll(() => server.ask(null, '{ __typename }')).toBeTruthy();
  await askTheBot('');
  await expect.poll(output).toContain('Bot says: It is clear.');

  const exited = once(child, 'exit');
  await server.ask(
    gm.token,
    `mutation { removeSeat(input: { seatId: "${createApiToken.seat.id}" }) { seq } }`,
  );
  expect(await exited).toEqual([1, null]);
});
