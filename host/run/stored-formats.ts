import type { MatchedSource } from '../../loader/source/match-sources.ts';
import { isDateFormat } from '../../spec/expression/formats/date-pattern.ts';
import type { SourceField, Spec } from '../../spec/mapping/spec.ts';
import { findByName } from '../../spec/names/find-by-name.ts';
import { parseFieldType } from '../../spec/target/field-type.ts';

const NUMBERS = ['integer', 'bigint', 'float', 'decimal'];

/**
 * A spec that was designed on files has their number formats, by which the 1.234 of a database's
 * numeric column would be 1234. Dates need no such care: ISO dates are read beside any format.
 * It is the same spec if no format changes.
 */
export function withStoredFormats(spec: Spec, matched: readonly MatchedSource[]): Spec {
  let isChanged = false;
  const source = spec.source.map((table) => {
    const columns = matched.find((each) => each.source.name === table.name)?.table?.columns ?? [];
    const fields = table.fields.map((field): SourceField => {
      if (!field.format || isDateFormat(field.format)) return field;
      const stored = parseFieldType(findByName(columns, field.name)?.type ?? '');
      if (!NUMBERS.includes(stored.kind)) return field;
      isChanged = true;
      // Without its format, a field of text would no longer count as a number.
      const type = parseFieldType(field.type).kind === 'text' ? 'REAL' : field.type;
      return { ...field, type, format: undefined };
    });
    return { ...table, fields };
  });
  return isChanged ? { ...spec, source } : spec;
}
