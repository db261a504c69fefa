import { describe, expect, test } from 'vitest';
import { DELETE_SESSION } from '../../client/features/transfer/documents.ts';
import { mutationDocument } from '../../client/net/api.ts';
import { lengthenLog } from '../support/long-log.ts';
import { DATABASES, startServer } from '../support/server.ts';
import { commandNamed } from '../support/table.ts';
import { download, provableRoll, textOf, upload } from '../support/transfer.ts';

const TABLE =
  '{ session { name game characters { id name ownerId } seats { id name role } environment { conditions } } }';
const LOG = '{ session { log(first: 200) { edges { node { seq summary } } } } }';

async function playedOn(server) {
  const gm = await server.create();
  const ann = await server.join(gm.joinCode, 'Ann');
  const send = async (seat, name, input, fields = 'seq') =>
    (await server.ask(seat.token, mutationDocument(name, fields), { input }))[name];
  await send(ann, 'addCharacters', { name: 'Vex' });
  await send(gm, 'addCharacters', { name: 'hush-npc', npc: true, hidden: true });
  await provableRoll(server, ann.token, { label: 'in the open' });
  await provableRoll(server, ann.token, { label: 'hush-secret', visibility: 'SECRET' });
  await provableRoll(server, ann.token, { label: 'hush-private', visibility: 'PRIVATE' });
  return { gm, ann, send };
}

const sessionCount = ({ services }) => services.store.use((db) => db.session.count());

