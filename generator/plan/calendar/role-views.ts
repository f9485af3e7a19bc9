import { uniqBy } from 'es-toolkit/array';
import { sameName } from '../../../spec/names/find-by-name.ts';
import { namesOf } from '../../../spec/names/named.ts';
import { idFieldOf } from '../../../spec/target/id-field.ts';
import type { TargetModel, TargetTable } from '../../../spec/target/target-model.ts';
import type { PlannedView } from '../plan.ts';
import { column, passOn } from '../tree/scalars.ts';
import { targetTable } from '../tree/tables.ts';

/** The table under each name that a reference gives it, so that a tool can join it once for each role. */
export function roleViews(table: TargetTable, model: TargetModel): PlannedView[] {
  const names = model.tables
    .flatMap(({ fields }) => fields.filter(({ view }) => view))
    .flatMap(({ view, references }) =>
      view && references && sameName(references.table, table.name) ? view : [],
    );
  const id = idFieldOf(table, model);
  const query = {
    kind: 'select',
    columns: passOn(namesOf(table.fields)),
    from: { table: targetTable(table.name) },
    orderBy: id && [column(id.name)],
  } as const;
  return uniqBy(names, (name) => name.toLowerCase()).map((name) => ({ name, query }));
}
