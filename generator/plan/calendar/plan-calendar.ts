import { namesOf } from '../../../spec/names/named.ts';
import { idFieldOf } from '../../../spec/target/id-field.ts';
import type { Calendar } from '../../../spec/target/target-model.ts';
import { DAY } from '../../../spec/warehouse/calendar-parts.ts';
import { referringFields } from '../dimensions/growing-table.ts';
import { specialRows } from '../dimensions/special-rows.ts';
import { ID, stageTable } from '../staged-rows.ts';
import { generatedTable } from '../tables/generated-table.ts';
import type { StagedTable, TableParts } from '../tables/staged-table.ts';
import type { Planning } from '../tables/table-kinds.ts';
import type { Input, Query, Select, Statement, TableName } from '../tree/nodes.ts';
import { selectFrom, unionOf, unordered } from '../tree/queries.ts';
import { all, call, column, columns, integer, isNotNull } from '../tree/scalars.ts';
import { targetTable } from '../tree/tables.ts';
import { planWholeUpkeep } from '../upkeep/whole-upkeep.ts';
import { daysInRange, rowsOfDays } from './calendar-rows.ts';
import { dateOfId, idOfIsoDate } from './date-ids.ts';

/** The rows of its range, and in the end one for each date outside it that a row points to. */
export function planCalendar({ target }: TableParts, { model }: Planning): StagedTable {
  const { name, calendar } = target;
  const id = idFieldOf(target, model);
  if (!id || !calendar) throw new Error(`${name} is no calendar.`);
  const dated = (role: string, query: Query): { build: Statement[]; rows: Select } => {
    const [days, table] = [stageTable(name, `${role} days`), stageTable(name, `${role} rows`)];
    const build: Statement[] = [
      { kind: 'store', table: days, query },
      { kind: 'store', table, query: rowsOfDays(target, id, days) },
    ];
    return {
      build,
      rows: selectFrom(table, namesOf(target.fields)),
    };
  };
  const range = dated('own', daysInRange(calendar));
  const own = generatedTable(target, [id], [range.rows, ...specialRows(target, id)], range.build);
  const asked: TableName[] = [];

  return {
    ...own,
    grow(later): { statements: Statement[]; rows: Select } {
      const from = { query: unordered(later.rows), as: '_rows' };
      const outside = referringFields(target, later).map((field) =>
        idsOutside(calendar, from, field),
      );
      if (outside.length === 0) return { statements: [], rows: own.rows };
      const table = stageTable(later.target.name, `dates outside ${name}`);
      asked.push(table);
      return { statements: [{ kind: 'store', table, query: unionOf(outside) }], rows: own.rows };
    },
    finish(table): StagedTable {
      const kept = idsOutside(calendar, { table: targetTable(name), as: '_rows' }, id.name);
      const ids = asked.map((each): Select => selectFrom(each, [ID]));
      const further = dated('further', daysOfIds(calendar, unionOf([kept, ...ids])));
      const query = unionOf([unordered(own.rows), further.rows]);
      const rows = { ...own.rows, from: { query, as: '_days' } };
      return planWholeUpkeep({ ...table, build: further.build, rows }, [id.name]);
    },
  };
}

function idsOutside({ from, to, grain }: Calendar, rows: Input, field: string): Select {
  const id = column(field, '_rows');
  const isWithin = call('between', id, idOfIsoDate(from, grain), idOfIsoDate(to, grain));
  return {
    kind: 'select',
    distinct: true,
    columns: columns({ [ID]: id }),
    from: rows,
    where: all(call('>', id, integer(0)), call('not', isWithin)),
  };
}

function daysOfIds({ grain }: Calendar, ids: Query): Select {
  const day = dateOfId(column(ID), grain);
  const from = { query: ids, as: '_ids' };
  return {
    kind: 'select',
    distinct: true,
    columns: columns({ [DAY]: day }),
    from,
    where: isNotNull(day),
  };
}
