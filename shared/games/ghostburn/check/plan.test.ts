import { describe, expect, test } from 'vitest';
import { ghostburnTable, PISTOL } from '../../../../test/support/ghostburn.ts';
import { refusalOf } from '../../../../test/support/table.ts';

const SHOT = { trick: 'Single Shot' };
const sources = ({ check }) => check.adjustments.map(({ source }) => source);

describe('a check from the sheet', () => {
  test('takes the best gear and augmentation, and caps ability increases at 3', () => {
    const { roll } = ghostburnTable({
      agility: 5,
      firearms: 2,
      gear: [
        { name: 'Sight', skill: 'FIREARMS' },
        { name: 'Link', skill: 'FIREARMS', bonus: 3 },
      ],
      augments: [
        { name: 'Wrist', skill: 'FIREARMS' },
        { name: 'Nerves', ability: 'AGILITY', bonus: 2 },
        { name: 'Spine', ability: 'AGILITY', bonus: 2 },
      ],
    });
    const entry = roll({ trick: ' single  SHOT' }, [3, 4]);
    expect(sources(entry)).toEqual(['Agility', 'Firearms', 'Gear: Link', 'Augmentation: Wrist']);
    expect([entry.expression, entry.total]).toEqual(['2d10+14', 21]);
  });

  test('an NPC adds only Threat, which players do not see', () => {
    const { gm, guard, table, ann } = ghostburnTable({}, { threat: 7, agility: 5 });
    expect(gm('rollGhostburnCheck', { characterId: guard, check: SHOT }, [3, 4]).total).toBe(14);
    expect(JSON.stringify(table.log(ann).at(-1))).not.toMatch(/\bThreat|THREAT|2d10/);
  });

  test('works with no character', () => {
    const { player } = ghostburnTable();
    expect(player('rollGhostburnCheck', { check: { level: 'EASY' } }, [4, 4]).verdict.outcome.name).toBe(
      'Success',
    );
  });

  test("takes the target's level and its attitude to this roller", () => {
    const { roll, gm, guard, vex } = ghostburnTable({}, { wits: 'HARD', fort: 'EASY' });
    gm('setAttitude', { characterId: guard, attitude: 'HOSTILE' });
    gm('setAttitude', { characterId: guard, towardId: vex, attitude: 'FRIENDLY' });
    expect(roll({ trick: 'Convince' }, [5, 5], { targetId: guard }).check).toMatchObject({
      base: "Hard (20): the target's Wits",
      difficulty: 'Moderate (14)',
    });
    expect(roll({ trick: 'Coerce' }, [5, 5], { targetId: guard }).check.terms.offLadder).toBe('TRIVIAL');
  });

  test('labels what a player picked as theirs', () => {
    const entry = ghostburnTable().roll({ trick: 'Bluff', level: 'EASY', shifts: ['unbelievable'] });
    expect(entry.check.base).toBe("Easy (8): Ann's own pick");
    expect(sources(entry)).toContain("Ann's pick: Hard to believe");
  });

  test.each([
    [{ trick: 'Full Auto', level: 'EASY' }, 'FORBIDDEN'],
    [{ trick: 'Bluff', level: 'MODERATE' }, 'FORBIDDEN'],
    [{ ...SHOT, ability: 'PRESENCE' }, 'FORBIDDEN'],
    [{ ...SHOT, tags: ['Social'] }, 'FORBIDDEN'],
    [{ ...SHOT, decideOffLadder: true }, 'FORBIDDEN'],
    [{ ...SHOT, range: 'BEYOND_FAR' }, 'FORBIDDEN'],
    [{ trick: 'Melee Strike', range: 'NEARBY' }, 'FORBIDDEN'],
    [{ trick: 'Dead Eye' }, 'FORBIDDEN'],
    [{ trick: 'Moonwalk' }, 'BAD_USER_INPUT'],
    [{ skill: 'DRIVE' }, 'BAD_USER_INPUT'],
    [{ ...SHOT, weapon: 'Cannon' }, 'BAD_USER_INPUT'],
    [{ ...SHOT, shifts: ['welcome-bribe'] }, 'BAD_USER_INPUT'],
    [{ trick: 'Convince', shifts: ['welcome-bribe', 'offensive-bribe'] }, 'BAD_USER_INPUT'],
  ])("refuses a player's %j", (check, code) => {
    const { roll, guard } = ghostburnTable();
    expect(refusalOf(() => roll(check, [5, 5], { targetId: guard }))).toBe(code);
  });

  test('a forbidden roll names its reason, and a GM can allow it', () => {
    const { roll, afflict, gm, vex, player, preview } = ghostburnTable();
    afflict(vex, 'Restrained');
    const check = { trick: 'Sprint' };
    expect(() => roll(check)).toThrow('Sprint is ruled out by Immobilized (from Restrained)');
    const waive = preview(check)
      .check.adjustments.filter(({ kind }) => kind === 'FORBID')
      .map(({ id }) => id);
    const [answering] = gm('requestGhostburnCheck', { check, waive }).addedIds;
    expect(player('rollGhostburnCheck', { characterId: vex, answering }, [6, 6]).total).toBe(14);
  });

  test("a gun's range is worked out, with its scope", () => {
    const weapons = [
      PISTOL,
      { ...PISTOL, name: 'Scoped', range: 'FAR', scope: true },
      { ...PISTOL, name: 'Sawn-off', shotgun: true },
    ];
    const { preview } = ghostburnTable({ weapons });
    const at = (weapon) =>
      ['CLOSE', 'NEARBY', 'FAR', 'BEYOND_FAR'].map((range) => {
        const { check, forbiddenBy } = preview({ ...SHOT, weapon, range });
        return forbiddenBy.length > 0 ? 'no' : check.terms.steps;
      });
    expect(weapons.map(({ name }) => at(name))).toEqual([
      [1, 0, 1, 'no'],
      [1, 1, 0, 0],
      [1, 0, 'no', 'no'],
    ]);
  });

  test('only a pistol gains from both hands', () => {
    const { preview } = ghostburnTable({ weapons: [PISTOL, { ...PISTOL, name: 'Rifle', group: 'RIFLES' }] });
    const gripped = (weapon) => preview({ ...SHOT, weapon, shifts: ['two-handed-grip'] }).check.terms.level;
    expect(gripped('Pistol')).toBe('EASY');
    expect(refusalOf(() => gripped('Rifle'))).toBe('BAD_USER_INPUT');
  });

  test('a roof, a light and Clearview each lift their part of the weather', () => {
    const { preview, gm, vex, guard } = ghostburnTable({ weapons: [PISTOL] });
    const steps = (check) => preview(check, { targetId: guard }).check.terms.steps;
    gm('setEnvironment', { conditions: ['RAINING', 'DARK'] });
    expect(steps(SHOT)).toBe(2);
    gm('editCharacter', { characterId: guard, lit: true });
    expect(steps(SHOT)).toBe(1);
    gm('editGhostburnSheet', { characterId: vex, clearview: true });
    expect([steps(SHOT), steps({ trick: 'Bluff' })]).toEqual([0, 1]);
    gm('editCharacter', { characterId: vex, indoors: true });
    expect(steps({ trick: 'Bluff' })).toBe(0);
  });

  test('conditions count on a Basic check, but not on bare Resilience', () => {
    const { preview, afflict, vex } = ghostburnTable();
    afflict(vex, 'Agony');
    const steps = (more) => preview({ kind: 'BASIC', level: 'EASY', ...more }).check.terms.steps;
    expect([
      steps({ skill: 'BRAWL' }),
      steps({ ability: 'STRENGTH' }),
      steps({ ability: 'RESILIENCE' }),
    ]).toEqual([1, 1, 0]);
  });

  test.each([
    ['EASY', -1, 'Success'],
    ['EXTREME', 1, 'Fail'],
  ])('a GM can rule %s %i decided with no dice', (level, amount, name) => {
    const { gm } = ghostburnTable();
    const entry = gm('rollGhostburnCheck', {
      check: { level, decideOffLadder: true },
      extras: [{ kind: 'STEP', amount }],
    });
    expect([entry.faces, entry.total, entry.verdict.outcome.name]).toEqual([[], null, name]);
  });
});

describe('house rules', () => {
  const DARK_SHOT = { ...SHOT, range: 'NEARBY' };

  test.each([
    ['quickEnvironment', DARK_SHOT, [9, 9], 'GLITCH', 'FADE'],
    ['woundsPhysicalOnly', { trick: 'City Culture' }, [6, 6], 'FADE', 'SUCCESS'],
    [
      'basicPassesOnFade',
      { kind: 'BASIC', ability: 'RESILIENCE', level: 'MODERATE' },
      [3, 3],
      'GLITCH',
      'SUCCESS',
    ],
    ['doubleTensFinal', DARK_SHOT, [10, 10], 'SUCCESS', 'COOL_SUCCESS'],
    ['decideOffLadder', { level: 'EXTREME' }, [10, 10], 'COOL_SUCCESS', 'GLITCH'],
  ])('%s changes an outcome', (rule, check, faces, before, after) => {
    const { roll, gm, hurt, vex } = ghostburnTable();
    gm('setEnvironment', { conditions: ['DARK'] });
    hurt(vex, 10);
    expect(roll(check, faces).verdict.outcome.code).toBe(before);
    gm('setGhostburnHouseRules', { [rule]: true });
    expect(roll(check, faces).verdict.outcome.code).toBe(after);
  });
});
