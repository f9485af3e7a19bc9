import { Autocomplete, type AutocompleteProps, Text } from '@mantine/core';
import { type ReactNode, useMemo, useState } from 'react';
import { builtInConceptName, builtInConcepts } from '../../../spec/concepts/built-in-concepts.ts';
import { domainsOf, holdsConcepts } from '../../../spec/concepts/concept-field.ts';
import type { Literal } from '../../../spec/mapping/spec.ts';
import type { TargetField } from '../../../spec/target/target-model.ts';
import classes from './rules.module.css';

const NULL = 'NULL';
const MOST_OFFERED = 30;

interface LiteralInputProps extends Pick<AutocompleteProps, 'label' | 'placeholder' | 'onFocus'> {
  readonly field?: TargetField;
  /** Undefined while the input is empty. */
  readonly value: Literal | undefined;
  readonly onChange: (value: Literal | undefined) => void;
}

/** A value for the target field, where no value is spelled NULL. A concept is found by its name. */
export function LiteralInput({ field, value, onChange, ...input }: LiteralInputProps): ReactNode {
  // A name being typed only looks for a concept: it is not the value.
  const [search, setSearch] = useState<string>();
  const text = search ?? (value === null ? NULL : (value ?? ''));
  const isConcept = field !== undefined && holdsConcepts(field);
  const name = isConcept ? builtInConceptName(text) : undefined;
  const offered = useMemo(() => {
    const domains = isConcept ? domainsOf(field) : [];
    const found = domains.length > 0 ? builtInConcepts({ text: name ? '' : text, domains }) : [];
    return found.slice(0, MOST_OFFERED).map(({ id }) => String(id));
  }, [isConcept, field, name, text]);

  function type(typed: string): void {
    const isName = isConcept && typed !== NULL && !/^\d*$/.test(typed.trim());
    setSearch(isName ? typed : undefined);
    if (!isName) onChange(typed === NULL ? null : (isConcept ? typed.trim() : typed) || undefined);
  }

  return (
    <Autocomplete
      {...input}
      selectFirstOptionOnChange={search !== undefined}
      data={offered}
      filter={({ options }) => options}
      renderOption={({ option }) => `${builtInConceptName(option.value)} (${option.value})`}
      rightSection={
        name && (
          <Text span truncate size="xs" c="dimmed">
            {name}
          </Text>
        )
      }
      rightSectionWidth={name ? `calc(100% - ${text.length}ch - 26px)` : 0}
      rightSectionPointerEvents="none"
      classNames={{ section: classes.conceptName }}
      value={text}
      onChange={type}
      onBlur={() => setSearch(undefined)}
    />
  );
}
