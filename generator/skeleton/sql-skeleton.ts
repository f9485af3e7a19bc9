import type { Dialect } from '../../engines/dialects/dialect.ts';
import { effectiveRule } from '../../spec/mapping/field-rule.ts';
import type { Spec } from '../../spec/mapping/spec.ts';
import { findByName } from '../../spec/names/find-by-name.ts';
import type { TargetModel } from '../../spec/target/target-model.ts';
import { type FieldEntry, fieldEntries } from '../document/field-entries.ts';
import {
  type Feed,
  type MappedTable,
  mappedTables,
  sourceName,
} from '../document/mapped-tables.ts';
import { mappingStatements } from '../document/sentences/mapping-statements.ts';
import { ruleSentence } from '../document/sentences/rule-sentences.ts';
import { plain } from '../document/text.ts';
import { fileName } from '../file-name.ts';
import type { GeneratedFile } from '../generated-file.ts';
import { sqlTableName } from '../source-table-name.ts';
import { printComment } from '../sql/printer.ts';
import { uniqueNames } from '../unique-names.ts';
import { fieldSql, skeletonName } from './field-sql.ts';

const STEPS_TO_DO =
  'write the steps and relations that lead to these rows. The format "sql" has them in full.';

/** A statement for each table mapping, for an engineer to finish by hand. */
export function sqlSkeleton(spec: Spec, model: TargetModel, dialect: Dialect): GeneratedFile[] {
  const unique = uniqueNames();
  return mappedTables(spec, model).flatMap((target) =>
    target.feeds.map((feed) => ({
      name: `${unique(fileName(`${sourceName(feed)}_to_${target.table.name}`))}.sql`,
      content: statement(feed, target, dialect),
    })),
  );
}

function statement(feed: Feed, target: MappedTable, dialect: Dialect): string {
  const comment = commenting(dialect);
  const name = (text: string): string => skeletonName(text, dialect);
  const entries = fieldEntries(feed, target);
  const separated = (at: number, sql: string): string =>
    at < entries.length - 1 ? `${sql},` : sql;
  const { where } = feed.mapping;
  const lines = [
    ...comment(`${sourceName(feed)} to ${target.table.name}`),
    ...comment(feed.input?.from.table.comment, 'Source table'),
    ...comment(target.note?.comment, 'Target table'),
    ...mappingStatements(feed).flatMap((text) => comment(plain(text))),
    '',
    `INSERT INTO ${name(target.table.name)} (`,
    ...entries.map((entry, at) => `    ${separated(at, name(entry.name))}`),
    ')',
    'SELECT',
    ...entries.flatMap((entry, at) => {
      const sql = separated(at, `${fieldSql(entry, feed, dialect)} AS ${name(entry.name)}`);
      return [...fieldComments(entry, feed, dialect), sql].map((line) => `    ${line}`);
    }),
    ...comment(hasSteps(feed) ? STEPS_TO_DO : undefined, 'TODO'),
    `FROM ${sqlTableName(sourceName(feed)).map(name).join('.')}`,
    ...(where ? [`WHERE ${where}`] : []),
    ';',
  ];
  return `${lines.join('\n')}\n`;
}

function hasSteps({ mapping, input }: Feed): boolean {
  const isStored = input?.from.kind === 'source' || input?.from.kind === 'missing';
  return !isStored || (mapping.steps ?? []).length > 0;
}

function fieldComments(entry: FieldEntry, feed: Feed, dialect: Dialect): string[] {
  const comment = commenting(dialect);
  const { field, target } = entry;
  const arrows = field?.arrows ?? [];
  const rule = field && effectiveRule(field);
  const about = (source: string): string => (arrows.length > 1 ? ` (${source})` : '');
  return [
    ...comment(todo(entry, feed), 'TODO'),
    ...comment(entry.comment, 'Target field'),
    ...comment(field?.logic, 'Logic'),
    ...comment(field?.comment, 'Comment'),
    ...arrows.flatMap(({ source, logic, comment: remark }) => [
      ...comment(findByName(feed.source?.fields ?? [], source)?.comment, `Source field ${source}`),
      ...comment(logic, `Logic${about(source)}`),
      ...comment(remark, `Comment${about(source)}`),
    ]),
    ...(rule && rule.kind !== 'copy' && rule.kind !== 'values'
      ? comment(plain(ruleSentence(rule, { ...feed, field, target })), 'Rule')
      : []),
  ];
}

function todo({ name, field, target }: FieldEntry, feed: Feed): string | undefined {
  if (name === feed.numberedId) return 'number the rows.';
  const kind = field?.rule?.kind;
  if (kind) return kind === 'reference' || kind === 'concept' ? 'write the lookup.' : undefined;
  const sources = field?.arrows.map((arrow) => arrow.source) ?? [];
  if (sources.length > 1) return `combine ${sources.join(', ')}.`;
  if (sources.length > 0) return undefined;
  return target?.required ? 'not mapped, and required.' : 'not mapped.';
}

/** Line comments, since no text can end one early as it can end a block comment. */
function commenting(dialect: Dialect): (text: string | undefined, label?: string) => string[] {
  return (text, label) => {
    const words = text?.trim();
    if (!words) return [];
    const lines = printComment(label ? `${label}: ${words}` : words, dialect);
    return lines.trimEnd().split('\n');
  };
}
