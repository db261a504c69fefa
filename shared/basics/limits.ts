/** How long a piece of text may be, in UTF-16 units. */
export const TEXT_LIMITS = { name: 60, label: 120, chat: 2_000, notes: 10_000 } as const;

export const LIMITS = {
  entries: 2_000_000,
  copies: 50,
  /** Requests that GMs make. The rest of the session's room is for those that the rules open. */
  requestsByGms: 200,
  /** Conditions that people put on. The rules may add a few more. */
  conditionsPerCharacter: 40,
  countersPerCharacter: 30,
  favouritesPerSeat: 40,
  /** Shared notes, and as many again for GMs only. */
  notesOfEachKind: 200,
  charactersPerPlayer: 30,
  /** Characters that one command may name. */
  group: 100,
  adjustments: 100,
  extras: 10,
  faces: 2_000,
} as const;
