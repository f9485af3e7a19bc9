import { isLiteralOf } from '../../expression/literal.ts';
import type { Problem } from '../../mapping/check/problem.ts';
import { didYouMean } from '../../names/did-you-mean.ts';
import { findByName } from '../../names/find-by-name.ts';
import { repeated } from '../../names/repeated.ts';
import type { TargetModel, TargetTable } from '../../target/target-model.ts';
import { DATES, isMart, kindPhrase, settingsNotFor, TABLE_SETTINGS } from '../model-settings.ts';
import { namingFaults, tableError } from './model-problem.ts';

export function checkTableSettings(table: TargetTable, model: TargetModel): Problem[] {
  const { grain = [], time, partition, hierarchies = [] } = table;
  const faults = [
    ...misplacedSettings(table),
    ...grain.flatMap((name) => namingFaults(table, 'grain', name)),
    ...repeated(grain, String).map((name) => `Its grain names ${name} twice. Remove one.`),
    ...(time ? namingFaults(table, 'time', time, DATES) : []),
    ...(partition ? namingFaults(table, 'partition', partition, DATES) : []),
    ...hierarchies.flatMap(({ name, levels }) => [
      ...(levels.length === 0 ? [`Its hierarchy ${name} has no levels. Name its fields.`] : []),
      ...levels.flatMap((level) => namingFaults(table, `hierarchy ${name}`, level)),
      ...repeated(levels, String).map(
        (level) => `Its hierarchy ${name} names ${level} twice. Remove one.`,
      ),
    ]),
    ...(table.kind === 'calendar' ? calendarFaults(table) : []),
    ...(isMart(table) ? originFaults(table, model) : []),
    ...(table.kind === 'minidimension' && table.fields.every((field) => field.primaryKey)
      ? ['A minidimension has a row for each combination of its attributes. Add some.']
      : []),
  ];
  return faults.map((message) => tableError(table, message));
}

function misplacedSettings(table: TargetTable): string[] {
  return settingsNotFor(table, TABLE_SETTINGS)
    .filter((setting) => table[setting] !== undefined)
    .map(
      (setting) =>
        `It is ${kindPhrase(table.kind)}, and "${setting === 'factType' ? 'type' : setting}" is a setting of ` +
        `${kindPhrase(TABLE_SETTINGS[setting][0])}. Remove it, or change the table’s kind.`,
    );
}

function calendarFaults({ calendar }: TargetTable): string[] {
  if (!calendar) {
    return [
      'A calendar needs its grain and its days. Add "calendar: { grain: day, from: 2000-01-01, to: 2035-12-31 }".',
    ];
  }
  const odd = [calendar.from, calendar.to].filter((day) => !isLiteralOf(day, { kind: 'date' }));
  if (odd.length > 0) {
    return odd.map((day) => `Its calendar names "${day}". Write a date such as 2020-01-31.`);
  }
  return calendar.from > calendar.to ? ['Its calendar ends before it starts. Swap the dates.'] : [];
}

function originFaults(table: TargetTable, model: TargetModel): string[] {
  if (!table.of) {
    return [`It is ${kindPhrase(table.kind)}. Name the table that it is made from, as "of".`];
  }
  let origin = findByName(model.tables, table.of);
  if (!origin) {
    const remedy = didYouMean(table.of, model.tables) || ' Name one that is.';
    return [`It is made from "${table.of}", which is not a table of the model.${remedy}`];
  }
  const passed = new Set<TargetTable>();
  while (origin && origin !== table && !passed.has(origin)) {
    passed.add(origin);
    origin = findByName(model.tables, origin.of ?? '');
  }
  return origin === table ? ['It is made from itself. Name a fact as its "of".'] : [];
}
