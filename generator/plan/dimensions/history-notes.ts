import { namesOf } from '../../../spec/names/named.ts';
import { insertLedger } from '../ledger/ledger-lines.ts';
import type { Note } from '../ledger/noted-line.ts';
import { notedLine } from '../ledger/noted-line.ts';
import { missNote } from '../mappings/lowered-fill.ts';
import { idsTable, KEY } from '../staged-rows.ts';
import type { Statement, TableName } from '../tree/nodes.ts';
import { all, call, column, equal, isNotNull, isNull } from '../tree/scalars.ts';
import { differsIn } from '../upkeep/changes.ts';
import { AT, type Dimension, LATEST } from './dimension.ts';
import { LATE } from './member-tables.ts';
import { sameTime } from './source-members.ts';

/** Counts the loaded rows that rewrite the past, and those that reference a late member here. */
export function planHistoryNotes(
  dimension: Dimension,
  rows: TableName,
  known: TableName,
): Statement[] {
  const notes = [...timeNotes(dimension, known), ...ownReferenceNotes(dimension)];
  const lines = dimension.own.flatMap(({ feed }) =>
    notes.map((note) => notedLine(feed, { table: rows, as: '_rows' }, note)),
  );
  return lines.length > 0 ? [insertLedger(lines)] : [];
}

function timeNotes({ effective, versioned }: Dimension, known: TableName): Note[] {
  if (!effective) return [];
  const input = { table: known, as: '_known' };
  const on = sameTime('_known', '_rows');
  const backdated: Note = {
    reason: `${effective.name}: an earlier run loaded a later row, so only the history changed`,
    join: { kind: 'anti', input, on },
    when: [call('<', column(AT, '_rows'), column(LATEST, '_rows'))],
  };
  if (versioned.length === 0) return [backdated];
  const corrected: Note = {
    reason: `${effective.name}: an earlier run had other values for this time, which were corrected`,
    join: { kind: 'inner', input, on },
    when: [differsIn(namesOf(versioned), '_rows', '_known')],
  };
  return [backdated, corrected];
}

function ownReferenceNotes({ target, given }: Dimension): Note[] {
  return given
    .filter(({ isOwnReference }) => isOwnReference)
    .map(({ field, name }) => ({
      reason: missNote(
        `${field.name}: the key does not match any row loaded into ${target.name}`,
        'infer',
      ),
      join: {
        kind: 'anti',
        input: { table: idsTable(target.name), as: '_ids' },
        on: all(equal(column(KEY, '_ids'), column(name, '_rows')), isNull(column(LATE, '_ids'))),
      },
      when: [isNotNull(column(name, '_rows'))],
    }));
}
