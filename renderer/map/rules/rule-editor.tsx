import { NativeSelect, Stack } from '@mantine/core';
import { type ReactNode, useRef } from 'react';
import { setRule } from '../../../spec/mapping/edits/field-mappings.ts';
import { effectiveRule } from '../../../spec/mapping/field-rule.ts';
import { findFieldMapping } from '../../../spec/mapping/find-mapping.ts';
import type { Rule, TableMapping } from '../../../spec/mapping/spec.ts';
import type { TargetField } from '../../../spec/target/target-model.ts';
import { edit } from '../../project/project.ts';
import type { Scene } from '../scene.ts';
import { isFilledByPreset } from '../unmapped-required.ts';
import { RuleInputs } from './rule-inputs.tsx';
import { RULE_KINDS, type RuleKind, startingRule } from './rule-kinds.ts';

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
      {rule && (
        <RuleInputs
          scene={scene}
          mapping={mapping}
          field={field}
          rule={rule}
          arrows={mapped?.arrows ?? []}
          onChange={change}
        />
      )}
    </Stack>
  );
}
