import { describe, expect, test } from 'vitest';
import { checkSpec } from '../../spec/mapping/check/check-spec.ts';
import { parseSpec } from '../../spec/mapping/parse-spec.ts';
import { printSpec } from '../../spec/mapping/print-spec.ts';
import { orphansOf } from '../../spec/mapping/refit/orphans.ts';
import { replaceSource } from '../../spec/mapping/refit/replace-source.ts';
import { reattach } from '../../spec/mapping/refit/settle-orphan.ts';
import { withParameterValues } from '../../spec/relations/parameters.ts';
import { inputTable, sourceTables } from '../../spec/relations/tables.ts';
import { exportSpec } from '../../spec/riah/export-spec.ts';
import { builtInTarget } from '../../spec/target/built-in-targets.ts';
import { PEOPLE } from '../load/small-vocabulary.ts';
import { specText } from '../spec-text.ts';
import { MAPPINGS, PARTS } from './cases.ts';

const CDM = builtInTarget('cdm-5.4');

const YAML = `version: 1
target: cdm-5.4
parameters:
  cutoff: { type: date, default: today }
relations:
  - name: known # A relation.
    from: stays.csv
    steps:
      # Who it is.
      - { join: people.csv, on: stay_owner = people.person_id }
      - { filter: people.born < $cutoff } # Born already.
      - { filter: stay_owner <> 'x' } # Not the test patient.
      - { union: [old.csv] }
      - { unpivot: [dx_1], name: place, value: code }
mappings:
  - from: known
    to: location
    key: [stay_owner, place]
    fields:
      city: people.born
  - { preset: condition_era } # The usual.
source:
  - name: stays.csv
    fields: [{ name: stay_owner }, { name: dx_1 }, { name: extra, optional: true }]
  - name: people.csv
    fields: [{ name: person_id }, { name: born, type: DATE }]
  - name: old.csv
    optional: true
    fields: [{ name: stay_owner }]
`;
const SPEC = parseSpec(YAML);
const errors = (spec) => checkSpec(spec, CDM).filter(({ severity }) => severity === 'error');
const withSteps = (steps, more = {}) =>
  parseSpec(specText({ ...PARTS, relations: [{ name: 'r', from: 'stays.csv', steps }], ...more }));

