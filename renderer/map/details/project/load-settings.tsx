import { Textarea, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { setParameters } from '../../../../spec/mapping/edits/parameters.ts';
import { parameterFault } from '../../../../spec/relations/parameters.ts';
import type { Parameter } from '../../../../spec/relations/relation.ts';
import { type Editing, optional } from '../../../forms/form.tsx';
import forms from '../../../forms/forms.module.css';
import { linkedPath } from '../../../forms/linked-path.tsx';
import { namedRows } from '../../../forms/named-rows.tsx';
import { TypeSelect } from '../../../forms/type-select.tsx';
import { edit } from '../../../project/project.ts';
import type { Scene } from '../../scene.ts';

function faultIn(parameter: Parameter): string | undefined {
  return parameter.default === undefined ? undefined : parameterFault(parameter, parameter.default);
}

/** A file with a default of the wrong type would not open again, so none enters the spec. */
function DefaultInput({ value: row, onChange }: Editing<Parameter>): ReactNode {
  const [draft, setDraft] = useState<string>();
  const withDefault = (text: string): Parameter => ({ ...row, default: text.trim() || undefined });
  return (
    <TextInput
      aria-label={`Default of ${row.name}`}
      placeholder="No default"
      leftSection="="
      leftSectionWidth={20}
      error={draft !== undefined && faultIn(withDefault(draft))}
      value={draft ?? row.default ?? ''}
      onChange={({ target: { value: text } }) => {
        const changed = withDefault(text);
        setDraft((changed.default ?? '') === text && !faultIn(changed) ? undefined : text);
        if (!faultIn(changed)) onChange(changed, 'default');
      }}
      onBlur={() => setDraft(undefined)}
    />
  );
}

const VocabularyInput = optional(linkedPath('folder'));

const ParametersInput = namedRows<Parameter>({
  noun: 'parameter',
  isOneWord: true,
  start: (name) => ({ name, type: 'text', description: '' }),
  beside: ({ onChange, ...editing }) => (
    <TypeSelect
      {...editing}
      onChange={(row) => onChange(faultIn(row) ? { ...row, default: undefined } : row)}
    />
  ),
  below: ({ value: row, scope, onChange }) => (
    <div className={forms.below}>
      <DefaultInput value={row} scope={scope} onChange={onChange} />
      <Textarea
        rows={1}
        classNames={{ input: forms.growing }}
        aria-label={`Description of ${row.name}`}
        placeholder="What it is for"
        value={row.description}
        onChange={({ target }) => onChange({ ...row, description: target.value }, 'description')}
      />
    </div>
  ),
});

/** What the spec says of the load as a whole. */
export function LoadSettings({ scene: { spec, model } }: { readonly scene: Scene }): ReactNode {
  return (
    <>
      <VocabularyInput
        label="Vocabulary"
        placeholder="An Athena download in the spec’s folder"
        scope={{ spec, model }}
        value={spec.vocabulary}
        onChange={(vocabulary) =>
          edit((before) => ({ ...before, vocabulary }), { typing: 'vocabulary' })
        }
      />
      <ParametersInput
        label="Parameters"
        description="Given with each run. Write $name in an expression."
        scope={{ spec, model }}
        value={spec.parameters ?? []}
        onChange={(list, typing) =>
          edit((before) => setParameters(before, list), {
            typing: typing && `parameter ${typing}`,
          })
        }
      />
    </>
  );
}
