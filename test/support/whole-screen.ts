// Reads all that a page holds for its reader, so that two pages can be compared.
import type { Page } from 'playwright-core';
import { expect } from 'vitest';

const RANDOM_ID = /\b(character|condition|request|note|scene)-[a-z0-9]{6,}/g;

/** These run in the page. They are text because the tests are compiled without the DOM's types. */
const NOTE_MESSAGES = `{
  window.messagesSeen = new Set();
  new MutationObserver(() => {
    for (const message of document.querySelectorAll('.toasts p')) messagesSeen.add(message.textContent);
  }).observe(document, { childList: true, subtree: true });
}`;
const OPEN_FOLDS = `{
  for (const fold of document.querySelectorAll('details')) fold.open = true;
  new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
}`;
const READ = `{
  // They tie elements together, and depend on the order in which parts happened to load.
  const LINKS = ['id', 'for', 'name', 'list', 'aria-labelledby', 'aria-describedby', 'aria-controls', 'aria-activedescendant'];
  const lines = ['title: ' + document.title, ...[...messagesSeen].map((text) => 'message: ' + text)];
  const read = (node) => {
    if (node instanceof Text && node.data.trim()) lines.push(node.data.trim());
    if (!(node instanceof Element) || node.matches('.toasts, time')) return;
    const attributes = [...node.attributes].filter(({ name, value }) => !LINKS.includes(name) && !value.includes('url(#'));
    const typed = node.matches('input, select, textarea') ? [node.value, node.checked] : [];
    lines.push([node.localName, ...attributes.map(({ name, value }) => name + '=' + value).sort(), ...typed].join(' '));
    node.childNodes.forEach(read);
  };
  read(document.body);
  lines;
}`;

/**
 * Call it before the page opens. The function that it gives waits until the page has its answers, and reads the title,
 * every message so far, and each element's text, value and attributes, which hold accessible names, gauges and
 * pictures. Folds are opened first. Only the time of day is left out.
 * Ids are random, so each is given a number as it is first seen.
 */
export async function screenReader(page: Page): Promise<() => Promise<string[]>> {
  await page.addInitScript(NOTE_MESSAGES);
  const unanswered = new Set<unknown>();
  page.on('request', (request) => unanswered.add(request));
  page.on('requestfinished', (request) => unanswered.delete(request));
  page.on('requestfailed', (request) => unanswered.delete(request));
  page.on('websocket', (socket) => {
    // In Socket.IO's packets, 42 and a number is a call, and 43 with the same number is its answer.
    const callIn = (packet: unknown, type: number) => new RegExp(`^${type}(\\d+)`).exec(String(packet))?.[1];
    socket.on('framesent', ({ payload }) => callIn(payload, 42) && unanswered.add(callIn(payload, 42)));
    socket.on('framereceived', ({ payload }) => unanswered.delete(callIn(payload, 43)));
  });

  const ids: string[] = [];
  const numbered = (id: string) => `id ${ids.includes(id) ? ids.indexOf(id) : ids.push(id) - 1}`;

  return async () => {
    let lines: string[] = [];
    const isSettled = async () => {
      const [before, wasIdle] = [lines.join('\n'), unanswered.size === 0];
      await page.evaluate(OPEN_FOLDS);
      lines = await page.evaluate<string[]>(READ);
      const loading = lines.some((line) => line.startsWith('p class=loading'));
      return wasIdle && unanswered.size === 0 && !loading && lines.join('\n') === before;
    };
    await expect.poll(isSettled, { interval: 10 }).toBe(true);
    return lines.map((line) => line.replace(RANDOM_ID, numbered));
  };
}
