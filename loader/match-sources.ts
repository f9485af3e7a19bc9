import { findLayout, type Layout, type ReadOptions } from '../engines/delimited/layout.ts';
import { type DelimitedFile, listDelimitedFiles } from '../engines/delimited/list-files.ts';
import type { PlannedSource } from '../generator/plan/plan.ts';
import { Failure } from '../spec/failure.ts';
import { didYouMean } from '../spec/mapping/did-you-mean.ts';
import { findByName, sameName } from '../spec/mapping/find-by-name.ts';
import { withoutExtension } from '../spec/profile/table-name.ts';

export interface MatchedSource {
  readonly source: PlannedSource;
  readonly file: DelimitedFile;
  readonly layout: Layout;
  readonly options: ReadOptions;
  /** For each column of the source's table, the index of its field in the file. */
  readonly columns: ReadonlyMap<string, number>;
}

const MOST_DIFFERENCES_SHOWN = 20;

/** Finds each table and field that the load reads, from the headers alone, or fails. */
export async function matchSources(
  sources: readonly PlannedSource[],
  path: string,
  options: ReadOptions,
): Promise<MatchedSource[]> {
  const files = listDelimitedFiles(path);
  const differences: string[] = [];
  const matched: MatchedSource[] = [];
  for (const source of sources) {
    const [file, other] = candidatesFor(source.name, files);
    if (!file) {
      const names = files.map(({ name }) => name);
      differences.push(`There is no file for ${source.name}.${didYouMean(source.name, names)}`);
    } else if (other) {
      differences.push(`${source.name} could be ${file.name} or ${other.name}. Keep one of them.`);
    } else {
      const layout = await findLayout(file, options);
      const columns = matchFields(source, file, layout, differences);
      matched.push({ source, file, layout, options, columns });
    }
  }
  if (differences.length === 0) return matched;

  const heading = `${path} is not what the spec expects. Correct the one or the other. Nothing was written.`;
  throw new Failure([heading, ...differences.slice(0, MOST_DIFFERENCES_SHOWN)].join('\n'));
}

/** A spec designed on `patients.csv` also runs on `PATIENTS.tsv.gz`. */
function candidatesFor(table: string, files: readonly DelimitedFile[]): DelimitedFile[] {
  const named = findByName(files, table);
  if (named) return [named];
  return files.filter(({ name }) => sameName(withoutExtension(name), withoutExtension(table)));
}

function matchFields(
  source: PlannedSource,
  file: DelimitedFile,
  layout: Layout,
  differences: string[],
): Map<string, number> {
  const fields = layout.fields.map((name, index) => ({ name, index }));
  const columns = new Map<string, number>();
  const missing: string[] = [];
  for (const [name, column] of source.columns) {
    const field = findByName(fields, name);
    if (field) columns.set(column, field.index);
    else missing.push(`${file.name} has no field "${name}".${didYouMean(name, layout.fields)}`);
  }
  // How the file was read is then the likelier cause.
  const causes = missing.length > 0 && columns.size === 0 ? layout.notes : [];
  differences.push(...causes.map((note) => `${file.name}: ${note}`), ...missing);
  return columns;
}
