import { NO_NOTES, type Notes } from '../mapping/spec.ts';
import { findByName } from '../names/find-by-name.ts';
import type { RiahItem, RiahProject, RiahTable } from './riah-project.ts';

const PACKAGE = 'org.ohdsi.rabbitInAHat.dataModel';

/** Gives an object the same number each time, for `@id` and `@ref`. */
type IdOf = (item: object) => number;

/**
 * The object graph as json-io reads it. Profile values and measures are left out, and
 * Rabbit-in-a-Hat gives them its defaults. Every arrow's ends must be among the tables.
 */
export function writeProject(project: RiahProject): object {
  const ids = new Map<object, number>();
  const idOf: IdOf = (item) => {
    const id = ids.get(item) ?? ids.size + 1;
    ids.set(item, id);
    return id;
  };
  const arrow = (from: RiahItem, to: RiahItem, notes: Notes): object => ({
    '@type': `${PACKAGE}.ItemToItemMap`,
    sourceItem: { '@ref': idOf(from) },
    cdmItem: { '@ref': idOf(to) },
    comment: notes.comment,
    logic: notes.logic,
    isCompleted: notes.completed,
  });

  const mappings = project.mappings.map((mapping) => {
    const from = endNamed(project.source, mapping.from);
    const to = endNamed(project.target, mapping.to);
    const arrows = mapping.arrows.map((each) =>
      arrow(endNamed(from.fields, each.from), endNamed(to.fields, each.to), each),
    );
    return { arrow: arrow(from, to, mapping), key: arrow(from, to, NO_NOTES), arrows };
  });
  return {
    '@type': `${PACKAGE}.ETL`,
    sourceDb: database(project.source, '', idOf),
    cdmDb: database(project.target, project.modelName, idOf),
    tableToTableMaps: list(mappings.map((mapping) => mapping.arrow)),
    tableMapToFieldToFieldMaps: {
      '@type': 'java.util.HashMap',
      ...(mappings.length > 0 && {
        '@keys': mappings.map((mapping) => mapping.key),
        '@items': mappings.map((mapping) => list(mapping.arrows)),
      }),
    },
  };
}

function endNamed<Item extends RiahItem>(items: readonly Item[], name: string): Item {
  const item = findByName(items, name);
  if (!item) throw new Error(`An arrow ends at "${name}", which has no stand-in.`);
  return item;
}

function database(tables: readonly RiahTable[], dbName: string, idOf: IdOf): object {
  const item = (type: string, each: RiahItem): object => ({
    '@id': idOf(each),
    '@type': `${PACKAGE}.${type}`,
    name: each.name,
    description: each.description,
    comment: each.comment,
  });
  const written = tables.map((table) => ({
    ...item('Table', table),
    db: { '@ref': idOf(tables) },
    isStem: table.stem,
    fields: list(
      table.fields.map((field) => ({
        ...item('Field', field),
        table: { '@ref': idOf(table) },
        type: field.type,
        isNullable: !field.required,
        isStem: table.stem,
      })),
    ),
  }));
  return { '@id': idOf(tables), tables: list(written), dbName };
}

function list(items: readonly object[]): object {
  return { '@type': 'java.util.ArrayList', ...(items.length > 0 && { '@items': items }) };
}
