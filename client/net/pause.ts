const RETRY_PAUSE_MS = 2000;

/** The wait before the server is tried again. */
export const pause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, RETRY_PAUSE_MS));
