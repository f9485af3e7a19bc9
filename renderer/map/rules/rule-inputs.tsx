import type { ReactNode } from 'react';
import { tokensOf } from '../../../spec/expression/tokens.ts';
import { expressionOf } from '../../../spec/mapping/field-rule.ts';
import type { FieldMapping, Rule, TableMapping } from '../../../spec/mapping/spec.ts';
import type { TargetField } from '../../../spec/target/target-model.ts';
import { ExpressionInput } from '../../forms/expression/expression-input.tsx';
import { Form } from '../../forms/form.tsx';
import { NameSelect } from '../../widgets/name-select.tsx';
import type { Scene } from '../scene.ts';
import { shownInput, sourceFieldBehind } from '../shown-source.ts';
import { CONCEPT_PARTS } from './concept-parts.tsx';
import { LiteralInput } from './literal-input.tsx';
import { referenceParts } from './reference-parts.tsx';
import { ValueMapEditor } from './value-map-editor.tsx';

interface RuleInputsProps {
  readonly scene: Scene;
  readonly mapping: TableMapping;
  readonly field?: TargetField;
  readonly rule: Rule;
  readonly arrows: FieldMapping['arrows'];
  /** `input` names the one that is being typed into. */
  readonly onChange: (rule: Rule, input?: string) => void;
}

/** The inputs that a rule of this kind has. */
export function RuleInputs(props: RuleInputsProps): ReactNode {
  const { scene, mapping, field, rule, arrows, onChange } = props;
  const table = shownInput(scene, mapping);
  const scope = { spec: scene.spec, model: scene.model, table };
  const lookedUp = fieldIn(expressionOf(rule));
  return (
    <>
      {rule.kind === 'constant' && (
        <LiteralInput
          field={field}
          label="Value"
          placeholder="NULL"
          value={rule.value ?? undefined}
          onChange={(value = null) => onChange({ ...rule, value }, 'constant')}
        />
      )}
      {rule.kind === 'expression' && (
        <ExpressionInput
          label="Expression"
          placeholder="year(birth_date)"
          table={table}
          value={rule.expression}
          onChange={(expression) => onChange({ ...rule, expression }, 'expression')}
        />
      )}
      {rule.kind === 'reference' && (
        <NameSelect
          label="Refers to table"
          names={scene.targetTables.map(({ name }) => name)}
          value={rule.table || undefined}
          onChoose={(name) => onChange({ ...rule, table: name })}
        />
      )}
      {(rule.kind === 'values' || rule.kind === 'reference' || rule.kind === 'concept') && (
        <ExpressionInput
          label="Look up"
          placeholder={arrows.map(({ source }) => source).join(', ') || 'A field or an expression'}
          table={table}
          value={rule.expression ?? ''}
          onChange={(text) => onChange({ ...rule, expression: text || undefined }, 'expression')}
        />
      )}
      {rule.kind === 'reference' && (
        <Form
          parts={referenceParts(rule, scene.targetByName.get(rule.table.toLowerCase()))}
          value={rule}
          scope={scope}
          onChange={onChange}
        />
      )}
      {rule.kind === 'concept' && (
        <Form parts={CONCEPT_PARTS} value={rule} scope={scope} onChange={onChange} />
      )}
      {rule.kind === 'values' && (
        <ValueMapEditor
          field={field}
          source={sourceFieldBehind(scene, table, lookedUp ?? arrows[0]?.source ?? '')}
          rule={rule}
          onChange={onChange}
        />
      )}
    </>
  );
}

/** The name, where the expression is one field and no more. */
function fieldIn(expression: string | undefined): string | undefined {
  const [first, second] = tokensOf(expression ?? '');
  return second ? expression?.trim() : first?.value;
}
