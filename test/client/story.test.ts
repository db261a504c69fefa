// An evening's first minutes, against the built command, over plain http as on a LAN.
import { describe, expect, test } from 'vitest';
import { lacksChromium, PHONE } from '../support/browser.ts';
import {
  button,
  goButton,
  invitationOf,
  joinSession,
  logOf,
  rollsOf,
  say,
  startSession,
} from '../support/pages.ts';
import { textOf, usePeople } from '../support/people.ts';
import { atEnd, newLocation } from '../support/server.ts';
import { spawnServer } from '../support/server-process.ts';

const LAN_NAME = 'table.internal';
const STORY_TIMEOUT_MS = 180_000;

const STORIES = [
  {
    game: 'Ghostburn',
    setUp: (page) => button(page, 'Single Shot').click(),
    counted: /Concealment.*1 step harder/,
    dice: 2,
    outcome: /Glitch|Fade|Success/,
  },
  {
    game: 'Chronicle',
    setUp: (page) => button(page, 'Increase Test dice').click({ clickCount: 3 }),
    counted: /Darkness −2D/,
    dice: 5,
    outcome: /failure|success/i,
  },
];

describe.skipIf(lacksChromium())('a GM and two players', () => {
  const person = usePeople([`--host-resolver-rules=MAP ${LAN_NAME} 127.0.0.1`]);

  const cardOf = (page) =>
    rollsOf(page)
      .last()
      .evaluate((card) => ({
        dice: [...card.querySelectorAll('.die')].map((die) => die.ariaLabel),
        result: card.querySelector('.result').textContent,
      }));

  test.each(STORIES)(
    'play $game, and carry on after the server is killed',
    async ({ game, setUp, counted, dice, outcome }) => {
      const location = await newLocation();
      let server = await spawnServer(location);
      atEnd(() => server.kill());
      const [gm, ann, bo] = [await person(), await person(PHONE), await person(PHONE)];
      const everyone = async (check) => {
        for (const page of [gm, ann, bo]) await check(page);
      };

      await startSession(gm, `http://${LAN_NAME}:${server.port}`, game);
      expect(await gm.evaluate(() => [isSecureContext, 'randomUUID' in crypto])).toEqual([false, false]);
      const link = await invitationOf(gm);
      await joinSession(ann, link, 'Ann');
      await joinSession(bo, link, 'Bo');

      await button(gm, 'Rain').click();
      await button(gm, 'Dark').click();
      await everyone((page) => textOf(page.getByRole('banner')).toMatch(/Raining, dark.*3 online/));

      await setUp(ann);
      await textOf(ann.getByRole('list', { name: 'What counts' })).toMatch(counted);
      await textOf(ann.getByRole('group', { name: 'Odds' })).toMatch(/\d% \d+\/\d+/);
      await goButton(ann).click();
      await everyone((page) => textOf(rollsOf(page)).toMatch(outcome));
      const card = await cardOf(ann);
      expect(card.dice).toHaveLength(dice);
      expect([await cardOf(gm), await cardOf(bo)]).toEqual([card, card]);

      await server.kill('SIGKILL');
      await everyone((page) => textOf(page.getByRole('banner')).toContain('Offline'));
      await say(bo, 'Did I lose you?');
      server = await spawnServer(location, { port: server.port });
      await everyone((page) => textOf(logOf(page)).toContain('Did I lose you?'));
      await everyone(async (page) => expect(await cardOf(page)).toEqual(card));
      await goButton(ann).click();
      await everyone((page) => expect.poll(() => rollsOf(page).count()).toBe(2));

      await bo.reload();
      await textOf(bo.getByRole('banner')).toContain('Raining, dark');
      await expect.poll(() => rollsOf(bo).count()).toBe(2);
    },
    STORY_TIMEOUT_MS,
  );
});
