import type { LoadConnection } from '../../engines/load-connection.ts';
import { type Connection, parseConnection } from '../../spec/scan/connection.ts';
import type { MatchedSource } from '../source/match-sources.ts';
import type { TextSource } from '../source/text-source.ts';
import type { Vocabulary } from '../vocabulary.ts';
import type { ServerKind } from './server-kind.ts';

/** What a load reads. */
export interface Inputs {
  readonly source: TextSource;
  readonly sources: readonly MatchedSource[];
  readonly vocabulary?: Vocabulary;
}

/** An input that lies in the target's database. */
interface Neighbour {
  readonly schema: string;
  /** It was given with the target's login, which can therefore read it. */
  readonly isReadable: boolean;
}

export type Neighbours = Partial<Record<'source' | 'vocabulary', Neighbour>>;

export async function neighbours(
  kind: ServerKind,
  target: Connection,
  connection: LoadConnection,
  { source, vocabulary }: Inputs,
): Promise<Neighbours> {
  async function locate(input: TextSource | undefined): Promise<Neighbour | undefined> {
    if (!input?.server || !kind.types.includes(input.server.type.name)) return undefined;
    const place = parseConnection(input.server.values);
    if (kind.reach(place) !== kind.reach(target)) return undefined;
    if (place.user === target.user) {
      return { schema: await connection.schemaOf(place), isReadable: true };
    }
    // The target's login may not see the schema, which is then not the target's.
    const schema = await connection.schemaOf(place).catch(() => undefined);
    return schema === undefined ? undefined : { schema, isReadable: false };
  }
  return { source: await locate(source), vocabulary: await locate(vocabulary?.source) };
}
