import { namesOf } from '../names/named.ts';
import { listedNames, type Sentence, sentence } from '../sentence.ts';
import type { TargetField, TargetModel, TargetTable } from '../target/target-model.ts';
import { bridgeOf } from './bridges.ts';
import { hasVersions, naturalKeysOf } from './dimensions/dimension-fields.ts';
import { wordsOfKind } from './kind-words.ts';
import { isMart } from './model-settings.ts';
import { hasSpecialMembers, NOT_APPLICABLE, UNKNOWN } from './special-members.ts';

interface Statement {
  /** What it is about, such as `Grain`. */
  readonly label: string;
  readonly sentence: Sentence;
}

/** A table's settings in plain words. A plain table without settings has none. */
export function tableStatements(table: TargetTable, model: TargetModel): Statement[] {
  const { kind, time, partition, hierarchies = [] } = table;
  const { label, meaning } = wordsOfKind(table);
  const condition: Sentence = table.where ? [', where ', { expression: table.where }] : [];
  const said: [string, Sentence | false | undefined | ''][] = [
    [label, kind && [meaning]],
    ['Made from', table.of && [{ name: table.of }, ...condition, '.']],
    ['Grain', grainSentence(table, model)],
    ['History', kind === 'dimension' && historySentence(table)],
    [
      'Time',
      time &&
        sentence`A row finds the version of each member that was valid at its ${{ name: time }}.`,
    ],
    ['Measures', kind === 'fact' && measuresSentence(table)],
    ['Partitions', partition && ['The months of ', { name: partition }, ' divide the table.']],
    ...table.fields.flatMap(referenceSentences),
    ...hierarchies.map(({ name, levels }): [string, Sentence] => [
      'Hierarchy',
      sentence`${{ name }} has the levels ${listedNames(levels)}, from the coarsest.`,
    ]),
    [
      'Special members',
      hasSpecialMembers(table) && [
        `Unknown has the id ${UNKNOWN}, and not applicable ${NOT_APPLICABLE}.`,
      ],
    ],
  ];
  return said.flatMap(([label, words]) => (words ? [{ label, sentence: words }] : []));
}

function namesWhere({ fields }: TargetTable, test: (field: TargetField) => unknown): string[] {
  return fields.filter(test).map(({ name }) => name);
}

export function grainSentence(table: TargetTable, model: TargetModel): Sentence | undefined {
  const { kind, calendar, grain = [] } = table;
  const each = (names: readonly string[], what = ''): Sentence | undefined =>
    names.length > 0 ? [`One row for each ${what}`, ...listedNames(names), '.'] : undefined;
  if (calendar) {
    return [`One row for each ${calendar.grain} from ${calendar.from} to ${calendar.to}.`];
  }
  if (grain.length > 0) return each(grain);
  const bridge = bridgeOf(table, model);
  if (bridge) return each([bridge.groupField.name, bridge.memberField.name]);
  if (kind === 'dimension') {
    return each(namesOf(naturalKeysOf(table)), hasVersions(table) ? 'version of a ' : '');
  }
  if (kind === 'minidimension') return each(namesWhere(table, ({ primaryKey }) => !primaryKey));
  if (isMart(table)) return each(namesWhere(table, ({ measure }) => !measure));
  return undefined;
}

function historySentence(table: TargetTable): Sentence {
  const versioned = namesWhere(table, ({ history }) => history === 2);
  const adding =
    versioned.length > 0
      ? sentence`A change of ${listedNames(versioned, ' or ')} adds a version (type 2). `
      : [];
  const moving = table.fields.flatMap(({ name, history, previous }) =>
    history === 3 && previous
      ? sentence`A change of ${{ name }} keeps the old value in ${{ name: previous }} (type 3). `
      : [],
  );
  const other = adding.length + moving.length > 0 ? 'Any other' : 'A';
  return sentence`${adding}${moving}${other} change overwrites the old value (type 1).`;
}

function measuresSentence({ fields }: TargetTable): Sentence | undefined {
  const measures = fields.flatMap(
    ({ name, measure }): Sentence => (measure ? [', ', { name }, ` (${measure})`] : []),
  );
  return measures.length > 0 ? [...measures.slice(1), '.'] : undefined;
}

function referenceSentences(field: TargetField): [string, Sentence][] {
  const { name, references, view, cardinality } = field;
  if (!references) return [];
  const parent = { name: references.table };
  const said: [string, Sentence][] = [];
  if (view) {
    said.push(['Role', sentence`The view ${{ name: view }} shows ${parent} as ${{ name }}.`]);
  }
  if (cardinality === 'one-to-one') {
    said.push(['One to one', sentence`No two rows have the same ${{ name }} of ${parent}.`]);
  }
  return said;
}
