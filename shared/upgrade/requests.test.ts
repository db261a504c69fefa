import { describe, expect, test } from 'vitest';
import { linesOf, oldSession, tableFrom, upgraded } from '../../test/support/old-archives.ts';
import { commandNamed } from '../../test/support/table.ts';
import { GM_VIEWER } from '../engine/viewer.ts';
import { viewPart } from '../session.ts';

const GAMES = [
  ['ghostburn', 'rollGhostburnCheck'],
  ['chronicle', 'rollChronicleTest'],
];

// Nothing read the count of marks that a death check had as its reference.
const told = ({ id, purpose, reference }) => ({
  id,
  purpose,
  reference: purpose === 'DYING' ? null : reference,
});

describe.each(GAMES)('the open requests of an old %s session', (game, rolling) => {
  const lines = linesOf(`test/fixtures/format-1/prompts/${game}.jsonl`);

  test('give the API the purpose and reference that they had', () => {
    for (const old of oldSession(lines).states.filter(({ requests }) => requests.length > 0))
      expect(viewPart('requests', upgraded(old), GM_VIEWER).map(told)).toEqual(old.requests.map(told));
  });

  test('outlast the next command, and can each be answered', () => {
    const table = tableFrom(lines);
    const { requests } = table.state;
    expect(requests.filter(({ cause }) => cause).length).toBeGreaterThan(0);
    table.run(table.gm, commandNamed('defineCondition'), { name: 'Anything at all' });
    const { state } = table;
    expect(state.requests).toEqual(requests);

    for (const {
      id,
      waitingFor: [characterId],
    } of table.view(table.gm).requests.filter(({ cause }) => cause)) {
      table.state = state;
      if (table.view(table.gm).requests.some((each) => each.id === id && each.purpose === 'PERMISSION'))
        table.commit(table.gm, commandNamed('allowRoll'), { id, characterId });
      const { cause } = table.commit(table.gm, commandNamed(rolling), { characterId, answering: id });
      expect(cause).toEqual(requests.find((each) => each.id === id).cause);
    }
  });
});

test("an old request's weapon can be renamed", () => {
  const lines = linesOf('test/fixtures/format-1/prompts/chronicle.jsonl');
  const old = oldSession(lines).states.at(-1);
  const { id: characterId } = old.characters.find(({ name }) => name === 'Aldric');
  const byGm = old.requests.find(({ purpose }) => purpose === null);
  const asked = {
    ...byGm,
    characterIds: [characterId],
    answers: [],
    check: { ...byGm.check, weapon: 'Sword' },
  };
  const table = Object.assign(tableFrom(lines), { state: upgraded({ ...old, requests: [asked] }) });
  const gm = (name, input) => table.run(table.gm, commandNamed(name), { characterId, ...input });
  const [{ id }] = table.character(characterId).sheet.weapons;
  gm('editChronicleSheet', { editWeapons: [{ id, name: 'Ice' }] });
  expect(gm('rollChronicleTest', { answering: asked.id }).check.title).toBe('Fighting (Ice)');
});
