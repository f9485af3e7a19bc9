import { createHash } from 'node:crypto';
import { DEFAULT_DIALECT, DIALECTS } from '../../engines/dialects/dialects.ts';
import { planLoad } from '../../generator/plan/plan-load.ts';
import { singleSqlScript, sqlScripts } from '../../generator/sql/sql-scripts.ts';
import { UsageFailure } from '../../spec/failure.ts';
import type { Project } from '../spec/open-spec.ts';
import { requireRunnable } from '../spec/problem-text.ts';
import type { Rendered, RenderOptions } from './format.ts';

export function renderSql(project: Project, options: RenderOptions): Rendered {
  const name = options.dialect ?? DEFAULT_DIALECT;
  const dialect = DIALECTS.get(name.toLowerCase());
  if (!dialect) {
    const known = [...DIALECTS.keys()].join(', ');
    throw new UsageFailure(`There is no SQL dialect "${name}". Choose from: ${known}.`);
  }
  const warnings = requireRunnable(project);
  const plan = planLoad(project.spec, project.model);
  const output = options.isOneFile
    ? withChecksum(singleSqlScript(plan, dialect))
    : sqlScripts(plan, dialect).map((file) => ({ ...file, content: withChecksum(file.content) }));
  return { output, warnings, isUnedited };
}

const CHECKSUM_LINE = '\n-- Warren replaces this file only while it has this checksum: ';

/** Line ends do not count, since git changes them on Windows. */
function withChecksum(script: string): string {
  const checksum = createHash('sha256').update(script.replaceAll('\r', '')).digest('hex');
  return `${script}${CHECKSUM_LINE}${checksum.slice(0, 16)}\n`;
}

function isUnedited(file: string): boolean {
  const text = file.replaceAll('\r', '');
  return text === withChecksum(text.slice(0, text.lastIndexOf(CHECKSUM_LINE)));
}
