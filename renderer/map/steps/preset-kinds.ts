import { ERA_GAP } from '../../../spec/relations/omop-presets.ts';
import type { Preset, PresetName } from '../../../spec/relations/relation.ts';
import { type Part, part, sideBySide } from '../../forms/form.tsx';
import { FieldsInput } from '../../forms/list-inputs.tsx';
import { OptionalLine, OptionalValue } from '../../forms/plain-inputs.tsx';

interface PresetKind {
  readonly label: string;
  readonly help: string;
  readonly parts: readonly Part<Preset>[];
  /** From a table of the source, it also has `SOURCE_PARTS`. */
  readonly canReadSource?: boolean;
}

/** For a preset that reads the source, where only the user knows these fields. */
export const SOURCE_PARTS: readonly Part<Preset>[] = [
  part('person', OptionalValue, {
    label: 'Person',
    placeholder: "The field with the person's key",
  }),
  sideBySide(
    part('start', OptionalValue, { label: 'Start', placeholder: 'A date' }),
    part('end', OptionalValue, { label: 'End', placeholder: 'The start' }),
  ),
];

const gap = (placeholder: string): Part<Preset> =>
  part('gap', OptionalValue, { label: 'Longest gap, in days', placeholder });

const PER: Part<Preset> = part('per', FieldsInput, {
  label: 'Merge only with the same',
  placeholder: 'No further field',
});

export const PRESET_KINDS: Readonly<Record<PresetName, PresetKind>> = {
  visits: {
    label: 'Visits',
    help: "Merges a person's overlapping encounters.",
    parts: [gap('0'), PER],
    canReadSource: true,
  },
  observation_period: {
    label: 'Observation periods',
    help: "Runs from a person's first event to the last.",
    parts: [gap('Any: one period for each person')],
    canReadSource: true,
  },
  condition_era: {
    label: 'Condition eras',
    help: "Merges a person's loaded conditions of one concept.",
    parts: [gap(ERA_GAP), PER],
  },
  drug_era: {
    label: 'Drug eras',
    help: "Merges a person's loaded exposures to one ingredient.",
    parts: [gap(ERA_GAP), PER],
  },
  raw_json: {
    label: 'Raw JSON',
    help: 'Keeps every version of each entity, with its text unchanged.',
    parts: [
      sideBySide(
        part('entity', OptionalLine, { label: 'Path of the id', placeholder: 'Such as $._id' }),
        part('version', OptionalLine, {
          label: 'Path of the version',
          placeholder: '$.serverVersion',
        }),
      ),
      part('json', OptionalLine, { label: 'Field with the text', placeholder: 'json' }),
    ],
  },
};
