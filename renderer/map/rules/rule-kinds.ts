import { holdsSourceConcepts } from '../../../spec/concepts/concept-field.ts';
import { spellField } from '../../../spec/expression/spelling.ts';
import { expressionOf } from '../../../spec/mapping/field-rule.ts';
import type { ConceptRule, FieldMapping, Rule } from '../../../spec/mapping/spec.ts';
import type { TargetField } from '../../../spec/target/target-model.ts';

export type RuleKind = Rule['kind'] | 'none';

export const RULE_KINDS: Readonly<Record<RuleKind, { label: string; help: string }>> = {
  none: { label: 'No rule yet', help: 'The load needs a rule to fill this field.' },
  copy: { label: 'Copy', help: "The source value, cast to the target's type." },
  constant: { label: 'Constant', help: 'The same value in every row.' },
  expression: { label: 'Expression', help: 'Computed from source fields, as in SQL.' },
  values: { label: 'Value map', help: 'Each source value becomes the one beside it.' },
  concept: { label: 'Concept', help: 'The concept of a code, from a vocabulary or a Usagi file.' },
  reference: { label: 'Reference', help: "The id of another table's row, found by its key." },
};

/** The rule to begin with when the user picks a kind. It reads what the field has read so far. */
export function startingRule(
  kind: RuleKind,
  mapped: FieldMapping | undefined,
  field: TargetField | undefined,
): Rule | undefined {
  const expression = expressionOf(mapped?.rule) || undefined;
  const [first] = mapped?.arrows ?? [];
  switch (kind) {
    case 'none':
      return undefined;
    case 'copy':
      return { kind };
    case 'constant':
      return { kind, value: null };
    case 'expression':
      return { kind, expression: expression ?? (first ? spellField(first.source) : '') };
    case 'values':
      return { kind, expression, entries: [] };
    case 'concept':
      return { kind, expression, vocabularies: [], concept: roleOf(field) };
    case 'reference':
      return { kind, expression, table: field?.references?.table ?? '' };
  }
}

function roleOf(field: TargetField | undefined): ConceptRule['concept'] {
  return field && holdsSourceConcepts(field) ? 'source' : 'standard';
}
