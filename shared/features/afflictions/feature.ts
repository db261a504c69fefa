// Putting conditions on characters and on the scene, and ending them.
import { reaction } from '../../engine/fact.ts';
import { feature } from '../../engine/feature.ts';
import { characterDeleted } from '../characters/facts.ts';
import { definitionDeleted } from '../conditions/facts.ts';
import { undone } from '../undo/facts.ts';
import { endConditions, endTimedConditions } from './afflict.ts';
import * as causes from './causes.ts';
import { applyCondition, removeCondition } from './commands.ts';
import * as facts from './facts.ts';

export const afflictionsFeature = feature({
  name: 'afflictions',
  facts,
  causes,
  commands: [applyCondition, removeCondition],
  reactions: [
    reaction(definitionDeleted, (draft, { name }) =>
      endConditions(draft, (applied) => applied.name === name),
    ),
    // It may have brought back a condition whose time has since run out.
    reaction(undone, endTimedConditions),
    reaction(characterDeleted, (draft, { character }) =>
      endConditions(draft, ({ observerId }) => observerId === character.id),
    ),
  ],
});
