import { type ComboboxParsedItem, Select, type SelectProps } from '@mantine/core';
import { memo, useState } from 'react';

const MOST_SHOWN = 40;

interface NameSelectProps
  extends Pick<
    SelectProps,
    'id' | 'label' | 'aria-label' | 'placeholder' | 'leftSection' | 'description'
  > {
  readonly names: readonly string[];
  /** Asked for only when the list opens. */
  readonly moreNames?: () => readonly string[];
  readonly value?: string;
  readonly onChoose: (name: string) => void;
}

/** Chooses among any number of names by typing. The best match is first, for Enter to take. */
export const NameSelect = memo(
  ({ names, moreNames, value, onChoose, ...input }: NameSelectProps) => {
    const [isOpen, setIsOpen] = useState(false);
    // Mantine goes through all its choices at each drawing, so it gets them only while they show.
    const offered = isOpen ? [...names, ...(moreNames?.() ?? [])] : [];
    return (
      <Select
        {...input}
        searchable
        selectFirstOptionOnChange
        allowDeselect={false}
        withCheckIcon={false}
        nothingFoundMessage="Nothing has that name."
        data={[...new Set(value === undefined ? offered : [...offered, value])]}
        filter={({ options, search }) => bestMatches(options, search)}
        value={value ?? null}
        onDropdownOpen={() => setIsOpen(true)}
        onDropdownClose={() => setIsOpen(false)}
        onChange={(name) => name !== null && onChoose(name)}
      />
    );
  },
);

function bestMatches(options: ComboboxParsedItem[], search: string): ComboboxParsedItem[] {
  const term = search.trim().toLowerCase();
  const rankOf = (name: string): number => (name === term ? 0 : 1 + Number(!name.startsWith(term)));
  return options
    .map((option) => ({ option, name: 'label' in option ? option.label.toLowerCase() : '' }))
    .filter(({ name }) => name.includes(term))
    .sort((a, b) => rankOf(a.name) - rankOf(b.name))
    .slice(0, MOST_SHOWN)
    .map(({ option }) => option);
}
