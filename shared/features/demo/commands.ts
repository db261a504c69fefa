import { refuse } from '../../basics/refusal.ts';
import { command } from '../../engine/command.ts';
import { startDemoJourney } from '../journey/demo.ts';
import { demoLoaded } from './facts.ts';

export const loadDemo = command({
  name: 'loadDemo',
  description: 'GM only. Fills an empty session with invented characters and a journey under way.',
  who: 'GM',
  kind: 'SCENE',
  input: {},
  run(draft) {
    if (draft.state.characters.length > 0) refuse('CONFLICT', 'The demo needs a session with no characters.');
    draft.record(demoLoaded, {});
    startDemoJourney(draft, draft.game.demo(draft));
  },
});
