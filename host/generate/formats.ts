import type { Format } from './format.ts';

/** Everything that `warren generate` writes. Each format's code loads on first use. */
export const FORMATS = {
  word: {
    label: 'Word document',
    description: 'The ETL document, with diagrams, logic and an appendix of the source.',
    output: 'file',
    defaultName: 'etl.docx',
    extension: '.docx',
    needsRunnableSpec: false,
    render: async (project) => ({ output: await (await import('./word.ts')).renderWord(project) }),
  },
  sql: {
    label: 'SQL scripts',
    description: 'The load as commented scripts that run in DuckDB without Warren.',
    output: 'folder',
    defaultName: 'sql',
    extension: '.sql',
    needsRunnableSpec: true,
    render: async (project, options) => (await import('./sql.ts')).renderSql(project, options),
  },
} as const satisfies Record<string, Format>;

export type FormatId = keyof typeof FORMATS;

export function isFormatId(id: string): id is FormatId {
  return Object.hasOwn(FORMATS, id);
}
