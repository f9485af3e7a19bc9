import type { Plan } from '../../generator/plan/plan.ts';
import type { Query, Statement } from '../../generator/plan/tree/nodes.ts';
import { tablesOf, tablesReadBy } from '../../generator/plan/tree/walk.ts';
import { keyOf } from '../../generator/plan/upkeep/kept-records.ts';
import { queryReading, type StandIns } from '../../generator/plan/upkeep/stand-ins.ts';
import type { Workplace } from '../workplace.ts';
import type { MatchedSource } from './match-sources.ts';
import type { TextRead } from './text-source.ts';
import { readWatermark } from './watermark.ts';

/** Brings a load's sources, each without the rows below its watermark if those are all accounted for. */
export class SourceReader<Whole extends Plan> {
  readonly #workplace: Workplace;
  readonly #standIns: StandIns;
  #unbuilt: Whole;

  constructor(workplace: Workplace, plan: Whole, standIns: StandIns) {
    this.#workplace = workplace;
    this.#standIns = standIns;
    this.#unbuilt = plan;
  }

  /** The plan without what has been staged on the way. */
  get unbuilt(): Whole {
    return this.#unbuilt;
  }

  async bring(matched: MatchedSource): Promise<TextRead> {
    const { session } = this.#workplace;
    const planned = matched.source.watermark;
    const watermark = await readWatermark(session, matched.source, this.#standIns);
    this.#leaveOut(planned?.statements ?? []);
    const read = await this.#workplace.bringSource(matched, watermark);
    if (!read.skipped || !planned || !watermark) return read;

    const query = queryReading(planned.returned, this.#standIns);
    const statements = this.#neededFor(query);
    await session.run(statements);
    const [returned] = await session.rows<{ below: number; past: number }>(query);
    // Otherwise rows have come late, or it is another export, such as an older one or another site's.
    const isAccounted = returned?.past && read.skipped + returned.below === watermark.rowsBelow;
    if (!isAccounted) return this.#workplace.bringSource(matched, undefined);
    this.#leaveOut(statements);
    await session.run(planned.recordSkipped(read.skipped));
    return read;
  }

  #neededFor(query: Query): Statement[] {
    const wanted = new Set(tablesOf(query).map(keyOf));
    const needed: Statement[] = [];
    for (const statement of this.#unbuilt.tables.flatMap(({ build }) => build).reverse()) {
      if (!wanted.has(madeBy(statement))) continue;
      needed.unshift(statement);
      for (const table of tablesReadBy(statement)) wanted.add(keyOf(table));
    }
    return needed;
  }

  #leaveOut(done: readonly Statement[]): void {
    const made = done.map(madeBy);
    const tables = this.#unbuilt.tables.map((table) => ({
      ...table,
      build: table.build.filter((statement) => !made.includes(madeBy(statement))),
    }));
    this.#unbuilt = { ...this.#unbuilt, tables };
  }
}

function madeBy(statement: Statement): string {
  return 'table' in statement ? keyOf(statement.table) : '';
}
