import { readDate } from '../../engines/dialects/duckdb/read-text.ts';
import { quoteLiteral } from '../../engines/dialects/quote.ts';
import type { DuckDb } from '../../engines/duckdb/duckdb.ts';
import type { PlannedSource } from '../../generator/plan/plan.ts';
import { call, column, columns, integer } from '../../generator/plan/tree/scalars.ts';
import {
  dateAndTime,
  splitDateFormat,
  swappedPattern,
} from '../../spec/expression/formats/date-pattern.ts';
import { Failure } from '../../spec/failure.ts';
import type { Session } from '../session.ts';

const DAY_LENGTH = 10;
const MOST_DAYS = 50_000;
const NUMERIC_DATE = String.raw`^\d+\D\d+\D\d+|^\d+`;

/**
 * A file saved again in another country has day and month swapped. Rejecting its impossible dates
 * would still load two in five with a wrong one, so the run fails. Returns milder warnings.
 */
export async function checkDateOrder(
  db: DuckDb,
  session: Session,
  source: PlannedSource,
): Promise<string[]> {
  const warnings: string[] = [];
  for (const [field, format] of source.dateFormats) {
    const pattern = dateAndTime(splitDateFormat(format).pattern).date;
    const swapped = swappedPattern(pattern);
    if (!swapped) continue;
    const starts = await distinctStarts(session, source, field);
    const fits = (each: string): string => `(${readDate('text', each)}) is not null`;
    const [{ pro, contra } = { pro: 0, contra: 0 }] = await db.query<Evidence>(`
      select
        count(*) filter (${fits(pattern)} and not ${fits(swapped)}) as pro,
        count(*) filter (${fits(swapped)} and not ${fits(pattern)}) as contra
      from (
        select distinct regexp_extract(start, '${NUMERIC_DATE}') as text
        from unnest([${starts.map(quoteLiteral).join()}]::varchar[]) as starts (start)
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

/** The days, and few enough to be judged here wherever the load runs. */
async function distinctStarts(
  session: Session,
  source: PlannedSource,
  field: string,
): Promise<string[]> {
  const text = call('trimmed', column(source.columns.get(field) ?? field));
  const rows = await session.rows<{ start: string | null }>({
    kind: 'select',
    distinct: true,
    columns: columns({ start: call('left', text, integer(DAY_LENGTH)) }),
    from: { table: source.table },
    limit: MOST_DAYS,
  });
  return rows.flatMap(({ start }) => start?.replaceAll('\0', '') ?? []);
}

/** Distinct days that fit only the spec's order of day and month, and only the other. */
interface Evidence {
  readonly pro: number;
  readonly contra: number;
}
