import SchemaBuilder from '@pothos/core';
import { z } from 'zod';
import { refuse } from '../../shared/basics/refusal.ts';
import type { Context } from './context.ts';

interface UserTypes {
  Context: Context;
  DefaultFieldNullability: false;
  Scalars: {
    ID: { Input: string; Output: string };
    JSON: { Input: unknown; Output: unknown };
    DateTime: { Input: string; Output: string };
  };
}
export type Types = PothosSchemaTypes.ExtendDefaultTypes<UserTypes>;

export const builder = new SchemaBuilder<UserTypes>({ defaultFieldNullability: false });

builder.queryType({
  description: 'Read a session with its token, or use the rules and calculators without one.',
});
builder.mutationType({ description: 'Each change is one log entry, on disk before it is answered.' });

builder.scalarType('JSON', { description: 'Any JSON value.', serialize: (value) => value });

builder.scalarType('DateTime', {
  description: "An ISO 8601 instant, from the server's clock.",
  serialize: (instant) => instant,
  parseValue: (value) =>
    typeof value === 'string' &&
    /^\d{4}-\d\d-\d\dT.+(Z|[+-]\d\d:\d\d)$/i.test(value) &&
    // Date.parse alone would take 31 February for a day in March.
    z.regexes.date.test(value.slice(0, 10)) &&
    Date.parse(value) >= 0
      ? new Date(value).toISOString()
      : refuse(
          'BAD_USER_INPUT',
          'Write a real date and time with its time zone, such as 2027-01-02T19:30:00Z.',
        ),
});
