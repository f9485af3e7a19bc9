import { builtInConceptName } from '../../../spec/concepts/built-in-concepts.ts';
import { holdsConcepts } from '../../../spec/concepts/concept-field.ts';
import { expressionOf } from '../../../spec/mapping/field-rule.ts';
import type { Fill } from '../../../spec/mapping/resolve/resolved-mapping.ts';
import type {
  FieldMapping,
  Literal,
  ReferencePolicy,
  Rule,
  SourceTable,
} from '../../../spec/mapping/spec.ts';
import { findByName } from '../../../spec/names/find-by-name.ts';
import { listed } from '../../../spec/sentence.ts';
import type { TargetField } from '../../../spec/target/target-model.ts';
import type { Bridge } from '../../../spec/warehouse/bridges.ts';
import { hasSpecialMembers } from '../../../spec/warehouse/special-members.ts';
import type { Text } from '../document-model.ts';
import { name, quiet } from '../text.ts';
import { conceptSentence, MISSES } from './concept-sentence.ts';
import { expressionPhrase } from './expression-phrase.ts';
import { memberSentence, setMemberSentence } from './member-sentence.ts';

interface RuleContext {
  readonly field: FieldMapping;
  readonly source?: SourceTable;
  readonly target?: TargetField;
  /** Those of the whole mapping. */
  readonly fills: readonly Fill[];
  /** The `time` of the table that it fills. */
  readonly time?: string;
  readonly bridge?: Bridge;
}

export function ruleSentence(rule: Rule, context: RuleContext): Text {
  const input = ruleInput(rule, context);
  switch (rule.kind) {
    case 'copy':
      return ['Copy ', ...input, '.'];
    case 'constant':
      return ['Always ', ...literalPhrase(rule.value, context.target), '.'];
    case 'expression':
      return [
        findByName(context.source?.fields ?? [], rule.expression.trim()) ? 'Copy ' : 'Take ',
        ...input,
        '.',
      ];
    case 'values':
      return ['Translate ', ...input, ' by the value map below.'];
    case 'concept':
      return conceptSentence(rule, {
        input,
        phrase: (text) => expressionPhrase(text, context.source),
        fansOut: context.fills.some(
          (fill) => fill.written === context.field && fill.kind === 'concept' && fill.fansOut,
        ),
        isRequired: context.target?.required ?? false,
      });
    case 'reference': {
      const fill = context.fills.find(({ written }) => written === context.field);
      if (fill?.kind === 'reference' && context.bridge) return setMemberSentence(fill, input);
      if (fill?.kind === 'reference' && hasSpecialMembers(fill.table)) {
        const own = context.time === undefined ? undefined : [name(context.time)];
        return memberSentence(
          fill,
          input,
          rule.at ? expressionPhrase(rule.at, context.source) : own,
        );
      }
      return [
        'The id of the row of ',
        name(rule.table),
        ' whose key is ',
        ...input,
        `. ${referenceMiss(rule.missing, context)}`,
      ];
    }
  }
}

function referenceMiss(
  missing: ReferencePolicy | undefined,
  { field, fills, target }: RuleContext,
): string {
  const fill = fills.find(({ written }) => written === field);
  const isToOwnTable = fill?.kind === 'reference' && fill.table.fields.includes(fill.field);
  const policy = isToOwnTable ? 'empty' : (missing ?? 'reject');
  const sentence = `If there is none, ${MISSES[policy]}.`;
  return policy === 'empty' || target?.required
    ? sentence
    : `${sentence} An empty key stays empty.`;
}

export function ruleInput(
  rule: Rule,
  { field, source }: Pick<RuleContext, 'field' | 'source'>,
): Text {
  const expression = expressionOf(rule);
  if (expression !== undefined) return expressionPhrase(expression, source);
  const sources = field.arrows.map((arrow) => [name(arrow.source)]);
  return sources.length > 0 ? listed(sources) : [quiet('a source field yet to be chosen')];
}

/** A concept that Warren knows is given with its name. */
export function literalPhrase(value: Literal, target: TargetField | undefined): Text {
  if (value === null || value === '') return [quiet('empty')];
  const concept = target && holdsConcepts(target) && builtInConceptName(value);
  return concept ? [name(value), ` (${concept})`] : [name(value)];
}

export function filterSentence(where: string, source: SourceTable | undefined): Text {
  return ['Only rows where ', ...expressionPhrase(where, source), ' are loaded.'];
}

export function keySentence(
  key: readonly string[],
  source: SourceTable | undefined,
  isOwner = false,
): Text {
  const parts = listed(key.map((part) => expressionPhrase(part, source)));
  if (isOwner) return ['The rows with the same ', ...parts, ' make one set.'];
  return ['A row is identified by ', ...parts, ', and keeps its id from run to run.'];
}
