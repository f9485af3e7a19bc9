import { join } from 'node:path';
import { prepareInput } from '../prepare-input.ts';
import type { BenchOptions } from '../suite.ts';
import { writeClaims } from './claims.ts';
import { SAVE_CLAIMS, writeSavedClaims } from './claims-saved.ts';
import { writeMany } from './many.ts';
import { writeNotes, writeSparse, writeUnique } from './shapes.ts';
import { writeWide } from './wide.ts';

interface Input {
  readonly title: string;
  write(folder: string): unknown;
}

function savedAs(how: keyof typeof SAVE_CLAIMS, title: string, rows = 500_000): Input {
  return {
    title: `${rows.toLocaleString('en')} claims, ${title}`,
    write: (folder) => writeSavedClaims(folder, rows, SAVE_CLAIMS[how]),
  };
}

/** By the names of their folders. */
const INPUTS = {
  claims: { title: 'Claims', write: writeClaims },
  'claims-1k': { title: '1,000 claims', write: (to) => writeClaims(to, 1000) },
  'claims-500k': { title: '500,000 claims', write: (to) => writeClaims(to, 500_000) },
  'claims-20m': { title: '20 million claims', write: (to) => writeClaims(to, 20_000_000) },
  many: { title: '200 small files', write: writeMany },
  thousands: { title: '2,000 tiny files', write: (to) => writeMany(to, 2000, 200) },
  wide: { title: '2,000 columns', write: writeWide },
  widest: { title: '12,000 columns', write: (to) => writeWide(to, 300, 12_000) },
  notes: { title: 'Long text', write: writeNotes },
  sparse: { title: 'Many nulls', write: writeSparse },
  'unique-2m': { title: 'All-unique columns', write: (to) => writeUnique(to, 2_000_000) },
  'unique-20m': {
    title: '20 million all-unique rows',
    write: (to) => writeUnique(to, 20_000_000),
  },
  semicolons: savedAs('semicolons', 'semicolons'),
  gzip: savedAs('gzip', '.csv.gz'),
  'windows-1252': savedAs('windows1252', 'Windows-1252'),
  irregular: savedAs('irregular', 'with a title and broken rows'),
  parquet: savedAs('parquet', 'Parquet'),
  duckdb: savedAs('duckdb', 'a DuckDB file'),
  json: savedAs('json', 'JSON lines', 100_000),
  excel: savedAs('excel', 'Excel', 50_000),
} satisfies Record<string, Input>;

export type InputName = keyof typeof INPUTS;

export interface ScanInput {
  readonly title: string;
  readonly folder: string;
}

/** Writes it on first use. */
export async function scanInput(
  name: InputName,
  options: Pick<BenchOptions, 'folder'>,
): Promise<ScanInput> {
  const { title, write }: Input = INPUTS[name];
  const folder = join(options.folder, name);
  await prepareInput(folder, write);
  return { title, folder };
}
