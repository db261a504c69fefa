import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { launchChromium } from './browser.ts';
import { faultsOf, newPerson } from './pages.ts';

/** Call inside a `describe`. Each test's pages are closed after it, and any error on them fails it. */
export function usePeople(chromiumArgs: string[] = []) {
  let browser: Browser;
  const pages: Page[] = [];
  beforeAll(async () => {
    browser = await launchChromium(chromiumArgs);
  });
  afterEach(async () => {
    const faults = pages.flatMap(faultsOf);
    for (const page of pages.splice(0)) await page.close();
    expect(faults).toEqual([]);
  });
  afterAll(() => browser.close());
  return async (options?: BrowserContextOptions) => {
    const page = await newPerson(browser, options);
    pages.push(page);
    return page;
  };
}

export const textOf = (locator) =>
  expect.poll(async () => (await locator.allTextContents()).join('\n').replace(/\s+/g, ' '));
