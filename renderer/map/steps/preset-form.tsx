import { Switch } from '@mantine/core';
import type { ReactNode } from 'react';
import { setRowSettings, writeOutPreset } from '../../../spec/mapping/edits/table-mappings.ts';
import type { Spec, TableMapping } from '../../../spec/mapping/spec.ts';
import { findByName, sameName } from '../../../spec/names/find-by-name.ts';
import { PRESET_ENDS, presetFault } from '../../../spec/relations/presets.ts';
import { PRESET_NAMES, type Preset, type PresetName } from '../../../spec/relations/relation.ts';
import { tableBeforeStep } from '../../../spec/relations/tables.ts';
import { Form } from '../../forms/form.tsx';
import { edit } from '../../project/project.ts';
import { LinkButton } from '../../widgets/link-button.tsx';
import type { Scene } from '../scene.ts';
import { PRESET_KINDS, SOURCE_PARTS } from './preset-kinds.ts';

function presetToOffer({ source }: Spec, { from, to }: TableMapping): PresetName | undefined {
  if (findByName(source, from)?.json) return 'raw_json';
  return PRESET_NAMES.find((name) => sameName(PRESET_ENDS[name].to ?? '', to));
}

/** Shows nothing for a mapping into a table that has no preset. */
export function PresetForm({ scene, mapping }: { scene: Scene; mapping: TableMapping }): ReactNode {
  const { spec, model } = scene;
  const { id, from, preset, steps = [] } = mapping;
  const name = preset?.name ?? presetToOffer(spec, mapping);
  if (!name) return null;
  const { label, help, parts, canReadSource } = PRESET_KINDS[name];
  const readsSource = canReadSource && from !== PRESET_ENDS[name].from;

  function change(changed: Preset | undefined, typing?: string): void {
    edit((before) => setRowSettings(before, id, { preset: changed }), {
      typing: typing && `preset of ${id} ${typing}`,
    });
  }

  return (
    <>
      <Switch
        label={`Preset: ${label.toLowerCase()}`}
        description={help}
        checked={preset !== undefined}
        onChange={({ target }) => change(target.checked ? { name, per: [] } : undefined)}
      />
      {preset && (
        <Form
          parts={readsSource ? [...SOURCE_PARTS, ...parts] : parts}
          value={preset}
          scope={{ spec, model, table: tableBeforeStep(spec, mapping, steps.length, model) }}
          onChange={change}
        />
      )}
      {preset && !presetFault(mapping) && (
        <LinkButton onClick={() => edit((before) => writeOutPreset(before, model, id))}>
          Write it out as steps and rules, to change them
        </LinkButton>
      )}
    </>
  );
}
