import { DATETIME, parseFieldType } from '../../../spec/target/field-type.ts';
import type { TargetField } from '../../../spec/target/target-model.ts';
import { isRequired } from '../../../spec/target/target-model.ts';
import { NOT_APPLICABLE, UNKNOWN } from '../../../spec/warehouse/special-members.ts';
import { ID, KEY } from '../staged-rows.ts';
import type { Join, Scalar, Select, TableName } from '../tree/nodes.ts';
import {
  all,
  call,
  choose,
  column,
  converted,
  equal,
  flagLiteral,
  integer,
  isNotNull,
  isNull,
} from '../tree/scalars.ts';
import { targetTable } from '../tree/tables.ts';
import type { Attribute, Dimension } from './dimension.ts';
import { FROM, isValidAt, LATE, sameMember, TO, versionsTable } from './member-tables.ts';
import { placeholder } from './special-rows.ts';

interface MemberParts {
  readonly numbered: TableName;
  readonly latest: TableName;
  /** For each of the dimension's `shifted`. */
  readonly previous: readonly TableName[];
  /** The late members that the dimension's references to itself ask for. */
  readonly proposed?: TableName;
}

/** The versions of the members whose rows have arrived, with every field. */
export function finishedMembers(dimension: Dimension, parts: MemberParts): Select {
  const { target, id } = dimension;
  const joins: Join[] = [];
  const byMember = (table: TableName, as: string): string => {
    joins.push({ kind: 'left', input: { table, as }, on: sameMember(as, '_version') });
    return as;
  };
  const latest = byMember(parts.latest, '_values');
  const holders = new Map<Attribute, string>([
    ...dimension.versioned.map((each) => [each, '_version'] as const),
    ...dimension.overwritten.map((each) => [each, latest] as const),
    ...dimension.previous.flatMap((each, at) =>
      parts.previous[at] ? [[each, byMember(parts.previous[at], `_old_${at}`)] as const] : [],
    ),
  ]);

  const ownId = ({ field }: Attribute, key: Scalar): Scalar => {
    const [found, late] = [`${field.name} lookup`, `${field.name} late`];
    const isValid =
      field.history === 2 ? isValidAt(column(FROM, '_version'), found) : isNull(column(TO, found));
    const versions = { table: versionsTable(target.name), as: found };
    joins.push({ kind: 'left', input: versions, on: all(equal(column(KEY, found), key), isValid) });
    if (!parts.proposed) return column(ID, found);
    const proposed = { table: parts.proposed, as: late };
    joins.push({ kind: 'left', input: proposed, on: equal(column(KEY, late), key) });
    return call('coalesce', column(ID, found), column(ID, late));
  };
  const attributeValue = (attribute: Attribute, of: string): Scalar => {
    const { field, name, isOwnReference } = attribute;
    const value = isOwnReference ? ownId(attribute, column(name, of)) : column(name, of);
    const isOld = dimension.previous.includes(attribute);
    if (isOwnReference || (isOld && field.references)) {
      return call('coalesce', value, integer(NOT_APPLICABLE));
    }
    const stopgap = placeholder(field, target, isOld ? NOT_APPLICABLE : UNKNOWN);
    return isRequired(field) ? call('coalesce', value, stopgap) : value;
  };
  const filling = (field: TargetField): Scalar => {
    const [attribute, of] = [...holders].find(([each]) => each.field === field) ?? [];
    if (attribute && of) return attributeValue(attribute, of);
    return field === id ? column(ID, '_version') : versionValue(field, dimension);
  };
  return {
    kind: 'select',
    columns: target.fields.map((field) => ({ name: field.name, value: filling(field) })),
    from: { table: parts.numbered, as: '_version' },
    joins,
  };
}

function versionValue(field: TargetField, { target }: Dimension): Scalar {
  const type = parseFieldType(field.type);
  const end = column(TO, '_version');
  switch (field.role) {
    case 'effective':
      return converted(column(FROM, '_version'), DATETIME, type);
    case 'end':
      return call('coalesce', converted(end, DATETIME, type), placeholder(field, target, UNKNOWN));
    case 'current':
      return choose(
        [{ when: isNull(end), result: flagLiteral(true, type) }],
        flagLiteral(false, type),
      );
    default:
      return flagLiteral(false, type);
  }
}

/** The late members of earlier runs whose rows have still not arrived. */
export function waitingMembers({ target, id }: Dimension): Select {
  const filling = (field: TargetField): Scalar => {
    const type = parseFieldType(field.type);
    if (field.role === 'inferred') return flagLiteral(true, type);
    const isKept = field === id || field.role === 'natural key';
    return isKept ? column(field.name, '_kept') : placeholder(field, target, UNKNOWN);
  };
  return {
    kind: 'select',
    columns: target.fields.map((field) => ({ name: field.name, value: filling(field) })),
    from: { table: targetTable(target.name), as: '_kept' },
    joins: [
      {
        kind: 'inner',
        input: { table: versionsTable(target.name), as: '_version' },
        on: equal(column(ID, '_version'), column(id.name, '_kept')),
      },
    ],
    where: isNotNull(column(LATE, '_version')),
  };
}
