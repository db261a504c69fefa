import { messageOf } from '../../shared/basics/refusal.ts';
import { sendingForm, showAtField } from './refusals.ts';
import { whileBusy } from './taps.ts';

/** The state of a form's request: under way, or why it failed where no field says so. */
export class Task {
  busy = $state(false);
  error = $state<string>();

  async run(work: () => Promise<unknown>): Promise<void> {
    if (this.busy) return;
    const form = sendingForm();
    this.busy = true;
    this.error = undefined;
    try {
      await whileBusy(work);
    } catch (error) {
      if (!showAtField(error, form)) this.error = messageOf(error);
    } finally {
      this.busy = false;
    }
  }
}
