import { refuse } from './refusal.ts';

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Parses the text of a file, or refuses it with the place where it goes wrong. */
export function readJson(text: string, what: string): unknown {
  // Trimming also drops a byte order mark.
  const trimmed = text.trim();
  if (!trimmed) refuse('BAD_USER_INPUT', `${what} is empty.`);
  try {
    return JSON.parse(trimmed);
  } catch (error) {
    return refuse('BAD_USER_INPUT', `${what} is not JSON, or is cut short: ${(error as Error).message}.`);
  }
}
