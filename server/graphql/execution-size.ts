/** About how many characters a value takes as JSON. It stops counting once it is past `limit`. */
function sizeOf(value: unknown, limit: number): number {
  if (typeof value === 'string') return value.length + 2;
  if (typeof value !== 'object' || value === null) return 4;
  let size = 2;
  for (const key of Object.keys(value)) {
    size += key.length + 4 + sizeOf(value[key as keyof object], limit - size);
    if (size > limit) break;
  }
  return size;
}

/** A result shares its texts with the session, so it is small until it is encoded. This is asked before that. */
export const isLargerThan = (value: unknown, limit: number): boolean => sizeOf(value, limit) > limit;
