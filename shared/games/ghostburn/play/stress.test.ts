import { expect, test } from 'vitest';
import { ghostburnTable } from '../../../../test/support/ghostburn.ts';
import { TRICKS } from '../tricks.ts';

// The level that each trick's Fade names. The guard's levels, and a patient's, all differ from the tricks' own.
const GUARD = { wits: 'SEVERE', fort: 'HARD', security: 'EXTREME' };
const [WITS, FORT, SECURITY, STABILIZATION] = [26, 20, 32, 8];
const BY_THE_BOOK = {
  Bootstrap: SECURITY,
  Coerce: FORT,
  'Cybernetic Hack': SECURITY,
  'Cybernetic Installation': STABILIZATION,
  'Deploy Payload': 14,
  Disappear: 14,
  'Drone Recon': SECURITY,
  Droptrip: SECURITY,
  Entertain: 20,
  'First Aid': STABILIZATION,
  'Initiate Countermeasures': SECURITY,
  'Shadow Target': WITS,
  Sneak: WITS,
  'Street Hack': SECURITY,
  Surgery: STABILIZATION,
};

function stressful() {
  const signatureTricks = TRICKS.filter((each) => each.signature).map(({ name }) => name);
  const scene = ghostburnTable({ signatureTricks }, GUARD);
  const { table, gm, vex, guard } = scene;
  const patient = table.add(table.gm, { name: 'Patient' });
  gm('editGhostburnSheet', { characterId: patient, resilience: 5 });

  /** Rolls a total this far from the level. */
  function rollAt(trick, margin, more = {}) {
    const check = { trick, level: trick === 'Surgery' ? 'SEVERE' : null };
    const targetId = BY_THE_BOOK[trick] === STABILIZATION ? patient : guard;
    const { target, bonus } = scene.preview(check, { targetId }).check.terms;
    const extras = [{ kind: 'BONUS', amount: target + margin - bonus - 10 }];
    return gm('rollGhostburnCheck', { characterId: vex, targetId, check, extras, ...more }, [5, 5]);
  }
  const startTurn = () => gm('startTurns', { characterIds: [vex] });
  return {
    ...scene,
    rollAt,
    startTurn,
    sources: () => table.character(vex).conditions.map(({ source }) => source),
  };
}

test('only these tricks bring Stress', () => {
  expect(TRICKS.flatMap(({ name, stress }) => (stress ? name : [])).sort()).toEqual(Object.keys(BY_THE_BOOK));
});

test.each(Object.entries(BY_THE_BOOK))('Stress from a Fade on %s is checked against %i', (trick, target) => {
  const { rollAt, afflict, vex, startTurn, answer } = stressful();
  expect(rollAt(trick, -1).verdict.outcome.code).toBe('FADE');
  afflict(vex, 'Stress', { source: trick });
  startTurn();
  expect(answer('STRESS', [5, 5]).check.terms.target).toBe(target);
});

test('Stress with no source is from the latest Fade, and says its level', () => {
  const { rollAt, afflict, vex } = stressful();
  rollAt('Sneak', -1);
  expect(afflict(vex, 'Stress').details).toEqual(["Vex's Stress from Sneak is checked at Severe (26)"]);
});

test('a level given with Stress wins', () => {
  const { afflict, vex, startTurn, answer } = stressful();
  afflict(vex, 'Stress', { source: 'Entertain', difficulty: 32 });
  startTurn();
  expect(answer('STRESS', [5, 5]).check.terms.target).toBe(32);
});

test('a hidden level is not kept on the sheet, and Stress toward its holder uses it unseen', () => {
  const { rollAt, afflict, gm, vex, guard, startTurn, answer, sheetOf, table, ann } = stressful();
  rollAt('Sneak', -1, { hideDifficulty: true });
  rollAt('Sneak', -1, { visibility: 'BLIND' });
  expect(sheetOf(vex).fades).toEqual([]);
  gm('editCharacter', { characterId: guard, difficultyHidden: true });
  afflict(vex, 'Stress', { source: 'Sneak', observerId: guard });
  startTurn();
  expect(table.view(ann).requests).toMatchObject([{ check: null }]);
  expect(answer('STRESS', [5, 5]).check.terms.target).toBe(WITS);
});

test('each trick has one Stress, with its own check and its own end', () => {
  const { afflict, vex, startTurn, answer, prompts, sources } = stressful();
  for (const source of ['Entertain', 'Disappear', 'entertain']) afflict(vex, 'Stress', { source });
  startTurn();
  expect(prompts()).toEqual(['STRESS', 'STRESS']);
  answer('STRESS', [1, 1]);
  expect([sources(), prompts()]).toEqual([['entertain'], ['STRESS']]);
});

test('a Success with the trick ends its Stress, and the end of the scene ends the rest', () => {
  const { afflict, rollAt, gm, vex, sources } = stressful();
  for (const source of ['Sneak', 'Coerce']) afflict(vex, 'Stress', { source });
  rollAt('Sneak', -1);
  expect(sources()).toEqual(['Sneak', 'Coerce']);
  rollAt('Sneak', 0);
  expect(sources()).toEqual(['Coerce']);
  gm('endScene');
  expect(sources()).toEqual([]);
});
