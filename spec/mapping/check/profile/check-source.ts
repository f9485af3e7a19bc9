import { fieldNamesOf } from '../../../expression/typed.ts';
import { didYouMean } from '../../../names/did-you-mean.ts';
import { findByName } from '../../../names/find-by-name.ts';
import type { Named } from '../../../names/named.ts';
import type { TableProfile } from '../../../profile/scan-report.ts';
import { rowsBehind } from '../../../relations/resolve/pipeline.ts';
import { parseFieldType } from '../../../target/field-type.ts';
import { bareField, bareTable } from '../../bare-source.ts';
import { type Profiles, profileNamed } from '../../input-profile.ts';
import { newSpec } from '../../new-spec.ts';
import { type Change, fullName } from '../../refit/change.ts';
import { compareSources } from '../../refit/replace-source.ts';
import { expressionsOf, type ResolvedMapping } from '../../resolve/resolved-mapping.ts';
import type { SourceField, SourceTable, Spec } from '../../spec.ts';
import type { Problem } from '../problem.ts';

/** Where the report differs from the spec in a table or a field that the spec reads. */
export function checkSource(
  spec: Spec,
  mappings: readonly ResolvedMapping[],
  profiles: Profiles,
): Problem[] {
  if (spec.source.length > 0 && spec.source.every((it) => it.stem || isAsReported(it, profiles))) {
    return [];
  }
  const used = fieldsRead(mappings);
  const reported = [...profiles.values()];
  const described = spec.source.length > 0 ? spec.source : undescribed(used);
  const tables = described.filter(
    (table) => !table.stem && !table.json && used.has(table.name) && !isAsReported(table, profiles),
  );
  if (tables.length === 0) return [];
  const fresh = newSpec({ tables: candidatesFor(tables, profiles) }, spec.target).source;

  return compareSources(tables, fresh).flatMap((change): Problem[] => {
    const table = findByName(tables, change.table);
    const field = findByName(table?.fields ?? [], change.field ?? '');
    const isRead = change.field === undefined || used.get(change.table)?.has(change.field);
    // The load finds a table or a field under another spelling by itself.
    const matters =
      (change.kind === 'retyped' && !isHarmless(field, profileNamed(profiles, change.table))) ||
      (change.kind === 'removed' && !(field ?? table)?.optional);
    if (!table || !isRead || !matters) return [];
    const place = field
      ? ({ kind: 'source-field', table: table.name, field: field.name } as const)
      : ({ kind: 'source-table', table: table.name } as const);
    const now = findByName(fresh, table.name);
    const names = field ? (now?.fields ?? []) : reported;
    const changes =
      now && spec.source.length > 0 && change.kind === 'retyped'
        ? [{ kind: 'source-table', table: now } as const]
        : [];
    const fixes =
      changes.length > 0 ? [{ label: `Take ${table.name} from the report`, changes }] : [];
    return [{ severity: 'warning', message: messageOf(change, names), place, fixes }];
  });
}

/** Text holds whatever a scan finds, and WhiteRabbit takes a date with a time of day for text. */
function isHarmless(field: SourceField | undefined, table: TableProfile | undefined): boolean {
  const now = field && findByName(table?.fields ?? [], field.name);
  if (!field || !now) return false;
  const wasText = parseFieldType(field.type).kind === 'text' && !field.format && !now.format;
  const isUnread = field.type === 'DATETIME' && now.type === 'VARCHAR' && !now.disclosure;
  return wasText || isUnread || now.type === 'EMPTY';
}

/** The usual case, which is quick to tell. */
function isAsReported({ name, fields }: SourceTable, profiles: Profiles): boolean {
  const reported = profiles.get(name)?.fields;
  return (
    fields.length > 0 &&
    fields.every((field, at) => {
      const other = reported?.[at];
      return (
        other?.name === field.name &&
        (!other.type || other.type === field.type) &&
        (!other.format || other.format === field.format)
      );
    })
  );
}

function messageOf(change: Change, known: readonly Named[]): string {
  if (change.kind === 'retyped') {
    return `Its type has changed in the report, from ${change.detail}.`;
  }
  const guess = didYouMean(change.field ?? change.table, known);
  return `The report has no ${fullName(change)}.${guess} Fit the spec to it with \`warren refit --report\`.`;
}

/** Comparing with all of a large report is needed only where a table is not found by its name. */
function candidatesFor(tables: readonly SourceTable[], profiles: Profiles): TableProfile[] {
  const found = tables.flatMap(({ name }) => profiles.get(name) ?? []);
  return found.length === tables.length ? found : [...profiles.values()];
}

/** By source table. */
function fieldsRead(mappings: readonly ResolvedMapping[]): Map<string, Set<string>> {
  const used = new Map<string, Set<string>>();
  const readIn = (table: string): Set<string> => {
    const fields = used.get(table) ?? new Set();
    used.set(table, fields);
    return fields;
  };
  for (const resolved of mappings) {
    const { input } = resolved;
    if (!input) continue;
    for (const rows of rowsBehind([input])) if (rows.kind === 'source') readIn(rows.table.name);
    const origins = new Map(input.table.fields.map(({ name, origin }) => [name, origin]));
    for (const name of expressionsOf(resolved).flatMap(fieldNamesOf)) {
      const origin = origins.get(name);
      if (origin) readIn(origin.table).add(origin.field);
    }
  }
  return used;
}

/** A spec that describes no source still names tables and fields. */
function undescribed(used: ReadonlyMap<string, ReadonlySet<string>>): SourceTable[] {
  return [...used].map(([name, fields]) =>
    bareTable(
      name,
      [...fields].map((field) => bareField(field)),
    ),
  );
}
