import type { Plan } from '../../generator/plan/plan.ts';
import type { Statement } from '../../generator/plan/tree/nodes.ts';
import { queryReading, type StandIns } from '../../generator/plan/upkeep/stand-ins.ts';
import { statementsBehind, writtenBy } from '../table-uses.ts';
import type { Workplace } from '../workplace.ts';
import type { MatchedSource } from './match-sources.ts';
import type { TextRead } from './text-source.ts';
import { readWatermark } from './watermark.ts';

/** Brings a load's sources, each without the rows below its watermark if those are all accounted for. */
export class SourceReader {
  /** The plan's statements whose tables have been staged on the way. */
  readonly staged = new Set<Statement>();
  readonly #workplace: Workplace;
  readonly #builds: readonly Statement[];
  readonly #standIns: StandIns;

  constructor(workplace: Workplace, { tables }: Plan, standIns: StandIns) {
    this.#workplace = workplace;
    this.#builds = tables.flatMap(({ build }) => build);
    this.#standIns = standIns;
  }

  async bring(matched: MatchedSource): Promise<TextRead> {
    const { session } = this.#workplace;
    const planned = matched.source.watermark;
    const watermark = await readWatermark(session, matched.source, this.#standIns);
    if (planned) this.#noteStaged(planned.statements);
    const read = await this.#workplace.bringSource(matched, watermark);
    if (!read.skipped || !planned || !watermark) return read;

    const query = queryReading(planned.returned, this.#standIns);
    const left = this.#builds.filter((each) => !this.staged.has(each));
    const statements = statementsBehind(query, left);
    await session.run(statements);
    const [returned] = await session.rows<{ below: number; past: number }>(query);
    // Otherwise rows have come late, or it is another export, such as an older one or another site's.
    const isAccounted = returned?.past && read.skipped + returned.below === watermark.rowsBelow;
    if (!isAccounted) return this.#workplace.bringSource(matched, undefined);
    this.#noteStaged(statements);
    await session.run(planned.recordSkipped(read.skipped));
    return read;
  }

  #noteStaged(done: readonly Statement[]): void {
    const made = done.map(writtenBy);
    for (const each of this.#builds) if (made.includes(writtenBy(each))) this.staged.add(each);
  }
}
