import type { ConceptFiles } from '../../../spec/concepts/concept-file.ts';
import { conceptFileOf } from '../../../spec/concepts/concept-lookup.ts';
import { TEXT } from '../../../spec/target/field-type.ts';
import { planConceptFiles } from '../concepts/plan-concept-files.ts';
import { DOMAIN, FATE, PART, ROW } from '../staged-rows.ts';
import type { Select, Statement } from '../tree/nodes.ts';
import { column, literal } from '../tree/scalars.ts';
import type { StagedMapping } from './plan-mapping.ts';

/** A mapping by itself, before its table has rejected repeats and given ids. */
export interface MappingPreview {
  /** They need the mapping's input, and the tables that it references. */
  readonly statements: readonly Statement[];
  /** `ROW`, `FATE`, in the stem table `DOMAIN`, and the fields that the mapping fills. */
  readonly rows: Select;
}

export function planPreview(staged: StagedMapping, files: ConceptFiles): MappingPreview {
  const { feed, table, values, fanOut, counted } = staged;
  const paths = feed.fills.map((fill) => fill.kind === 'concept' && conceptFileOf(fill.lookup));
  const read = new Map([...files].filter(([path]) => paths.includes(path)));
  const fields = (feed.target?.fields ?? []).map(({ name }) => name);
  const names = [ROW, FATE, ...[DOMAIN, ...fields].filter((name) => values.has(name))];
  return {
    statements: [...planConceptFiles(read), ...staged.statements],
    rows: {
      kind: 'select',
      columns: names.map((name) => ({
        name,
        value: values.get(name) ?? literal(null, TEXT),
      })),
      from: { table },
      where: counted,
      orderBy: [column(ROW), ...(fanOut ? [column(PART)] : [])],
    },
  };
}
