// What this feature asks of a game.
import type { GameTypes } from '../../engine/game.ts';
import type { Held } from '../conditions/evaluate.ts';
import type { Character } from './schema.ts';

declare module '../../engine/game.ts' {
  interface GameRules<T extends GameTypes> {
    /** Codes, from the warmest to the coldest. */
    attitudes: readonly string[];
    neutralAttitude: string;
    /** Conditions that follow from the sheet, such as Wounded. Shown even when the sheet is hidden. */
    derivedConditions(character: Character<T['sheet']>, rules: T['rules']): Held[];
    /** The dead get no turns, and the table asks them for no rolls. */
    isDead?(sheet: T['sheet'], applied: readonly Held[]): boolean;
    /** Whether this kind of turns passes its owner over, as it does the defeated. The dead always sit out. */
    sitsOut?(sheet: T['sheet'], kind: string, applied: readonly Held[]): boolean;
  }
  interface Game<T extends GameTypes> {
    /** A new character's sheet, where an NPC's differs or it starts with values worked out. */
    newSheet(npc: boolean): T['sheet'];
    /** Makes a sheet from a file fit to play here, or refuses it. `remark` tells the importer what was changed. */
    adoptSheet?(sheet: T['sheet'], npc: boolean, remark: (text: string) => void): T['sheet'];
  }
}
