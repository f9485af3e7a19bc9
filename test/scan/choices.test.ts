import { expect, test } from 'vitest';
import { chooseForField } from '../../spec/scan/field-choice.ts';
import { chosenTables, tablesSetting } from '../../spec/scan/table-choice.ts';

const TABLES = ['a,b.csv', 'lab_1.csv', 'lab_2.csv', 'Visits.csv'];

test('patterns and names without an extension choose tables, and no setting chooses all', () => {
  expect([...chosenTables('lab_*, visits', TABLES)]).toEqual(TABLES.slice(1));
  expect([...chosenTables(undefined, TABLES)]).toEqual(TABLES);
});

test.each([[[]], [['a,b.csv']], [TABLES]])('the choice %j reads back from its setting', (names) => {
  expect([...chosenTables(tablesSetting(new Set(names), TABLES), TABLES)]).toEqual(names);
});

const NAME = { table: 't.csv', name: 'surname', isIdentifying: true };

test('a field that a pattern reveals can still be withheld', () => {
  expect(chooseForField({ REVEAL_FIELDS: '*' }, NAME, 'withhold')).toEqual({
    REVEAL_FIELDS: '*',
    WITHHOLD_FIELDS: 't.csv.surname',
  });
});

test('withholding a revealed field only takes the reveal back', () => {
  const revealed = chooseForField({}, NAME, 'list');
  expect(revealed.REVEAL_FIELDS).toBe('t.csv.surname');
  expect(chooseForField(revealed, NAME, 'withhold')).toEqual({
    REVEAL_FIELDS: '',
    WITHHOLD_FIELDS: '',
  });
});

test('a pattern that withholds other fields too is never dropped to list one', () => {
  expect(() => chooseForField({ WITHHOLD_FIELDS: '*name' }, NAME, 'list')).toThrow('"*name"');
});
