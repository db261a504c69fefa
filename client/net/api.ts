import { Refusal, refuse, type Blame, type Reason, type RefusalCode } from '../../shared/basics/refusal.ts';
import { capitalised } from '../../shared/basics/text.ts';

export type Variables = Record<string, unknown>;

export interface GraphqlResult<Data> {
  data?: Data | null;
  errors?: { message: string; extensions?: { code?: RefusalCode; reason?: Reason } & Partial<Blame> }[];
}

/** Gives a result's data, or throws its first error as a `Refusal`. */
export function unwrap<Data>({ data, errors }: GraphqlResult<Data>): Data {
  const [error] = errors ?? [];
  if (error) {
    const { code = 'BAD_USER_INPUT', reason = code, field, problem } = error.extensions ?? {};
    throw new Refusal(reason, error.message, field && problem ? { field, problem } : undefined);
  }
  return data ?? refuse('UNAVAILABLE', 'The server gave no answer. Try again.');
}

/** One GraphQL call over HTTP, for screens that have no table. */
export async function request<Data>(query: string, variables?: Variables, token?: string): Promise<Data> {
  const result: GraphqlResult<Data> = await fetch('/graphql', {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) },
    body: JSON.stringify({ query, variables }),
  })
    .then((response) => response.json())
    .catch(() => refuse('UNAVAILABLE', "The server can't be reached. Check your connection and try again."));
  return unwrap(result);
}

/** Writes the document for a field that takes one `input`, named after it. */
const documentOf =
  (operation: string) =>
  (name: string, selection: string): string => {
    const input = `${capitalised(name)}Input`;
    return `${operation}($input: ${input}!) { ${name}(input: $input) { ${selection} } }`;
  };

export const mutationDocument = documentOf('mutation');
export const queryDocument = documentOf('query');

/** 128 random bits in hex. `crypto.randomUUID` is missing over plain http. */
export function randomId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** For a form: sending the same input again repeats its `requestId`, so a lost reply makes no second seat. */
export function requestIdFor(): (input: Variables) => Variables {
  let last = { input: '', requestId: '' };
  return (input) => {
    if (last.input !== JSON.stringify(input)) last = { input: JSON.stringify(input), requestId: randomId() };
    return { ...input, requestId: last.requestId };
  };
}
