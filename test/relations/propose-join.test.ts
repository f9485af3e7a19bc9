import { expect, test } from 'vitest';
import { proposeJoin } from '../../spec/relations/propose-join.ts';

test('a join is proposed along a foreign key, in either direction', () => {
  const table = (name, ...fields) => ({ name, fields: fields.map((each) => ({ name: each })) });
  const [people, visits] = [table('people', 'site', 'no'), table('visits', 'site', 'person no')];
  const parent = { table: 'people', fields: ['site', 'no'] };
  const keys = new Map([['visits', [{ fields: ['site', 'person no'], parent }]]]);

  expect(proposeJoin(visits, people, 'p', keys)).toEqual({
    on: 'site = p.site and "person no" = p.no',
    expect: 'many-to-one',
  });
  expect(proposeJoin(people, visits, 'v', keys)).toEqual({
    on: 'site = v.site and no = "v.person no"',
    expect: 'one-to-many',
  });
  expect(proposeJoin(people, table('sites', 'site'), 's', keys)).toBeUndefined();
});
