/** The server's own limits. docs/hosting.md states each, and each refusal names its own. */
export const LIMITS = {
  requestBytes: 1_000_000,
  replyCharacters: 20_000_000,
  queryTokens: 3000,
  queryDepth: 12,
  queryAliases: 30,
  queryCost: 100_000,
  /** Once a request has computed for this long, it starts no further top-level field. */
  requestWorkMs: 2000,
  requestIdLength: 200,
  /** On `createSession` and `joinSession`, where a `requestId` is a secret. */
  secretRequestIdLength: 22,
  pageEntries: 200,
  searchLength: 200,
  /** How far along the log one request looks for entries that match. */
  scannedEntries: 50_000,
  waitingCommands: 1000,
  /** Sockets and subscriptions together. */
  streamsPerSeat: 20,
  streamsPerServer: 20_000,
  streamsPerAddress: 500,
  unreadBytes: 4_000_000,
  unreadEntries: 1000,
} as const;

/** How many of each a minute. `--rate-limit off` lifts these, and `streamsPerAddress`. */
export const RATES = {
  create: { perMinute: 20, what: 'new sessions from one address' },
  join: { perMinute: 120, what: 'tries of a code from one address' },
  act: { perMinute: 300, what: 'actions by one seat' },
  request: { perMinute: 6000, what: 'requests from one address' },
  work: { perMinute: 15_000, what: 'milliseconds of computing for one address' },
} as const;

export const MINUTE_MS = 60_000;

export const LIFETIMES_MS = {
  secretRequestId: 5 * MINUTE_MS,
  deviceCode: 10 * MINUTE_MS,
  reseatCode: 24 * 60 * MINUTE_MS,
} as const;
