import { readDate } from '../engines/dialects/duckdb/read-text.ts';
import { quoteIdentifier } from '../engines/dialects/quote.ts';
import type { DuckDb } from '../engines/duckdb/duckdb.ts';
import type { PlannedSource } from '../generator/plan/plan.ts';
import { dateAndTime, splitDateFormat, swappedPattern } from '../spec/expression/date-pattern.ts';
import { Failure } from '../spec/failure.ts';
import { tableSql } from './session.ts';

const NUMERIC_DATE = String.raw`^\d+\D\d+\D\d+|^\d+`;

/**
 * A file saved again in another country has day and month swapped. Rejecting its impossible dates
 * would still load two in five with a wrong one, so the run fails. Returns milder warnings.
 */
export async function checkDateOrder(db: DuckDb, source: PlannedSource): Promise<string[]> {
  const warnings: string[] = [];
  for (const [field, format] of source.dateFormats) {
    const pattern = dateAndTime(splitDateFormat(format).pattern).date;
    const swapped = swappedPattern(pattern);
    if (!swapped) continue;
    const column = quoteIdentifier(source.columns.get(field) ?? field);
    const fits = (each: string): string => `(${readDate('text', each)}) is not null`;
    const [{ pro, contra } = { pro: 0, contra: 0 }] = await db.query<Evidence>(`
      select
        count(*) filter (${fits(pattern)} and not ${fits(swapped)}) as pro,
        count(*) filter (${fits(swapped)} and not ${fits(pattern)}) as contra
      from (
        select distinct regexp_extract(start, '${NUMERIC_DATE}') as text
        from (select distinct left(trimmed(${column}), 10) as start from ${tableSql(source.table)})
      )`);

    const place = `${source.name}, ${field}`;
    if (contra > pro) {
      throw new Failure(
        `${place}: the spec has its format as ${pattern}, but its dates are ${swapped}. ` +
          'Correct the format or the file. Nothing was written.',
      );
    }
    if (contra > 0) {
      warnings.push(
        `${place}: some dates are ${swapped}, not ${pattern}. Those that cannot be read are ` +
          'rejected, but others may have loaded with day and month swapped.',
      );
    }
  }
  return warnings;
}

/** Distinct days that fit only the spec's order of day and month, and only the other. */
interface Evidence {
  readonly pro: number;
  readonly contra: number;
}
