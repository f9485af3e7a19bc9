import { CALENDAR_PARTS } from '../../spec/warehouse/calendar-parts.ts';
import { csvOf } from '../csv.ts';

const TYPES = { text: 'varchar(20)', integer: 'integer', date: 'date', boolean: 'boolean' };
const whole = (name, more = {}) => ({ name, type: 'integer', ...more });

const calendar = (name, grain) => ({
  name,
  kind: 'calendar',
  calendar: { grain, from: '2020-12-20', to: '2021-03-02' },
  fields: [
    whole('id_wk'),
    ...CALENDAR_PARTS.filter(({ needsDays }) => grain === 'day' || !needsDays).map((part) => ({
      name: `the_${part.name.replaceAll(' ', '_')}`,
      type: TYPES[part.type],
      part: part.name,
    })),
  ],
});

const sets = (name, weight) => [
  { name, kind: 'group', fields: [whole('set_wk'), whole('members', { role: 'member count' })] },
  {
    name: `${name}_bridge`,
    kind: 'bridge',
    fields: [
      whole('set_wk', { references: name }),
      whole('code_wk', { references: 'dim_code' }),
      { name: 'weight', type: weight, role: 'weight' },
    ],
  },
];

const reference = (from, references) => ({ from, references });
const many = Array.from({ length: 1500 }, (_, at) => `code ${at}`);
const SETS = {
  a: ['D1'],
  A: ['d1'],
  b: ['D1', 'D10', 'é', 'D1'],
  c: ['é', 'D10', 'D1', ''],
  d: ['D1|D10'],
  e: many,
  f: many.toReversed(),
  g: [...many.slice(1), 'D1'],
};

/** Calendars, groups with each type of weight, a lag and a grain. */
export const STAR_CASE = {
  parts: {
    target: {
      name: 'star',
      tables: [
        calendar('dim_date', 'day'),
        calendar('dim_month', 'month'),
        {
          name: 'dim_code',
          kind: 'dimension',
          fields: [whole('code_wk'), { name: 'code_nk', type: 'varchar(20)' }],
        },
        ...sets('floats', 'float'),
        ...sets('decimals', 'decimal(16,15)'),
        {
          name: 'fact',
          kind: 'fact',
          grain: ['who', 'since'],
          fields: [
            { name: 'who', type: 'varchar(9)' },
            { name: 'since', type: 'date' },
            { name: 'until', type: 'date' },
            whole('days', { lag: ['since', 'until'] }),
            whole('date_wk', { references: 'dim_date' }),
            whole('month_wk', { references: 'dim_month', view: 'dim_until' }),
            whole('set_wk', { references: 'floats' }),
          ],
        },
      ],
    },
    mappings: [
      { from: 'codes.csv', to: 'dim_code', key: 'code' },
      ...['floats_bridge', 'decimals_bridge'].map((to) => ({
        from: 'has.csv',
        to,
        key: 'who',
        where: to === 'floats_bridge' ? undefined : "who = 'b'",
        fields: { code_wk: reference('code', 'dim_code') },
      })),
      {
        from: 'stays.csv',
        to: 'fact',
        fields: {
          who: 'who',
          since: 'since',
          until: 'until',
          set_wk: reference('who', 'floats'),
          date_wk: reference('since', 'dim_date'),
          month_wk: reference('until', 'dim_month'),
        },
      },
    ],
  },
  files: {
    'codes.csv': 'code,name\nD1,one\nD10,ten\n',
    'has.csv': csvOf(
      Object.entries(SETS).flatMap(([who, own]) => own.map((code) => ({ who, code }))),
    ),
    'stays.csv': csvOf([
      ...[...Object.keys(SETS), 'none'].map((who) => ({ who, since: '2021-01-03', until: '' })),
      { who: 'a', since: '1900-02-28', until: '9999-12-31' },
      { who: 'b', since: '', until: '2021-01-01' },
      { who: 'b', since: '', until: '2021-01-02' },
    ]),
  },
};
