import type { ReactNode } from 'react';
import { LOAD_OPTIONS } from '../../spec/load-options.ts';
import type { Spec } from '../../spec/mapping/spec.ts';
import { PathInput } from '../paths/path-input.tsx';
import { useDeliver, useLoadVocabulary } from './deliver-state.ts';

interface VocabularyInputProps {
  readonly spec: Spec;
  readonly description: string;
  readonly disabled: boolean;
}

/** The load and the test cases share what is typed here. */
export function VocabularyInput({ spec, ...input }: VocabularyInputProps): ReactNode {
  return (
    <PathInput
      {...input}
      label={LOAD_OPTIONS.vocabulary.label}
      kind="folder"
      placeholder={spec.vocabulary && `“${spec.vocabulary}”, as the spec says`}
      value={useLoadVocabulary(spec)}
      onChange={(vocabulary) => useDeliver.setState({ vocabulary })}
    />
  );
}
