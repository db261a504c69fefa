import { command } from '../../engine/command.ts';
import { removeSeat } from '../seats/commands.ts';
import { removeWebhook } from '../webhooks/commands.ts';
import { backupRestored, sessionImported } from './facts.ts';

export const importSession = command({
  name: 'importSession',
  description: "The entry that follows an archive's own. API tokens and webhooks stay behind.",
  who: 'HOST',
  kind: 'SETTINGS',
  input: {},
  run(draft) {
    draft.record(sessionImported, {});
    draft.set('importSeq', draft.seq);
    for (const seat of draft.state.seats) if (seat.api) removeSeat.run(draft, { seatId: seat.id });
    for (const { id } of draft.state.webhooks) removeWebhook.run(draft, { id });
  },
});

export const restartDice = command({
  name: 'restartDice',
  description: "The entry that follows a backup's own, where seats had made provable rolls.",
  who: 'HOST',
  kind: 'SETTINGS',
  input: {},
  run(draft) {
    draft.record(backupRestored, {});
    draft.set('provenRolls', []);
  },
});

/** Whether the session got a new dice key here, so that every seat's chain of commitments starts again. */
export const restartsChains = ({ type }: { type: string }): boolean =>
  type === sessionImported.name || type === backupRestored.name;
