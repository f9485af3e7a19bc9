import type { MeasuredTable } from '../disclosure/measurement.ts';
import { kindInReason } from '../disclosure/reasons.ts';
import type { Evidence, FieldProfile, Relationship, TableProfile } from '../profile/scan-report.ts';
import { isOwnKeyName, parentsByName } from './by-name.ts';
import { overlapOf, parentsByValues, type SketchedField } from './by-values.ts';
import { canBeKey, keyFacts } from './key-facts.ts';
import { keyName } from './key-names.ts';

interface Field extends SketchedField {
  /** No row is empty, and no two are alike. */
  readonly isDistinct: boolean;
  readonly isNamedAsId: boolean;
  readonly isDeclared: boolean;
}

const KIND_OF_ID = /^(?:person|staff|record|account or device) number$|^national id$/;

/**
 * The keys and foreign keys of each table. A constraint outranks a name, and a name the values,
 * unless they refute it. Without what the scan `measured`, names and counts are all there is.
 */
export function findRelationships(
  tables: readonly TableProfile[],
  measured: readonly MeasuredTable[] = [],
): Map<string, Relationship[]> {
  const fieldsOf = tables.map((table, at) => keyFields(table, measured[at]));
  const parents = findParents(fieldsOf.flat());
  const referred = new Set([...parents.values()].map(({ key }) => key));

  function asKey(field: Field): Relationship[] {
    const isNamed = isOwnKeyName(field) && (field.isDistinct || field.isUnique === undefined);
    const isSeen = field.isDistinct && (field.isNamedAsId || referred.has(field));
    // In a short table, a foreign key is often unique by chance.
    if (parents.has(field) || field.isDeclared || !(isNamed || isSeen)) return [];
    const foundBy: Evidence[] = isNamed ? ['name'] : [];
    return [{ fields: [field.name], foundBy: isSeen ? [...foundBy, 'values'] : foundBy }];
  }

  function asForeignKey(field: Field): Relationship[] {
    const { key, foundBy = [] } = parents.get(field) ?? {};
    if (!key) return [];
    return [{ fields: [field.name], parent: { table: key.table, fields: [key.name] }, foundBy }];
  }

  return new Map(
    tables.map(({ name }, at) => {
      const { primaryKey = [], foreignKeys = [] } = measured[at] ?? {};
      const own = fieldsOf[at] ?? [];
      const foundBy = ['constraint'] as const;
      const relationships = [
        ...(primaryKey.length > 0 ? [{ fields: primaryKey, foundBy }] : []),
        ...own.filter((field) => !primaryKey.includes(field.name)).flatMap(asKey),
        ...foreignKeys.map(({ columns, table, referenced }) => ({
          fields: columns,
          parent: { table, fields: referenced },
          foundBy,
        })),
        ...own.flatMap(asForeignKey),
      ];
      return [name, relationships];
    }),
  );
}

function findParents(fields: readonly Field[]): Map<Field, { key: Field; foundBy: Evidence[] }> {
  const parents = new Map<Field, { key: Field; foundBy: Evidence[] }>();
  for (const [child, key] of parentsByName(fields)) {
    const overlap = overlapOf(child, key);
    if (child.isDeclared || overlap === 'refutes') continue;
    parents.set(child, { key, foundBy: overlap ? ['name', 'values'] : ['name'] });
  }
  const open = fields.filter((field) => !field.isDeclared && !parents.has(field));
  // A postcode that seldom repeats is no key.
  const free = fields.filter((it) => !parents.has(it) && (it.isNamedAsId || it.isDistinct));
  for (const [child, key] of parentsByValues(open, free)) {
    parents.set(child, { key, foundBy: ['values'] });
  }
  return parents;
}

function keyFields(table: TableProfile, measured: MeasuredTable | undefined): Field[] {
  const { rows, rowsChecked = 0 } = table;
  const declared = new Set(measured?.foreignKeys?.flatMap(({ columns }) => columns));
  const [primary, second] = measured?.primaryKey ?? [];
  return table.fields.flatMap((field, at) => {
    if (!canBeKey(field)) return [];
    const facts = keyFacts(table, field);
    return {
      sketch: measured?.fields[at]?.content?.sketch,
      sampled: rows ? Math.min(1, rowsChecked / rows) : 1,
      isDistinct: rowsChecked > 1 && !field.fractionEmpty && field.uniqueCount === rowsChecked,
      isNamedAsId: isNamedAsId(field),
      isDeclared: declared.has(field.name),
      ...facts,
      isUnique: (field.name === primary && !second) || facts.isUnique,
    };
  });
}

function isNamedAsId({ name, disclosure }: FieldProfile): boolean {
  return keyName(name).isMarked || KIND_OF_ID.test(kindInReason(disclosure?.reason ?? '') ?? '');
}
