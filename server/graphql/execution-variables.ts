// GraphQL checks variables before any command sees them, and names the field at fault only in its sentence.
import { coerceInputValue, GraphQLError, isInputType, Kind, typeFromAST } from 'graphql';
import type { GraphQLInputType, GraphQLSchema } from 'graphql';
import { PROBLEMS } from '../../shared/basics/problems.ts';
import { fieldRefusal, Refusal } from '../../shared/basics/refusal.ts';

const LARGEST_INT = 2 ** 31 - 1;

/** Empty and fractional values are what people type. Any other is a program's slip, and keeps GraphQL's words. */
function refusalFor(field: string, value: unknown, error: GraphQLError): Refusal {
  if (value == null) return fieldRefusal(field, 'REQUIRED', PROBLEMS.empty);
  if (typeof value === 'number') {
    if (value > LARGEST_INT) return fieldRefusal(field, 'TOO_LARGE', 'is far too large');
    if (value < -LARGEST_INT) return fieldRefusal(field, 'TOO_SMALL', 'is far too small');
    if (!Number.isInteger(value)) return fieldRefusal(field, 'NOT_WHOLE', PROBLEMS.notWhole);
  }
  return new Refusal('INVALID', error.message, { field, problem: 'is not the right kind of value' });
}

function firstFault(name: string, given: unknown, type: GraphQLInputType, error: GraphQLError): unknown {
  try {
    coerceInputValue(given, type, (path, value) => {
      throw refusalFor(path.join('.') || name, value, error);
    });
  } catch (thrown) {
    return thrown;
  }
}

/** The errors of a request that never ran. If they are about its variables, the first bad field is the refusal. */
export function blameVariable(
  errors: readonly GraphQLError[],
  schema: GraphQLSchema,
  variables: Record<string, unknown>,
): readonly GraphQLError[] {
  const [error] = errors;
  const node = error?.nodes?.[0];
  if (!error || node?.kind !== Kind.VARIABLE_DEFINITION) return errors;
  const [name, type] = [node.variable.name.value, typeFromAST(schema, node.type)];
  if (!isInputType(type) || !Object.hasOwn(variables, name)) return errors;
  const fault = firstFault(name, variables[name], type, error);
  return fault instanceof Refusal
    ? [new GraphQLError(fault.message, { nodes: node, originalError: fault })]
    : errors;
}
