import { sameName } from '../../../spec/names/find-by-name.ts';
import { namesOf } from '../../../spec/names/named.ts';
import { parseFieldType } from '../../../spec/target/field-type.ts';
import type { TargetField, TargetTable } from '../../../spec/target/target-model.ts';
import { UNKNOWN } from '../../../spec/warehouse/special-members.ts';
import { ID } from '../staged-rows.ts';
import { recordKeys } from '../tables/key-map.ts';
import type { LaterTable, StagedTable } from '../tables/staged-table.ts';
import { tableColumns } from '../tables/table-columns.ts';
import type { Scalar, Select, Statement, TableName } from '../tree/nodes.ts';
import { column, flagLiteral, passOn } from '../tree/scalars.ts';
import { planWholeUpkeep } from '../upkeep/whole-upkeep.ts';
import { type MemberPool, proposedColumn } from './member-pool.ts';
import { placeholder, specialRows } from './special-rows.ts';

type Growing = Pick<StagedTable, 'name' | 'columns' | 'rows' | 'pool'> &
  Required<Pick<StagedTable, 'grow' | 'finish'>>;

/** A kept table of the special members, its `own` rows, and the members that later tables add. */
export function growingTable(pool: MemberPool, id: TargetField, own: readonly Select[]): Growing {
  const { target } = pool;
  const rows = (): Select => {
    const added = pool.made ? [addedRows(pool, id, pool.made)] : [];
    const [unknown, notApplicable] = specialRows(target, id);
    return {
      kind: 'select',
      columns: passOn(namesOf(target.fields), '_members'),
      from: {
        query: { kind: 'union', parts: [unknown, notApplicable, ...own, ...added] },
        as: '_members',
      },
      orderBy: [column(id.name, '_members')],
    };
  };
  return {
    name: target.name,
    columns: tableColumns(target, [id]),
    rows: rows(),
    pool,
    grow(later): { statements: Statement[]; rows: Select } {
      const statements = pool.adopt(later.target.name, later.rows, referringFields(target, later));
      return { statements, rows: rows() };
    },
    finish(table): StagedTable {
      const added = pool.made ? [recordKeys(target.name, pool.made)] : [];
      return planWholeUpkeep({ ...table, record: [...table.record, ...added] }, [id.name]);
    },
  };
}

export function referringFields(parent: TargetTable, { target, feeds }: LaterTable): string[] {
  const filled = feeds
    .flatMap(({ fills }) => fills)
    .flatMap((fill) => (fill.kind === 'reference' && fill.table === parent ? fill.field : []));
  const refers = (field: TargetField): boolean =>
    filled.includes(field) || sameName(field.references?.table ?? '', parent.name);
  return namesOf(target.fields.filter(refers));
}

function addedRows({ target, fields }: MemberPool, id: TargetField, made: TableName): Select {
  const filling = (field: TargetField): Scalar => {
    const type = parseFieldType(field.type);
    if (field === id) return column(ID);
    if (fields.includes(field)) return column(proposedColumn(field));
    if (field.role === 'inferred') return flagLiteral(true, type);
    return placeholder(field, target, UNKNOWN);
  };
  return {
    kind: 'select',
    columns: target.fields.map((field) => ({ name: field.name, value: filling(field) })),
    from: { table: made },
  };
}
