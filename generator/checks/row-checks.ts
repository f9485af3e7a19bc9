import { findByName, sameName } from '../../spec/names/find-by-name.ts';
import { parseFieldType } from '../../spec/target/field-type.ts';
import type { TargetField } from '../../spec/target/target-model.ts';
import { isRequired } from '../../spec/target/target-model.ts';
import { intervalsAmong } from '../../spec/target/time-fields.ts';
import { holds, WHOLE } from '../../spec/warehouse/model-settings.ts';
import type { Join, Scalar } from '../plan/tree/nodes.ts';
import { all, call, column, equal, integer, isNotNull, isNull } from '../plan/tree/scalars.ts';
import type { CheckedTable, CheckScope } from './check.ts';
import { own, type RowTest } from './count-failures.ts';

const LARGEST_INTEGER = 2 ** 31 - 1;

/** What each row must meet by itself, or with the row that it refers to. */
export function rowTests(checked: CheckedTable, scope: CheckScope): RowTest[] {
  const { table, filled } = checked;
  return [
    ...table.fields.filter(isRequired).map(requiredTest),
    ...filled.flatMap(typeTests),
    ...filled.flatMap((field, index) => foreignKeyTests(field, `_parent_${index}`, scope)),
    ...intervalsAmong(filled).map(
      ({ start, end }): RowTest => ({
        kind: 'start before end',
        field: end,
        fault: `is before ${start.name}`,
        fails: call('<', own(end), own(start)),
      }),
    ),
  ];
}

/** These come from the vocabulary, which is often partial and seldom lies in the target. */
export function isVocabularyTable(name: string): boolean {
  return /^(concept|concept_class|domain|relationship|vocabulary)$/i.test(name);
}

function requiredTest(field: TargetField): RowTest {
  return { kind: 'required', field, fault: 'is empty', fails: isNull(own(field)) };
}

/** A column has its field's type, but some databases do not hold it to a length or to 32 bits. */
function typeTests(field: TargetField): RowTest[] {
  const type = parseFieldType(field.type);
  const test = (fails: Scalar): RowTest[] => [
    { kind: 'type', field, fault: `does not fit ${field.type}`, fails },
  ];
  if (type.kind === 'integer') {
    const limits = [integer(-LARGEST_INTEGER - 1), integer(LARGEST_INTEGER)];
    return test(call('not', call('between', own(field), ...limits)));
  }
  if (type.kind !== 'text' || type.length === undefined) return [];
  return test(call('>', call('length', own(field)), integer(type.length)));
}

function foreignKeyTests(field: TargetField, alias: string, scope: CheckScope): RowTest[] {
  if (!field.references) return [];
  const { table, field: keyName } = field.references;
  const parent = scope.tables.get(table);
  // A reference to a table whose rows are not all staged was looked up in the target.
  if (parent ? parent.isPartial : isVocabularyTable(table)) return [];
  const isGiven = isNotNull(own(field));
  if (!parent) {
    const fault = `refers to ${table}, which is neither loaded nor in the target`;
    return [{ kind: 'table', field, fault, fails: isGiven }];
  }
  if (parent.lacks?.some(({ name }) => sameName(name, keyName))) {
    const fault = `refers to ${table}.${keyName}, which the target lacks`;
    return [{ kind: 'field', field, fault, fails: isGiven }];
  }

  const test = { kind: 'foreign key', field, fault: `is not in ${table}` } as const;
  const keyField = findByName(parent.filled, keyName);
  const span = keyField && holds(field, WHOLE) && scope.spans.get(keyField);
  if (span) {
    const ends = [span.lowest, span.highest].map(integer);
    return [{ ...test, fails: call('not', call('between', own(field), ...ends)) }];
  }

  const key = column('_key', alias);
  const join: Join = {
    kind: 'left',
    input: {
      as: alias,
      query: {
        kind: 'select',
        distinct: true,
        columns: [{ name: '_key', value: column(keyName, '_all') }],
        from: { query: parent.rows, as: '_all' },
      },
    },
    on: equal(own(field), key),
  };
  return [{ ...test, fails: all(isGiven, isNull(key)), join }];
}
