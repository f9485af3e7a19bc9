import { TEXT } from '../../../spec/target/field-type.ts';
import { DOMAIN, FATE, PART, ROW } from '../staged-rows.ts';
import { stagedDomain } from '../stem/lower-domain.ts';
import type { Select } from '../tree/nodes.ts';
import { column, literal } from '../tree/scalars.ts';
import type { StagedMapping } from './plan-mapping.ts';

/** A mapping by itself, before its table has rejected repeats and given ids. */
export interface MappingPreview {
  /** `ROW`, `FATE`, in the stem table `DOMAIN`, and the fields that the mapping fills. */
  readonly rows: Select;
}

export function planPreview(staged: StagedMapping): MappingPreview {
  const { feed, table, fanOut, counted } = staged;
  const values = new Map(staged.values);
  if (feed.routes) values.set(DOMAIN, stagedDomain(feed));
  const fields = (feed.target?.fields ?? []).map(({ name }) => name);
  const names = [ROW, FATE, ...[DOMAIN, ...fields].filter((name) => values.has(name))];
  return {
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
