import { csvOf } from '../csv.ts';

export const spec = ({ weight = 'float', member = '', owner = '', more = '' } = {}) => `
tables:
  - name: dim_code
    kind: dimension
    fields:
      - { name: code_wk, type: integer }
      - { name: code_nk, type: varchar(20) }
      - { name: name, type: text, history: 2 }
      - { name: since, type: date, role: effective }
      - { name: until, type: date, role: end }
  - name: dim_group
    kind: group
    fields: [{ name: group_wk, type: integer }, { name: size, type: integer, role: member count }]
  - name: bridge
    kind: bridge
    fields:
      - { name: group_wk, type: integer, references: dim_group }
      - { name: code_wk, type: integer, references: dim_code }
      - { name: weight, type: "${weight}", role: weight }
  - name: fact
    kind: fact
    fields: [{ name: who, type: text }, { name: group_wk, type: integer, references: dim_group }]
mappings:
  - from: who.csv
    to: fact
    fields: { who: who, group_wk: { from: who, references: dim_group ${owner} } }
  - from: has.csv
    to: bridge
    key: who
    fields: { code_wk: { from: code, references: dim_code ${member} } }
  - { from: code.csv, to: dim_code, key: code, fields: { name: name, since: since } }
  ${more}
`;

/** `sets` has each owner's codes. By default the dimension's source has all of them. */
export function files(sets, codes = [...new Set(Object.values(sets).flat())].filter(Boolean)) {
  const pairs = Object.entries(sets).flatMap(([who, own]) => own.map((code) => [who, code]));
  const versions = codes.map((code) => (Array.isArray(code) ? code : [code, 'a', '2020-01-01']));
  return {
    'who.csv': csvOf([['who'], ...Object.keys(sets).map((who) => [who])]),
    'has.csv': csvOf([['who', 'code'], ...pairs]),
    'code.csv': csvOf([['code', 'name', 'since'], ...versions]),
  };
}

/** By owner: its group's id, and the bridge's rows with their members. */
export function read(target) {
  const codes = new Map(target.rows('dim_code').map((row) => [row.code_wk, row]));
  const bridge = target.rows('bridge').map((row) => ({ ...codes.get(row.code_wk), ...row }));
  const entries = target.rows('fact').map(({ who, group_wk }) => {
    const rows = bridge.filter((row) => row.group_wk === group_wk);
    return [who, { id: Number(group_wk), rows, codes: rows.map((row) => row.code_nk).sort() }];
  });
  return Object.fromEntries(entries);
}

export const ids = (target) =>
  Object.fromEntries(Object.entries(read(target)).map(([who, it]) => [who, it.id]));
