import { namesOf } from '../../spec/names/named.ts';
import type {
  TableKind,
  TargetField,
  TargetModel,
  TargetTable,
} from '../../spec/target/target-model.ts';
import { editModel } from '../../spec/warehouse/edits/edit-model.ts';
import { withKind, withLackingFields } from '../../spec/warehouse/edits/set-kind.ts';
import { isMart } from '../../spec/warehouse/model-settings.ts';
import { freeName } from '../forms/free-name.ts';
import { edit } from '../project/project.ts';
import { showStars } from './stars-state.ts';

const optional = (name: string, type: string): TargetField => ({ name, type, required: false });

/** Beside the fields that its kind needs. */
const STARTS: Readonly<Record<TableKind, { word: string; fields?: readonly TargetField[] }>> = {
  dimension: { word: 'dim_member' },
  minidimension: { word: 'dim_profile', fields: [optional('attribute', 'varchar(50)')] },
  band: { word: 'dim_band', fields: [optional('label', 'varchar(50)')] },
  calendar: {
    word: 'dim_date',
    fields: [optional('date', 'date'), optional('year', 'integer'), optional('month', 'integer')],
  },
  group: {
    word: 'dim_group',
    fields: [{ ...optional('member_count', 'integer'), role: 'member count' }],
  },
  bridge: {
    word: 'bridge',
    fields: [optional('group_wk', 'integer'), optional('member_wk', 'integer')],
  },
  fact: { word: 'fact', fields: [optional('event_nk', 'varchar(100)')] },
  aggregate: { word: 'agg', fields: [{ ...optional('row_count', 'bigint'), measure: 'count' }] },
  cohort: { word: 'cohort' },
};

/** An aggregate or a cohort starts as one of the fact in view. */
export function addTable(model: TargetModel, kind: TableKind, factInView?: string): void {
  const { word, fields = [] } = STARTS[kind];
  const name = freeName(word, namesOf(model.tables));
  const bare: TargetTable = withKind({ name, fields }, kind);
  const fact = factInView ?? model.tables.find((table) => table.kind === 'fact')?.name;
  const table = { ...withLackingFields(bare, model), of: isMart(bare) ? fact : undefined };
  edit((spec) => editModel(spec, (before) => ({ ...before, tables: [...before.tables, table] })));
  showStars(name);
}
