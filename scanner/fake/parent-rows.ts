import { keyName } from '../../spec/relationships/key-names.ts';
import { isOneToOne, type Link, modelOf, type PlannedField } from './plan.ts';
import { drawListed, listedValues } from './values/listed.ts';

/** The row of the parent that a row refers to. */
export type ParentRow = (row: number) => number;

/** The values that a key's first rows get: those that its children list, and its own. */
export function knownKeys(key: PlannedField): string[] {
  const listed = [...key.children, key].flatMap(({ field }) => listedValues(field));
  const values = listed.sort((a, b) => b.count - a.count).map(({ value }) => value.trim());
  return [...new Set(values)].slice(0, key.owner.rows);
}

/** `following` are the links whose rows wait for this one. */
export function parentRows(link: Link, following: readonly Link[] = []): ParentRow {
  if (isOneToOne(link)) return (row) => row;
  const own = drawParent(link);
  if (listedValues(link.fields[0].field).length > 0 || following.includes(link)) return own;

  // A condition's patient is the patient of its encounter.
  const { links } = link.fields[0].owner;
  const isOnly = (it: Link, among: readonly Link[]): boolean =>
    among.every((other) => other === it || other.parent !== it.parent);
  for (const through of links) {
    const { parent } = through;
    if (parent === link.parent || parent === link.fields[0].owner || following.includes(through))
      continue;
    const onward = parent.links.find(
      (it) =>
        it.parent === link.parent &&
        (nameOf(it) === nameOf(link) || (isOnly(it, parent.links) && isOnly(link, links))),
    );
    if (!onward || leadsTo(link, through)) continue;
    const [first, second] = [through, onward].map((it) => parentRows(it, [...following, link]));
    if (first && second) return (row) => second(first(row));
  }
  return own;
}

/** Where two parents refer to each other, neither follows from the other. */
function leadsTo(link: Link, other: Link): boolean {
  return (
    link.parent.links.some(({ parent }) => parent === other.parent) &&
    link.parent.rows >= other.parent.rows
  );
}

function nameOf({ fields: [{ field }] }: Link): string {
  return keyName(field.name).subject;
}

/** A listed value leads to the parent's row that has it. */
function drawParent({ fields: [child], keys: [key], parent }: Link): ParentRow {
  const chance = child.chances('parent');
  const anyRow: ParentRow = (row) => Math.floor(chance(row) * parent.rows);
  const values = listedValues(child.field);
  if (!key?.isUnique || key.link || values.length === 0) return anyRow;

  const rowOf = new Map(knownKeys(key).map((value, row) => [value, row]));
  const listed = values.filter(({ value }) => rowOf.has(value.trim()));
  const rows = listed.map(({ value }) => rowOf.get(value.trim()));
  const draw = drawListed(modelOf(child), listed, false);
  return (row) => rows[draw(row)] ?? anyRow(row);
}
