import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { megabytes, TRANSFER_LIMITS } from '../../shared/archive/limits.ts';
import { Replay } from '../../shared/archive/replay.ts';
import { Refusal, refuse } from '../../shared/basics/refusal.ts';
import { figure } from '../../shared/basics/text.ts';
import { utf8Decoder } from '../../shared/basics/utf8.ts';
import type { SessionEvent } from '../../shared/engine/event.ts';

export type Bytes = AsyncIterable<Uint8Array>;

/** How long it works before other tables get a turn. */
const TURN_MS = 4;

export const archiveTooLarge = (): never =>
  refuse('LIMIT_EXCEEDED', `An archive can be ${megabytes(TRANSFER_LIMITS.archiveBytes)} at most.`);

/** The lines that each chunk completes. Unlike `readline`, it holds no more than a bounded line. */
async function* linesOf(source: Bytes): AsyncGenerator<string[]> {
  const decode = utf8Decoder();
  let [size, rest] = [0, ''];
  for await (const chunk of source) {
    if ((size += chunk.length) > TRANSFER_LIMITS.archiveBytes) archiveTooLarge();
    const lines = decode(chunk).split('\n');
    const first = rest + lines[0];
    if (first.length > TRANSFER_LIMITS.lineCharacters)
      refuse(
        'LIMIT_EXCEEDED',
        `A line can have ${figure(TRANSFER_LIMITS.lineCharacters)} characters at most.`,
      );
    lines[0] = first;
    rest = lines.pop() ?? '';
    yield lines;
  }
  yield [rest + decode(new Uint8Array(), 'last')];
}

export interface ArchiveReader {
  /** Called for each event, once `replay.state` has taken in its line. */
  take(event: SessionEvent, replay: Replay): void;
  /** Called between chunks, once the heading is read. */
  pause?(replay: Replay): Promise<void>;
}

/** Replays an archive as it arrives. A refusal names its line. */
export async function readArchive(source: Bytes, reader: ArchiveReader): Promise<Replay> {
  let replay: Replay | undefined;
  let number = 0;
  let turnEnds = 0;
  for await (const lines of linesOf(source)) {
    for (const line of lines) {
      number++;
      if (!line.trim()) continue;
      if (performance.now() > turnEnds) {
        await yieldToOthers();
        turnEnds = performance.now() + TURN_MS;
      }
      try {
        if (replay) for (const event of replay.take(line)) reader.take(event, replay);
        else replay = new Replay(line);
      } catch (error) {
        if (error instanceof Refusal) refuse(error.reason, `Line ${number}: ${error.message}`);
        // Such as a date or a length that JavaScript can't hold.
        if (error instanceof RangeError) refuse('BAD_USER_INPUT', `Line ${number}: It is out of range.`);
        throw error;
      }
    }
    if (replay) await reader.pause?.(replay);
  }
  return replay ?? refuse('BAD_USER_INPUT', 'The file is empty.');
}
