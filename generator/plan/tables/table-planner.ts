import type { ConceptFiles } from '../../../spec/concepts/concept-file.ts';
import { isRoute, type ResolvedMapping } from '../../../spec/mapping/resolve/resolved-mapping.ts';
import { STEM_TABLE } from '../../../spec/target/stem-table.ts';
import type { TargetModel, TargetTable } from '../../../spec/target/target-model.ts';
import { withUnmappedReferences } from '../dimensions/unmapped-references.ts';
import { planIncremental } from '../incremental/plan-incremental.ts';
import { planLedger } from '../ledger/plan-ledger.ts';
import { type Feed, planMapping, type StagedMapping } from '../mappings/plan-mapping.ts';
import { planRoute } from '../stem/plan-route.ts';
import { stemCounts } from '../stem/stem-counts.ts';
import type { Statement, TableName } from '../tree/nodes.ts';
import { planOwnMisses } from './own-references.ts';
import type { LaterTable, StagedTable } from './staged-table.ts';
import { planByKind } from './table-kinds.ts';

/** Plans the target's tables one after another, each after those that it needs. */
export class TablePlanner {
  readonly tables: StagedTable[] = [];
  readonly mappings: StagedMapping[] = [];
  readonly #running: readonly ResolvedMapping[];
  readonly #model: TargetModel;
  readonly #files: ConceptFiles;
  /** The stem table is no table of the target, so its statements go with the next that is. */
  #waiting: Statement[] = [];
  #stem?: { table: TargetTable; feeds: StagedMapping[]; dropped: TableName[]; routed: number };

  /** `running` are all the mappings of the load, routes too. */
  constructor(running: readonly ResolvedMapping[], model: TargetModel, files: ConceptFiles) {
    this.#model = model;
    this.#running = running;
    this.#files = files;
  }

  /** Statements that the next table needs to have run. */
  before(statements: readonly Statement[]): void {
    this.#waiting.push(...statements);
  }

  add(target: TargetTable, given: readonly Feed[]): void {
    const feeds = given.map((feed) => withUnmappedReferences(feed, this.#running, this.#model));
    const around = { running: this.#running, tables: this.tables };
    const own = feeds.map((feed) => planMapping(feed, this.#files, around));
    this.mappings.push(...own);
    this.before(own.flatMap(({ statements }) => statements));
    if (target.name === STEM_TABLE) {
      this.#stem = { table: target, feeds: own, dropped: [], routed: 0 };
      return;
    }

    const route = this.#running.filter(isRoute).find((each) => each.target === target);
    const stem = route && this.#stem;
    const routed = stem && planRoute(route, stem.table, stem.feeds);
    const all = [...own, ...(stem?.feeds ?? [])];
    const planning = { ...around, model: this.#model, own };
    const incremental = planIncremental(own, this.#running);
    const table = planByKind(
      {
        keeping: incremental?.keeping,
        target,
        id: (route ?? feeds[0])?.id,
        parts: [...own, ...(routed ? [routed] : [])],
        mappings: all.map(({ feed }) => feed),
        sharesKeys: all.some(({ feed, fanOut }) => feed.key.length > 0 && (fanOut || feed.routes)),
        members: all.flatMap(({ feed: { number, source } }) =>
          source.memberKeys ? [{ mapping: number, table: source.memberKeys }] : [],
        ),
      },
      planning,
    );
    const build = [
      ...this.#waiting.splice(0),
      ...(routed?.statements ?? []),
      ...table.build,
      ...own.flatMap((staged) => planLedger(staged, table.dropped)),
      ...feeds.flatMap((feed) => planOwnMisses(feed, table.loaded)),
      ...(routed
        ? this.#afterRoute([...(routed.dropped ? [routed.dropped] : []), ...table.dropped])
        : []),
    ];
    const staged = { ...table, build };
    const finished = incremental?.finish(staged) ?? staged;
    const growth = this.#grow({ target, feeds, rows: finished.rows });
    this.tables.push({ ...finished, build: [...finished.build, ...growth] });
  }

  /** For after the last table: until then, any may add rows to an earlier one. */
  finish(): void {
    const last = this.tables.flatMap((table, at) => {
      const finished = table.finish?.({ ...table, build: [] });
      if (finished) this.tables[at] = { ...finished, build: table.build };
      return finished?.build ?? [];
    });
    const table = this.tables.pop();
    if (table) this.tables.push({ ...table, build: [...table.build, ...last] });
  }

  #grow(later: LaterTable): Statement[] {
    return this.tables.flatMap((table, at) => {
      const grown = table.grow?.(later);
      if (grown) this.tables[at] = { ...table, rows: grown.rows };
      return grown?.statements ?? [];
    });
  }

  /** The fates of the stem table's rows are known once the last route has run. */
  #afterRoute(dropped: readonly TableName[]): Statement[] {
    const stem = this.#stem;
    const routes = this.#running.filter(isRoute);
    stem?.dropped.push(...dropped);
    if (!stem || ++stem.routed < routes.length) return [];
    return stem.feeds.flatMap((staged) => {
      const counts = [...staged.counts, ...stemCounts(staged, routes)];
      return planLedger({ ...staged, counts }, stem.dropped);
    });
  }
}
