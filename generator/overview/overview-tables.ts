import { groupsByKey } from '../../spec/group-by.ts';
import type { SourceTable, Spec } from '../../spec/mapping/spec.ts';
import { orderedTargetTables } from '../../spec/mapping/target-order.ts';
import { findByName } from '../../spec/names/find-by-name.ts';
import type { TargetModel } from '../../spec/target/target-model.ts';
import { csvText } from '../csv-text.ts';
import type { GeneratedFile } from '../generated-file.ts';
import { type FieldLink, fieldLinks } from '../lineage/field-links.ts';
import { knownSource } from '../lineage/known-source.ts';
import { type FieldName, fieldKey } from '../lineage/lineage.ts';

type Rows = string[][];

const MAPPING_COLUMNS = ['Mapped?', 'Number of mappings', 'Mappings'];

/** Under Rabbit-in-a-Hat's file names and columns. */
export function overviewTables(spec: Spec, model: TargetModel): GeneratedFile[] {
  const links = fieldLinks(spec, model);
  return [
    csvFile('source_fields.csv', sourceFields(knownSource(spec, model), links)),
    csvFile('target_fields.csv', targetFields(spec, model, links)),
    csvFile('table_mappings.csv', tableMappings(spec, links)),
  ];
}

function csvFile(name: string, rows: Rows): GeneratedFile {
  return { name, content: csvText(rows) };
}

function sourceFields(tables: readonly SourceTable[], links: readonly FieldLink[]): Rows {
  const linksOf = groupsByKey(links, ({ source }) => source && fieldKey(source));
  return [
    ['Source Table', 'Source Field', 'Type', 'Comment', ...MAPPING_COLUMNS],
    ...tables.flatMap(({ name: table, fields }) =>
      fields.map(({ name: field, type, comment }) => {
        const targets = linksOf
          .get(fieldKey({ table, field }))
          ?.map(({ target }) => dotted(target));
        return [table, field, type, comment, ...mappingCells(targets)];
      }),
    ),
  ];
}

function targetFields(spec: Spec, model: TargetModel, links: readonly FieldLink[]): Rows {
  const linksOf = groupsByKey(links, ({ target }) => fieldKey(target));
  return [
    ['Target Table', 'Target Field', 'Required?', 'Comment', ...MAPPING_COLUMNS],
    ...orderedTargetTables(spec, model).flatMap(({ name: table, fields }) => {
      const notes = findByName(spec.targetNotes, table)?.fields ?? [];
      return fields.map(({ name: field, required }) => {
        const sources = linksOf
          .get(fieldKey({ table, field }))
          ?.map(({ source, mapping }) => (source ? dotted(source) : `(rule in ${mapping.id})`));
        const comment = findByName(notes, field)?.comment ?? '';
        return [table, field, required ? '*' : '', comment, ...mappingCells(sources)];
      });
    }),
  ];
}

function tableMappings(spec: Spec, links: readonly FieldLink[]): Rows {
  const linksOf = groupsByKey(links, ({ mapping }) => mapping.id);
  return [
    ['Source Table', 'Target Table', 'Comment', 'Logic', 'Number of field mappings'],
    ...spec.mappings.map((mapping) => {
      const { id, from, to, comment, logic } = mapping;
      return [from, to, comment, logic, String(linksOf.get(id)?.length ?? 0)];
    }),
  ];
}

function mappingCells(others: readonly string[] | undefined): string[] {
  return others ? ['X', String(others.length), others.join(',')] : ['', '', ''];
}

function dotted({ table, field }: FieldName): string {
  return `${table}.${field}`;
}
