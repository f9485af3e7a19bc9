import { joinTexts, mergeNotes } from '../mapping/merge-notes.ts';
import type {
  ConceptRule,
  FieldMapping,
  Notes,
  ReferenceRule,
  Rule,
  TableMapping,
} from '../mapping/spec.ts';
import type { Preset } from '../relations/relation.ts';
import { presetSentence } from '../relations/step-sentence.ts';
import { sentenceText } from '../sentence.ts';
import { stepsText } from './export-relations.ts';
import type { RiahArrow, RiahMapping } from './riah-project.ts';

/**
 * Rabbit-in-a-Hat has notes on arrows and nothing else. So a rule, a key and a filter become logic,
 * and what is said of a field without an arrow goes on the table arrow.
 */
export function exportMapping(mapping: TableMapping, sharesItsPair: boolean): RiahMapping {
  const label = (text: string): string =>
    text && sharesItsPair ? `[${mapping.id}] ${text}` : text;
  const labelled = (notes: Notes): Notes => ({
    logic: label(notes.logic),
    comment: label(notes.comment),
    completed: notes.completed,
  });

  const arrowless = mapping.fields.filter((field) => field.arrows.length === 0);
  const logic = joinTexts([
    mapping.logic,
    stepsText(mapping.steps),
    mapping.preset ? presetText(mapping.preset) : '',
    titled('Without a domain, to', mapping.fallback ?? ''),
    titled('Key', mapping.key.join(', ')),
    titled('Only rows where', mapping.where ?? ''),
    ...arrowless.map((field) => titled(field.target, logicOf(field))),
  ]);
  const comment = joinTexts([
    mapping.comment,
    ...arrowless.map((field) => titled(field.target, field.comment)),
  ]);
  // Without a word on each arrow, nobody could tell which of the merged mappings drew it.
  const arrows = mapping.fields.flatMap(arrowsOf).map((arrow) => ({
    ...arrow,
    ...labelled(arrow),
    ...(sharesItsPair && arrow.logic === '' && { logic: `[${mapping.id}]` }),
  }));
  const notes = labelled({ logic, comment, completed: mapping.completed });
  return { from: mapping.from, to: mapping.to, ...notes, arrows };
}

/** Whether the export has to put part of the mapping into words. */
export function hasRules(mapping: TableMapping): boolean {
  const hasRule = mapping.fields.some((field) => field.rule !== undefined);
  return hasRule || mapping.key.length > 0 || mapping.where !== undefined;
}

/** What is said of the field as a whole goes on its first arrow. */
function arrowsOf(field: FieldMapping): RiahArrow[] {
  const whole = { ...field, logic: logicOf(field) };
  return field.arrows.map((arrow, index) => ({
    from: arrow.source,
    to: field.target,
    ...mergeNotes(index === 0 ? [arrow, whole] : [arrow]),
    completed: arrow.completed || field.completed,
  }));
}

function logicOf(field: FieldMapping): string {
  return joinTexts([field.logic, field.rule ? `Rule: ${ruleText(field.rule)}` : '']);
}

function ruleText(rule: Rule): string {
  switch (rule.kind) {
    case 'copy':
      return 'copy';
    case 'constant':
      return `always ${rule.value ?? 'null'}`;
    case 'expression':
      return rule.expression;
    case 'concept':
      return conceptText(rule);
    case 'reference': {
      const { table, expression = 'this value', at } = rule;
      const time = at ? `, as of ${at}` : '';
      return `the id of the ${table} whose key is ${expression}${time}${missText(rule)}`;
    }
    case 'values':
      return [
        `map ${rule.expression ?? 'the values'}`,
        ...rule.entries.map(({ from, to }) => `${from || '(empty)'} -> ${to ?? 'null'}`),
        rule.otherwise === undefined
          ? 'anything else rejects the row'
          : `anything else -> ${rule.otherwise ?? 'null'}`,
      ].join('\n');
  }
}

function conceptText(rule: ConceptRule): string {
  const {
    concept,
    expression = 'this code',
    usagi,
    sourceToConceptMap: map,
    vocabularyFrom,
  } = rule;
  const places = [
    ...(usagi ? [usagi] : []),
    ...(map ? [map === true ? 'source_to_concept_map' : map] : []),
    ...(vocabularyFrom ? [`the vocabulary ${vocabularyFrom}`] : []),
    ...rule.vocabularies,
  ];
  const domain = rule.domain ? `, of the domain ${rule.domain}` : '';
  const several = rule.several === 'lowest' ? ', the lowest of several' : '';
  return `the ${concept} concept of ${expression} in ${places.join(', ')}${domain}${several}${missText(rule)}`;
}

function missText({ missing }: Pick<ReferenceRule, 'missing'>): string {
  const outcomes = {
    reject: 'reject the row',
    filter: 'leave the row out',
    empty: 'leave it empty',
    infer: 'add a late-arriving member',
    unknown: 'take the unknown member',
  };
  return missing ? `; if there is none, ${outcomes[missing]}` : '';
}

function presetText(preset: Preset): string {
  const { person = '', start = '', end = '', per } = preset;
  const options = { Person: person, Start: start, End: end, 'Only with the same': per.join(', ') };
  const lines = Object.entries(options).map(([title, text]) => titled(title, text));
  return [sentenceText(presetSentence(preset)), ...lines.filter(Boolean)].join('\n');
}

function titled(title: string, text: string): string {
  return text && `${title}: ${text}`;
}
