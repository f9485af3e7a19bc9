import { NativeSelect } from '@mantine/core';
import type { ReactNode } from 'react';
import { setFilter, setKey, setRowSettings } from '../../../spec/mapping/edits/table-mappings.ts';
import { DEFAULT_FALLBACK } from '../../../spec/mapping/resolve/with-routes.ts';
import type { TableMapping } from '../../../spec/mapping/spec.ts';
import { sameName } from '../../../spec/names/find-by-name.ts';
import { deriveStem, STEM_TABLE } from '../../../spec/target/stem-table.ts';
import { ExpressionInput } from '../../forms/expression/expression-input.tsx';
import { FieldsInput } from '../../forms/list-inputs.tsx';
import { edit } from '../../project/project.ts';
import type { Scene } from '../scene.ts';
import { shownInput } from '../shown-source.ts';
import { PresetForm } from '../steps/preset-form.tsx';
import { StepList } from '../steps/step-list.tsx';
import { IncrementalForm } from './incremental-form.tsx';

interface RowRulesProps {
  readonly scene: Scene;
  readonly mapping: TableMapping;
}

/** Which rows a mapping loads, and what tells them apart. */
export function RowRules({ scene, mapping }: RowRulesProps): ReactNode {
  const { spec, model } = scene;
  const { id } = mapping;
  const scope = { spec, model, table: shownInput(scene, mapping) };
  return (
    <>
      <FieldsInput
        label="Key"
        description="What identifies a source row. Ids are numbered from it."
        placeholder="Choose a field"
        scope={scope}
        value={mapping.key}
        onChange={(key) => edit((before) => setKey(before, id, key))}
      />
      <PresetForm key={`preset ${id}`} scene={scene} mapping={mapping} />
      {!scope.table.stem && (
        <StepList
          key={`steps ${id}`}
          owner={mapping}
          value={mapping.steps ?? []}
          scope={scope}
          problems={scene.problemsOf(id)}
          onChange={(steps, typing) =>
            edit((before) => setRowSettings(before, id, { steps }), {
              typing: typing && `steps of ${id} ${typing}`,
            })
          }
        />
      )}
      <ExpressionInput
        key={`filter ${id}`}
        label="Filter"
        placeholder="Load only rows where…"
        table={scope.table}
        value={mapping.where ?? ''}
        onChange={(text) =>
          edit((before) => setFilter(before, id, text), { typing: `filter ${id}` })
        }
      />
      {(mapping.incremental || !(mapping.preset || scope.table.stem)) && (
        <IncrementalForm
          key={`incremental ${id}`}
          scope={scope}
          value={mapping.incremental}
          onChange={(incremental, typing) =>
            edit((before) => setRowSettings(before, id, { incremental }), {
              typing: typing && `incremental ${id} ${typing}`,
            })
          }
        />
      )}
      {sameName(mapping.to, STEM_TABLE) && <Fallback scene={scene} mapping={mapping} />}
    </>
  );
}

function Fallback({ scene, mapping: { id, fallback = '' } }: RowRulesProps): ReactNode {
  const tables = deriveStem(scene.model)?.routes.map(({ table }) => table) ?? [];
  return (
    <NativeSelect
      label="Fallback"
      description="Where a row goes when its concept names no table, as concept 0 does."
      data={[{ value: '', label: `${DEFAULT_FALLBACK} (the default)` }, ...tables]}
      value={fallback}
      onChange={({ target }) =>
        edit((spec) => setRowSettings(spec, id, { fallback: target.value || undefined }))
      }
    />
  );
}
