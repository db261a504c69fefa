export const formatTotal = (total: number): string =>
  total.toLocaleString('en', { maximumFractionDigits: 2 }).replace('-', '−');

export function formatRange({ min, max }: { min: number | null; max: number | null }): string {
  if (min === null) return max === null ? 'Any total' : `${formatTotal(max)} or less`;
  if (max === null) return `${formatTotal(min)} or more`;
  return min === max ? formatTotal(min) : `${formatTotal(min)} to ${formatTotal(max)}`;
}

/** A tiny chance, such as `1 roll in 4.8 billion`. */
export const formatRarity = (chance: number): string =>
  chance < 1e-14
    ? 'under 1 roll in 100 trillion'
    : `1 roll in ${(1 / chance).toLocaleString('en', { notation: 'compact', compactDisplay: 'long' })}`;
