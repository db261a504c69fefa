import { PassThrough } from 'node:stream';
import { expect, it, vi } from 'vitest';
import { codeOf, startServer } from '../../support/server.ts';
import { download, textOf, upload } from '../../support/transfer.ts';

it('lets an import finish when it is stopping, and refuses a new transfer as UNAVAILABLE', async () => {
  const server = await startServer();
  const { token } = await server.create();
  const body = new PassThrough();
  body.write(await textOf(server, token, 'archive.jsonl'));
  const started = vi.spyOn(server.services.rates, 'spend');
  const importing = upload(server, body);
  await expect.poll(() => started).toHaveBeenCalled();
  const closing = server.close();

  const refused = await download(server, token, 'log.csv');
  expect([refused.status, codeOf(await refused.json())]).toEqual([503, 'UNAVAILABLE']);
  body.end();
  expect((await importing).status).toBe(201);
  await closing;
});
