import { execFileSync } from 'node:child_process';
import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import times from 'es-toolkit/compat/times';
import { withDuckDb } from '../../engines/duckdb/duckdb.ts';
import { generateEntities } from '../../examples/opensrp/generate/entities.ts';
import { LIMITS } from '../../spec/limits/limits.ts';
import { startOpenSrp } from '../entities/opensrp-server.ts';
import { sasFile } from '../fuzz/sas-file.ts';
import { inlineRow, workbookOf } from '../fuzz/workbook-of.ts';
import { needPublicData } from '../needs.ts';
import { large } from './trial.ts';

const scan = (name, content) => ({
  files: { [name]: content },
  command: `scan ${name} --out r.xlsx`,
});
const sheet = async (parts) => scan('a.xlsx', await workbookOf(parts));
const report = (content) => ({ files: { 'r.xlsx': content }, command: 'report r.xlsx' });
const inFull = (content) => ({ ...report(content), command: 'report r.xlsx --json' });
const searching = (zip) => ({
  files: { 'v.zip': zip },
  command: 'concepts male --vocabulary v.zip',
});

/** The long cell lies beyond the first rows, which are read in another way. */
const parquetWith = (bytes) => (path) =>
  withDuckDb((db) =>
    db.run(`copy (select range as id, repeat('x', if(range = 5000, ${bytes}, 1)) as note from range(6000))
      to '${path}' (format parquet)`),
  );

/** Nothing that the tests use writes Access files, so a small one gets empty pages. */
const accessOf = (bytes) => (path) => {
  writeFileSync(path, readFileSync(join(needPublicData(), 'access', 'V2007-test.accdb')));
  truncateSync(path, bytes - (bytes % 4096));
};

/** The archive says that this part unpacks to that many bytes. */
function declaring(bytes, part, size) {
  bytes.writeUInt32LE(size, bytes.lastIndexOf(part) - 22);
  return bytes;
}

const entities = (content, json = true, source = 'in') => ({
  files: {
    'in/e.json': content,
    'spec.yaml': JSON.stringify({
      version: 1,
      target: { name: 'm', tables: [{ name: 't', fields: [{ name: 'x', type: 'text' }] }] },
      source: [{ name: 'e.json', json }],
      mappings: [{ from: 'e.json', to: 't', fields: { x: 'length(json)' } }],
    }),
  },
  command: `run spec.yaml --source ${source} --out out`,
});

/** A server on loopback whose first page is the text, padded with megabytes of spaces. */
async function polling(text, megabytes = 0) {
  const body = Buffer.concat([gzipSync(text), ...Array(megabytes).fill(gzipSync(' '.repeat(1e6)))]);
  const interfere = (response, { number }) =>
    number === 1 && response.writeHead(200, { 'content-encoding': 'gzip' }).end(body);
  const { url } = await startOpenSrp({ e: [] }, { interfere });
  return entities('', { endpoint: 'rest/e' }, url);
}

/** The events of the OpenSRP example, again and again with later versions. */
function pageOfEvents(bytes) {
  const { event } = generateEntities({ families: 200, seed: 1, rounds: 0 });
  const texts = [];
  for (let size = 1; size <= bytes; size += Buffer.byteLength(texts.at(-1)) + 1) {
    const at = texts.length;
    texts.push(JSON.stringify({ ...event[at % event.length], _id: `e${at}`, serverVersion: at }));
  }
  return `[${texts.slice(0, -1)}]`;
}

/** Python writes the 64-bit records that these need. */
function largeZip(statement) {
  const script = `import io, sys, zipfile
out = io.BytesIO()
with zipfile.ZipFile(out, 'w') as z: ${statement}
sys.stdout.buffer.write(out.getvalue())`;
  return execFileSync('python3', ['-c', script], { maxBuffer: 1 << 28 });
}

/** 4,000 times `@`, in two bytes. */
const LONG_RUN = Buffer.from([0x5f, 143]);
const HEADER = inlineRow('id', 'name');
const longCells = (count) => `<row>${'<c t="s"><v>0</v></c>'.repeat(count)}</row>`;
const LONG_STRING = `<si><t>${'x'.repeat(1e6)}</t></si>`;
const OVERVIEW = { name: 'Field Overview', rows: inlineRow('Table', 'Field') };

