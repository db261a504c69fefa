import { describe, expect, test } from 'vitest';
import { ghostburnTable, PISTOL } from '../../../test/support/ghostburn.ts';
import { refusalOf } from '../../../test/support/table.ts';

const SHOT = { trick: 'Single Shot', range: 'NEARBY' };

/** It is Vex's turn, and she has no action points left. */
function spentTurn() {
  const game = ghostburnTable({ weapons: [PISTOL] });
  game.gm('startTurns', { characterIds: [game.vex] });
  for (let points = 3; points > 0; points--)
    game.player('takeGhostburnAction', { characterId: game.vex, action: 'OTHER' });
  const characterId = game.vex;
  const plead = (check = SHOT) =>
    game.player('askToRollGhostburnCheck', { characterId, check, targetId: game.guard });
  const answer = (answering) => game.player('rollGhostburnCheck', { characterId, answering });
  return { ...game, characterId, plead, answer };
}

describe('asking to be allowed a roll', () => {
  test('it stays ruled out until a GM allows it, and then rolls once', () => {
    const { table, gm, player, characterId, plead, answer } = spentTurn();
    const { summary, addedIds } = plead();
    const [id] = addedIds;
    expect(summary).toBe(
      'Vex asks to be allowed Single Shot on Guard. Ruled out by: Too few action points (0 of 1)',
    );
    expect(refusalOf(() => answer(id))).toBe('FORBIDDEN');
    expect(refusalOf(() => player('allowRoll', { id, characterId }))).toBe('FORBIDDEN');
    expect(gm('allowRoll', { id, characterId }).summary).toBe('Mara allows Vex to roll Single Shot');
    expect(answer(id).check.adjustments).toContainEqual(
      expect.objectContaining({ kind: 'FORBID', waived: true }),
    );
    expect(table.state.requests).toEqual([]);
  });

  test("it is paid for and labelled as the player's own", () => {
    const { gm, player, vex, sheetOf, afflict } = ghostburnTable();
    gm('startTurns', { characterIds: [vex] });
    gm('defineCondition', { name: 'Bound', rules: [{ kind: 'FORBID' }] });
    afflict(vex, 'Bound');
    const extras = [{ kind: 'BONUS', amount: 2 }];
    const [id] = player('askToRollGhostburnCheck', {
      characterId: vex,
      check: { trick: 'Search' },
      extras,
    }).addedIds;
    gm('allowRoll', { id, characterId: vex });
    const { check } = player('rollGhostburnCheck', { characterId: vex, answering: id });
    expect(check.adjustments.map(({ source }) => source)).toContain("Ann's own: extra modifier");
    expect(sheetOf(vex).actionPoints).toBe(2);
  });

  test("it gives a player none of a GM's choices, and is refused when nothing rules the roll out", () => {
    const { gm, plead } = spentTurn();
    expect(refusalOf(() => plead({ ...SHOT, decideOffLadder: true }))).toBe('FORBIDDEN');
    gm('endTurns');
    expect(refusalOf(plead)).toBe('CONFLICT');
  });

  test('it lapses when they make that roll without it', () => {
    const { table, gm, roll, plead } = spentTurn();
    plead();
    gm('endTurns');
    roll({ trick: 'Search' });
    expect(table.state.requests).toHaveLength(1);
    roll(SHOT);
    expect(table.state.requests).toEqual([]);
  });

  test('it lapses by what they do, though another check has its title', () => {
    const { table, gm, player, roll, vex } = ghostburnTable();
    const brawl = { skill: 'BRAWL', level: 'EASY' };
    gm('startTurns', { characterIds: [vex] });
    for (let points = 3; points > 0; points--)
      player('takeGhostburnAction', { characterId: vex, action: 'OTHER' });
    player('askToRollGhostburnCheck', { characterId: vex, check: brawl });
    gm('endTurns');
    table.state = { ...table.state, requests: [{ ...table.state.requests[0], title: 'Search' }] };
    roll({ trick: 'Search' });
    expect(table.state.requests).toHaveLength(1);
    roll(brawl);
    expect(table.state.requests).toEqual([]);
  });

  test('a second one replaces the first, and either side can close it', () => {
    const { table, gm, player, plead } = spentTurn();
    plead();
    const [id] = plead().addedIds;
    expect(table.state.requests).toHaveLength(1);
    expect(player('closeRequest', { id }).summary).toBe('Ann withdraws Single Shot for Vex');
    expect(gm('closeRequest', { id: plead().addedIds[0] }).summary).toBe('Mara declines Single Shot for Vex');
  });

  test("a GM's own request can be allowed too, and a player cannot close it", () => {
    const { gm, player, vex, afflict } = ghostburnTable();
    gm('defineCondition', { name: 'Bound', rules: [{ kind: 'FORBID' }] });
    afflict(vex, 'Bound');
    const [id] = gm('requestGhostburnCheck', { check: { trick: 'Search' } }).addedIds;
    expect(refusalOf(() => player('closeRequest', { id }))).toBe('FORBIDDEN');
    gm('allowRoll', { id, characterId: vex });
    expect(player('rollGhostburnCheck', { characterId: vex, answering: id }).check.title).toBe('Search');
  });
});

test('allowing a hidden NPC a roll shows nothing to the others who are asked, and allows them nothing', () => {
  const { table, gm, player, ann, vex, afflict } = ghostburnTable();
  const spy = table.add(table.gm, { name: 'Spy', npc: true, hidden: true });
  gm('defineCondition', { name: 'Bound', rules: [{ kind: 'FORBID' }] });
  for (const characterId of [vex, spy]) afflict(characterId, 'Bound');
  const [id] = gm('requestGhostburnCheck', { characterIds: [vex, spy], check: { trick: 'Search' } }).addedIds;
  const before = table.view(ann).requests;

  gm('allowRoll', { id, characterId: spy });
  expect(table.entryFor(ann, table.events.at(-1))).toBeNull();
  expect(table.view(ann).requests).toEqual(before);
  expect(refusalOf(() => player('rollGhostburnCheck', { characterId: vex, answering: id }))).toBe(
    'FORBIDDEN',
  );
  expect(gm('rollGhostburnCheck', { characterId: spy, answering: id }).verdict).not.toBeNull();
});
