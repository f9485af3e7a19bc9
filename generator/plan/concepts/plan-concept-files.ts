import { chunk } from 'es-toolkit/array';
import type { CodeMapping, ConceptFiles } from '../../../spec/concepts/concept-file.ts';
import { INTEGER, TEXT } from '../../../spec/target/field-type.ts';
import { stageTable } from '../staged-rows.ts';
import type { ColumnDefinition, Scalar, Statement, TableName } from '../tree/nodes.ts';
import { integer, literal, passOn, text } from '../tree/scalars.ts';
import { CODE, CONCEPT, CONCEPT_DOMAIN, ROLE, VOCABULARY } from './lookup-columns.ts';

const COLUMNS: readonly ColumnDefinition[] = [
  { name: CODE, type: TEXT },
  { name: VOCABULARY, type: TEXT },
  { name: ROLE, type: TEXT },
  { name: CONCEPT, type: INTEGER },
  { name: CONCEPT_DOMAIN, type: TEXT },
];
/** Databases limit the length of a statement. */
const ROWS_PER_STATEMENT = 1000;

export function conceptFileTable(path: string): TableName {
  return stageTable(path, 'mappings');
}

/** The files' rows are part of the plan, so that an exported script needs nothing beside it. */
export function planConceptFiles(files: ConceptFiles): Statement[] {
  const names = COLUMNS.map(({ name }) => name);
  return [...files].flatMap(([path, { mappings }]): Statement[] => {
    const table = conceptFileTable(path);
    const comment = `The mappings of ${path} that count.`;
    const inserts = chunk(mappings.map(rowOf), ROWS_PER_STATEMENT).map((rows): Statement => {
      const from = { rows, columns: names, as: '_file' };
      return { kind: 'insert', table, query: { kind: 'select', columns: passOn(names), from } };
    });
    return [
      { kind: 'create-table', table, columns: COLUMNS, ifExists: 'replace', comment },
      ...inserts,
    ];
  });
}

function rowOf({ code, vocabulary, role, concept, domain }: CodeMapping): Scalar[] {
  const optional = (value?: string): Scalar => literal(value ?? null, TEXT);
  return [text(code), optional(vocabulary), text(role), integer(concept), optional(domain)];
}
