// A sheet, a check's terms and the like are a union in the API, with a member for each game. A session stores its
// game, and that tag alone says which member a value is.
import type { GraphQLResolveInfo } from 'graphql';
import type { Context } from './context.ts';

type Path = GraphQLResolveInfo['path'];

const tags = new WeakMap<Path, string>();

/** For a field whose value is not from the session of the caller's token: says which game all below it belongs to. */
export const tagGame = ({ path }: GraphQLResolveInfo, game: string): void => void tags.set(path, game);

export function gameAt(info: GraphQLResolveInfo, context: Context): string | undefined {
  for (let path: Path | undefined = info.path; path; path = path.prev)
    if (tags.has(path)) return tags.get(path);
  return context.game;
}
