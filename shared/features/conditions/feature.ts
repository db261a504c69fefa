// What conditions are and do, a GM's own included. Putting them on characters is `afflictions`.
import { z } from 'zod';
import { feature } from '../../engine/feature.ts';
import { records } from '../../engine/part.ts';
import { ANYONE, OPEN } from '../../engine/secrecy.ts';
import { defineCondition, deleteConditionDefinition } from './commands.ts';
import * as facts from './facts.ts';
import { conditionInvariants } from './invariants.ts';
import { appliedCondition, customCondition, type AppliedCondition, type CustomCondition } from './schema.ts';

declare module '../../engine/state.ts' {
  interface PlainParts {
    customConditions: CustomCondition[];
    sceneConditions: AppliedCondition[];
  }
}

export const conditionsFeature = feature({
  name: 'conditions',
  facts,
  invariants: conditionInvariants,
  parts: {
    customConditions: records<CustomCondition>({
      schema: z.array(customCondition).describe("The GMs' own conditions."),
      called: ({ name }) => `the condition ${name}`,
      limit: 200,
      knownTo: ANYONE,
      fields: {
        id: OPEN,
        name: OPEN,
        note: OPEN,
        rules: OPEN,
        grants: OPEN,
        implies: OPEN,
        replaces: OPEN,
        stacks: OPEN,
        npcOnly: OPEN,
        perObserver: OPEN,
        ending: OPEN,
        damageAtTurnStart: OPEN,
        damageAtTurnEnd: OPEN,
        save: OPEN,
      },
      reshapesViews: true,
    }),
    sceneConditions: records<AppliedCondition>({
      schema: z.array(appliedCondition).describe('Conditions on everyone in the scene.'),
      limit: 40,
      knownTo: ANYONE,
      fields: {
        id: OPEN,
        name: OPEN,
        source: OPEN,
        sourceId: OPEN,
        cause: OPEN,
        ending: OPEN,
        untilMinute: OPEN,
        endsThisTurn: OPEN,
        difficulty: OPEN,
        observerId: OPEN,
      },
      reshapesViews: true,
    }),
  },
  commands: [defineCondition, deleteConditionDefinition],
});
