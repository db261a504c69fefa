import { isSame } from '../../../shared/basics/changes.ts';

const isNested = (value) => typeof value === 'object' && value !== null;

/** Facts of two types, or patches for two places, differ as wholes and not field by field. */
const isAlike = (one, other) =>
  isNested(one) &&
  isNested(other) &&
  Array.isArray(one) === Array.isArray(other) &&
  one.type === other.type &&
  isSame(one.path, other.path);

/** Each place where two values differ, such as "entry.patch.0.value.name". The order of a list counts. */
export function differences(one, other, path = '', found = []) {
  if (isSame(one, other)) return found;
  if (!isAlike(one, other)) found.push({ path, one, other });
  else
    for (const key of new Set([...Object.keys(one), ...Object.keys(other)]))
      differences(one[key], other[key], path ? `${path}.${key}` : key, found);
  return found;
}

const brief = (value) => JSON.stringify(value)?.slice(0, 300);

export const listed = (found) =>
  found
    .slice(0, 6)
    .map(({ path, one, other }) => `  ${path}: ${brief(one)} in one, ${brief(other)} in the other`)
    .join('\n');
