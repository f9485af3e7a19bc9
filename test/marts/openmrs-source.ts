import { readFileSync } from 'node:fs';
import { escape as literal } from 'mysql2';
import { parseRecords } from '../csv.ts';

/** SQL that makes each file a table with all the columns and types of OpenMRS 2.8, where true is 1. */
export function openmrsTables(files, schemaFile) {
  const schema = parseRecords(readFileSync(schemaFile, 'utf8'));
  return Object.entries(files)
    .flatMap(([file, text]) => {
      const table = file.replace('.csv', '');
      const columns = schema.filter((each) => each.table === table);
      const value = (row, { column, type }) => {
        const given = row[column] || null;
        return literal(type === 'BOOLEAN' && given ? Number(['1', 'true'].includes(given)) : given);
      };
      const definitions = columns.map(
        ({ column, type }) => `\`${column}\` ${type.replace('CLOB', 'longtext')} null`,
      );
      const rows = parseRecords(text).map((row) => `(${columns.map((each) => value(row, each))})`);
      return [
        `drop table if exists \`${table}\``,
        `create table \`${table}\` (${definitions})`,
        `insert into \`${table}\` values ${rows}`,
      ];
    })
    .join(';\n');
}
