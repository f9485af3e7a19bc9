import { builtInConceptName } from '../../../spec/concepts/built-in-concepts.ts';
import { holdsConcepts } from '../../../spec/concepts/concept-field.ts';
import { expressionOf } from '../../../spec/mapping/field-rule.ts';
import type { Fill } from '../../../spec/mapping/resolve/resolved-mapping.ts';
import type { FieldMapping, Literal, Rule, SourceTable } from '../../../spec/mapping/spec.ts';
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
    case 'expression': {
      const isField = findByName(context.source?.fields ?? [], rule.expression.trim());
      return [isField ? 'Copy ' : 'Take ', ...input, '.'];
    }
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
    case 'reference':
      return referenceSentence(rule, input, context);
  }
}

function referenceSentence(
  rule: Rule & { kind: 'reference' },
  input: Text,
  { field, fills, source, target, time, bridge }: RuleContext,
): Text {
  const fill = fills.find(({ written }) => written === field);
  const reference = fill?.kind === 'reference' ? fill : undefined;
  if (reference && bridge) return setMemberSentence(reference, input);
  if (reference && hasSpecialMembers(reference.table)) {
    const ownTime = time === undefined ? undefined : [name(time)];
    return memberSentence(reference, input, rule.at ? expressionPhrase(rule.at, source) : ownTime);
  }
  const isToOwnTable = reference?.table.fields.includes(reference.field);
  const policy = isToOwnTable ? 'empty' : (rule.missing ?? 'reject');
  const emptyKey = policy === 'empty' || target?.required ? '' : ' An empty key stays empty.';
  const miss = `. If there is none, ${MISSES[policy]}.${emptyKey}`;
  return ['The id of the row of ', name(rule.table), ' whose key is ', ...input, miss];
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