describe('the file', () => {
  test('every kind of step reads back as it was', () => {
    const mappings = Object.entries(MAPPINGS).map(([id, { from, steps }]) => ({
      id,
      from,
      to: 'note',
      steps,
    }));
    const spec = parseSpec(specText({ ...PARTS, mappings }));
    expect(parseSpec(printSpec(spec))).toEqual(spec);
  });

  test('comments stay with their steps when steps are edited, added and moved', () => {
    const [relation] = SPEC.relations;
    const [join, born, real, ...rest] = relation.steps;
    const steps = [
      { ...join, join: 'left' },
      real,
      { kind: 'distinct', fields: [] },
      born,
      ...rest,
    ];
    const mappings = SPEC.mappings.map((each) =>
      each.preset ? { ...each, preset: { ...each.preset, gap: '60' } } : each,
    );
    const edited = { ...SPEC, relations: [{ ...relation, steps }], mappings };
    const yaml = printSpec(edited, YAML);
    expect(parseSpec(yaml)).toEqual(edited);
    expect(yaml).toMatch(/# Who it is\.\n +- .*join: people/);
    expect(yaml).toContain("<> 'x' } # Not the test patient.\n      - { distinct: true }");
    expect(yaml).toContain('$cutoff } # Born already.');
    expect(yaml).toMatch(/gap: 60.*# The usual\./s);
  });

  test.each([
    ['{ filter: a, join: b }', /line 9: .*two steps/],
    ['{ fliter: a }', /line 9: .*Did you mean "filter"/],
    ['{ filter: a, per: b }', /line 9: "per" does not go with "filter"/],
    ['{ join: a }', /line 9: A join needs "on"/],
    ['{ join: a, on: b, kind: outer }', /line 9: "kind" must be inner or left or semi or anti/],
    ['{ merge: a }', /line 9: "merge" takes two fields/],
  ])('%s gets its line and remedy', (step, message) => {
    expect(() => parseSpec(YAML.replace('# Who it is.', `- ${step}`))).toThrow(message);
  });
});

describe('checking', () => {
  test('a relation looks like a source table, whose fields know where they are from', () => {
    expect(errors(SPEC)).toEqual([]);
    expect(
      sourceTables(SPEC)
        .map(({ name }) => name)
        .slice(3),
    ).toEqual(['known', 'target.condition_occurrence']);
    const born = inputTable(SPEC, SPEC.mappings[0]).fields.find(
      ({ name }) => name === 'people.born',
    );
    expect(born).toMatchObject({ type: 'DATE', origin: { table: 'people.csv', field: 'born' } });
  });

  test.each([
    [{ filter: "whoo = 'a'" }, 'whoo', /Did you mean "who"/],
    [{ filter: 'start > $cutof' }, '$cutof', /Did you mean "cutoff"/],
    [{ group: 'who', aggregates: { n: 'sum( start )' } }, 'start', /add_days/],
    [{ group: 'who', aggregates: { n: 'min(cost) + 1' } }, '+', /"derive" step/],
    [{ group: 'who', aggregates: { n: 'lag(cost)' } }, 'lag', /must be one of count/],
    [{ group: 'year(start)' }, 'year(start)', /must be a field/],
    [{ join: 'people.csv', on: 'who = dx1' }, 'who = dx1', /as in people\.id/],
    [{ join: 'old.csv', on: 'cost - old.ID < 1' }, 'cost - old.ID', /both tables/],
    [{ merge: ['start', 'stop'], gap: -1 }, '-1', /whole number from 0/],
    [{ join: 'peple.csv', on: 'a' }, undefined, /Did you mean "people.csv"/],
    [{ join: 'r', on: 'a' }, undefined, /circle: r reads r/],
    [{ pick: 'first' }, undefined, /Add an "order"/],
  ])('%j points to its mistake', (step, stretch, message) => {
    const mappings = [{ from: 'r', to: 'location', fields: { city: 'nothing' } }];
    const [problem, ...others] = errors(withSteps([{ filter: 'id > 0' }, step], { mappings }));
    expect(problem).toMatchObject({
      place: { table: 'r' },
      step: 1,
      message: expect.stringMatching(message),
    });
    expect(problem.within?.text.slice(problem.within.start, problem.within.end)).toBe(stretch);
    expect(others).toEqual([]);
  });

  test('a table that is read must be loaded first', () => {
    const messages = (mappings) =>
      checkSpec(parseSpec(specText({ mappings })), CDM).map((each) => each.message);
    expect(messages([{ preset: 'condition_era' }])).toEqual([
      expect.stringMatching(/nothing loads condition_occurrence/),
    ]);
    const person = {
      ...PEOPLE,
      fields: { ...PEOPLE.fields, location_id: { from: 'id', references: 'location' } },
    };
    const location = { from: 'target.person', to: 'location', key: 'person_id' };
    expect(messages([person, location])).toEqual([
      expect.stringMatching(/cannot be loaded before location/),
    ]);
  });

  test('a parameter is checked against its type, and today is the day of the run', () => {
    const value = (given) => withParameterValues(SPEC, given, '2024-05-06').parameters[0].default;
    expect([value({}), value({ CUTOFF: '2020-01-31' })]).toEqual(['2024-05-06', '2020-01-31']);
    expect(() => value({ cutoff: '31/01/2020' })).toThrow(/needs a date, such as 2020-12-31/);
    expect(() => value({ cutof: '' })).toThrow(/Did you mean "cutoff"/);
  });
});

describe('a newer scan', () => {
  const table = (name, fields) => ({
    name,
    description: '',
    comment: '',
    stem: false,
    fields: fields.map((field) => ({ name: field, type: '', description: '', comment: '' })),
  });

  test('respells names through joins, and keeps those that a union or an unpivot depends on', () => {
    const fresh = [table('STAYS', ['StayOwner', 'DX1']), table('People.tsv', ['PersonId', 'BORN'])];
    const { spec } = replaceSource(SPEC, fresh);
    expect(errors(spec)).toEqual([]);
    expect(orphansOf(spec, CDM)).toEqual([]);
    const yaml = printSpec(spec, YAML);
    for (const part of [
      'from: STAYS',
      'on: StayOwner = people.PersonId',
      'derive: { stay_owner: StayOwner }',
      'derive: { dx_1: DX1 }',
      'key: [stay_owner, place]',
      'city: people.BORN',
      '# Born already.',
    ]) {
      expect(yaml).toContain(part);
    }
    // What is optional stays, although this scan lacks it.
    expect(spec.source.at(-1)).toMatchObject({ name: 'old.csv', optional: true });
    expect(spec.source[0].fields.at(-1)).toMatchObject({ name: 'extra', optional: true });
  });

  test('makes an orphan of a joined field that is gone, which can be attached again', () => {
    const { spec } = replaceSource(SPEC, [
      SPEC.source[0],
      table('people.csv', ['person_id', 'dob']),
    ]);
    const [orphan, ...others] = orphansOf(spec, CDM);
    expect(orphan).toMatchObject({
      table: 'people.csv',
      field: 'born',
      relations: ['known'],
      selectsRows: true,
    });
    expect(others).toEqual([]);
    const mended = reattach(spec, orphan, 'dob');
    expect(errors(mended)).toEqual([]);
    expect(printSpec(mended)).toContain('city: people.dob');
  });
});

test('the export lists a relation as a table, and puts steps and presets into words', () => {
  const { json, remarks } = exportSpec(SPEC, CDM);
  const text = JSON.stringify(json);
  expect(text).toContain('2. Keep the rows where people.born < $cutoff.');
  expect(text).toContain('at most 30 days apart');
  expect(text).not.toContain('Gone from this side');
  expect(remarks).toContainEqual(expect.stringContaining('Relations are listed as source tables'));
});
