import { LIMITS } from '../../shared/basics/limits.ts';
import { restartDice } from '../../shared/features/transfer/commands.ts';
import { newDiceKey } from '../service/secrets.ts';
import type { StoreLocation } from '../store/store.ts';
import { eachRoom, withSessions } from './stored.ts';

/** Rolls made since a backup have shown the secrets that its keys would give next, so it must not keep them. */
export const renewDice = (backup: StoreLocation): Promise<void> =>
  withSessions(backup, async (sessions) => {
    for await (const room of eachRoom(sessions)) {
      const { id, provenRolls, seq } = room.state;
      await sessions.store.use((db) => db.session.update({ where: { id }, data: { diceKey: newDiceKey() } }));
      // A full log takes no more entries, and so no more rolls.
      if (provenRolls.length > 0 && seq < LIMITS.entries)
        await room.run({ claim: null, command: restartDice, input: {} });
    }
  });
