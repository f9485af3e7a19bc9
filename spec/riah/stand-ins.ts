import { findByName } from '../names/find-by-name.ts';
import type { RiahField, RiahItem, RiahProject, RiahTable } from './riah-project.ts';

// Rabbit-in-a-Hat cannot show an arrow that lacks an end. So an orphan's missing table or field is
// exported as a stand-in, which its description gives away and an import takes out again.

const STAND_IN = 'Gone from this side. Warren lists it only to keep what is attached to it.';

export function withStandIns(project: RiahProject): RiahProject {
  const source = project.source.map((table) => ({ ...table, fields: [...table.fields] }));
  const target = project.target.map((table) => ({ ...table, fields: [...table.fields] }));
  for (const mapping of project.mappings) {
    const from = tableIn(source, mapping.from);
    const to = tableIn(target, mapping.to);
    for (const arrow of mapping.arrows) {
      fieldIn(from.fields, arrow.from);
      fieldIn(to.fields, arrow.to);
    }
  }
  return { ...project, source, target };
}

export function withoutStandIns(project: RiahProject): RiahProject {
  const real = (tables: readonly RiahTable[]): RiahTable[] =>
    tables.filter(isReal).map((table) => ({ ...table, fields: table.fields.filter(isReal) }));
  return { ...project, source: real(project.source), target: real(project.target) };
}

/** One that someone has since commented on stays, so that the comment does. */
function isReal(item: RiahItem & { readonly fields?: readonly RiahItem[] }): boolean {
  return item.description !== STAND_IN || item.comment !== '' || !!item.fields?.some(isReal);
}

type OpenTable = RiahTable & { readonly fields: RiahField[] };

function tableIn(tables: OpenTable[], name: string): OpenTable {
  const existing = findByName(tables, name);
  if (existing) return existing;
  const standIn = { name, description: STAND_IN, comment: '', stem: false, fields: [] };
  tables.push(standIn);
  return standIn;
}

function fieldIn(fields: RiahField[], name: string): void {
  if (findByName(fields, name)) return;
  fields.push({ name, description: STAND_IN, comment: '', type: '', required: false });
}
