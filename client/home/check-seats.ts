import { Refusal } from '../../shared/basics/refusal.ts';
import { request } from '../net/api.ts';
import { SESSION } from '../net/documents.ts';
import { toast } from '../ui/messages.svelte.ts';
import { endSeats, liveSeats } from './seats.ts';

/** Each costs a request, so only the latest are checked. */
const MOST_CHECKED = 20;
const GONE = ['SESSION_DELETED', 'SEAT_ENDED'];

/** Takes off the list each seat that the server says is gone, and says why. Any other failure leaves it there. */
export async function checkSeats(): Promise<void> {
  for (const { token, sessionName } of liveSeats().slice(0, MOST_CHECKED)) {
    try {
      await request(SESSION, {}, token);
    } catch (error) {
      if (!(error instanceof Refusal && GONE.includes(error.reason))) continue;
      endSeats((seat) => seat.token === token);
      toast(`${sessionName}: ${error.message}`, 'mixed');
    }
  }
}
