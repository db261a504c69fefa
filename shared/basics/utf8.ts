import { refuse } from './refusal.ts';

/** Decodes one file, piece by piece. Another encoding is refused, and not read with its accents spoilt. */
export function utf8Decoder(): (bytes: Uint8Array | ArrayBuffer, last?: 'last') => string {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  return (bytes, last) => {
    try {
      return decoder.decode(bytes, { stream: !last });
    } catch {
      return refuse('BAD_USER_INPUT', 'The file is not UTF-8 text. Unpack it, or save it as UTF-8.');
    }
  };
}
