import { sameName } from '../../../spec/names/find-by-name.ts';
import { namesOf } from '../../../spec/names/named.ts';
import { parseFieldType } from '../../../spec/target/field-type.ts';
import type { TargetField, TargetTable } from '../../../spec/target/target-model.ts';
import { isRequired } from '../../../spec/target/target-model.ts';
import { flagText } from '../../../spec/warehouse/flag-text.ts';
import { UNKNOWN } from '../../../spec/warehouse/special-members.ts';
import { keptRecord } from '../records.ts';
import { ID, KEY } from '../staged-rows.ts';
import type { LaterTable, StagedTable } from '../tables/staged-table.ts';
import type { Scalar, Select, Statement, TableName } from '../tree/nodes.ts';
import { column, columns, literal, passOn, text } from '../tree/scalars.ts';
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
    columns: target.fields.map((field) => ({
      name: field.name,
      type: parseFieldType(field.type),
      required: field === id || isRequired(field),
    })),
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

/** Brings `KEY` and `ID` into the key map. */
export function recordKeys(target: string, table: TableName, where?: Scalar): Statement {
  const query: Select = {
    kind: 'select',
    columns: columns({ target_table: text(target), natural_key: column(KEY), id: column(ID) }),
    from: { table },
    where,
  };
  return { kind: 'insert', table: keptRecord('key_map'), query };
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
    if (field.role === 'inferred') return literal(flagText(true, type), type);
    return placeholder(field, target, UNKNOWN);
  };
  return {
    kind: 'select',
    columns: target.fields.map((field) => ({ name: field.name, value: filling(field) })),
    from: { table: made },
  };
}
