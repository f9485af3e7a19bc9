import { NativeSelect, Stack } from '@mantine/core';
import { type ReactNode, useRef } from 'react';
import { tokensOf } from '../../../spec/expression/tokens.ts';
import { setRule } from '../../../spec/mapping/edits/field-mappings.ts';
import { effectiveRule, expressionOf } from '../../../spec/mapping/field-rule.ts';
import { findFieldMapping } from '../../../spec/mapping/find-mapping.ts';
import type { Rule, TableMapping } from '../../../spec/mapping/spec.ts';
import type { TargetField } from '../../../spec/target/target-model.ts';
import { edit } from '../../project/project.ts';
import { NameSelect } from '../../widgets/name-select.tsx';
import { Form } from '../forms/form.tsx';
import type { Scene } from '../scene.ts';
import { originOf, shownInput } from '../shown-source.ts';
import { isFilledByPreset } from '../unmapped-required.ts';
import { CONCEPT_PARTS } from './concept-parts.tsx';
import { ExpressionInput } from './expression-input.tsx';
import { LiteralInput } from './literal-input.tsx';
import { referenceParts } from './reference-parts.tsx';
import { RULE_KINDS, type RuleKind, startingRule } from './rule-kinds.ts';
import { ValueMapEditor } from './value-map-editor.tsx';

interface RuleEditorProps {
  readonly scene: Scene;
  readonly mapping: TableMapping;
  readonly target: string;
  /** Absent where the model has no such field. */
  readonly field?: TargetField;
}

const BY_PRESET = 'The preset fills it. A rule or an arrow here takes its place.';

/** What the load does to fill one target field. */
export function RuleEditor({ scene, mapping, target, field }: RuleEditorProps): ReactNode {
  const mapped = findFieldMapping(mapping, target);
  const rule = mapped && effectiveRule(mapped);
  const table = shownInput(scene, mapping);
  const scope = { spec: scene.spec, model: scene.model, table };
  const isPreset = !rule && isFilledByPreset(scene.resolved.get(mapping.id), mapping, target);
  const isCopyAnyway = mapped && effectiveRule({ ...mapped, rule: undefined }) !== undefined;
  const kinds = Object.entries(RULE_KINDS)
    .filter(([kind]) => kind !== 'none' || !isCopyAnyway)
    .map(([value, { label }]) => ({ value, label }));

  function change(changed: Rule | undefined, input?: string): void {
    const typing = input && `${input} of ${target} in ${mapping.id}`;
    edit((spec) => setRule(spec, { mapping: mapping.id, target }, changed), { typing });
  }

  // The arrow keys choose each kind that they pass, which must not cost a value map its entries.
  const earlier = useRef(new Map<RuleKind, Rule>());
  function changeKind(kind: RuleKind): void {
    if (rule) earlier.current.set(rule.kind, rule);
    change(earlier.current.get(kind) ?? startingRule(kind, mapped, field));
  }

  const lookedUp = fieldIn(expressionOf(rule));
  return (
    <Stack gap="xs">
      <NativeSelect
        label="Rule"
        description={isPreset ? BY_PRESET : RULE_KINDS[rule?.kind ?? 'none'].help}
        inputWrapperOrder={['label', 'input', 'description']}
        data={kinds}
        value={rule?.kind ?? 'none'}
        // The options are the keys of RULE_KINDS.
        onChange={(event) => changeKind(event.target.value as RuleKind)}
      />
      {rule?.kind === 'constant' && (
        <LiteralInput
          field={field}
          label="Value"
          placeholder="NULL"
          value={rule.value ?? undefined}
          onChange={(value = null) => change({ ...rule, value }, 'constant')}
        />
      )}
      {rule?.kind === 'expression' && (
        <ExpressionInput
          label="Expression"
          placeholder="year(birth_date)"
          table={table}
          value={rule.expression}
          onChange={(expression) => change({ ...rule, expression }, 'expression')}
        />
      )}
      {rule?.kind === 'reference' && (
        <NameSelect
          label="Refers to table"
          names={scene.targetTables.map(({ name }) => name)}
          value={rule.table || undefined}
          onChoose={(name) => change({ ...rule, table: name })}
        />
      )}
      {(rule?.kind === 'values' || rule?.kind === 'reference' || rule?.kind === 'concept') && (
        <ExpressionInput
          label="Look up"
          placeholder={
            mapped?.arrows.map(({ source }) => source).join(', ') || 'A field or an expression'
          }
          table={table}
          value={rule.expression ?? ''}
          onChange={(text) => change({ ...rule, expression: text || undefined }, 'expression')}
        />
      )}
      {rule?.kind === 'reference' && (
        <Form
          parts={referenceParts(rule, scene.targetByName.get(rule.table.toLowerCase()))}
          value={rule}
          scope={scope}
          onChange={change}
        />
      )}
      {rule?.kind === 'concept' && (
        <Form parts={CONCEPT_PARTS} value={rule} scope={scope} onChange={change} />
      )}
      {rule?.kind === 'values' && (
        <ValueMapEditor
          field={field}
          source={originOf(scene, table, lookedUp ?? mapped?.arrows[0]?.source ?? '')}
          rule={rule}
          onChange={change}
        />
      )}
    </Stack>
  );
}

/** The name, where the expression is one field and no more. */
function fieldIn(expression: string | undefined): string | undefined {
  const [first, second] = tokensOf(expression ?? '');
  return second ? expression?.trim() : first?.value;
}
