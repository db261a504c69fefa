// Runs the feature that docs/architecture.md builds, from the very code that it prints.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { applyEvent } from '../../shared/engine/apply.ts';
import { decideWith } from '../../shared/engine/decide.ts';
import { Registry } from '../../shared/engine/registry.ts';
import { Sight } from '../../shared/engine/sight.ts';
import { entryFor } from '../../shared/engine/view-entry.ts';
import { SPECTATOR_VIEWER } from '../../shared/engine/viewer.ts';
import { FEATURES, REGISTERED_GAMES } from '../../shared/registry.ts';
import { commandNamed, openTable } from '../support/table.ts';

function printedFeature() {
  const folder = mkdtempSync(join(tmpdir(), 'spotlight-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const page = readFileSync('docs/architecture.md', 'utf8');
  for (const [, file, code] of page.matchAll(
    /`shared\/features\/spotlight\/(\w+\.ts)`.*?```ts\n(.*?)```/gs,
  )) {
    const anchored = code.replace(/'(\.\.\/.*)'/g, (_, path) =>
      JSON.stringify(resolve('shared/features/spotlight', path)),
    );
    writeFileSync(join(folder, file), anchored);
  }
  return import(join(folder, 'feature.ts'));
}

test('the spotlight is logged, kept secret and let go of as the page says', async () => {
  const { spotlightFeature } = await printedFeature();
  const registry = new Registry([...FEATURES, spotlightFeature], REGISTERED_GAMES);
  const table = openTable('GHOSTBURN');
  const [vex, spy] = [{ name: 'Vex' }, { name: 'Spy', npc: true, hidden: true }].map((each) =>
    table.add(table.gm, each),
  );
  let state = { ...registry.emptyState('test', 'GHOSTBURN'), ...table.state };
  function watch(command, characterId) {
    const event = decideWith(
      registry,
      state,
      command,
      { characterId },
      { seatId: table.gm, now: 0, thread: [] },
    );
    state = applyEvent(state, event);
    const sight = new Sight(registry, state, SPECTATOR_VIEWER);
    return [entryFor(event, sight)?.summary, sight.viewPart('spotlightId'), state.spotlightId];
  }
  const [moveSpotlight] = spotlightFeature.commands;

  expect(watch(moveSpotlight, vex)).toEqual(['Vex is in the spotlight', vex, vex]);
  expect(watch(moveSpotlight, spy)).toEqual(['', null, spy]);
  expect(watch(commandNamed('deleteCharacter'), spy)).toEqual([undefined, null, null]);
});
