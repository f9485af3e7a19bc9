import type { Completion } from '@codemirror/autocomplete';
import { FUNCTIONS } from '../../../spec/expression/functions.ts';
import { spellField } from '../../../spec/expression/spelling.ts';
import type { SourceTable } from '../../../spec/mapping/spec.ts';
import type { SummaryName } from '../../../spec/relations/resolve/pipeline.ts';
import { SUMMARY_USAGE } from '../../../spec/relations/resolve/read-summary.ts';
import { useProject } from '../../project/project.ts';

/** What an expression can name, beside the functions and the project's parameters. */
export interface Nameable {
  readonly table?: SourceTable;
  /** The functions over several rows that are allowed here. */
  readonly summaries?: readonly SummaryName[];
  /** For raw SQL, which names tables, and has the functions of its database instead of ours. */
  readonly sqlTables?: readonly SourceTable[];
}

const PHRASES = [
  'is null',
  'is not null',
  'between',
  'like',
  'case when',
  'then',
  'else',
  'end',
].map((label): Completion => ({ label, boost: -1 }));

const CAST = call('cast', 'cast(value as type)');

export function completionsFor({ table, summaries = [], sqlTables }: Nameable): Completion[] {
  const parameters = (useProject.getState().spec?.parameters ?? []).map(
    ({ name, type, description }) => ({
      label: `$${name}`,
      detail: type,
      info: description || undefined,
    }),
  );
  if (sqlTables) {
    const tables = sqlTables.map(({ name }) => named(name, 'table'));
    const fields = new Set(sqlTables.flatMap((each) => each.fields.map(({ name }) => name)));
    return [...tables, ...[...fields].map((name) => named(name, 'field')), ...parameters];
  }
  return [
    ...(table?.fields ?? []).map(({ name, type }) => named(name, type.toLowerCase())),
    ...parameters,
    ...summaries.map((name) => ({ ...call(name, SUMMARY_USAGE[name]), boost: 2 })),
    ...Object.entries(FUNCTIONS).map(([name, { usage }]) => call(name, usage)),
    CAST,
    ...PHRASES,
  ];
}

function named(name: string, detail: string): Completion {
  return { label: name, apply: spellField(name), detail, boost: 1 };
}

function call(name: string, usage: string): Completion {
  return { label: name, apply: `${name}(`, detail: usage.slice(name.length) };
}
