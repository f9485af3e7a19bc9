import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { renderDdl } from '../../host/generate/sql.ts';
import { ward } from '../kept-tables/ward.ts';
import { needSqlglot } from '../needs.ts';
import { HOSPITAL } from '../star-loads/hospital.ts';
import { starParts } from '../star-loads/star.ts';
import { CASES } from './cases.ts';
import { scriptOf } from './script-of.ts';

// No server of these runs here. sqlglot is lenient, so it finds slips and proves nothing.

const python = needSqlglot();
const PARSER = fileURLToPath(new URL('./parse.py', import.meta.url));
/** By sqlglot's name for them. */
const DIALECTS = {
  tsql: ['sqlserver', 'synapse'],
  oracle: ['oracle'],
  bigquery: ['bigquery'],
  redshift: ['redshift'],
  snowflake: ['snowflake'],
};
const LACKED = { sqlserver: /regexp_/, synapse: /regexp_|md5|sha256/ };

/** The client's own lines, and the procedural wrappers and JSON options that sqlglot does not know. */
const NOT_SQL =
  /^(\\set|:on error|GO$|\/$|whenever|set (define|sql)|if object_id|if not exists \(select 1 from sys\.columns|if indexproperty|rename object.*).*|^begin\n[\s\S]*?^end;| error on error| format json with wrapper/gm;

/** The same spec without the fields that the dialect cannot fill. */
function without(lacked, parts) {
  const isKept = ([, rule]) => !lacked?.test(rule.expression ?? '');
  const mappings = parts.mappings.map(({ fields, ...mapping }) => ({
    ...mapping,
    fields: fields && Object.fromEntries(Object.entries(fields).filter(isKept)),
  }));
  return { ...parts, mappings };
}

/** Most statements differ from an earlier one only in their names. It adds to `shapes`. */
function withNewShapes(statements, shapes) {
  return statements.filter((statement) => {
    const shape = statement.replace(/".*?"|`.*?`|\[.*?\]|'.*?'|\d/g, '');
    const isNew = !shapes.has(shape);
    shapes.add(shape);
    return isNew;
  });
}

async function scriptsIn(dialect) {
  const scripts = { ddl: await scriptOf({ mappings: [] }, dialect, {}, renderDdl) };
  const wanted = dialect === 'oracle' ? /^(every|text|concepts)/ : /^(every|text|concepts|the en)/;
  for (const name of Object.keys(CASES).filter((it) => wanted.test(it))) {
    scripts[name] = await scriptOf(without(LACKED[dialect], CASES[name].parts), dialect);
  }
  for (const [name, yaml] of Object.entries({ kept: ward(), dimensions: HOSPITAL })) {
    scripts[name] = await scriptOf(starParts(yaml), dialect);
  }
  return scripts;
}

test.skipIf(!python).for(Object.keys(DIALECTS))(
  'sqlglot parses the scripts for %s',
  async (read) => {
    const shapes = new Set();
    const asked = {};
    for (const dialect of DIALECTS[read]) {
      for (const [name, sql] of Object.entries(await scriptsIn(dialect))) {
        const statements = sql.replace(NOT_SQL, '').split(/(?<=^(?!\s*--).*;)\n/m);
        asked[`${dialect}: ${name}`] = [read, withNewShapes(statements, shapes).join('\n')];
      }
    }
    const input = JSON.stringify(asked);
    expect(JSON.parse(execFileSync(python, [PARSER], { input, encoding: 'utf8' }))).toEqual({});
  },
);
