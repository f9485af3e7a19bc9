import { spellField } from '../../expression/spelling.ts';
import { fieldsNamedIn } from '../../mapping/field-rule.ts';
import { sameName } from '../../names/find-by-name.ts';
import { keyName, rowName } from '../../relationships/key-names.ts';
import { idFieldOf } from '../../target/id-field.ts';
import { STEM_TABLE } from '../../target/stem-table.ts';
import type { TargetField, TargetModel, TargetTable } from '../../target/target-model.ts';
import { hasVersions, naturalKeysOf } from '../../warehouse/dimensions/dimension-fields.ts';
import type { Knowledge } from '../knowledge.ts';
import type { Candidate } from '../ranking/rank-fields.ts';
import { clearCandidate, type RankedMapping } from '../ranking/rank-mapping.ts';
import type { Column } from '../reading/source-column.ts';
import { ROW_KEY } from '../roles/links.ts';
import type { Proposal } from './proposal.ts';

/** An arrow into the row's own id makes its source the natural key. */
export function proposeKey(
  knowledge: Knowledge,
  ranked: RankedMapping,
  { column, slot }: Candidate,
): Proposal {
  const { mapping } = ranked;
  const key = [spellField(column.field.name)];
  if (mapping.key.length > 0) {
    const isPart = mapping.key.some((part) =>
      fieldsNamedIn(part, ranked.source).includes(column.field.name),
    );
    const summary = slot.field.role === 'natural key' ? 'copy' : 'numbered from the key';
    return { summary, isSure: isPart };
  }
  const changes = [{ kind: 'key', mapping: mapping.id, key } as const];
  return { summary: 'the natural key', isSure: keyColumn(knowledge, ranked) === column, changes };
}

/** The field whose source is a mapping's key. A star's surrogate key has none. */
export function keyFieldOf(target: TargetTable, model: TargetModel): TargetField | undefined {
  const [natural, second] = naturalKeysOf(target);
  return natural && !second ? natural : idFieldOf(target, model);
}

/** A key that repeats rejects rows, and so may one that another source counts with too. */
export function keyColumn({ spec, model }: Knowledge, ranked: RankedMapping): Column | undefined {
  const { mapping, target, source } = ranked;
  // The stem table keeps each mapping's keys apart.
  const isShared =
    target.name !== STEM_TABLE &&
    spec.mappings.some((other) => other !== mapping && sameName(other.to, mapping.to));
  if (isShared || mapping.preset) return undefined;
  const id = keyFieldOf(target, model);
  const found = clearCandidate(ranked, ({ slot }) => slot.field === id);
  if (!found) return undefined;
  const { column, slot } = found;
  // A dimension's source may have a row for each version.
  if (hasVersions(target)) return column;
  if (column.uniqueness !== undefined) {
    return column.uniqueness >= 1 && !column.profile?.fractionEmpty ? column : undefined;
  }
  // With no counts, the table's name must say that it has one row for each such key.
  const { subject } = keyName(column.field.name);
  const isOwn = subject === '' || subject === rowName(source.name);
  const isOfTable = [...ranked.about.subjects, ...ranked.about.meanings].some(
    (it) => it !== 'record' && it !== 'filler' && column.reading.meanings.has(it),
  );
  return slot.role !== ROW_KEY && (isOwn || isOfTable) ? column : undefined;
}
