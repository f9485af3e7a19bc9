import { hasAny } from '../reading/read-name.ts';
import type { TableReading } from '../reading/read-table-name.ts';
import type { Column } from '../reading/source-column.ts';
import { END, START } from '../roles/dates.ts';
import { EVENT_CODE, VALUE_CONCEPT, VALUE_NUMBER, VALUE_TEXT } from '../roles/events.ts';
import type { Role } from '../roles/role.ts';
import { CLEAR, type Group, type ScoredColumn, scoreOf } from './score-column.ts';

const MANY_COLUMNS = 30;
const MANY_VARIABLES = 8;
const FEWEST_MEASURED = 3;
const SHARE_MEASURED = 0.15;
const OF_A_VARIABLE: readonly Group[] = [EVENT_CODE, VALUE_NUMBER, VALUE_CONCEPT, VALUE_TEXT];
/** What is left of any other job's score, where the column has only a chance word for it. */
const BY_CHANCE = 0.55;

/** Whether a column holds each row's code or result, so that the others only describe that. */
export function isLongTable(columns: readonly ScoredColumn[], source: TableReading): boolean {
  const coded = source.subjects.filter(
    (it) => it === 'condition' || it === 'drug' || it === 'procedure',
  );
  const measured = columns.filter(({ column }) => hasAny(column.reading, ['analyte', 'social']));
  if (measured.length >= Math.max(FEWEST_MEASURED, SHARE_MEASURED * columns.length)) return false;
  return columns.some((each) => {
    const { reading } = each.column;
    const isCode = reading.meanings.has('code') && scoreOf(each, EVENT_CODE) >= CLEAR - 0.1;
    const isSubject = hasAny(reading, coded) && scoreOf(each, EVENT_CODE) >= CLEAR - 0.15;
    const isResult = reading.meanings.has('value') && !reading.meanings.has('analyte');
    return isCode || isSubject || (isResult && scoreOf(each, VALUE_NUMBER) >= CLEAR + 0.05);
  });
}

/**
 * A questionnaire or a registry has a column for each thing that it asks, and no column of codes or
 * results. Each column then gives a concept and its value, whatever it is called.
 */
export function raiseWideColumns(
  columns: readonly ScoredColumn[],
  isLong: boolean,
  isMeasured: boolean,
): void {
  if (isLong && columns.length < MANY_COLUMNS) return;
  // A very wide table may have a few coded columns among its questions.
  const trust = isLong ? 0.7 : 1;
  const variables = columns.filter(({ column }) => mayBeVariable(column));
  if (!isLong) dampChanceJobs(columns, variables);
  // Where other columns have the type of numbers, one of text is no number.
  const isTyped = variables.some(({ column }) => column.stores === 'number');
  for (const each of variables) {
    const mayBeNumber = isMeasured && (!isTyped || each.column.stores === 'integer');
    if (!isLong) keepBelowClear(each);
    for (const [role, floor] of floorsOf(each.column, mayBeNumber)) {
      const score = trust * floor;
      if (!each.scores.has(role) || scoreOf(each, role) >= score) continue;
      const reason = `in a wide table, a column often gives ${role.is}`;
      each.scores.set(role, { score, reason, isUncontested: !isLong });
    }
  }
}

/** A bare `hr` or `tm` is too short to prove a time. */
function mayBeVariable({ content, stores, field }: Column): boolean {
  const isShort = field.name.length <= 2 && !/^dt$/i.test(field.name) && !stores.includes('date');
  return content === 'date' ? isShort : content !== 'id';
}

/** Beside `patient_id` and `visit_date`, `pt` is a tumour's stage and `first_symptom` no date. */
function dampChanceJobs(
  columns: readonly ScoredColumn[],
  variables: readonly ScoredColumn[],
): void {
  const keys = columns.filter(({ column }) => !mayBeVariable(column));
  const taken = new Set(
    keys.flatMap(({ scores }) =>
      [...scores].flatMap(([job, { score }]) => (score >= CLEAR ? job : [])),
    ),
  );
  for (const { scores } of variables) {
    for (const [job, scored] of scores) {
      const isWeak = scored.score < CLEAR + 0.05 && job !== START && job !== END;
      const isDoubtful = taken.has(job) || (variables.length >= MANY_VARIABLES && isWeak);
      if (!isDoubtful || OF_A_VARIABLE.includes(job)) continue;
      scores.set(job, { ...scored, score: BY_CHANCE * scored.score });
    }
  }
}

/** One variable of many is never the result of the whole mapping. The order of its jobs stays. */
function keepBelowClear({ scores }: ScoredColumn): void {
  const from = CLEAR - 0.1;
  for (const job of OF_A_VARIABLE) {
    const scored = scores.get(job);
    if (!scored || scored.score <= from) continue;
    scores.set(job, { ...scored, score: from + 0.3 * (scored.score - from) });
  }
}

function floorsOf({ content, stores, reading }: Column, mayBeNumber: boolean): [Role, number][] {
  const isPlainNumber = content === 'number' || content === 'money' || stores === 'number';
  const isUnexplained = (!content || content === 'date') && !reading.meanings.has('social');
  const isNumber = isPlainNumber || (mayBeNumber && isUnexplained && stores !== 'words');
  return [
    [VALUE_NUMBER, isNumber ? 0.62 : 0.46],
    [EVENT_CODE, 0.56],
    [VALUE_CONCEPT, isNumber ? 0.44 : 0.52],
    [VALUE_TEXT, 0.4],
  ];
}