describe('the log', async () => {
  const server = await startServer();
  const { gm, ann, send } = await playedOn(server);
  const cy = await server.join(gm.spectatorCode, '=cmd|Cy');
  await send(ann, 'sendChat', { text: '<b>hi</b> [x](http://a.test)\n# "loud", é' });
  await server.roll(ann.token, { expression: '1d4-9', label: '@SUM(A1)' });

  test.each(['log.md', 'log.csv', 'log.json'])('as %s holds what each viewer sees', async (file) => {
    const hushed = async ({ token }) => [...new Set((await textOf(server, token, file)).match(/hush-\w+/g))];
    expect(await hushed(cy)).toEqual([]);
    expect(await hushed(ann)).toEqual(['hush-secret', 'hush-private']);
    expect(await hushed(gm)).toEqual(['hush-npc', 'hush-private']);
  });

  test("as JSON has the socket's entries", async () => {
    const { session } = await server.ask(ann.token, '{ session { log(first: 200) { edges { json } } } }');
    const { entries } = JSON.parse(await textOf(server, ann.token, 'log.json'));
    expect(entries).toEqual(session.log.edges.map(({ json }) => json));
  });

  test('as CSV keeps text from being run, and numbers as numbers', async () => {
    const response = await download(server, gm.token, 'log.csv');
    expect(response.headers.get('content-disposition')).toBe("attachment; filename*=UTF-8''night-market.csv");
    const text = Buffer.from(await response.arrayBuffer()).toString();
    expect(text).toMatch(/^\uFEFFseq,at,kind,seat,summary,.*outcome\r\n1,/);
    expect(text).toContain(",'=cmd|Cy,'=cmd|Cy joins");
    expect(text).toContain('"Ann says: <b>hi</b> [x](http://a.test)\n# ""loud"", é"');
    expect(text).toMatch(/,'@SUM\(A1\),\d,-\d,/);
  });

  test('as Markdown keeps text as text', async () => {
    expect(await textOf(server, gm.token, 'log.md')).toContain(
      String.raw`Ann says: \<b\>hi\</b\> \[x\](http\://a.test) \# "loud", é`,
    );
  });

  test('as Markdown marks what not everyone saw', async () => {
    const host = await server.create();
    const send = (name, input) => server.services.sessions.run(host.token, commandNamed(name), input);
    for (const visibility of ['PUBLIC', 'PRIVATE', 'BLIND', 'SECRET'])
      await server.roll(host.token, { visibility });
    const { state } = await send('addCharacters', { name: 'Lurker', npc: true, hidden: true });
    const check = { trick: 'Search', level: 'HARD' };
    await send('rollGhostburnCheck', { characterId: state.characters[0].id, check });
    await send('rollGhostburnCheck', { check, hideDifficulty: true });
    const items = (await textOf(server, host.token, 'log.md'))
      .split('\n')
      .filter((line) => line.startsWith('- '));
    expect(items.slice(1).map((line) => /\*\[(.+?)\]\*/.exec(line)?.[1])).toEqual([
      ...[undefined, 'private', 'blind', 'secret'],
      ...['hidden', 'hidden', 'partly hidden'],
    ]);
  });

  test('as Markdown tells an advance that waited for rolls once, and marks what was undone', async () => {
    const host = await server.create({ game: 'CHRONICLE' });
    const player = await server.join(host.joinCode, 'Ann');
    const run = ({ token }, name, input) => server.services.sessions.run(token, commandNamed(name), input);
    const linesFor = async ({ token }) =>
      (await textOf(server, token, 'log.md'))
        .split('The party sets out')[1]
        .replace(/\*\*\d\d:\d\d\*\* /g, '')
        .split('\n');
    await run(player, 'addCharacters', { name: 'Maerys' });
    await run(host, 'editEnvironment', { temperature: 'EXTREME_COLD' });
    const { state } = await run(host, 'addCharacters', { name: 'Lurker', npc: true, hidden: true });
    const party = state.characters.map(({ id }) => ({ characterId: id }));
    await run(host, 'startJourney', { plan: { party, legs: [{ distance: 99 }] } });
    const began = await run(host, 'advanceJourney', { minutes: 120, askPlayers: true });
    const answer = ({ state }) =>
      run(player, 'rollChronicleTest', {
        characterId: party[0].characterId,
        answering: state.requests.at(-1).id,
      });
    expect(await linesFor(player)).toContainEqual(expect.stringMatching(/1 h later.*stopped for rolls/));
    await answer(await answer(began));

    const lines = await linesFor(host);
    expect(lines.filter((line) => /later|against the cold|^- Maerys rolls/.test(line))).toEqual(
      [
        /^- Maerys rolls/,
        /^- Maerys rolls/,
        /^- Day 1, 10:00, 2 h later\. The party covers [\d.]+ leagues?\.$/,
        /^ {2}- Maerys (passes|fails) (both|1 of 2) tests against the cold/,
        /^ {2}- \*\[hidden\]\* Lurker (passes|fails) (both|1 of 2) tests against the cold/,
      ].map((pattern) => expect.stringMatching(pattern)),
    );

    await run(host, 'undo', { seq: began.event.seq });
    const added = await run(player, 'addCharacters', { name: 'Wren' });
    await run(player, 'undo', { seq: added.event.seq });
    const after = await linesFor(player);
    expect(after.join()).not.toContain('Lurker');
    expect(after.filter((line) => line.endsWith('(undone)'))).toEqual([
      expect.stringMatching(/^- ~~Day 1, 10:00, 2 h later.*~~ \(undone\)$/),
      '- ~~Ann adds Wren~~ (undone)',
    ]);
  });

  test('needs a token in a header, and the archive needs a GM', async () => {
    expect((await fetch(`${server.url}/export/log.json?token=${gm.token}`)).status).toBe(401);
    const refused = await download(server, ann.token, 'archive.jsonl');
    expect([refused.status, (await refused.json()).errors[0].extensions.code]).toEqual([403, 'FORBIDDEN']);
    const pathsFor = async ({ token }) =>
      (await server.ask(token, '{ session { downloads { path } } }')).session.downloads;
    expect(await pathsFor(ann)).toHaveLength(3);
    for (const { path } of await pathsFor(gm))
      expect((await download(server, gm.token, path.replace('/export/', ''))).status).toBe(200);
  });
});

test.each(DATABASES)('a token of a deleted session says so on %s, after a restart too', async (database) => {
  const server = await startServer({ database });
  const gm = await server.create();
  const ann = await server.join(gm.joinCode, 'Ann');
  await server.ask(gm.token, DELETE_SESSION, { input: { name: 'Night market' } });
  const restarted = await startServer(server.location);
  const reasonFor = async (token) =>
    (await restarted.gql(token, '{ session { id } }')).errors[0].extensions.reason;
  expect([await reasonFor(ann.token), await reasonFor(`${ann.token}x`)]).toEqual([
    'SESSION_DELETED',
    'UNAUTHENTICATED',
  ]);
});

describe.each(DATABASES)('an archive, imported on %s', async (database) => {
  const [source, target] = [await startServer(), await startServer({ database })];
  const { gm, ann, send } = await playedOn(source);
  const bot = await send(gm, 'createApiToken', { name: 'Bot' }, 'token');
  const archive = await textOf(source, gm.token, 'archive.jsonl');

  test('holds no secret of the server or of another seat', async () => {
    const { diceKey } = await source.services.store.use((db) =>
      db.session.findUnique({ where: { id: gm.id } }),
    );
    for (const secret of [
      gm.token,
      ann.token,
      bot.token,
      gm.joinCode,
      gm.spectatorCode,
      diceKey,
      'hush-secret',
    ])
      expect(archive).not.toContain(secret);
  });

  test('gives the same table with new links, and plays on', async () => {
    const { status, token, seats } = await upload(target, archive);
    expect(status).toBe(201);
    const before = (await source.ask(gm.token, TABLE)).session;
    expect((await target.ask(token, TABLE)).session).toEqual({ ...before, seats: before.seats.slice(0, 2) });
    const { edges } = (await source.ask(gm.token, LOG)).session.log;
    expect((await target.ask(token, LOG)).session.log.edges.slice(0, -1)).toEqual(edges);

    expect(seats).toMatchObject([{ name: 'Ann', role: 'PLAYER' }]);
    const back = await target.join(seats[0].link, 'ignored');
    expect(back.seatId).toBe(ann.seatId);
    await expect(target.join(seats[0].link, 'Again')).rejects.toMatchObject({ code: 'NOT_FOUND' });
    await expect(target.ask(ann.token, TABLE)).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
    expect((await textOf(target, back.token, 'log.md')).match(/hush-\w+/g)).toEqual(['hush-private']);
    expect((await provableRoll(target, back.token)).faces).toHaveLength(2);
    await target.ask(token, mutationDocument('undo', 'seq'), { input: { seq: 4 } });
    expect((await target.ask(token, TABLE)).session.characters).toMatchObject([{ name: 'Vex' }]);

    const again = await upload(source, await textOf(target, token, 'archive.jsonl'));
    expect(again.session.seq).toBe(edges.at(-1).node.seq + 4);
  });

  test('may have been saved by Notepad', async () => {
    expect((await upload(target, `\uFEFF\r\n${archive.replaceAll('\n', '\r\n\r\n')}`)).status).toBe(201);
  });

  test.each([
    ['empty', () => '', /file is empty/],
    ['cut in a line', () => archive.slice(0, -40), /^Line 9: It is not JSON, or is cut short/],
    ['not text', () => new Uint8Array([0x1f, 0x8b, 8, 0]), /not UTF-8 text/],
    ['a JSON log', () => textOf(source, gm.token, 'log.json'), /^Line 1: This is not a session archive/],
    ['one endless line', () => 'x'.repeat(16_100_000), /16,000,000 characters/],
  ])('is refused when it is %s', async (_what, body, message) => {
    const count = await sessionCount(target);
    expect((await upload(target, await body())).errors[0].message).toMatch(message);
    expect(await sessionCount(target)).toBe(count);
  });

  test('is unlisted while it arrives, and gone if it never ends', async () => {
    const owner = await source.create();
    await source.roll(owner.token);
    await lengthenLog(source.services.sessions, owner.id, 900);
    const long = await textOf(source, owner.token, 'archive.jsonl');
    const count = await sessionCount(target);
    const unlisted = () =>
      target.services.store.use((db) => db.session.findFirst({ where: { discardAt: { not: null } } }));

    for (const ending of ['a bad line', 'hanging up']) {
      let stream;
      const body = new ReadableStream({ start: (controller) => void (stream = controller) });
      const reply = upload(target, body).catch(() => null);
      stream.enqueue(Buffer.from(long.slice(0, long.lastIndexOf('{"seq"'))));
      await expect.poll(unlisted).not.toBeNull();
      await expect(target.join((await unlisted()).joinCode, 'Early')).rejects.toMatchObject({
        code: 'NOT_FOUND',
      });
      if (ending === 'hanging up') stream.error(new Error('gone'));
      else {
        stream.enqueue(Buffer.from('{"seq":900}\n'));
        stream.close();
        expect((await reply).errors[0].message).toMatch(/^Line 901: At: /);
      }
      await expect.poll(() => sessionCount(target)).toBe(count);
    }
    expect(target.logs.join()).not.toMatch(/"level":(50|"error")/);
    expect((await upload(target, long)).session.seq).toBe(901);
  });
});

test('a download that cannot be finished breaks off, and is not a shorter file', async () => {
  const server = await startServer();
  const gm = await server.create();
  await server.roll(gm.token);
  await lengthenLog(server.services.sessions, gm.id, 500);
  await server.services.store.use((db) => db.entry.deleteMany({ where: { sessionId: gm.id, seq: 350 } }));
  await expect(textOf(server, gm.token, 'log.csv')).rejects.toThrow();
});

test('an import has the guards of createSession', async () => {
  const source = await startServer();
  const archive = await textOf(source, (await source.create()).token, 'archive.jsonl');
  const server = await startServer({ hostKey: 'clé 100%', rateLimit: 'on' });
  const { archiveImport } = await server.ask(null, '{ archiveImport { hostKeyHeader } }');
  const key = { [archiveImport.hostKeyHeader]: encodeURIComponent('clé 100%') };
  expect((await upload(server, archive)).errors[0].message).toMatch(/^Host key: /);
  expect(
    (await upload(server, archive, { ...key, origin: 'https://elsewhere.test' })).errors[0].message,
  ).toMatch(/Another website/);
  expect((await upload(server, archive, key)).status).toBe(201);
  const statuses = [];
  for (let count = 0; count < 20; count++) statuses.push((await upload(server, '', key)).status);
  expect([statuses[0], statuses.at(-1)]).toEqual([400, 429]);
});

test('a character goes from one session to another through the API', async () => {
  const server = await startServer();
  const { gm, ann, send } = await playedOn(server);
  const fileOf = async ({ token }, id) =>
    (await server.ask(token, `{ session { characterFile(characterId: "${id}") } }`)).session.characterFile;
  const [vex, npc] = (await server.ask(gm.token, TABLE)).session.characters;
  await expect(fileOf(ann, npc.id)).rejects.toMatchObject({ code: 'NOT_FOUND' });
  await send(gm, 'editCharacter', { characterId: npc.id, hidden: false });
  await expect(fileOf(ann, npc.id)).rejects.toMatchObject({ code: 'FORBIDDEN' });

  const [other, file] = [await server.create(), await fileOf(ann, vex.id)];
  const { addedIds } = await send(other, 'importCharacter', { file }, 'addedIds');
  expect(await fileOf(other, addedIds[0])).toBe(file);
});
