import { TagsInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { spellField } from '../../../spec/mapping/edits/rename-field.ts';
import { setFilter, setKey } from '../../../spec/mapping/edits/table-mappings.ts';
import { findByName } from '../../../spec/mapping/find-by-name.ts';
import type { Spec, TableMapping } from '../../../spec/mapping/spec.ts';
import { edit } from '../../project/project.ts';
import { ExpressionInput } from './expression-input.tsx';

/** Which rows a mapping loads, and what tells them apart. */
export function RowRules({ spec, mapping }: { spec: Spec; mapping: TableMapping }): ReactNode {
  const { id } = mapping;
  const table = findByName(spec.source, mapping.from);
  return (
    <>
      <TagsInput
        label="Key"
        description="What identifies a source row. Ids are numbered from it."
        placeholder={mapping.key.length > 0 ? undefined : 'Choose a field'}
        splitChars={[]}
        limit={40}
        data={table?.fields.map(({ name }) => spellField(name))}
        value={[...mapping.key]}
        onChange={(key) => edit((before) => setKey(before, id, key))}
      />
      <ExpressionInput
        key={id}
        label="Filter"
        placeholder="Load only rows where…"
        table={table}
        value={mapping.where ?? ''}
        onChange={(text) =>
          edit((before) => setFilter(before, id, text), { typing: `filter ${id}` })
        }
      />
    </>
  );
}
