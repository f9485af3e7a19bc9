import { spellField } from '../expression/spelling.ts';
import type { SourceField, SourceTable } from '../mapping/spec.ts';
import { sameName } from '../names/find-by-name.ts';
import type { Relationship } from '../profile/scan-report.ts';
import type { StepOf } from './relation.ts';

type Proposal = Pick<StepOf<'join'>, 'on' | 'expect'>;

interface Columns {
  readonly table: string;
  readonly fields: readonly string[];
}

/** How to join `joined` to the rows, where the report has a foreign key between them. */
export function proposeJoin(
  rows: SourceTable,
  joined: SourceTable,
  alias: string,
  relationships: ReadonlyMap<string, readonly Relationship[]>,
): Proposal | undefined {
  function between(left: Columns, right: Columns, expect: Proposal['expect']): Proposal[] {
    const terms = left.fields.map((field, at) => {
      const own = nameIn(rows, left.table, field);
      const other = nameIn(joined, right.table, right.fields[at] ?? '');
      return own && other && `${spellField(own)} = ${spellField(`${alias}.${other}`)}`;
    });
    return terms.every(Boolean) ? [{ on: terms.join(' and '), expect }] : [];
  }

  const keys = [...relationships].flatMap(([table, own]) =>
    own.flatMap(({ fields, parent }) => (parent ? [{ child: { table, fields }, parent }] : [])),
  );
  return [
    ...keys.flatMap(({ child, parent }) => between(child, parent, 'many-to-one')),
    ...keys.flatMap(({ child, parent }) => between(parent, child, 'one-to-many')),
  ][0];
}

/** What a source field is called among these rows, if they have it. */
function nameIn(rows: SourceTable, table: string, field: string): string | undefined {
  const isIt = ({ name, origin }: SourceField): boolean =>
    sameName(origin?.table ?? rows.name, table) && sameName(origin?.field ?? name, field);
  return rows.fields.find(isIt)?.name;
}
