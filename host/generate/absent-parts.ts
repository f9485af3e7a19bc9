import { VOCABULARY_TABLES } from '../../engines/vocabulary/vocabulary-tables.ts';
import { UsageFailure } from '../../spec/failure.ts';
import type { Spec } from '../../spec/mapping/spec.ts';
import { didYouMean } from '../../spec/names/did-you-mean.ts';
import { sameName } from '../../spec/names/find-by-name.ts';
import { withoutExtension } from '../../spec/profile/table-name.ts';

/** Whether a table, or a field of it, is among those that the user named as absent. */
export function absentParts(
  spec: Spec,
  without: readonly string[],
): (table: string, field?: string) => boolean {
  const spellings = (table: string, field?: string): string[] =>
    [table, withoutExtension(table)].map((name) => (field ? `${name}.${field}` : name));
  const optional = [
    ...spec.source.flatMap(({ name, optional, fields }) => [
      ...(optional ? spellings(name) : []),
      ...fields.flatMap((field) => (field.optional ? spellings(name, field.name) : [])),
    ]),
    ...VOCABULARY_TABLES.map((table) => `vocabulary.${table}`),
  ];
  const wrong = without.find((name) => !optional.some((each) => sameName(each, name)));
  if (wrong !== undefined) {
    const remedy = didYouMean(wrong, optional) || ' Mark it "optional: true" under "source".';
    throw new UsageFailure(`"${wrong}" is no optional table or field of the spec.${remedy}`);
  }
  return (table, field) =>
    spellings(table, field).some((each) => without.some((name) => sameName(each, name)));
}
