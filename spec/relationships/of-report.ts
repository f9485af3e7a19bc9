import { groupBy } from '../mapping/group-by.ts';
import type {
  FieldProfile,
  Relationship,
  ScanReport,
  TableProfile,
} from '../profile/scan-report.ts';
import { parseFieldType } from '../target/field-type.ts';
import { isOwnKeyName, type KeyFacts, parentsByName } from './by-name.ts';
import { keyName } from './key-names.ts';

/** A key may have a few duplicates, as real tables do, and still be what others refer to. */
export const NEARLY_UNIQUE = 0.95;

/** Each table's relationships: those that the scan recorded, or else those that names suggest. */
export function relationshipsOf({ tables }: ScanReport): Map<string, readonly Relationship[]> {
  if (tables.some(({ relationships }) => relationships)) {
    return new Map(tables.map(({ name, relationships = [] }) => [name, relationships]));
  }
  const fields = tables.flatMap((table) =>
    table.fields.filter(canBeKey).map((field) => keyFacts(table, field)),
  );
  const parents = parentsByName(fields);
  const relationshipsOfField = (field: KeyFacts): Relationship[] => {
    const own = { fields: [field.name], foundBy: ['name'] } as const;
    const parent = parents.get(field);
    const isKey = isOwnKeyName(field) && field.isUnique !== false;
    return [
      ...(isKey ? [own] : []),
      ...(parent ? [{ ...own, parent: { table: parent.table, fields: [parent.name] } }] : []),
    ];
  };
  return new Map(
    groupBy(fields, ({ table }) => table).map((own) => [
      own[0].table,
      own.flatMap(relationshipsOfField),
    ]),
  );
}

/** Not a date, a measure or free text. SAS and Oracle keep ids in floating-point types. */
export function canBeKey({ name, type }: Pick<FieldProfile, 'name' | 'type'>): boolean {
  const { kind } = parseFieldType(type);
  if (kind === 'float' || kind === 'decimal') return keyName(name).isMarked;
  return kind === 'text' || kind === 'integer' || kind === 'bigint';
}

/** The share of the filled rows that have a value of their own. */
export function uniquenessOf(table: TableProfile, field: FieldProfile): number | undefined {
  const filled = (table.rowsChecked ?? 0) * (1 - (field.fractionEmpty ?? 0));
  const distinct = filledDistinct(field);
  return distinct === undefined || !table.rowsChecked ? undefined : distinct / Math.max(filled, 1);
}

export function filledDistinct({ uniqueCount, fractionEmpty }: FieldProfile): number | undefined {
  return uniqueCount && Math.max(0, uniqueCount - (fractionEmpty ? 1 : 0));
}

function keyFacts(table: TableProfile, field: FieldProfile): KeyFacts {
  const uniqueness = uniquenessOf(table, field);
  const isSample = (table.rows ?? 0) > (table.rowsChecked ?? 0);
  const isUnique = uniqueness === undefined ? undefined : uniqueness >= NEARLY_UNIQUE;
  return {
    table: table.name,
    name: field.name,
    isUnique,
    distinct: isUnique && isSample ? table.rows : filledDistinct(field),
    maxLength: field.maxLength,
    isNumber: parseFieldType(field.type).kind !== 'text',
  };
}
