// What docs/secrets.md says of entries that follow another.
import { expect, test } from 'vitest';
import { ghostburnTable, PISTOL } from '../../../test/support/ghostburn.ts';

function withGuard() {
  const scene = ghostburnTable({}, { weapons: [PISTOL] });
  const { table, gm, ann, guard } = scene;
  const hide = () => gm('editCharacter', { characterId: guard, hidden: true });
  function disguise() {
    hide();
    gm('editCharacter', { characterId: guard, name: 'Assassin' });
  }
  return { ...scene, hide, disguise, lastSeen: () => table.entryFor(ann, table.events.at(-1)) };
}

test('an undo quotes what players saw of someone since hidden, and nothing newer', () => {
  const { gm, afflict, guard, disguise, lastSeen } = withGuard();
  const { seq } = afflict(guard, 'Prone');
  disguise();
  gm('undo', { seq });
  expect(lastSeen()).toMatchObject({
    summary: 'Mara undoes: Guard: Prone, until removed',
    undoes: seq,
    patch: [],
  });
  expect(JSON.stringify(lastSeen())).not.toContain('Assassin');
});

test('an amendment reads the same whether its roller has since been hidden or deleted', () => {
  const [hidden, deleted] = [false, true].map((deletes) => {
    const { gm, guard, disguise, lastSeen } = withGuard();
    const check = { trick: 'Sneak', level: 'EASY' };
    const { seq } = gm('rollGhostburnCheck', { characterId: guard, check }, [3, 4]);
    disguise();
    if (deletes) gm('deleteCharacter', { characterId: guard });
    gm('amendRoll', { seq, extras: [{ kind: 'BONUS', amount: 6, source: 'Help' }] });
    const { summary, details, patch } = lastSeen();
    return { summary, details, patch };
  });
  expect(hidden.summary).toContain('Guard');
  expect(hidden).toEqual(deleted);
});

test("a hidden roll's damage points at its entry, and shows nothing of it", () => {
  const { gm, vex, guard, hide, lastSeen } = withGuard();
  hide();
  const check = { trick: 'Single Shot', weapon: 'Pistol' };
  const { seq } = gm('rollGhostburnCheck', { characterId: guard, targetId: vex, check }, [10, 10]);
  gm('dealGhostburnDamage', { seq });
  expect(lastSeen()).toMatchObject({ threadSeq: seq, appliesRoll: true });
  expect(JSON.stringify(lastSeen())).not.toMatch(/(?<!Off )Guard|Pistol|Single Shot/);
});
