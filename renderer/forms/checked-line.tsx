import { TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { type Input, type InputProps, TYPING } from './form.tsx';

type FaultIn = (text: string) => string | undefined;

/** For a value with which the file would not open again: one with a fault stays out of the spec. */
export function checkedLine(faultIn: FaultIn): Input<string> {
  return (input) => <CheckedLine {...input} faultIn={faultIn} />;
}

function CheckedLine(props: InputProps<string> & { readonly faultIn: FaultIn }): ReactNode {
  const { scope: _, value, onChange, faultIn, ...input } = props;
  const [draft, setDraft] = useState<string>();
  return (
    <TextInput
      {...input}
      spellCheck={false}
      error={draft !== undefined && faultIn(draft)}
      value={draft ?? value}
      onChange={({ target: { value: text } }) => {
        setDraft(faultIn(text) ? text : undefined);
        if (!faultIn(text)) onChange(text, TYPING);
      }}
      onBlur={() => setDraft(undefined)}
    />
  );
}
