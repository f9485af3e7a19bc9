import memoize from 'memoize';
import { inputProfile } from '../../mapping/input-profile.ts';
import type { SourceTable, TableMapping } from '../../mapping/spec.ts';
import { findByName } from '../../names/find-by-name.ts';
import { inputTable } from '../../relations/tables.ts';
import type { TargetTable } from '../../target/target-model.ts';
import type { Knowledge } from '../knowledge.ts';
import { readTableName, type TableReading } from '../reading/read-table-name.ts';
import { findSharedKeys, withSharedKey } from '../reading/shared-keys.ts';
import { type Column, columnsOf } from '../reading/source-column.ts';
import { findPrecedents, type Precedent } from './precedents.ts';
import { type Candidate, rankFields } from './rank-fields.ts';

export interface RankedMapping {
  readonly mapping: TableMapping;
  readonly source: SourceTable;
  readonly about: TableReading;
  readonly target: TargetTable;
  /** For each source field, every target field, the likeliest first. */
  readonly candidates: readonly (readonly Candidate[])[];
  readonly precedentsOf: (column: Column) => readonly Precedent[];
}

const rankerFor = memoize(
  (knowledge: Knowledge) => memoize((mapping: TableMapping) => rank(knowledge, mapping)),
  { cache: new WeakMap() },
);

/** Undefined where a table is unknown, and for the stem table's fixed arrows. */
export function rankMapping(
  knowledge: Knowledge,
  mapping: TableMapping,
): RankedMapping | undefined {
  return rankerFor(knowledge)(mapping);
}

function rank(knowledge: Knowledge, mapping: TableMapping): RankedMapping | undefined {
  const { spec, model, profiles } = knowledge;
  const source = inputTable(spec, mapping, model);
  const target = findByName(model.tables, mapping.to);
  if (!source || source.stem || !target) return undefined;

  const keys = findSharedKeys(spec);
  const profile = inputProfile(source, profiles);
  const columns = columnsOf(source, profile, knowledge).map((it) => withSharedKey(it, keys));
  const precedents = findPrecedents(spec, model, source);
  const precedentsOf = ({ field }: Column): readonly Precedent[] =>
    precedents.get(field.name.toLowerCase())?.filter((it) => it.mapping !== mapping) ?? [];
  const about = readTableName(source);
  const candidates = rankFields(columns, about, target, precedentsOf);
  return { mapping, source, about, target, candidates, precedentsOf };
}

/** The candidate for a target field whose source plainly has its role. */
export function clearCandidate(
  { candidates }: RankedMapping,
  isWanted: (candidate: Candidate) => boolean,
): Candidate | undefined {
  return clearOf(candidates).find(isWanted);
}

/** Each field asks, and a wide table has tens of thousands of candidates. */
const clearOf = memoize(
  (candidates: RankedMapping['candidates']) => candidates.flat().filter(({ isClear }) => isClear),
  { cache: new WeakMap() },
);
