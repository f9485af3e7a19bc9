import { isStampInUnit, stampPath } from '../../../spec/entities/stamps.ts';
import { ISO_PATTERN } from '../../../spec/expression/formats/date-pattern.ts';
import type { Typed } from '../../../spec/expression/typed.ts';
import type { ResolvedMapping } from '../../../spec/mapping/resolve/resolved-mapping.ts';
import { rowsBehind } from '../../../spec/relations/resolve/pipeline.ts';
import { DATETIME, TEXT } from '../../../spec/target/field-type.ts';
import { lowerExpression } from '../expressions/lower-expression.ts';
import { inlineSteps } from '../expressions/lowered.ts';
import { insertLedger, ledgerLine, originOf } from '../ledger/ledger-lines.ts';
import type { PlannedSource, SourceWatermark } from '../plan.ts';
import type { Branch, Scalar } from '../tree/nodes.ts';
import {
  all,
  call,
  choose,
  column,
  columns,
  conversion,
  dayOf,
  integer,
  literal,
  NULL,
  text,
} from '../tree/scalars.ts';
import { type IncrementalMapping, isIncremental, STAMP_TYPES, stampKindOf } from './memory.ts';
import { greatestOf } from './stamped-rows.ts';
import { planStanding, STANDING, standingTable, storeSkipped } from './standing.ts';
import { whyStampsFail } from './trusting-stamps.ts';
import { unitsReturned } from './units.ts';

const BELOW_WATERMARK = 'the stamp is below the watermark';

/** Rows can be left in the source where one mapping alone reads it, and judges each by its stamp. */
export function withWatermark(
  source: PlannedSource,
  mappings: readonly ResolvedMapping[],
  isFull: boolean,
): PlannedSource {
  const [reader, other] = mappings.filter(({ input }) =>
    rowsBehind(input ? [input] : []).some(
      ({ kind, table }) => kind === 'source' && table.name === source.name,
    ),
  );
  if (!reader || other || !isIncremental(reader) || whyStampsFail(reader)) return source;
  const { isComposite, deleted } = reader.incremental;
  if ((isComposite && !isStampInUnit(reader.incremental)) || deleted !== 'keep') return source;
  return { ...source, watermark: watermarkOf(reader, source, isFull) };
}

function watermarkOf(
  reader: IncrementalMapping,
  source: PlannedSource,
  isFull: boolean,
): SourceWatermark {
  const { stamps } = reader.incremental;
  const kind = stampKindOf(reader);
  const readsFrom = column(STANDING.readsFrom);
  const fields = stamps.flatMap((stamp) => plainField(stamp) ?? []);
  const origin = { ...originOf(reader), from: source.name };
  return {
    statements: planStanding(reader, isFull),
    query: {
      kind: 'select',
      columns: columns({
        highest: asText(column(STANDING.highest), kind === 'time' ? 'datetime' : 'integer'),
        reads_from:
          kind === 'time' ? asText(dayOf(readsFrom), 'date') : asText(readsFrom, 'integer'),
        rows_below: column(STANDING.rowsBelow),
      }),
      from: { table: standingTable(reader) },
    },
    fields: fields.length === stamps.length ? fields : undefined,
    jsonPath: stampPath(reader.incremental),
    isBelow(from, field): Scalar {
      const steps = inlineSteps(field);
      const values = stamps.map((stamp) =>
        choose(
          plainlyEarlier(stamp, from, field),
          lowerExpression(stamp, { steps, purpose: '' }).value,
        ),
      );
      return call('<', greatestOf(values) ?? NULL, literal(from, STAMP_TYPES[kind]));
    },
    returned: unitsReturned(reader),
    recordSkipped(count): ReturnType<SourceWatermark['recordSkipped']> {
      const line = { outcome: 'unchanged', reason: BELOW_WATERMARK, rows: integer(count) } as const;
      const counted = insertLedger([{ kind: 'select', columns: ledgerLine(origin, line) }]);
      return [counted, storeSkipped(reader, count)];
    },
  };
}

/** An ISO date sorts as text, which spares reading most of a file's stamps as times. */
function plainlyEarlier(stamp: Typed, from: string, field: (name: string) => Scalar): Branch[] {
  const name = plainField(stamp);
  const format = stamp.kind === 'convert' ? stamp.format : undefined;
  if (!name || stamp.type !== 'datetime' || (format && !ISO_PATTERN.test(format))) return [];
  const value = field(name);
  const isEarlier = all(call('>', value, text('1')), call('<', value, text(from)));
  const when = all(isEarlier, call('like', value, text('____-__-__%')));
  return [{ when, result: literal('1000-01-01', DATETIME) }];
}

function asText(value: Scalar, from: 'date' | 'datetime' | 'integer'): Scalar {
  return conversion(value, from, TEXT);
}

function plainField(stamp: Typed): string | undefined {
  return stamp.kind === 'convert' && stamp.value.kind === 'field' ? stamp.value.name : undefined;
}