export const SOURCES = {
  fields: {
    input: (n) => scan('a.csv', `${times(n, () => 'id')}\n${`${times(n, () => 1)}\n`.repeat(100)}`),
  },
  fieldName: { input: (n) => scan('a.csv', `id,${'Aé'.repeat(n).slice(0, n)}\n1,2\n`) },
  blankStart: { input: (n) => scan('a.csv', `${'\n'.repeat(n)}id\n1\n`) },
  textRow: { input: (n) => scan('a.csv', `id,note\n1,${'x'.repeat(n - 2)}\n2,y\n`), isQuick: true },
  row: {
    input: (n) => sheet({ rows: HEADER + longCells(Math.ceil(n / 1e6)), strings: LONG_STRING }),
    under: 15e6,
  },
  duckDbCell: { input: (n) => scan('a.parquet', parquetWith(n)), isQuick: true },
  gzipGrowth: {
    input: (n) =>
      scan(
        'a.csv.gz',
        gzipSync(`title\nid,note\n${`1,${'x'.repeat(2 * n)}\n`.repeat(Math.ceil(55e6 / n))}`),
      ),
    under: 100,
    past: 50_000,
  },
  nesting: { input: (n) => scan('a.json', `${'{"a":'.repeat(n)}1${'}'.repeat(n)}`) },
  jsonEntity: {
    input: (n) => entities(`[\n{"obs":[${'{"code":"a"},'.repeat(n / 13 - 1)}{}]}]`),
    past: 8.1e6,
  },
  jsonValue: { input: (n) => scan('a.json', `{"note":"${'x'.repeat(n - 2)}"}`), past: 8.1e6 },
  jsonPaths: {
    input: (n) => scan('a.json', JSON.stringify(treeOf(n))),
    within: (n) => scan('a.json', JSON.stringify(treeOf(n * 0.98))),
  },
  jsonTables: {
    input: (n) => scan('a.json', `${JSON.stringify(objectOf(n - 1, [1]))}\n`.repeat(2)),
  },
  jsonCells: {
    input: (n) =>
      scan(
        'a.json',
        `${JSON.stringify(objectOf(100, 1))}\n`.repeat(2) + '{}\n'.repeat(Math.ceil(n / 100) - 2),
      ),
    caps: { cpuSeconds: 180, fileGb: 6 },
  },
  pageBytes: {
    input: (n) => polling('[{"serverVersion":1}]', Math.floor((n - 1) / 1e6)),
    within: (n) => polling(pageOfEvents(n)),
  },
  pageEntities: { input: (n) => polling(`[${times(n, (at) => `{"serverVersion":${at}}`)}]`) },
  vocabularyFile: {
    input: (n) =>
      searching(largeZip(`z.writestr('CONCEPT.csv', 'x', 8); z.filelist[0].file_size = ${n}`)),
    within: (n) => searching(large('vocabulary', n)),
    caps: { cpuSeconds: 120, fileGb: 11 },
  },
  workbookParts: {
    input: (n) => scan('a.xlsx', largeZip(`[z.writestr(str(at), '') for at in range(${n})]`)),
    within: (n) => inFull(large('report_of_parts', n)),
  },
  accessFile: { input: (n) => scan('a.mdb', n), within: (n) => scan('a.accdb', accessOf(n)) },
  sasPage: {
    input: (n) => {
      const rows = Array(Math.floor(n / 4001)).fill(LONG_RUN);
      return scan(
        'a.sas7bdat',
        sasFile({ rows, width: 4000, compression: 'rle', pageSize: 2 ** 20 }),
      );
    },
    past: 260e6,
  },
  excelFile: {
    input: (n) => scan('a.xlsx', n),
    within: (n) => scan('a.xlsx', large('excel', n, LIMITS.unpackedWorkbook.most)),
    caps: { cpuSeconds: 120 },
  },
  excelSheets: { input: (n) => scan('a.xlsx', large('sheets', n)) },
  report: {
    input: (n) => report(n),
    within: (n) => inFull(large('report', n, LIMITS.reportSheet.most)),
    caps: { cpuSeconds: 120 },
  },
  unpackedWorkbook: {
    input: async (n) => scan('a.xlsx', declaring(await workbookOf({}), 'xl/sheet.xml', n)),
    triedWith: 'excelFile',
    isQuick: true,
  },
  workbookIndex: {
    input: (n) =>
      sheet({
        rows: HEADER,
        parts: {
          'xl/styles.xml': `<cellXfs>${'<xf numFmtId="14"/>'.repeat(n / 19 - 1)}</cellXfs>`,
        },
      }),
    past: 50.1e6,
  },
  sharedStrings: {
    input: async (n) => scan('a.xlsx', declaring(await workbookOf({}), 'xl/strings.xml', n)),
    within: (n) => scan('a.xlsx', large('shared_strings', n)),
  },
  reportSheet: {
    input: async (n) => report(declaring(await workbookOf(OVERVIEW), 'xl/sheet.xml', n)),
    triedWith: 'report',
  },
  sheetRows: { input: (n) => sheet({ rows: '<row><c><v>1</v></c></row>'.repeat(n) }) },
  sheetCells: {
    input: (n) => sheet({ rows: '<row><c r="XFD1"><v>1</v></c></row>'.repeat(n / 16_384) }),
    past: 101e6,
  },
  sheetText: {
    input: async (n) =>
      report(
        await workbookOf({
          ...OVERVIEW,
          rows: OVERVIEW.rows + `<row><c/><c/>${longCells(1).slice(5)}`.repeat(n / 1e6),
          strings: LONG_STRING,
        }),
      ),
    under: 1999e6,
    past: 2001e6,
  },
  cell: { input: (n) => sheet({ rows: HEADER + inlineRow('1', 'x'.repeat(n)) }) },
};

const keyAt = (at) =>
  `k${[...at.toString(26)].map((it) => String.fromCharCode(97 + Number.parseInt(it, 26))).join('')}`;

function objectOf(count, value) {
  return Object.fromEntries(times(count, (at) => [keyAt(at), value]));
}

function treeOf(paths) {
  return objectOf(Math.ceil(paths / 10_000), objectOf(100, objectOf(100, 1)));
}
