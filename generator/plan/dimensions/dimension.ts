import { type FieldType, parseFieldType, TEXT } from '../../../spec/target/field-type.ts';
import type { TargetField, TargetTable } from '../../../spec/target/target-model.ts';
import {
  fieldWithRole,
  hasVersions,
  isPrevious,
  previousOf,
} from '../../../spec/warehouse/dimensions/dimension-fields.ts';
import type { StagedMapping } from '../mappings/plan-mapping.ts';
import { pendingColumn, stageTable } from '../staged-rows.ts';
import type { Query, Statement, TableName } from '../tree/nodes.ts';

/** When a row of the source, or a kept version, says what it says. */
export const AT = '_at';
/** The last such time that earlier runs saw for the member. */
export const LATEST = '_latest';

/** The time before this row's, in its member's history. */
export const BEFORE = '_before';
/** The id that a version had before this run. */
export const KEPT_ID = '_kept_id';

export interface Attribute {
  readonly field: TargetField;
  /** Its staged column. A reference to the dimension itself holds a key there until the end. */
  readonly name: string;
  readonly type: FieldType;
  readonly isOwnReference: boolean;
  /** The dimension with versions that it references, where the row's own time chooses among them. */
  readonly follows?: TargetTable;
}

/** A dimension's fields by what a change does to them, and the statements that stage it so far. */
export class Dimension {
  readonly target: TargetTable;
  readonly id: TargetField;
  readonly own: readonly StagedMapping[];
  readonly effective?: TargetField;
  /** History 2. */
  readonly versioned: readonly Attribute[];
  /** Those that all of a member's versions have alike: history 1 and 3, and the natural key. */
  readonly overwritten: readonly Attribute[];
  readonly shifted: readonly { readonly current: Attribute; readonly previous: Attribute }[];
  readonly statements: Statement[] = [];

  constructor(target: TargetTable, id: TargetField, own: readonly StagedMapping[]) {
    this.target = target;
    this.id = id;
    this.own = own;
    this.effective = fieldWithRole(target, 'effective');
    const isAttribute = (field: TargetField): boolean =>
      field !== id &&
      !isPrevious(field, target) &&
      !['effective', 'end', 'current', 'inferred'].includes(field.role ?? '');
    const attributes = target.fields.filter(isAttribute).map((field) => this.#attribute(field));
    this.versioned = attributes.filter(({ field }) => field.history === 2);
    this.overwritten = attributes.filter(({ field }) => field.history !== 2);
    this.shifted = attributes.flatMap((current) => {
      const old = previousOf(current.field, target);
      return old ? [{ current, previous: attributeOf(old, current.isOwnReference) }] : [];
    });
  }

  /** Those that a mapping can fill. */
  get given(): Attribute[] {
    return [...this.versioned, ...this.overwritten];
  }

  get previous(): Attribute[] {
    return this.shifted.map(({ previous }) => previous);
  }

  store(role: string, query: Query, comment?: string): TableName {
    const table = stageTable(this.target.name, role);
    this.statements.push({ kind: 'store', table, query, comment });
    return table;
  }

  #attribute(field: TargetField): Attribute {
    const fills = this.own.flatMap(({ feed }) => feed.fills).filter((it) => it.field === field);
    const references = fills.filter((fill) => fill.kind === 'reference');
    const [first] = references;
    if (first?.table === this.target) return attributeOf(field, true);
    const hasOwnTime = references.some(({ written: { rule } }) => rule && 'at' in rule && rule.at);
    const isTimed = field.history !== 2 || first?.at !== undefined;
    const follows = first && hasVersions(first.table) && isTimed && !hasOwnTime;
    return { ...attributeOf(field, false), follows: follows ? first.table : undefined };
  }
}

function attributeOf(field: TargetField, isOwnReference: boolean): Attribute {
  return isOwnReference
    ? { field, name: pendingColumn(field.name), type: TEXT, isOwnReference }
    : { field, name: field.name, type: parseFieldType(field.type), isOwnReference };
}
