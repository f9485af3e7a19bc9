import type { RejectLimit } from '../../../spec/load-options.ts';
import { type Outcome, stagedRecord } from '../records.ts';
import type { Scalar, Select } from '../tree/nodes.ts';
import { call, column, columns, integer, text } from '../tree/scalars.ts';
import { rowsCounted } from './ledger-lines.ts';

/** A share is compared in millionths, which every database multiplies exactly. */
const WHOLE = 1_000_000;

/** A `problem` for each mapping or relation that rejected more than the limit. */
export function overRejectLimit({ unit, most }: RejectLimit): Select {
  const rowsThatWere = (...outcomes: Outcome[]): Scalar =>
    rowsCounted(call('in', column('outcome'), ...outcomes.map(text)));
  const rejected = rowsThatWere('rejected');
  const judged = call(
    'greatest',
    rowsThatWere('loaded', 'merged', 'rejected'),
    rowsThatWere('kept', 'rejected'),
  );
  const isOver = (part: Scalar, whole: Scalar): Scalar =>
    call(
      '>',
      call('times', part, integer(WHOLE)),
      call('times', whole, integer(Math.round((most / 100) * WHOLE))),
    );
  // A large incremental table must not hide an export that is broken.
  const isOverNow = isOver(
    call('minus', rejected, rowsThatWere('rejected again')),
    call(
      'minus',
      rowsThatWere('loaded', 'unchanged', 'merged', 'rejected'),
      rowsThatWere('retried'),
    ),
  );
  const limit = unit === 'rows' ? `${most}` : `${most}%`;
  const mapping = column('mapping');
  const remedy = ` rejected more than ${limit} of its rows. See the staged rejects or generate with --max-rejects.`;
  return {
    kind: 'select',
    columns: columns({ problem: call('||', mapping, text(remedy)) }),
    from: { table: stagedRecord('ledger') },
    groupBy: [mapping],
    having:
      unit === 'rows'
        ? call('>', rejected, integer(most))
        : call('or', isOver(rejected, judged), isOverNow),
  };
}
