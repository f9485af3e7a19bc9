import { escapeRegExp } from 'es-toolkit/string';
import { joinReadings } from '../../../spec/profile/ambiguous-format.ts';
import { NULL_WORDS } from '../../../spec/profile/null-words.ts';
import type { FileType } from '../../../spec/profile/scan-report.ts';
import { fits, type Reading, readingsFor } from './readings.ts';

export interface FieldType {
  readonly type: FileType;
  readonly format?: string;
}

interface TypeEvidence {
  /** Some of the distinct values, trimmed and not empty. */
  readonly examples: readonly string[];
  readonly filledRows: number;
  readonly filledLength: number;
}

/** Yields readings, and is told for each how many of the field's rows it fits. */
export type Inference = Generator<Reading, FieldType, number>;

const FREE_TEXT_LENGTH = 100;
const NULL_WORD: Reading = { type: 'VARCHAR', pattern: NULL_WORDS.map(escapeRegExp).join('|') };

/** The examples propose readings, and all the values decide. */
export function* inferType({ examples, filledRows, filledLength }: TypeEvidence): Inference {
  if (filledRows === 0) return { type: 'EMPTY' };
  if (filledLength / filledRows >= FREE_TEXT_LENGTH) return { type: 'TEXT' };

  const figures = examples.filter(mayBeFigure);
  const readings = readingsFor(figures);
  const fitted = new Map<Reading, number>();
  if (figures.length === examples.length) {
    for (const reading of readings) {
      if (!figures.every((value) => fits(reading, value))) continue;
      fitted.set(reading, yield reading);
      if (fitted.get(reading) !== filledRows) continue;
      const formats = [reading.format];
      for (const rival of rivalsOf(reading, readings).filter((it) => !fitted.has(it))) {
        const isPossible = figures.every((value) => fits(rival, value));
        if (isPossible && (yield rival) === filledRows) formats.push(rival.format);
      }
      return { type: reading.type, format: joinReadings(formats) };
    }
  }
  const mainReading = figures.length >= examples.length / 2 ? commonestReading(figures) : undefined;
  if (!mainReading?.format) return { type: 'VARCHAR' };
  const rivals = rivalsOf(mainReading, readings);
  return { type: 'VARCHAR', format: yield* formatOfMost([mainReading, ...rivals], filledRows) };
}

/** Dates among which some values are not dates, such as `NA`, keep their format for the load. */
function* formatOfMost(
  readings: readonly Reading[],
  rows: number,
): Generator<Reading, string | undefined, number> {
  const fitting = yield {
    type: 'VARCHAR',
    pattern: readings.map(({ pattern }) => pattern).join('|'),
  };
  // Most people are alive, so most dates of death are `NULL`.
  if (fitting <= rows / 2 && fitting <= (rows - (yield NULL_WORD)) / 2) return undefined;
  const complete: Reading[] = [];
  for (const each of readings) {
    if (readings.length === 1 || (yield each) === fitting) complete.push(each);
  }
  // Where none is complete, some values put the day first and others the month.
  return joinReadings((complete.length > 0 ? complete : readings).map(({ format }) => format));
}

function commonestReading(values: readonly string[]): Reading | undefined {
  const probes = values.slice(0, 4);
  const scores = readingsFor(values)
    .filter((reading) => probes.some((value) => fits(reading, value)))
    .map((reading) => ({ reading, score: values.filter((value) => fits(reading, value)).length }));
  return scores.sort((a, b) => b.score - a.score)[0]?.reading;
}

function rivalsOf(reading: Reading, readings: readonly Reading[]): Reading[] {
  return readings.filter((it) => it !== reading && it.rivalry && it.rivalry === reading.rivalry);
}

/** What `inferType` will probably ask first, going by a field's first values. */
export function guessReading(values: readonly string[]): Reading | undefined {
  if (values.length === 0 || !values.every(mayBeFigure)) return undefined;
  return readingsFor(values).find((reading) => values.every((value) => fits(reading, value)));
}

function mayBeFigure(value: string): boolean {
  return value.length < 50 && /^([\d+.,-]|[A-Za-z]{3,9}\s+\d)/.test(value);
}
