import { isSame } from '../../../shared/basics/changes.ts';
import { DISCLOSED, IN_PLAY } from './disclosed.ts';

const toldBy = (value) => (value === false ? null : (value ?? null));

/**
 * The differences that no disclosure accounts for. One counts only if what it gives away is not the same in both
 * worlds, and only for the places where it may show. So while that is the same, it excuses nothing.
 */
export function unexcused(found, steps, seatId) {
  const applies = (name) => name in IN_PLAY || steps.some(({ disclosed }) => disclosed.has(name));
  const telling = Object.entries(DISCLOSED).filter(
    ([name, { tells }]) => applies(name) && !isSame(...steps.map((step) => toldBy(tells(step, seatId)))),
  );
  const excuses = new Set();
  const left = found.filter(({ path }) => {
    const excusing = telling.filter(([, { notIn }]) => !notIn?.test(path));
    for (const [name] of excusing) excuses.add(name);
    return excusing.length === 0;
  });
  return { left, excuses };
}
