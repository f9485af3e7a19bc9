import { join } from 'node:path';
import { parse } from 'yaml';
import { runLoad } from '../../host/run/run-load.ts';
import { checkSpec } from '../../spec/mapping/check/check-spec.ts';
import { readCsv } from '../csv.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { projectOf, specText } from '../spec-text.ts';

/** A spec's parts from YAML that has the model's `tables` beside its own `mappings` and so on. */
export function starParts(yaml) {
  const { tables, ...rest } = parse(yaml);
  return { target: { name: 'star', tables }, ...rest };
}

export const starSpec = (yaml) => specText(starParts(yaml));
export const starProject = (yaml) => projectOf(starParts(yaml));

/** The messages of `warren check`. */
export function problemsOf(yaml) {
  const { spec, model } = starProject(yaml);
  return checkSpec(spec, model).map(({ message }) => message);
}

/**
 * A target that is loaded again and again: `await star(yaml).run({ 'patient.csv': '…' })`.
 * `rows` and `lines` read the folder. With a database as `out`, read that yourself.
 */
export function star(yaml, out = join(scratchFolder(), 'out')) {
  const project = starProject(yaml);
  const rows = (table) => readCsv(join(out, `${table}.csv`));
  return {
    out,
    project,
    rows,
    /** Each row as the values of these fields, or of all, joined by `|`. */
    lines: (table, ...fields) =>
      rows(table).map((row) =>
        (fields.length > 0 ? fields.map((field) => row[field]) : Object.values(row)).join('|'),
      ),
    /** Throws where the load is refused, unless `mayFail` is among the options. */
    async run(files, { mayFail = false, ...options } = {}) {
      const source = scratchFolder(files);
      const result = await runLoad({ project, source, out, ...options }, () => {});
      if (result.refusal && !mayFail) throw new Error(result.refusal);
      return result;
    },
  };
}
