// Why there is a request that no GM made. The feature or game that opens one declares its cause, with `cause()`.
import type { z } from 'zod';
import type { Draft } from '../../engine/draft.ts';
import type { GameTypes } from '../../engine/game.ts';
import type { CheckRoll } from '../rolls/schema.ts';
import type { RollRequest } from './schema.ts';

/** The fields of each type of cause. Its owner adds it here, beside its declaration. */
export interface Causes {}

export type CauseName = keyof Causes;

export type Cause<Name extends CauseName = CauseName> = {
  [Each in Name]: { type: Each } & Causes[Each];
}[Name];

/** One character who is asked, and why. */
export interface Asked<Name extends CauseName = CauseName> {
  cause: Cause<Name>;
  characterId: string;
}

export interface Answer<
  Name extends CauseName = CauseName,
  T extends GameTypes = GameTypes,
> extends Asked<Name> {
  roll: CheckRoll<T>;
}

/** All that a type of cause means. */
export interface CauseRules<Name extends CauseName = CauseName, T extends GameTypes = GameTypes> {
  /** A request whose cause holds a `ref` to a hidden record is hidden too, and it closes when that record is gone. */
  fields: { [Key in keyof Causes[Name]]: z.ZodType<Causes[Name][Key]> };
  /** The API's `reference`, from what the viewer may see of the cause. */
  reference?(cause: Cause<Name>): string | null;
  /** The name of the player who asked for it, if it is their own idea. It calls on nobody, and they may withdraw it. */
  asker?(cause: Cause<Name>): string;
  /** Whether this character still has reason to roll. Asked behind the screen after every command, undo included. */
  lasts?(draft: Draft<T>, asked: Asked<Name>): boolean;
  /** Follows a roll for it. By then the roll is tallied, and a request that awaits nobody else is gone. */
  answered?(draft: Draft<T>, answer: Answer<Name, T> & { request: RollRequest<T['check']> }): void;
  /** May refuse a new judgement of an answer. It sees only what the actor does, so they are told why. */
  refuseRevision?(draft: Draft<T>, answer: Answer<Name, T> & { earlier: CheckRoll<T> }): void;
  /** Follows an answer that was judged again, perhaps long after its request closed. It runs behind the screen. */
  revised?(draft: Draft<T>, answer: Answer<Name, T> & { earlier: CheckRoll<T> }): void;
  /** Follows `closeRequest`, once the request is gone. */
  closed?(draft: Draft<T>, closing: { cause: Cause<Name>; request: RollRequest<T['check']> }): void;
  /** If an answer can't be judged again, the reason that whoever tries is given. */
  final?: string;
  /** Set if something waits on it, so that it stays open when those asked die or leave play. */
  holdsPlay?: true;
}

export interface CauseType extends Omit<CauseRules, 'fields'> {
  type: string;
  fields: z.ZodRawShape;
}

/** A module of causes, as `import * as causes` gives it, or any other record of them. */
export type CauseTypes = Readonly<Record<string, CauseType>>;

declare module '../../engine/feature.ts' {
  interface Feature {
    causes?: CauseTypes;
  }
}

/** Gives a `cause` function whose drafts have one game's types. */
export const causesFor =
  <T extends GameTypes>() =>
  <Name extends CauseName>(type: Name, rules: CauseRules<Name, T>): CauseType =>
    ({ ...rules, type }) as unknown as CauseType;

export const cause = causesFor<GameTypes>();
