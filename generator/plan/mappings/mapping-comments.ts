import type { ResolvedMapping } from '../../../spec/mapping/resolve/resolved-mapping.ts';
import type { FieldMapping, Notes } from '../../../spec/mapping/spec.ts';

function prose({ logic, comment }: Notes): string[] {
  return [logic, comment].map((note) => note.trim()).filter((note) => note !== '');
}

export function fieldComment(written: FieldMapping): string {
  return [written, ...written.arrows].flatMap(prose).join('\n');
}

/** Also holds the notes of the fields that have no column among `shown`, such as the id. */
export function mappingComment(
  { mapping }: ResolvedMapping,
  shown: readonly FieldMapping[],
): string {
  const others = mapping.fields
    .filter((written) => !shown.includes(written) && fieldComment(written))
    .map((written) => `${written.target}: ${fieldComment(written)}`);
  return [mapping.id, ...prose(mapping), ...others].join('\n');
}
