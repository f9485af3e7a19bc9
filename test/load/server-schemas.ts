import { needMariadb, needPostgresql, startMariadb, startPostgresql } from '../database-servers.ts';

export const SERVERS = [
  {
    name: 'PostgreSQL',
    isThere: needPostgresql(),
    start: startPostgresql,
    create: (schema) => `create schema ${schema}`,
    urlOf: (url, schema) => `${url}?schema=${schema}`,
    text: (value) => `'${value.replaceAll("'", "''")}'`,
    tableOptions: '',
    singleFloat: 'real',
    person: 'born::text, alive::int',
    waiting: "select 1 from pg_stat_activity where wait_event_type = 'Lock'",
  },
  {
    name: 'MariaDB',
    isThere: needMariadb(),
    start: startMariadb,
    create: (schema) => `create database ${schema}; grant all on ${schema}.* to reader@'127.0.0.1'`,
    urlOf: (url, schema) => url.replace(/clinic$/, schema),
    text: (value) => `_utf8mb4 x'${Buffer.from(value).toString('hex')}'`,
    tableOptions: 'charset utf8mb4',
    singleFloat: 'float',
    person: 'cast(born as char) as born, alive + 0 as alive',
    waiting: "select 1 from information_schema.processlist where state like 'Waiting for table%'",
  },
];

/** Makes a schema with these tables, each a header and its rows. In `ask`, `$` stands for its name. */
export async function createSchema(kind, server, name, tables) {
  const statements = Object.entries(tables).flatMap(([table, rows]) =>
    tableStatements(kind, `${name}.${table}`, rows),
  );
  await server.query([kind.create(name), ...statements].join(';'));
  const ask = (sql) => server.query(sql.replaceAll('$', name));
  const listing = "select table_name as n from information_schema.tables where table_schema = '$'";
  return {
    name,
    url: kind.urlOf(server.url, name),
    ask,
    persons: () => ask(`select person_id, name, kg, ${kind.person} from $.person order by 1`),
    tables: async () => (await ask(listing)).map(({ n }) => n).sort(),
  };
}

function tableStatements(kind, table, [header, ...rows]) {
  const isId = (column) => column.startsWith('concept_id');
  const columns = header.map((column) => `${column} ${isId(column) ? 'integer' : 'text'}`);
  const literal = (value, at) => (isId(header[at]) ? value : kind.text(value));
  return [
    `create table ${table} (${columns}) ${kind.tableOptions}`,
    `insert into ${table} values ${rows.map((row) => `(${row.map(literal)})`)}`,
  ];
}
