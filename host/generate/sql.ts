import type { Dialect } from '../../engines/dialects/dialect.ts';
import { VOCABULARY_TABLES } from '../../engines/vocabulary/vocabulary-tables.ts';
import { type LoadPlan, planLoad } from '../../generator/plan/plan-load.ts';
import { ddlScript } from '../../generator/sql/scripts/ddl-script.ts';
import { loadScript } from '../../generator/sql/scripts/load-script.ts';
import { readsFiles } from '../../generator/sql/scripts/read-source.ts';
import { filePerSection, oneFile, type Script } from '../../generator/sql/scripts/script.ts';
import { isDateFormat } from '../../spec/expression/formats/date-pattern.ts';
import { parseRejectLimit } from '../../spec/load-options.ts';
import type { Spec } from '../../spec/mapping/spec.ts';
import { findByName } from '../../spec/names/find-by-name.ts';
import { readConceptFiles } from '../concepts/read-concept-files.ts';
import { withParameters } from '../run/fit-plan.ts';
import type { Project } from '../spec/open-spec.ts';
import { requireRunnable } from '../spec/require-runnable.ts';
import { absentParts } from './absent-parts.ts';
import { dialectNamed } from './dialect-named.ts';
import type { Rendered, RenderOptions } from './format.ts';

export async function renderSql(given: Project, options: RenderOptions): Promise<Rendered> {
  const dialect = dialectNamed(options.dialect);
  const warnings = requireRunnable(given);
  const { spec, model } = withParameters(given, options.parameters);
  const isAbsent = absentParts(spec, options.without ?? []);
  const vocabulary = new Set(VOCABULARY_TABLES.filter((table) => !isAbsent('vocabulary', table)));
  const files = await readConceptFiles(given);
  const plan = planLoad(spec, model, files, vocabulary);
  const parameters = (spec.parameters ?? []).map((it) => `${it.name} = ${it.default}`);
  const script = loadScript(plan, dialect, {
    ...options,
    tables: spec.source,
    isAbsent,
    parameters,
    rejectLimit: parseRejectLimit(options.maxRejects ?? ''),
  });
  return {
    output: asOutput(script, options),
    warnings: [
      ...warnings,
      ...plan.warnings,
      ...numberFormatWarnings(spec, plan, dialect, options),
    ],
  };
}

export function renderDdl({ model }: Project, options: RenderOptions): Rendered {
  return { output: asOutput(ddlScript(model, dialectNamed(options.dialect), options), options) };
}

function asOutput(script: Script, { isOneFile }: RenderOptions): Rendered['output'] {
  return isOneFile ? oneFile(script) : filePerSection(script);
}

/** `warren run` sees which columns hold numbers already. A script cannot. */
function numberFormatWarnings(
  spec: Spec,
  { sources }: LoadPlan,
  dialect: Dialect,
  { sourceSchema }: RenderOptions,
): string[] {
  if (readsFiles(dialect, sourceSchema)) return [];
  return sources.flatMap(({ name, columns }) =>
    (findByName(spec.source, name)?.fields ?? [])
      .filter((field) => columns.has(field.name) && field.format && !isDateFormat(field.format))
      .map(
        (field) =>
          `${name}, ${field.name} is read as text with ${field.format}. ` +
          'If its column has a numeric type, remove that format from the spec.',
      ),
  );
}
