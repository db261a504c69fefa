import { expect, test } from 'vitest';
import { searchColumns } from '../../../server/store/search.ts';
import { foldText } from '../../../shared/basics/text.ts';
import { GAMES } from '../../../shared/session.ts';
import { randomPlay } from '../../support/random-play.ts';
import { openTable, refusalOf } from '../../support/table.ts';

const MOVES = 400;

test.each(GAMES)(
  'in $name, the stored columns hold every word and character that any seat reads',
  ({ id }) => {
    const table = openTable(id);
    for (const [name, role] of [['Ann'], ['Ben'], ['Cy', 'SPECTATOR']]) table.join(name, role);
    const nextTries = randomPlay(1);
    for (let count = 0; count < MOVES; count++)
      for (const { seatId, command, input } of nextTries(table, /^(setRole|removeSeat)$/))
        if (!refusalOf(() => table.commit(seatId, command, input))) break;

    let wordedApart = 0;
    for (const event of table.events) {
      const { words, ids } = searchColumns(event, table.state);
      const entries = table.state.seats.flatMap((seat) => table.entryFor(seat.id, event) ?? []);
      const texts = entries.map(({ summary, details }) => foldText([summary, ...details].join(' ')));
      if (new Set(texts).size > 1) wordedApart++;
      const read = texts.flatMap((text) => text.match(/[\p{L}\p{N}]+/gu) ?? []);
      expect(read.filter((word) => !words.includes(word))).toEqual([]);
      expect(entries.flatMap((entry) => entry.characterIds).filter((each) => !ids.includes(each))).toEqual(
        [],
      );
    }
    expect(wordedApart).toBeGreaterThan(5);
  },
);
