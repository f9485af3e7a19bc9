import { findByName } from '../../spec/names/find-by-name.ts';
import { parseFieldType } from '../../spec/target/field-type.ts';
import type { TargetField, TargetTable } from '../../spec/target/target-model.ts';
import {
  datesAmong,
  isDated,
  type PersonTable,
  personFieldOf,
  personTableOf,
} from '../../spec/target/time-fields.ts';
import type { Join, Scalar } from '../plan/tree/nodes.ts';
import { call, column, equal, integer } from '../plan/tree/scalars.ts';
import type { CheckedTable, CheckScope } from './check.ts';
import { own, ownDay, ownRows, type RowTest } from './count-failures.ts';

/** As in DataQualityDashboard: bills and results still arrive after a death. */
const DAYS_OF_GRACE = 60;
const BIRTH = /birth|^dob$/i;
const DEATH = /death|deceased|^dod$/i;
/** Dates of the record, and not of anything that happened to the person. */
const BOOKKEEPING = /^valid_|creat|updat|chang|modif|load|effective|expir/i;

/** Each date of a person's row lies between their birth and their death. */
export function lifeTests(checked: CheckedTable, scope: CheckScope): RowTest[] {
  const person = personTableOf(scope.model);
  const owner = person && personFieldOf(checked.table, person);
  if (!person || !owner || !checked.filled.includes(owner)) return [];

  const bound = (alias: string, from: Dated | undefined): Join | undefined =>
    from && {
      kind: 'left',
      input: {
        as: alias,
        query: {
          kind: 'select',
          columns: [
            { name: '_person', value: own(from.person) },
            { name: '_day', value: call('min', from.day) },
          ],
          from: ownRows(from.checked),
          groupBy: [own(from.person)],
        },
      },
      on: equal(own(owner), column('_person', alias)),
    };
  const born = bound('_born', birthOf(person, scope));
  const died = bound('_died', deathOf(person, scope));

  const events = datesAmong(checked.filled).filter(
    ({ name }) => !BIRTH.test(name) && !BOOKKEEPING.test(name),
  );
  return events.flatMap((field) => {
    const test = (join: Join | undefined, fault: string, fails: Scalar): RowTest[] =>
      join ? [{ kind: 'within life', field, fault, fails, join }] : [];
    const day = ownDay(field);
    return [
      ...test(born, 'is before the birth', call('<', day, column('_day', '_born'))),
      ...test(
        DEATH.test(field.name) ? undefined : died,
        `is over ${DAYS_OF_GRACE} days after the death`,
        call('>', day, column('_day', '_died')),
      ),
    ];
  });
}

/** A day for each person, from one of the tables. */
interface Dated {
  readonly checked: CheckedTable;
  readonly person: TargetField;
  readonly day: Scalar;
}

function birthOf(person: PersonTable, { tables }: CheckScope): Dated | undefined {
  const checked = tables.get(person.table.name);
  if (!checked) return undefined;
  const part = (name: string): Scalar | undefined => {
    const field = findByName(checked.filled, `${name}_of_birth`);
    return field && parseFieldType(field.type).kind === 'integer' ? own(field) : undefined;
  };
  const orFirst = (value?: Scalar): Scalar =>
    value ? call('coalesce', value, integer(1)) : integer(1);
  const year = part('year');
  const date = checked.filled.find((field) => isDated(field) && BIRTH.test(field.name));
  const day = year
    ? call('make_date', year, orFirst(part('month')), orFirst(part('day')))
    : date && ownDay(date);
  return day && { checked, person: person.id, day };
}

/** The last day on which an event is plausible. */
function deathOf(person: PersonTable, scope: CheckScope): Dated | undefined {
  for (const table of lifeTablesOf(person, scope.model.tables)) {
    const checked = scope.tables.get(table.name);
    const owner = personFieldOf(table, person);
    const date = datesAmong(checked?.filled ?? []).find(({ name }) => DEATH.test(name));
    if (!checked || !owner || !date) continue;
    return { checked, person: owner, day: call('add_days', ownDay(date), integer(DAYS_OF_GRACE)) };
  }
  return undefined;
}

function lifeTablesOf(person: PersonTable, tables: readonly TargetTable[]): TargetTable[] {
  return [...tables.filter(({ name }) => /^deaths?$/i.test(name)), person.table];
}
