import memoize from 'memoize';
import { holdsSourceConcepts } from '../../concepts/concept-field.ts';
import type { TargetField, TargetTable } from '../../target/target-model.ts';
import { naturalKeysOf } from '../../warehouse/dimensions/dimension-fields.ts';
import { takesNoRule } from '../../warehouse/filled-by-warren.ts';
import { type Meaning, parseMeanings } from '../lexicon/meanings.ts';
import { readName } from '../reading/read-name.ts';
import { readTableName } from '../reading/read-table-name.ts';
import { DATE_ROLES } from './dates.ts';
import { DRUG_ROLES } from './drugs.ts';
import { EVENT_ROLES } from './events.ts';
import { LINK_ROLES } from './links.ts';
import { PAYMENT_ROLES } from './payments.ts';
import { PEOPLE_ROLES } from './people.ts';
import { type Role, subjectOf } from './role.ts';
import { soughtName } from './star-names.ts';

/** The CDM keeps one fact in several fields, which its suffixes tell apart. */
export type Form = 'source-concept' | 'concept' | 'source-value' | 'datetime' | 'time' | 'plain';

export interface Slot {
  readonly field: TargetField;
  readonly form: Form;
  /** What a source field of the same name is called, without case and separators. */
  readonly namesakes: readonly string[];
  /** None in a custom model, and for the CDM's rarely mapped fields. */
  readonly role?: Role;
}

export interface Cue {
  /** A name must have one meaning of each term. */
  readonly terms: readonly (readonly Meaning[])[];
  readonly meanings: ReadonlySet<Meaning>;
  readonly weight: number;
}

/** A role as it is in one table. */
export interface CastRole {
  readonly role: Role;
  readonly cues: readonly Cue[];
  readonly allows: ReadonlySet<Meaning>;
}

interface TableSlots {
  readonly slots: readonly Slot[];
  /** What the table's name says that it is about. */
  readonly subjects: readonly Meaning[];
}

const ROLES = [
  ...PEOPLE_ROLES,
  ...LINK_ROLES,
  ...DATE_ROLES,
  ...EVENT_ROLES,
  ...DRUG_ROLES,
  ...PAYMENT_ROLES,
];

const FORMS: readonly (readonly [Form, RegExp])[] = [
  ['concept', /concept_id$/],
  ['source-value', /source_value$/],
  ['datetime', /datetime$/],
  ['time', /_time$/],
];

export const slotsOf = memoize(findSlots, { cache: new WeakMap() });

/** Whether the table follows the CDM's conventions, as its extensions and old versions do too. */
export function followsCdm({ name, fields }: TargetTable): boolean {
  const hasSuffix = fields.some((field) => /(concept_id|source_value)$/i.test(field.name));
  return hasSuffix || /^(drug|procedure|visit|device)_cost$/i.test(name);
}

function findSlots(table: TargetTable): TableSlots {
  const tableName = table.name.toLowerCase();
  const roles = followsCdm(table) ? ROLES : [];
  const isSurrogate = (field: TargetField): boolean =>
    !!field.primaryKey && !field.role && naturalKeysOf(table).length === 1;
  const open = table.fields.filter((field) => !takesNoRule(field, table) && !isSurrogate(field));
  const slots = open.map((field): Slot => {
    const name = field.name.toLowerCase();
    const form = formOf(field);
    const role = roles.find(({ fields }) => fields.test(`${tableName}.${name}`));
    const namesakes = [field.name, soughtName(field)].map((it) => readName(it).joined);
    return { field, form, namesakes, role };
  });
  const { subjects } = readTableName({ name: table.name, fields: [] });
  return { slots, subjects };
}

function formOf(field: TargetField): Form {
  if (holdsSourceConcepts(field)) return 'source-concept';
  return FORMS.find(([, suffix]) => suffix.test(field.name.toLowerCase()))?.[0] ?? 'plain';
}

/** Apart from `slotsOf`, since only the table that is being ranked needs its cues read. */
export const rolesOf = memoize(
  (table: TargetTable): readonly CastRole[] => {
    const present = new Set(slotsOf(table).slots.flatMap(({ role }) => role ?? []));
    return [...present].map((role) => cast(role, subjectOf(table.name.toLowerCase())));
  },
  { cache: new WeakMap() },
);

function cast(role: Role, subject: string): CastRole {
  const allows = new Set(parseMeanings(role.allows?.replaceAll('@', subject) ?? ''));
  return { role, cues: parseCues(role.cues.replaceAll('@', subject)), allows };
}

export function parseCues(text: string): Cue[] {
  return text.split(',').map((cue) => {
    const words = cue.trim().split(/\s+/);
    const terms = words.slice(0, -1).map(parseMeanings);
    return { terms, meanings: new Set(terms.flat()), weight: Number(words.at(-1)) / 100 };
  });
}
