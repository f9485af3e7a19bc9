import type { Query, Scalar, Select, Statement, TableName } from './plan.ts';
import { keptRecord } from './records.ts';
import { all, call, column, columns, equal, integer, isNull, passOn, text } from './scalars.ts';
import { FATE, ID, idsTable, KEY, MAPPING, ROW } from './staged-rows.ts';

const IS_NEW = '_is_new';
const YES: Scalar = { kind: 'literal', type: 'boolean', value: 'true' };
const NO: Scalar = { kind: 'literal', type: 'boolean', value: 'false' };
const LOADS = isNull(column(FATE));

/** Numbers the rows that load. */
export function planNumbering(target: string, rows: TableName): Statement {
  const known: Query = {
    kind: 'select',
    columns: columns({ _known_key: column('natural_key'), _known_id: column('id') }),
    from: { table: keptRecord('key_map') },
    where: equal(column('target_table'), text(target)),
  };
  const keyMap = { table: { name: '_known' } };
  const withIds = (id: Scalar, isNew: Scalar, kind: 'inner' | 'left', where: Scalar): Select => ({
    kind: 'select',
    columns: [...passOn([MAPPING, ROW, KEY]), ...columns({ [ID]: id, [IS_NEW]: isNew })],
    from: { table: rows },
    joins: [{ kind, input: keyMap, on: equal(column(KEY), column('_known_key')) }],
    where,
  });

  const highest = call('coalesce', call('max', column('_known_id')), integer(0));
  const next = call(
    'plus',
    { kind: 'subquery', query: { kind: 'select', columns: columns({ highest }), from: keyMap } },
    {
      kind: 'row-number',
      partitionBy: [],
      orderBy: [call('by bytes', column(KEY)), column(MAPPING), column(ROW)],
    },
  );
  const parts = [
    withIds(column('_known_id'), NO, 'inner', LOADS),
    withIds(next, YES, 'left', all(LOADS, isNull(column('_known_id')))),
  ] as const;
  return {
    kind: 'store',
    table: idsTable(target),
    query: {
      kind: 'with',
      steps: [{ name: '_known', query: known }],
      result: { kind: 'union', parts },
    },
    comment:
      'A key keeps the id that it has in the key map. New keys are numbered on from the highest\n' +
      'id, in the byte order of their text, and after them the rows that have no key.',
  };
}

/** For a table whose mappings give the ids themselves. */
export function planGivenIds(target: string, rows: TableName, idField: string): Statement {
  const query: Query = {
    kind: 'select',
    columns: columns({ [KEY]: column(KEY), [ID]: column(idField) }),
    from: { table: rows },
    where: LOADS,
  };
  return { kind: 'view', table: idsTable(target), query, comment: 'What references look up.' };
}

export function planNewKeys(target: string): Statement {
  const query: Query = {
    kind: 'select',
    columns: columns({ target_table: text(target), natural_key: column(KEY), id: column(ID) }),
    from: { table: idsTable(target) },
    where: all(column(IS_NEW), call('is not null', column(KEY))),
  };
  return { kind: 'insert', table: keptRecord('key_map'), query };
}
