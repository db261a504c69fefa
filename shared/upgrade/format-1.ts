// What release 0.2.0 stored, as far as the upgrade reads it. Every other field is carried over as it is.
import type { SessionEvent } from '../engine/event.ts';
import type { SessionState } from '../engine/state.ts';
import type { Cause } from '../features/requests/cause.ts';
import type { OldAdvance } from './journey.ts';

export interface Named {
  name: string;
}

export interface OldCondition extends Named {
  source: string | null;
  ending: string;
}

export interface OldCharacter {
  counters: Named[];
  conditions: OldCondition[];
  sheet: unknown;
}

export interface OldPlan extends Named {
  legs: Named[];
}

export interface OldState {
  id: string;
  game: string;
  seq: number;
  sceneName: string | null;
  sceneConditions: OldCondition[];
  customConditions: { save: number | null }[];
  characters: OldCharacter[];
  requests: { check: unknown }[];
  scenes: Named[];
  journey: { plan: OldPlan; roadHidden: boolean } | null;
  advance: OldAdvance | null;
}

export interface OldCheck {
  basis: unknown;
  terms: unknown;
  choice: unknown;
  purpose: string | null;
  reference: string | null;
}

export interface OldLine {
  text: string;
  gmOnly: boolean;
  characterIds: string[];
}

export type OldEvent = Omit<SessionEvent, 'roll' | 'facts'> & {
  characterIds: string[];
  lines: OldLine[];
  chat?: string;
  roll?: { visibility: string; check: OldCheck | null };
};

/** What has changed in a game's own shapes. Each takes the old value and gives the present one. */
export interface GameUpgrade {
  sheet(sheet: unknown): object;
  /** For a sheet from a character file, which may lack any field that has a default. */
  filedSheet?(sheet: Record<string, unknown>): object;
  choice?(choice: unknown): object;
  basis?(basis: unknown): object;
  terms?(terms: unknown): object;
  condition?(condition: OldCondition): OldCondition;
  /** For a condition in a character file: the code of what its `source` put into words. */
  conditionCause?(condition: Pick<OldCondition, 'name' | 'source'>): string | null;
  save?(target: number): number;
  /** For a request that the game's own rules made. */
  cause?(purpose: string, reference: string | null): Cause | null;
  /** Runs last, on a state that is otherwise upgraded. */
  state?(state: SessionState, old: OldState): SessionState;
  /** Runs last, on an event that is otherwise upgraded. It must still read as it did. */
  event?(event: SessionEvent, old: OldEvent): SessionEvent;
}

/** The parts of a session before its first event. Old logs are replayed from here, so it must never change. */
export const EMPTY_OLD_PARTS = {
  name: '',
  seats: [],
  settings: { realDice: false },
  houseRules: null,
  environment: { conditions: [], temperature: 'MILD', sheltered: false, travelMultiplier: 1 },
  clock: { minute: 480 },
  evening: { number: 1, earlierEnds: [] },
  sceneName: null,
  sceneConditions: [],
  customConditions: [],
  characters: [],
  requests: [],
  turns: null,
  scenes: [],
  notes: [],
  favourites: [],
  provenRolls: [],
  webhooks: [],
  pings: [],
  journey: null,
  travelRules: {
    dayHours: 8,
    sprintHours: 1,
    briskHours: 4,
    dawnHour: 6,
    duskHour: 20,
    nightfall: true,
    askPlayers: false,
  },
  forecast: [],
  weatherPresets: [],
  advance: null,
  hazardDice: [],
};

export const emptyOldState = (id: string, game: string): OldState => ({
  id,
  game,
  seq: 0,
  ...EMPTY_OLD_PARTS,
});
