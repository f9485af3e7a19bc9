import type { Plan } from '../generator/plan/plan.ts';
import type { LoadPlan } from '../generator/plan/plan-load.ts';
import { Failure } from '../spec/failure.ts';
import { optionPhrase } from '../spec/load-options.ts';
import { sameName } from '../spec/names/find-by-name.ts';
import type { OpenTarget } from './destination.ts';
import type { LedgerLine } from './ledger-entry.ts';

export interface Ownership {
  readonly warnings: readonly string[];
  /**
   * Once it is known which tables are empty: those of the stem table's that stay as they are. It
   * fails for one that gets rows and may not be replaced.
   */
  spare(empty: readonly string[]): { tables: string[]; warnings: string[] };
}

/** Fails rather than replace what Warren did not load, or what another spec did, unless `isForced`. */
export async function checkOwnership(
  { tables, mappings, stem }: LoadPlan,
  target: OpenTarget,
  earlierLedger: readonly LedgerLine[],
  isForced: boolean,
): Promise<Ownership> {
  const earlier = loadsIn(earlierLedger);
  const loadsOf = (table: string): EarlierLoad[] =>
    earlier.filter(({ name }) => sameName(name, table));
  const routedInto = (table: string): EarlierLoad[] =>
    loadsOf(table).filter(({ mapping }) => stem.mappings.includes(mapping));
  const refusalFor = (table: string): Failure | undefined => {
    if (isForced) return undefined;
    const loads = loadsOf(table);
    if (loads.length === 0) return notLoaded(table);
    // A kept table has rows although its last run may have loaded none.
    const isKept = tables.some(({ name, upkeep }) => upkeep && name === table);
    const filling = loads.filter(({ loaded }) => isKept || loaded > 0);
    if (filling.some(({ mapping }) => mappings.includes(mapping))) return undefined;
    return filling[0] && loadedByOther(table, filling[0].mapping, isKept);
  };

  // The stem table empties a table only of the rows that it put there.
  const ofOthers: string[] = [];
  for (const { name, upkeep } of tables) {
    if (upkeep || !stem.tables.includes(name)) {
      const refusal = refusalFor(name);
      if (refusal && (await target.holds(name))) throw refusal;
    } else if (routedInto(name).every(({ loaded }) => loaded === 0) && (await target.holds(name))) {
      ofOthers.push(name);
    }
  }

  const warnings: string[] = [];
  for (const name of [...new Set(earlier.map((each) => each.name))].sort()) {
    if (tables.some((table) => sameName(table.name, name))) continue;
    if (!(await target.holds(name))) continue;
    warnings.push(`${name} is from an earlier load and not in this spec. It was left as it is.`);
  }
  return {
    warnings,
    spare(empty): ReturnType<Ownership['spare']> {
      const refusal = ofOthers
        .filter((name) => !empty.includes(name))
        .map(refusalFor)
        .find(Boolean);
      if (refusal) throw refusal;
      const spared = ofOthers.filter((name) => empty.includes(name));
      return {
        tables: spared,
        warnings: spared
          .filter((name) => routedInto(name).length === 0)
          .map((name) => `The stem table has no rows for ${name}. It was left as it is.`),
      };
    },
  };
}

/** What an earlier run loaded into the target, and a run may therefore replace. */
interface EarlierLoad {
  readonly name: string;
  readonly mapping: string;
  readonly loaded: number;
}

function loadsIn(ledger: readonly LedgerLine[]): EarlierLoad[] {
  return ledger.flatMap(({ target_table: name, mapping, outcome, row_count: loaded }) =>
    name !== null && (outcome === 'loaded' || outcome === 'kept') ? { name, mapping, loaded } : [],
  );
}

function notLoaded(table: string): Failure {
  return new Failure(
    `The target already holds a table ${table} that Warren did not load. ` +
      `Choose another target, or run again with ${optionPhrase('force')}.`,
  );
}

function loadedByOther(table: string, mapping: string, isKept: boolean): Failure {
  const purpose = isKept ? 'to go on from them' : 'to replace them';
  return new Failure(
    `The rows of ${table} in the target come from "${mapping}", which this spec does not have. ` +
      `Choose another target, or ${purpose}, run again with ${optionPhrase('force')}.`,
  );
}

/** `read` are the tables that the load reads in the target itself. No option lifts this. */
export function protectTables(plan: Plan, read: readonly string[]): void {
  const table = plan.tables.find(({ name }) => read.some((each) => sameName(each, name)));
  if (table) {
    throw new Failure(
      `The load would replace ${table.name}, which it reads. Choose another target.`,
    );
  }
}
