// What a game gives the table screen. Its components reach the session through `useTable<ItsTypes>()`.
import type { Component } from 'svelte';
import type { GameRules, GameTypes } from '../../shared/engine/game.ts';
import type { SessionView } from '../../shared/engine/state.ts';
import type { CharacterView } from '../../shared/features/characters/schema.ts';
import type { Sketch } from '../../shared/features/journey/defaults.ts';
import type { TravelMode } from '../../shared/features/journey/tables.ts';
import type { CheckView } from '../../shared/features/rolls/check-schema.ts';
import type { CheckRollEntry } from '../../shared/features/rolls/entry-schema.ts';
import type { CommandName } from '../../shared/session.ts';
import type { Lifetimes } from '../features/checks/lifetimes.ts';
import type { Tone } from '../ui/types.ts';
import type { Table } from './table.svelte.ts';

/** A character whose numbers the viewer may see. */
export type OpenCharacter<T extends GameTypes = GameTypes> = CharacterView<T['sheet']> & {
  sheet: T['sheet'];
};

export interface CheckFormProps<T extends GameTypes = GameTypes> {
  check: T['check'];
  /** Takes a new value: `check` itself is never changed. */
  onchange: (check: T['check']) => void;
  /** Null when no sheet counts, and when a GM asks several characters. */
  roller: OpenCharacter<T> | null;
  target: CharacterView<T['sheet']> | null;
  /** The preview's numbers. Null while it loads, and when the difficulty is hidden. */
  terms: T['terms'] | null;
  /** `ANSWER` shows only what `GameRules.answer` leaves to the roller. */
  mode: 'ROLL' | 'ASK' | 'ANSWER';
  /** In `ANSWER` mode, the request's activity, without the roller's own choices. */
  asked?: T['check'] | null;
}

export interface NamedCheck<T extends GameTypes = GameTypes> {
  label: string;
  check: T['check'];
}

export interface CharacterProps<T extends GameTypes = GameTypes> {
  character: OpenCharacter<T>;
  /** Whether the viewer plays them, or is a GM. */
  editable: boolean;
}

/** Something that harm wears down, such as hit points. */
export interface Reserve {
  label: string;
  left: number;
  most: number;
  tone: Tone;
  /** The game's word for having this much left, such as "Wounded". */
  state?: string;
}

export interface GameUi<T extends GameTypes = GameTypes> {
  rules: GameRules<T>;
  /** The names of the game's mutations for a check, and of its preview query. */
  operations: { roll: CommandName; request: CommandName; askToRoll: CommandName; preview: string };
  /** The game's words: "check" or "test", and "attitude" or "disposition". */
  words: { check: string; attitude: string };
  /** The modes that its journeys offer, and what the first leg of a new one starts as. */
  travel: { modes: readonly TravelMode[]; firstLeg: Sketch['legs'][number] };
  /** Whether a check without a character is only bare dice, so that a GM with a party starts by asking them. */
  gmStartsAsking?: boolean;

  /** What the composer starts with. It can be rolled as it is, with or without a character. */
  defaultCheck: T['check'];
  /** How long a form remembers each of a check's choices. One that has ended goes back to `defaultCheck`'s. */
  lifetimes: Lifetimes<T['check']>;
  /** Names the choices that an answer leaves to the roller, for a prompt that would roll with them. */
  answerMarks(check: T['check'], view: SessionView): (string | false)[];
  /** Another way to answer a request with one tap, such as passing without a roll. */
  shortcut?(terms: T['terms'], chosen: T['check']): NamedCheck<T> | null;
  /** The checks that the palette offers by name. */
  namedChecks(roller: OpenCharacter<T> | null): NamedCheck<T>[];

  /** The game's own choices. Who, target, preview, odds, extras and the Roll button are the composer's. */
  CheckForm: Component<CheckFormProps<T>>;
  /** Draws a check's numbers, such as the ladder, in a preview and under a roll. It has no table to use. */
  Terms: Component<{ check: CheckView<T['terms']> & { terms: T['terms'] }; secret?: boolean }>;
  /** Buttons under a roll, such as damage. Draws nothing when there is nothing to offer. */
  RollActions: Component<{ roll: CheckRollEntry }>;

  /** One or two, shown above the check where the roller's card is out of sight. */
  reserves(sheet: T['sheet'], inForce: CharacterView['inForce']): Reserve[];
  /** A line or two on a character's card, such as hit points, with their quick controls. */
  Vitals: Component<CharacterProps<T>>;
  /** The game's part of the sheet dialog. It saves each edit itself. */
  Sheet: Component<CharacterProps<T>>;
  /** What the table waits for from this viewer besides rolls, such as a choice of injuries. */
  Prompts?: Component;
  /** The first of those in a few words, for the tab's title. */
  waitingOn?(table: Table<T>): string | undefined;
  /** A GM's buttons in the scene's panel, such as for a fall. */
  SceneActions?: Component;
  /** What the game's own rules will ask of characters if this much time passes. */
  RestRisks?: Component<{ minutes: number }>;
  /** The form for house rules, which saves each edit itself. Players may read it. */
  HouseRules: Component<{ editable: boolean }>;
}

const Nothing: Component = () => ({});

/** What a game gets if it leaves these out. */
const USUAL = {
  words: { check: 'check', attitude: 'attitude' },
  travel: { modes: ['WALKING', 'TROT', 'BOAT', 'SHIP'], firstLeg: { distance: 24 } },
  answerMarks: () => [],
  namedChecks: () => [],
  reserves: () => [],
  Terms: Nothing,
  RollActions: Nothing,
  Vitals: Nothing,
  HouseRules: Nothing,
} satisfies Partial<GameUi>;

type Parts<T extends GameTypes> = Omit<GameUi<T>, keyof typeof USUAL> & Partial<GameUi<T>>;

/** Checks a game's parts against its own types, then forgets them: the table only hands a game its own values. */
export const defineGameUi = <T extends GameTypes>(parts: Parts<T>): GameUi =>
  ({ ...USUAL, ...parts }) as unknown as GameUi;
