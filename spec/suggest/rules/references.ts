import memoize from 'memoize';
import { spellField } from '../../expression/spelling.ts';
import type { SpecChange } from '../../mapping/edits/spec-change.ts';
import { findFieldMapping } from '../../mapping/find-mapping.ts';
import { profileNamed } from '../../mapping/input-profile.ts';
import type { SourceTable, TableMapping } from '../../mapping/spec.ts';
import { findByName, sameName } from '../../names/find-by-name.ts';
import { inputTable } from '../../relations/tables.ts';
import { type KeyName, keyName, rowName } from '../../relationships/key-names.ts';
import { idFieldOf } from '../../target/id-field.ts';
import { hasSpecialMembers } from '../../warehouse/special-members.ts';
import type { Knowledge } from '../knowledge.ts';
import { isGeneric } from '../ranking/precedents.ts';
import type { Candidate } from '../ranking/rank-fields.ts';
import { type RankedMapping, rankMapping } from '../ranking/rank-mapping.ts';
import { PERSON_LINK } from '../roles/links.ts';
import { keyColumn } from './keys.ts';
import type { Proposal } from './proposal.ts';

/** The natural key of a mapping, and what is still to be done to make it so. */
interface NaturalKey extends KeyName {
  readonly table: SourceTable;
  readonly row: string;
  /** Undefined for a key of several parts, or one that is computed. */
  readonly field?: string;
  readonly changes: readonly SpecChange[];
}

const MOST_PARENTS = 10;
const FAINT = 0.3;

export function proposeReference(
  knowledge: Knowledge,
  { mapping }: RankedMapping,
  { column, slot, score }: Candidate,
  table: string,
): Proposal {
  // Most fields of a table are faint candidates for each id, and not worth the search.
  const keys = score > FAINT ? keyFinderFor(knowledge)(table) : [];
  const { name } = column.field;
  const own = keys.length > 0 ? keyName(name) : undefined;
  const key =
    own &&
    keys.find(
      (each) => isRecorded(knowledge, mapping.from, name, each) ?? isNamedAfter(name, own, each),
    );
  // Every event has its person, whose mapping may come later. `check` then asks for it.
  const isAwaited = slot.role === PERSON_LINK && keys.length === 0;
  // An event whose visit or provider is unknown is still an event.
  const parent = findByName(knowledge.model.tables, table);
  const isNeverEmpty = slot.field.required || (parent && hasSpecialMembers(parent));
  const missing = isNeverEmpty ? undefined : 'empty';
  const isDay = parent?.kind === 'calendar' && column.stores.startsWith('date');
  return {
    summary: `reference to ${table}`,
    isSure: key !== undefined || isAwaited || isDay,
    rule: { kind: 'reference', table, ...(missing && { missing }) },
    changes: key?.changes,
  };
}

const keyFinderFor = memoize(
  (knowledge: Knowledge) => memoize((table: string) => findKeys(knowledge, table)),
  { cache: new WeakMap() },
);

function findKeys(knowledge: Knowledge, table: string): NaturalKey[] {
  const parents = knowledge.spec.mappings.filter(({ to }) => sameName(to, table));
  return parents
    .slice(0, MOST_PARENTS)
    .flatMap((mapping) => naturalKeyOf(knowledge, mapping, parents.length === 1) ?? []);
}

function naturalKeyOf(
  knowledge: Knowledge,
  mapping: TableMapping,
  isAlone: boolean,
): NaturalKey | undefined {
  const { spec, model } = knowledge;
  const table = inputTable(spec, mapping, model);
  const target = findByName(model.tables, mapping.to);
  if (!table || !target) return undefined;
  const keyOf = (field: string | undefined, changes: readonly SpecChange[]): NaturalKey => ({
    ...keyName(field ?? ''),
    table: { ...table, name: mapping.from },
    row: rowName(mapping.from),
    field,
    changes,
  });

  const drawn = findFieldMapping(mapping, idFieldOf(target, model)?.name ?? '')?.arrows ?? [];
  const [part, second] = mapping.key.length > 0 ? mapping.key : drawn.map(({ source }) => source);
  if (part !== undefined) {
    const field =
      findByName(table.fields, part) ?? table.fields.find(({ name }) => spellField(name) === part);
    return keyOf(second === undefined ? field?.name : undefined, []);
  }
  const ranked = isAlone ? rankMapping(knowledge, mapping) : undefined;
  const field = ranked && keyColumn(knowledge, ranked)?.field.name;
  return field
    ? keyOf(field, [{ kind: 'key', mapping: mapping.id, key: [spellField(field)] }])
    : undefined;
}

/** Whether the field holds the key, where it is of the same table or the scan found its parent there. */
function isRecorded(
  { profiles }: Knowledge,
  table: string,
  field: string,
  key: NaturalKey,
): boolean | undefined {
  if (key.field === undefined) return false;
  if (table === key.table.name) return sameName(field, key.field);
  const parent = profileNamed(profiles, table)?.relationships?.find(
    (it) => it.parent && sameName(it.fields.join(), field),
  )?.parent;
  return parent?.table === key.table.name ? sameName(parent.fields.join(), key.field) : undefined;
}

/** Two numbers for a person, such as an id and a chart number, are not the same key. */
function isNamedAfter(field: string, own: KeyName, key: NaturalKey): boolean {
  if (own.whole === key.whole) return !isGeneric(field);
  if (findByName(key.table.fields, field)) return false;
  const isOfRow = own.subject === key.row && [own.subject, ''].includes(key.subject);
  return (
    (isOfRow && (!own.isMarked || own.whole.endsWith(key.whole))) ||
    (key.whole === 'id' && own.whole.endsWith('id'))
  );
}
