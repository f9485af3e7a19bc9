import { namesOf } from '../../../spec/names/named.ts';
import { parseFieldType } from '../../../spec/target/field-type.ts';
import type { TargetTable } from '../../../spec/target/target-model.ts';
import { fieldWithRole } from '../../../spec/warehouse/dimensions/dimension-fields.ts';
import { bandType } from '../../../spec/warehouse/dimensions/resolve-members.ts';
import { FATE, ID, idsTable, KEY, sameRow, WHICH_ROW } from '../staged-rows.ts';
import { breachReason } from '../tables/repeat-reasons.ts';
import type { StagedTable, TableParts } from '../tables/staged-table.ts';
import type { Planning } from '../tables/table-kinds.ts';
import type { Scalar, Select } from '../tree/nodes.ts';
import {
  all,
  call,
  choose,
  column,
  columns,
  converted,
  equal,
  passOn,
  text,
} from '../tree/scalars.ts';
import { AT } from './dimension.ts';
import { HIGH, isBelow, LOW } from './lower-band.ts';
import { sameMember } from './member-tables.ts';
import { dimensionOf, planMembers } from './plan-dimension.ts';
import { planSourceMembers } from './source-members.ts';

const EMPTY = breachReason('the low limit of the band is not below its high limit');
const OVERLAP = breachReason('the band overlaps another');

/** A dimension whose members are found by their limits. One that leaves the source is found no more. */
export function planBand(table: TableParts, { own }: Planning): StagedTable {
  const { target } = table;
  const dimension = dimensionOf(table, own);
  const source = planSourceMembers(dimension);
  const isText = bandType(target).kind === 'text';
  const starts = (a: string, b: string): Scalar =>
    isBelow(limit(target, 'low', a), limit(target, 'high', b), '<', isText);

  const isOther = call('not', equal(column(KEY, '_band'), column(KEY, '_other')));
  const isEmpty = call('not', starts('_band', '_band'));
  const overlaps = all(
    isOther,
    starts('_other', '_other'),
    starts('_band', '_other'),
    starts('_other', '_band'),
  );
  const fate = choose([{ when: isEmpty, result: text(EMPTY) }], text(OVERLAP));
  const faulty: Select = {
    kind: 'select',
    distinct: true,
    columns: [...passOn(WHICH_ROW, '_band'), ...columns({ [FATE]: fate })],
    from: { table: source.rows, as: '_band' },
    joins: [{ kind: 'cross', input: { table: source.rows, as: '_other' } }],
    where: call('or', isEmpty, overlaps),
  };
  const dropped = dimension.store('overlaps', faulty, 'No value may be in two bands.');
  const rows = dimension.store('bands', {
    kind: 'select',
    columns: passOn([...WHICH_ROW, KEY, AT, ...namesOf(dimension.given)], '_band'),
    from: { table: source.rows, as: '_band' },
    joins: [
      { kind: 'anti', input: { table: dropped, as: '_faulty' }, on: sameRow('_band', '_faulty') },
    ],
  });

  const staged = planMembers(dimension, { rows, dropped: [...source.dropped, dropped] });
  dimension.store('limits', {
    kind: 'select',
    columns: columns({
      [ID]: column(ID, '_ids'),
      [LOW]: limit(target, 'low', '_band'),
      [HIGH]: limit(target, 'high', '_band'),
    }),
    from: { table: rows, as: '_band' },
    joins: [
      {
        kind: 'inner',
        input: { table: idsTable(target.name), as: '_ids' },
        on: sameMember('_ids', '_band'),
      },
    ],
  });
  return { ...staged, build: dimension.statements };
}

function limit(band: TargetTable, role: 'low' | 'high', of: string): Scalar {
  const field = fieldWithRole(band, role);
  if (!field) throw new Error(`${band.name} has no field with the role ${role}.`);
  return converted(column(field.name, of), parseFieldType(field.type), bandType(band));
}
