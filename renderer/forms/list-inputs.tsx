import { TagsInput } from '@mantine/core';
import type { Input } from './form.tsx';
import { fieldNames, type Scope, tableNames } from './scope.ts';

const MOST_OFFERED = 40;

/** Takes what it offers, and whatever else is typed. */
export function listOf(offer: (scope: Scope) => readonly string[]): Input<readonly string[]> {
  return ({ scope, value, placeholder, onChange, ...input }) => (
    <TagsInput
      {...input}
      placeholder={value.length > 0 ? undefined : placeholder}
      splitChars={[]}
      limit={MOST_OFFERED}
      data={[...new Set(offer(scope))]}
      value={[...value]}
      onChange={(items) => onChange(items)}
    />
  );
}

export const FieldsInput = listOf(fieldNames);

export const TablesInput = listOf(tableNames);

export const OrderInput = listOf((scope) =>
  fieldNames(scope).flatMap((name) => [name, `${name} desc`]),
);
