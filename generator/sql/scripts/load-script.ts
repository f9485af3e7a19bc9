import type { Dialect } from '../../../engines/dialects/dialect.ts';
import type { RejectLimit } from '../../../spec/load-options.ts';
import { namesOf } from '../../../spec/names/named.ts';
import type { Plan } from '../../plan/plan.ts';
import type { LoadPlan } from '../../plan/plan-load.ts';
import { keptRecord, recordColumns } from '../../plan/records.ts';
import type { Select, Statement, TableName } from '../../plan/tree/nodes.ts';
import { call, column, columns, integer, passOn } from '../../plan/tree/scalars.ts';
import { isInTarget } from '../../plan/tree/tables.ts';
import { fitToEarlier } from '../../plan/upkeep/earlier.ts';
import { keyOf } from '../../plan/upkeep/kept-records.ts';
import { asPrepared } from '../../plan/upkeep/script-guards.ts';
import { prepareKept } from './kept-script.ts';
import { scriptAreas } from './places.ts';
import { publishScript } from './publish-script.ts';
import { readSource, type SourceOptions } from './read-source.ts';
import { readVocabulary } from './read-vocabulary.ts';
import type { Script, Section } from './script.ts';

interface LoadOptions extends SourceOptions {
  /** Each as `name = value`. */
  readonly parameters: readonly string[];
  readonly rejectLimit: RejectLimit;
}

const LEDGER: Statement = {
  kind: 'show',
  query: {
    kind: 'select',
    columns: passOn(namesOf(recordColumns('ledger'))),
    from: { table: keptRecord('ledger') },
    orderBy: ['target_table', 'mapping', 'outcome', 'reason'].map((name) => column(name)),
  },
  comment: 'For each mapping, read + added = loaded + merged + filtered + rejected.',
};

/** The whole load, from the source to the keys of the target. */
export function loadScript(planned: LoadPlan, dialect: Dialect, options: LoadOptions): Script {
  const plan = fitToEarlier(planned, asPrepared(planned));
  const printer = { dialect, areas: scriptAreas(options, dialect) };
  const staging = plan.tables.flatMap(({ build }) => build);
  const queries = staging.flatMap((each) => ('query' in each ? each.query : []));
  const reading = [
    ...readSource(plan, printer, options),
    ...readVocabulary(queries, printer, options),
  ];
  const marks = plan.tables.map((_, index) => doneMark(index));
  const building: Section[] = [
    {
      name: 'source',
      purpose: 'Prepare, and read the source as text',
      statements: [...marks.map(drop), ...plan.prepare, ...prepareKept(plan, printer), ...reading],
    },
    ...plan.tables.map(({ name, build }, index) => ({
      name,
      purpose: `Stage ${name}`,
      statements: [...build, markDone(index)],
    })),
  ];
  const publishing = publishScript(plan, options.rejectLimit, printer);
  return {
    printer,
    introduction: introduction(plan, options),
    sections: [
      ...building,
      {
        name: 'publish',
        purpose: 'Replace the target tables',
        statements: [requireDone(marks), ...publishing, ...clear(building, dialect), LEDGER],
      },
      { name: 'keys', purpose: 'Add the keys and indexes', statements: plan.keys },
    ],
  };
}

function introduction({ tables }: Plan, { parameters }: LoadOptions): string {
  return [
    'The load is staged apart, and only then replaces these tables:',
    ...tables.map(
      ({ name, upkeep }) => `  ${name}${upkeep ? ' (kept: only its changes are written)' : ''}`,
    ),
    ...(parameters.length > 0 ? ['It was generated with these parameters:'] : []),
    ...parameters.map((line) => `  ${line}`),
  ].join('\n');
}

function drop(table: TableName): Statement {
  return { kind: 'drop-table', table };
}

function doneMark(index: number): TableName {
  return { area: 'stage', name: `done_${index + 1}` };
}

function markDone(index: number): Statement {
  const query: Select = { kind: 'select', columns: columns({ done: integer(1) }) };
  return { kind: 'store', table: doneMark(index), query };
}

function requireDone(marks: readonly TableName[]): Statement {
  const [first, ...others] = marks.map((table) => ({ table }));
  return {
    kind: 'show',
    query: {
      kind: 'select',
      columns: columns({ is_staged: call('count') }),
      from: first,
      joins: others.map((input) => ({ kind: 'cross', input })),
    },
    comment: 'This fails unless every table was staged to its end.',
  };
}

/** What was staged holds patients' rows, so none of it stays. */
function clear(sections: readonly Section[], { fileRows }: Dialect): Statement[] {
  const areas = ['stage', 'source', 'vocabulary'] as const;
  if (fileRows) return areas.map((area) => ({ kind: 'drop-area', area }));
  const drops = new Map<string, Statement>();
  for (const each of sections.flatMap(({ statements }) => statements)) {
    if (typeof each === 'string') continue;
    const named = each.kind === 'import' ? each.source : each;
    if (!('table' in named) || isInTarget(named.table)) continue;
    const { table } = named;
    const kind = each.kind === 'view' ? 'drop-view' : 'drop-table';
    drops.set(keyOf(table), { kind, table });
  }
  return [...drops.values()];
}
