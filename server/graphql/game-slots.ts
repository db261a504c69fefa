// A sheet, a check's terms and the like are a union in the API, with a member for each game.
import type { z } from 'zod';

const fieldsOf = (member: z.ZodObject): string[] => Object.keys(member.shape);

/** Gives the way to tell which member a value is: the smallest that has all of its fields. */
export function memberFinder(
  union: string,
  members: readonly z.ZodObject[],
): (value: object) => z.ZodObject | undefined {
  const spellings = new Set(members.map((member) => fieldsOf(member).sort().join()));
  if (spellings.size < members.length)
    throw new Error(
      `Two games' ${union} schemas have the same field names, so the API could not tell them apart.`,
    );
  const smallestFirst = members.toSorted((a, b) => fieldsOf(a).length - fieldsOf(b).length);
  return (value) => smallestFirst.find(({ shape }) => Object.keys(value).every((key) => key in shape));
}
