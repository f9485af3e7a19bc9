import type { SourceType } from './source-type.ts';

const PATH = ['WORKING_FOLDER'] as const;
const FILE_OR_FOLDER = {
  WORKING_FOLDER: { label: 'File or folder', help: 'The report goes beside the files.' },
} as const;

export const FILE_FORMATS = [
  {
    name: 'SAS7bdat',
    aliases: ['SAS'],
    extensions: ['.sas7bdat'],
    connection: PATH,
    reading: ['ENCODING'],
    wording: FILE_OR_FOLDER,
  },
  {
    name: 'MS Access',
    aliases: ['Access'],
    extensions: ['.accdb', '.mdb'],
    connection: ['SERVER_LOCATION'],
    reading: [],
    wording: { SERVER_LOCATION: { label: 'File', help: 'An .accdb or .mdb file.', kind: 'file' } },
  },
  {
    name: 'Parquet',
    extensions: ['.parquet', '.pq'],
    connection: PATH,
    reading: [],
    wording: FILE_OR_FOLDER,
  },
  {
    name: 'DuckDB',
    extensions: ['.duckdb', '.ddb'],
    connection: PATH,
    reading: [],
    wording: FILE_OR_FOLDER,
  },
  {
    name: 'JSON',
    aliases: ['JSON lines', 'NDJSON'],
    extensions: ['.json', '.jsonl', '.ndjson', '.json.gz', '.jsonl.gz', '.ndjson.gz'],
    connection: PATH,
    reading: ['ENCODING'],
    wording: FILE_OR_FOLDER,
  },
  {
    name: 'Excel',
    // An .xls file is listed only to be told how to convert it.
    extensions: ['.xlsx', '.xlsm', '.xls'],
    connection: PATH,
    reading: ['HAS_HEADER'],
    wording: FILE_OR_FOLDER,
  },
] as const satisfies readonly SourceType[];
