import { Checkbox } from '@mantine/core';
import type { ReactNode } from 'react';
import { type SourceItem, setOptional } from '../../../spec/mapping/edits/source-items.ts';
import { edit } from '../../project/project.ts';

interface OptionalProps {
  readonly place: SourceItem;
  readonly item: { readonly optional?: boolean };
}

export function OptionalInput({ place, item }: OptionalProps): ReactNode {
  return (
    <Checkbox
      label="Optional"
      description={`A source without this ${place.field === undefined ? 'table' : 'field'} loads it as empty.`}
      checked={item.optional ?? false}
      onChange={({ target }) => edit((spec) => setOptional(spec, place, target.checked))}
    />
  );
}
