import { costLimitRule } from '@escape.tech/graphql-armor-cost-limit';
import { maxAliasesRule } from '@escape.tech/graphql-armor-max-aliases';
import { maxDepthRule } from '@escape.tech/graphql-armor-max-depth';
import { GraphQLError, NoFragmentCyclesRule, parse, validate } from 'graphql';
import type { DocumentNode, GraphQLSchema, ValidationContext } from 'graphql';
import { LRUCache } from 'lru-cache';
import { figure } from '../../shared/basics/text.ts';
import { LIMITS } from '../limits.ts';
import { overLimit } from './execution-errors.ts';

export type Checked = { document: DocumentNode } | { errors: readonly GraphQLError[] };

const CACHED_CHARACTERS = 300_000;

const reporting = (message: string) => ({
  propagateOnRejection: false,
  onReject: [(context: ValidationContext | null) => context?.reportError(overLimit(message))],
});

const LIMIT_RULES = [
  maxDepthRule({
    n: LIMITS.queryDepth,
    flattenFragments: true,
    ...reporting(`A query can be ${LIMITS.queryDepth} fields deep at most.`),
  }),
  maxAliasesRule({
    n: LIMITS.queryAliases,
    allowList: [],
    ...reporting(`A query can have ${LIMITS.queryAliases} aliases at most.`),
  }),
  costLimitRule({
    maxCost: LIMITS.queryCost,
    depthCostFactor: 1,
    flattenFragments: true,
    ...reporting(
      `A query can cost ${figure(LIMITS.queryCost)} at most. Ask for fewer fields or smaller pages.`,
    ),
  }),
];

function check(schema: GraphQLSchema, query: string): Checked {
  let document: DocumentNode;
  try {
    document = parse(query, { maxTokens: LIMITS.queryTokens });
  } catch (error) {
    if (!(error instanceof GraphQLError)) throw error;
    const tooLong = error.message.includes(`${LIMITS.queryTokens} tokens`);
    return {
      errors: [tooLong ? overLimit(`A query can have ${figure(LIMITS.queryTokens)} tokens at most.`) : error],
    };
  }
  // The cheap limits come first, since the standard rules can take long over a large query.
  for (const rules of [[NoFragmentCyclesRule], LIMIT_RULES, undefined]) {
    const errors = validate(schema, document, rules, { maxErrors: 10 });
    if (errors.length > 0) return { errors };
  }
  return { document };
}

/** Parses a query and checks it against the schema and the limits, remembering the answer for its next use. */
export function documentChecker(schema: GraphQLSchema): (query: string) => Checked {
  const cache = new LRUCache<string, Checked>({
    max: 1000,
    maxSize: CACHED_CHARACTERS,
    sizeCalculation: (_checked, query) => query.length + 1,
    memoMethod: (query) => check(schema, query),
  });
  return (query) => cache.memo(query);
}
