import type { ConceptRule, ReferencePolicy } from '../../../spec/mapping/spec.ts';
import { listed } from '../../../spec/sentence.ts';
import type { Text } from '../document-model.ts';
import { name } from '../text.ts';

const ROLES: Readonly<Record<ConceptRule['concept'], string>> = {
  standard: 'The standard concept',
  source: 'The source concept',
  value: 'The value concept (“Maps to value”)',
  unit: 'The unit concept',
};

export const MISSES: Readonly<Record<ReferencePolicy, string>> = {
  reject: 'the row is rejected',
  filter: 'the row is left out',
  empty: 'the field stays empty',
  infer: 'a late-arriving member is added, which keeps its id when its row arrives',
  unknown: 'it is the unknown member',
};

interface ConceptContext {
  readonly input: Text;
  readonly phrase: (expression: string) => Text;
  readonly fansOut: boolean;
  readonly isRequired: boolean;
}

export function conceptSentence(rule: ConceptRule, context: ConceptContext): Text {
  const { input, phrase, fansOut } = context;
  const several = fansOut ? ' Several give a row each.' : ' Of several, the lowest id is taken.';
  const miss = missPhrase(rule, context);
  return [
    `${ROLES[rule.concept]} of `,
    ...input,
    ...whereFound(rule, phrase),
    ...(rule.domain ? [', of the domain ', name(rule.domain), '.'] : ['.']),
    ...(rule.domain && fansOut ? [' A row whose concept is of another domain is left out.'] : []),
    ...(rule.concept === 'source' ? [] : [several]),
    ` If there is none, ${miss}.`,
    ...(context.isRequired || miss === MISSES.empty ? [] : [' An empty code stays empty.']),
  ];
}

function missPhrase({ missing, concept }: ConceptRule, { isRequired }: ConceptContext): string {
  if (missing && missing !== 'empty') return MISSES[missing];
  const isEmpty = missing === 'empty' || concept === 'value' || concept === 'unit';
  return isEmpty && !isRequired ? MISSES.empty : 'it is 0';
}

function whereFound(rule: ConceptRule, phrase: (expression: string) => Text): Text {
  const { usagi, sourceToConceptMap: map, vocabularyFrom } = rule;
  const vocabularies = [
    ...(vocabularyFrom ? [['the vocabulary named by ', ...phrase(vocabularyFrom)]] : []),
    ...rule.vocabularies.map((vocabulary) => [name(vocabulary)]),
  ];
  const inVocabulary = vocabularies.length > 0 ? [' in ', ...listed(vocabularies, ' or ')] : [];
  if (map) {
    return [...inVocabulary, ', by ', name(map === true ? 'source_to_concept_map' : lastPart(map))];
  }
  if (!usagi) return inVocabulary;
  const otherwise = vocabularies.length > 0 ? [' or else', ...inVocabulary] : [];
  return [' by the Usagi file ', name(lastPart(usagi)), ...otherwise];
}

/** A published document should not tell where somebody keeps their files. */
function lastPart(path: string): string {
  return path.replace(/^.*[/\\]/, '');
}
