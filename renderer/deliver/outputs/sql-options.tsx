import { Group, TagsInput, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { DEFAULT_MAX_REJECTS, LOAD_OPTIONS } from '../../../spec/load-options.ts';
import type { Spec } from '../../../spec/mapping/spec.ts';
import { MoreOptions } from '../../widgets/more-options.tsx';
import { useDeliver } from '../deliver-state.ts';
import { ParameterInputs } from '../parameter-inputs.tsx';
import { useDialect } from './dialect-select.tsx';

const SCHEMAS = [
  ['sourceSchema', 'Source schema'],
  ['vocabularySchema', 'Vocabulary schema'],
  ['targetSchema', 'Target schema'],
] as const;

/** What the SQL scripts must know of the database, since they are written without it. */
export function SqlOptions({ spec }: { readonly spec: Spec }): ReactNode {
  const options = useDeliver((state) => state.sqlOptions);
  const change = (part: typeof options): void =>
    useDeliver.setState({ sqlOptions: { ...options, ...part } });
  const readsFiles = useDialect() === undefined;
  const optional = spec.source.flatMap(({ name, optional, fields }) => [
    ...(optional ? [name] : []),
    ...fields.filter((field) => field.optional).map((field) => `${name}.${field.name}`),
  ]);
  return (
    <MoreOptions title="Schemas, absent tables and parameters">
      <Group grow gap="sm">
        {SCHEMAS.map(([key, label]) => (
          <TextInput
            key={key}
            label={label}
            placeholder={readsFiles && key !== 'targetSchema' ? 'Files' : "The session's own"}
            value={options[key] ?? ''}
            onChange={({ currentTarget }) => change({ [key]: currentTarget.value })}
          />
        ))}
      </Group>
      <TagsInput
        label="Absent from the database"
        description="Optional tables and fields that the source lacks, or the vocabulary."
        data={[...optional, 'vocabulary.concept_ancestor']}
        value={options.without ?? []}
        onChange={(without) => change({ without })}
      />
      <TextInput
        label={LOAD_OPTIONS.maxRejects.label}
        description="The scripts replace nothing if one mapping rejects more."
        placeholder={DEFAULT_MAX_REJECTS}
        value={options.maxRejects ?? ''}
        onChange={({ currentTarget }) => change({ maxRejects: currentTarget.value })}
      />
      <ParameterInputs spec={spec} disabled={false} />
    </MoreOptions>
  );
}
