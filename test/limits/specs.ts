import times from 'es-toolkit/compat/times';
import { workbookBytes } from '../report/workbook-file.ts';
import { specText } from '../spec-text.ts';

const FIELDS = [{ name: 'id' }, { name: 'day', type: 'DATE' }];

/** Loads one row, which goes through the relations and the steps, into the field x. */
function loading({ x = 'id', from = 'a.csv', steps, command, ...rest }) {
  const spec = specText({
    tables: { t: { x: 'text' } },
    source: [{ name: 'a.csv', fields: FIELDS }],
    mappings: [{ from, to: 't', steps, fields: { x } }],
    ...rest,
  });
  return {
    files: { 'spec.yaml': spec, 'in/a.csv': 'id,day\n1,2000-01-01\n' },
    command: command ?? 'run spec.yaml --source in --out out',
  };
}

const nested = (depth, wrap, core = 'id') =>
  times(depth, () => wrap).reduce((inner, each) => each.replace('#', inner), core);

function chain(length, stepsOf = () => []) {
  const name = (at) => (at < 0 ? 'a.csv' : `r${at}`);
  const relations = times(length, (at) => ({
    name: name(at),
    from: name(at - 1),
    steps: stepsOf(name(at - 1)),
  }));
  return { relations, from: name(length - 1) };
}

const valuesOf = (count, make) =>
  Object.fromEntries(times(count, (at) => [`v${at + 1}`, make(at)]));

function derivedInTurn(count, form) {
  const derive = valuesOf(count, (at) => form.replace('#', at === 0 ? 'id' : `v${at}`));
  return { steps: [{ derive }], x: `v${count}` };
}

const calendar = (years) => ({
  name: 'm',
  tables: [
    {
      name: 'days',
      kind: 'calendar',
      calendar: { grain: 'day', from: '1700-01-01', to: `${1700 + years}-01-01` },
      fields: [
        { name: 'id', type: 'integer', primaryKey: true },
        { name: 'year', type: 'integer' },
      ],
    },
    { name: 't', kind: 'fact', fields: [{ name: 'x', type: 'integer', references: 'days' }] },
  ],
});

export const SPECS = {
  expression: {
    input: (n) => loading({ x: `id in (${times(14_000, (at) => `'${at % 1e4}'`)})`.padEnd(n) }),
  },
  expressionDepth: { input: (n) => loading({ x: nested(n, 'abs(#)') }), under: 99 },
  expressionParts: {
    input: (n) =>
      loading({
        x: nested(Math.round(Math.log2(n / 12)), "case # when 'a' then 'b' when 'b' then 'a' end"),
      }),
    past: 1e12,
    isQuick: true,
  },
  expressionSql: {
    input: (n) =>
      loading({
        x: nested(Math.floor(Math.log2(n / 1000)), '(# = true)', "(id = 'a')"),
        command: 'generate spec.yaml --format sql --dialect oracle --out a.sql',
      }),
    past: 1e15,
  },
  valueMap: {
    input: (n) =>
      loading({ x: { from: 'id', values: Object.fromEntries(times(n, (at) => [at, `v${at}`])) } }),
  },
  pattern: {
    input: (n) =>
      loading({ x: `regexp_replace(id, '${'(?:a?|b?)'.repeat(111).padEnd(n, 'c')}', '')` }),
  },
  patternRepeats: {
    input: (n) =>
      loading({ x: `regexp_replace(id, '(((a?){10}){10}){${Math.ceil(n / 100)}}b', '')` }),
  },
  format: {
    input: (n) => loading({ x: `try_cast(id as date, '${'DD/MM/YYYY'.padEnd(n, '.')}')` }),
  },
  sql: {
    input: (n) =>
      loading({
        from: 'q',
        relations: [
          {
            name: 'q',
            sql: `select id from a where id in (${times(14_000, (at) => `'${at % 1e4}'`)})`.padEnd(
              n,
            ),
            columns: { id: 'text' },
          },
        ],
      }),
  },
  relations: { input: (n) => loading(chain(n, () => [{ filter: 'id is not null' }])) },
  steps: { input: (n) => loading({ steps: times(n, () => ({ derive: { id: 'upper(id)' } })) }) },
  derived: { input: (n) => loading({ steps: [{ derive: valuesOf(n, () => 'id + 1') }] }) },
  calculations: { input: (n) => loading(derivedInTurn(n, '# + 1')) },
  sqlDepth: { input: (n) => loading(derivedInTurn(n - 2, 'left(upper(#), 1)')), under: 150 },
  pivot: {
    input: (n) =>
      loading({
        x: 'c1',
        steps: [
          {
            pivot: 'id',
            value: 'count()',
            columns: Object.fromEntries(times(n, (at) => [`c${at}`, at])),
          },
        ],
      }),
  },
  periods: {
    input: (n) => loading({ steps: [{ periods: ['day', `'${2000 + n}-01-01'`], every: 'day' }] }),
    says: 'is more than 150 years after',
  },
  calendar: {
    input: (n) => loading({ target: calendar(n), x: { from: 'day', references: 'days' } }),
  },
  fakeRows: {
    input: (n) => ({ files: {}, command: `fake r.xlsx --out out --rows ${n}` }),
    within: (n) => ({
      files: {
        'r.xlsx': workbookBytes({
          'Field Overview': [
            ['Table', 'Field', 'Type', 'N rows', 'N unique values', 'Fraction unique'],
            ['t', 'id', 'INT', 1000, 1000, 1],
          ],
        }),
      },
      command: `fake r.xlsx --out out --rows ${n}`,
    }),
    caps: { cpuSeconds: 120, fileGb: 11 },
    says: 'from 0 to 1000000000',
  },
};
