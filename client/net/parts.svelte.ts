// The build sends every `import()` through here. A browser may remember a failed import until the page is
// reloaded, so a part is imported only once its files have been fetched into the cache.
import { pause } from './pause.ts';
import { reloadIfOutdated } from './upgrade.ts';

const FETCH_TIMEOUT_MS = 60_000;

export const parts = $state({
  /** How many files are waiting for the server to be in reach again. */
  stalled: 0,
});

/** Starts with what the page itself loaded. */
// eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing is drawn from it
const files = new Map(
  [...document.querySelectorAll('script[src], link[rel=stylesheet]')].map((tag) => [
    tag.getAttribute('src') ?? tag.getAttribute('href'),
    Promise.resolve(),
  ]),
);

/** Whether the server answered. After an upgrade it answers that the file is gone. */
async function tryFetching(path: string): Promise<boolean> {
  try {
    const response = await fetch(path, { signal: AbortSignal.timeout(FETCH_TIMEOUT_MS) });
    await response.arrayBuffer();
    return response.ok || response.status === 404;
  } catch {
    return false;
  }
}

const addStyles = (href: string) =>
  new Promise((onload, onerror) =>
    document.head.append(
      Object.assign(document.createElement('link'), { rel: 'stylesheet', href, onload, onerror }),
    ),
  );

async function loadFile(path: string): Promise<void> {
  if (!(await tryFetching(path))) {
    parts.stalled++;
    do await pause();
    while (!(await tryFetching(path)));
    parts.stalled--;
  }
  if (path.endsWith('.css')) await addStyles(path);
}

/** Waits out a dropped connection. `needs` names the part's scripts and styles. */
export async function loadPart<Part>(importPart: () => Promise<Part>, needs: string[] = []): Promise<Part> {
  const paths = needs.map((name) => `/${name}`);
  for (const path of paths) if (!files.has(path)) files.set(path, loadFile(path));
  try {
    await Promise.all(paths.map((path) => files.get(path)));
    return await importPart();
  } catch (error) {
    reloadIfOutdated();
    throw error;
  }
}
