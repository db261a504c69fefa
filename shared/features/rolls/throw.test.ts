import { describe, expect, test } from 'vitest';
import { ghostburnTable } from '../../../test/support/ghostburn.ts';
import { LIMITS } from '../../basics/limits.ts';
import { refuse } from '../../basics/refusal.ts';
import { updateCharacter } from '../characters/lookup.ts';
import { rollDice } from './commands.ts';
import { followUp } from './throw.ts';

describe('once dice have fallen', () => {
  function rollThen(follow) {
    const { table, ann, vex } = ghostburnTable();
    function run(draft, input) {
      rollDice.run(draft, input);
      follow(draft, (edits) => updateCharacter(draft, vex, edits));
    }
    const entry = table.run(ann, { ...rollDice, run }, { expression: 'd6' }, { faces: [1] });
    return { entry, character: table.character(vex), toldGm: table.log(table.gm).at(-1).details };
  }

  test('a refusal takes back what followed, and the roll stands', () => {
    const { entry, character, toldGm } = rollThen((_draft, edit) => {
      edit({ lit: true });
      refuse('CONFLICT', 'No room.');
    });
    expect([entry.total, entry.details, character.lit]).toEqual([1, [], false]);
    expect(toldGm).toEqual(['What follows from this roll is left to a GM. No room.']);
  });

  test('so does a broken invariant', () => {
    const { entry, character, toldGm } = rollThen((draft, edit) =>
      draft.behindTheScreen(() => edit({ attitudes: [{ id: 'nobody', attitude: 'HOSTILE' }] })),
    );
    expect([entry.total, character.attitudes, toldGm.length]).toEqual([1, [], 1]);
  });

  test('one refused follow-up leaves the others', () => {
    const { character } = rollThen((draft, edit) => {
      followUp(draft, () => edit({ lit: true }) && refuse('CONFLICT', 'No room.'));
      followUp(draft, () => edit({ indoors: true }));
    });
    expect(character).toMatchObject({ lit: false, indoors: true });
  });

  test('a failed save has its effect on someone with as many conditions as can be put on', () => {
    const { table, gm, player, afflict, vex, conditionsOf } = ghostburnTable();
    afflict(vex, 'Suffocating');
    for (let count = 1; count < LIMITS.conditionsPerCharacter; count++) afflict(vex, 'Minor Disfigured');
    gm('startTurns', { characterIds: [vex] });
    const { id: answering } = table.state.requests.find(({ cause }) => cause.type === 'SUFFOCATING');
    expect(player('rollGhostburnCheck', { characterId: vex, answering }, [1, 1]).verdict.outcome.name).toBe(
      'Fail',
    );
    expect(conditionsOf(vex)).toContain('Unconscious');
  });
});
