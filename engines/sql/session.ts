import { withTimeout } from 'es-toolkit/promise';
import { Failure } from '../../spec/failure.ts';

/** As a driver gives it: a list, or an object with its columns in order. */
export type DriverRow = object;
export type TextRow = readonly (string | null)[];
export type Batches = AsyncIterable<readonly DriverRow[]>;

/** One connection, which runs one statement at a time. */
export interface Link {
  /** Fetches a batch only when it is asked for. With `bound`, runs once for each of those rows. */
  read(sql: string, bound?: readonly TextRow[]): Batches;
  /** Stops the statement on the server. The link is closed next. */
  cancel(): Promise<unknown>;
  close?(): Promise<unknown>;
}

export interface Server {
  connect(): Promise<Link>;
  /** For a statement's error, whose own words may quote a row. */
  explain(error: unknown): Failure;
  /** Ends a login that the links share. */
  close?(): Promise<unknown>;
}

export const BATCH_ROWS = 5000;
const FAREWELL_MS = 5000;

/** Runs statements side by side. One that fails takes only its own connection with it. */
export class Session {
  readonly #server: Server;
  readonly #idle: Link[] = [];
  readonly #busy = new Set<Link>();
  readonly #waiting = new Set<(failure: Failure) => void>();
  #closed?: Promise<void>;

  constructor(server: Server) {
    this.#server = server;
  }

  async *read(sql: string, bound?: readonly TextRow[]): AsyncGenerator<readonly DriverRow[]> {
    const link = await this.#take().catch((error) => Promise.reject(this.#explained(error)));
    try {
      const batches = link.read(sql, bound)[Symbol.asyncIterator]();
      for (let next = await this.#next(batches); !next.done; next = await this.#next(batches)) {
        if (next.value.length > 0) yield next.value;
      }
      if (this.#busy.delete(link)) this.#idle.push(link);
    } catch (error) {
      throw this.#explained(error);
    } finally {
      if (this.#busy.delete(link)) await abandon(link);
    }
  }

  /** All of a small result, as the driver gives it. */
  async records(sql: string, bound?: readonly TextRow[]): Promise<Record<string, unknown>[]> {
    const records: Record<string, unknown>[] = [];
    for await (const batch of this.read(sql, bound)) {
      for (const row of batch) records.push({ ...row });
    }
    return records;
  }

  /** All of a small result, with '' for null. */
  async rows(sql: string): Promise<string[][]> {
    const records = await this.records(sql);
    return records.map((record) => Object.values(record).map((value) => String(value ?? '')));
  }

  close(): Promise<void> {
    this.#closed ??= this.#stopAll();
    return this.#closed;
  }

  #explained(error: unknown): Failure {
    return error instanceof Failure ? error : this.#server.explain(error);
  }

  async #stopAll(): Promise<void> {
    const busy = [...this.#busy];
    this.#busy.clear();
    await Promise.all([
      ...busy.map(abandon),
      ...this.#idle.splice(0).map((link) => briefly(link.close?.())),
    ]);
    await briefly(this.#server.close?.());
    for (const reject of this.#waiting) reject(stopped());
  }

  async #take(): Promise<Link> {
    if (this.#closed) throw stopped();
    const link = this.#idle.pop() ?? (await this.#server.connect());
    if (this.#closed) {
      await briefly(link.close?.());
      throw stopped();
    }
    this.#busy.add(link);
    return link;
  }

  /** A cancelled statement may end as if it were complete, or never. Neither must reach a caller. */
  #next<Batch>(batches: AsyncIterator<Batch>): Promise<IteratorResult<Batch>> {
    if (this.#closed) return Promise.reject(stopped());
    return new Promise((resolve, reject) => {
      this.#waiting.add(reject);
      batches
        .next()
        .then(
          (next) => (this.#closed ? reject(stopped()) : resolve(next)),
          (error) => reject(this.#closed ? stopped() : error),
        )
        .finally(() => this.#waiting.delete(reject));
    });
  }
}

/** Leaves no connection open when `prepare` fails, as it does for a wrong schema. */
export async function withSession<Result>(
  server: Server,
  prepare: (session: Session) => Promise<Result>,
): Promise<Result> {
  const session = new Session(server);
  try {
    return await prepare(session);
  } catch (error) {
    await session.close();
    throw error;
  }
}

/** For a driver that streams row by row. */
export async function* inBatches(rows: AsyncIterable<DriverRow>): AsyncGenerator<DriverRow[]> {
  let batch: DriverRow[] = [];
  for await (const row of rows) {
    if (batch.push(row) < BATCH_ROWS) continue;
    yield batch;
    batch = [];
  }
  yield batch;
}

function stopped(): Failure {
  return new Failure('The connection was closed before the work was done.');
}

async function abandon(link: Link): Promise<void> {
  await briefly(link.cancel());
  await briefly(link.close?.());
}

/** A server that is gone answers no farewell, and nothing more can be done about that. */
async function briefly(work: Promise<unknown> | undefined): Promise<void> {
  await withTimeout(async () => work, FAREWELL_MS).catch(() => {});
}
