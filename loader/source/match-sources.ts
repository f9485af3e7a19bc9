import type { PlannedSource } from '../../generator/plan/plan.ts';
import { Failure } from '../../spec/failure.ts';
import type { SourceTable } from '../../spec/mapping/spec.ts';
import { didYouMean } from '../../spec/names/did-you-mean.ts';
import { findByName, sameName } from '../../spec/names/find-by-name.ts';
import { withoutByteOrderMark } from '../../spec/profile/field-name.ts';
import { withoutExtension } from '../../spec/profile/table-name.ts';
import type { TextSource, TextTable } from './text-source.ts';

export interface MatchedSource {
  readonly source: PlannedSource;
  /** Undefined for an optional table that is absent. */
  readonly table?: TextTable;
  /** For each column of `source.table`, the index of its field. An absent one has none. */
  readonly columns: ReadonlyMap<string, number | undefined>;
  /** On what is absent. */
  readonly warnings: readonly string[];
}

const MOST_DIFFERENCES_SHOWN = 20;

/** Finds each table and field that the load reads, from their names alone, or fails. */
export async function matchSources(
  planned: readonly PlannedSource[],
  declared: readonly SourceTable[],
  from: TextSource,
): Promise<MatchedSource[]> {
  const differences: string[] = [];
  const matched: MatchedSource[] = [];
  for (const source of planned) {
    const inSpec = findByName(declared, source.name);
    const [name, other] = candidatesFor(source.name, from.tables);
    const table = other ? undefined : await findTable(source, from);
    if (other) {
      differences.push(`${source.name} could be ${name} or ${other}. Keep one of them.`);
    } else if (table) {
      const fields = matchFields(source, inSpec, table, differences);
      matched.push({ source, table, ...fields });
    } else if (inSpec?.optional) {
      const misnamed = misnamedAs(source.name, declared, from.tables);
      if (misnamed) {
        differences.push(
          `The optional ${source.name} is missing, but there is ${misnamed}. Rename that, or if it is another table, list it under "source".`,
        );
      }
      const columns = new Map([...source.columns.values()].map((column) => [column, undefined]));
      const warnings = [`The source lacks the optional ${source.name}, so it counts as empty.`];
      matched.push({ source, columns, warnings });
    } else {
      const what = from.holder ?? (from.server ? 'table' : 'file');
      const hint = didYouMean(withoutExtension(source.name), from.tables.map(withoutExtension));
      const exactHint = didYouMean(source.name, from.tables);
      differences.push(`There is no ${what} for ${source.name}.${exactHint || hint}`);
    }
  }
  if (differences.length === 0) return matched;

  const more = differences.length - MOST_DIFFERENCES_SHOWN;
  const lines = [
    `${from.shown} is not what the spec expects. Correct the one or the other. Nothing was written.`,
    ...differences.slice(0, MOST_DIFFERENCES_SHOWN),
    ...(more > 0 ? [`And ${more} more.`] : []),
  ];
  throw new Failure(lines.join('\n'));
}

/**
 * A spec designed on `patients.csv` also runs on `PATIENTS.tsv.gz`, on a table `patients`, and on
 * `dbo.patients`; and the other way round. The closest kind of match decides.
 */
export function candidatesFor(wanted: string, tables: readonly string[]): string[] {
  const unqualified = (name: string): string => withoutExtension(name).replace(/^.*\./s, '');
  const bare = withoutExtension(wanted);
  const tests: readonly ((name: string) => boolean)[] = [
    (name) => name === wanted,
    (name) => sameName(name, wanted),
    (name) => withoutExtension(name) === bare,
    (name) => sameName(withoutExtension(name), bare),
    // Only a table has a schema: the file `old.patients.csv` is not `patients`.
    (name) => name === withoutExtension(name) && sameName(unqualified(name), bare),
    (name) => wanted === bare && sameName(withoutExtension(name), unqualified(wanted)),
  ];
  return tests.map((test) => tables.filter(test)).find((found) => found.length > 0) ?? [];
}

/** `labs_2024.csv` or `lab (1).csv` for `labs.csv`. Taking `labs.csv` for absent would lose its rows. */
function misnamedAs(
  wanted: string,
  declared: readonly SourceTable[],
  tables: readonly string[],
): string | undefined {
  const stem = (name: string, dropped: RegExp): string =>
    withoutExtension(name).toLowerCase().replace(dropped, '').replace(/s$/, '');
  const own = stem(wanted, /[^\p{L}\p{N}]/gu);
  return tables.find(
    (table) =>
      stem(table, /\P{L}/gu) === own &&
      !declared.some(({ name }) => candidatesFor(name, [table]).length > 0),
  );
}

/** The table as a scan shows it, unless it has more of the fields with its rare names. */
async function findTable(source: PlannedSource, from: TextSource): Promise<TextTable | undefined> {
  const openIn = async (place?: TextSource): Promise<TextTable | undefined> => {
    const [name, other] = candidatesFor(source.name, place?.tables ?? []);
    return name && !other ? place?.open(name) : undefined;
  };
  const wanted = [...source.columns.keys()].map(withoutByteOrderMark);
  const lacks = (table?: TextTable): number =>
    wanted.filter((name) => !table?.fields.some((it) => sameName(it, name))).length;

  const shown = await openIn(from);
  if (shown && lacks(shown) === 0) return shown;
  const revealed = await openIn(await from.revealed?.());
  if (!revealed || (shown && lacks(revealed) >= lacks(shown))) return shown;
  // A message may offer the fields as corrections.
  const isKnown = (field: string): boolean =>
    [...wanted, ...(shown?.fields ?? [])].some((name) => sameName(name, field));
  return { ...revealed, fields: revealed.fields.map((field) => (isKnown(field) ? field : '')) };
}

function matchFields(
  source: PlannedSource,
  inSpec: SourceTable | undefined,
  table: TextTable,
  differences: string[],
): Pick<MatchedSource, 'columns' | 'warnings'> {
  const fields = table.fields.map((name, index) => ({ name, index }));
  const columns = new Map<string, number | undefined>();
  const faults: string[] = [];
  const warnings: string[] = [];
  for (const [name, column] of source.columns) {
    const field = findByName(fields, name) ?? findByName(fields, withoutByteOrderMark(name));
    columns.set(column, field?.index);
    const hint = field ? '' : didYouMean(name, table.fields.filter(Boolean));
    if (field && table.columns?.[field.index]?.isBinary) {
      faults.push(`"${name}" of ${table.name} is binary, which a load cannot read.`);
    } else if (!field && findByName(inSpec?.fields ?? [], name)?.optional) {
      warnings.push(`${table.name} lacks the optional "${name}", so it counts as empty.${hint}`);
    } else if (!field) {
      faults.push(`${table.name} has no field "${name}".${hint}`);
    }
  }
  // How the file was read is then the likelier cause.
  const isNoneFound = [...columns.values()].every((index) => index === undefined);
  const causes = faults.length > 0 && isNoneFound ? table.notes : [];
  differences.push(...causes.map((note) => `${table.name}: ${note}`), ...faults);
  return { columns, warnings };
}
