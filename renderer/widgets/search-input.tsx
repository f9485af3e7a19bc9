import { CloseButton, Loader, TextInput } from '@mantine/core';
import { Search } from 'lucide-react';
import type { ReactNode } from 'react';

interface SearchInputProps {
  readonly id?: string;
  /** What is searched, as `Tables`. */
  readonly label: string;
  readonly isBusy?: boolean;
  readonly value: string;
  readonly onChange: (text: string) => void;
}

export function SearchInput({ id, label, isBusy, value, onChange }: SearchInputProps): ReactNode {
  return (
    <TextInput
      id={id}
      aria-label={`Search ${label.toLowerCase()}`}
      placeholder={label}
      spellCheck={false}
      leftSection={isBusy ? <Loader size={12} aria-hidden /> : <Search />}
      rightSectionPointerEvents="all"
      rightSection={
        value && (
          <CloseButton size="sm" aria-label="Clear the search" onClick={() => onChange('')} />
        )
      }
      value={value}
      onChange={({ target }) => onChange(target.value)}
      onKeyDown={({ key }) => key === 'Escape' && onChange('')}
    />
  );
}
