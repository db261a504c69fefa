import { beforeAll } from 'vitest';
import { mutationDocument } from '../../client/net/api.ts';
import { fieldsOfCommand } from '../../client/net/documents.ts';
import { openSeat, pickFrom } from '../support/pages.ts';
import { usePeople } from '../support/people.ts';
import { startServer } from '../support/server.ts';

export const GAMES = ['GHOSTBURN', 'CHRONICLE'];

/** Call inside a `describe`. Gives a way to set a table where Ann plays Vex, Bo plays Rook, and a Guard stands by. */
export function useTables() {
  const person = usePeople();
  let server;
  beforeAll(async () => {
    server = await startServer();
  });

  const seatOf = (grant) => ({
    ...grant,
    async send(name, input = {}) {
      return (await server.ask(grant.token, mutationDocument(name, fieldsOfCommand(name)), { input }))[name];
    },
    async open(options?) {
      const page = await person(options);
      await openSeat(page, server.url, grant.token);
      return page;
    },
  });

  return async (game) => {
    const gm = seatOf(await server.create({ game }));
    const join = async (name) => seatOf(await server.join(gm.joinCode, name));
    const add = async (seat, input) => (await seat.send('addCharacters', input)).addedIds[0];
    const [ann, bo] = [await join('Ann'), await join('Bo')];
    const ids = {
      vex: await add(ann, { name: 'Vex' }),
      rook: await add(bo, { name: 'Rook' }),
      guard: await add(gm, { name: 'Guard', npc: true }),
    };
    return { gm, ann, bo, ids, person, link: `${server.url}/join#${gm.joinCode}` };
  };
}

export const regionOf = (page, name) => page.getByRole('region', { name, exact: true });
export const cardOf = (page, name) => page.locator('#party').getByRole('article', { name, exact: true });
export const dialogOf = (page) => page.getByRole('dialog').last();
export const previewOf = (page) => regionOf(page, 'Preview');
export const promptsOf = (page) => regionOf(page, 'Waiting for you');

export const openOptions = (page) =>
  page.locator('#roll summary', { hasText: 'Modifiers and options' }).click();

export const pick = (page, typed) => pickFrom(dialogOf(page).locator('input[role=combobox]'), typed);
