import { counted, shareText, withCommas } from '../../spec/counted.ts';
import { STATISTIC_COLUMNS } from '../../spec/profile/report-layout.ts';
import {
  type FieldProfile,
  STATISTIC_NAMES,
  type TableProfile,
  type ValueCount,
} from '../../spec/profile/scan-report.ts';
import { describeEvidence, describeRelationship } from '../../spec/relationships/of-report.ts';
import { alignColumns, clip, printable } from '../terminal-text.ts';

const HEADER = ['Field', 'Type', 'Length', 'Empty', 'Unique'];
const NUMBER_COLUMNS = [2, 3, 4];
const LEAST_ROOM_FOR_VALUES = 30;

/** More than `tableSummary` can show of a field. */
export function valuesBeyondSummary(width: number): number {
  return Math.ceil(Math.max(width, LEAST_ROOM_FOR_VALUES) / 'x (1), '.length) + 1;
}

/** A line for each field, with as many of its values as fit in `width` characters. */
export function tableSummary(table: TableProfile, width: number): string {
  const measures = alignColumns([HEADER, ...table.fields.map(measureCells)], NUMBER_COLUMNS);
  const room = Math.max(width - (measures[0]?.length ?? 0) - 4, LEAST_ROOM_FOR_VALUES);
  const values = ['Values', ...table.fields.map((field) => valueSummary(field, room))];
  const lines = measures.map((line, index) => `  ${line}  ${values[index]}`.trimEnd());
  return paragraph([...heading(table), ...(table.fields.length > 0 ? lines : [])]);
}

/** All that the report says about each field, with every listed value. */
export function* tableDetails(table: TableProfile): Generator<string> {
  yield paragraph(heading(table));
  for (const field of table.fields) {
    const counts = field.values.map((value) => [countText(value), valueText(value.value)]);
    yield paragraph([
      printable(field.name),
      ...fieldFacts(field).map((fact) => `  ${printable(fact)}`),
      ...alignColumns(counts, [0]).map((line) => `    ${line.trimEnd()}`),
      ...(field.truncated && counts.length > 0 ? ['    Further values are not listed.'] : []),
    ]);
  }
}

function paragraph(lines: readonly string[]): string {
  return `${lines.join('\n')}\n\n`;
}

function heading(table: TableProfile): string[] {
  const { name, description, notes, rows, rowsChecked, fields, relationships = [] } = table;
  const sizes = [
    rows !== undefined && counted(rows, 'row'),
    rowsChecked !== undefined && rowsChecked !== rows && `${counted(rowsChecked, 'row')} checked`,
    counted(fields.length, 'field'),
  ];
  const keys = relationships.map((it) =>
    [describeRelationship(it), describeEvidence(it)].filter(Boolean).join(', '),
  );
  const remarks = [description, ...notes, ...keys].filter(Boolean).map((remark) => `  ${remark}`);
  return [`${name}: ${sizes.filter(Boolean).join(', ')}`, ...remarks].map(printable);
}

function measureCells(field: FieldProfile): string[] {
  return [
    printable(field.name),
    printable(field.type),
    field.maxLength === undefined ? '' : numberText(field.maxLength),
    field.fractionEmpty === undefined ? '' : shareText(field.fractionEmpty),
    field.uniqueCount === undefined ? '' : numberText(field.uniqueCount),
  ];
}

function fieldFacts(field: FieldProfile): string[] {
  const measures = measureCells(field).map((cell, column) => cell && `${HEADER[column]} ${cell}`);
  const statistics = STATISTIC_NAMES.map((name) => {
    const { value, bound } = field.statistics?.[name] ?? {};
    const figure = typeof value === 'number' ? numberText(value) : value;
    return figure && [STATISTIC_COLUMNS[name], bound, figure].filter(Boolean).join(' ');
  });
  const { decision, reason, shapes = [] } = field.disclosure ?? {};
  return [
    field.description,
    [...measures.slice(1), field.format && `Format ${field.format}`].filter(Boolean).join('; '),
    statistics.filter(Boolean).join('; '),
    decision ? `Disclosure: ${decision}. ${reason}` : '',
    shapes.length > 0 ? `Shapes: ${shapes.join('; ')}` : '',
    field.listedAs === 'words' ? 'Listed word by word.' : '',
  ].filter(Boolean);
}

function valueSummary({ values, truncated, disclosure }: FieldProfile, room: number): string {
  if (disclosure?.decision === 'withheld') {
    return clip(printable(`withheld: ${disclosure.reason}`), room);
  }
  if (values.length === 0) return truncated ? 'none listed' : '';

  const shown: string[] = [];
  for (const value of values) {
    const count = ` (${countText(value)})`;
    const item = clip(valueText(value.value), room - count.length - ', …'.length) + count;
    if ([...shown, item, '…'].join(', ').length > room && shown.length > 0) break;
    shown.push(item);
  }
  return [...shown, ...(truncated || shown.length < values.length ? ['…'] : [])].join(', ');
}

/** Quotes make the empty value and padding visible. */
function valueText(value: string): string {
  return /^$|^\s|\s$|,/.test(value) ? `"${printable(value)}"` : printable(value);
}

function countText({ count, countAsWritten }: ValueCount): string {
  return countAsWritten === undefined ? numberText(count) : printable(countAsWritten) || '?';
}

/** A summary has whole numbers only, and is spared loading Intl's data. */
function numberText(value: number): string {
  if (Number.isSafeInteger(value)) return withCommas(value);
  return value.toLocaleString('en', { maximumFractionDigits: 4 });
}
