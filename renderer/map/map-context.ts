import { useMemo } from 'react';
import { groupsByKey } from '../../spec/group-by.ts';
import type { Problem } from '../../spec/mapping/check/problem.ts';
import { resolveSpec } from '../../spec/mapping/resolve/resolve-spec.ts';
import type { ResolvedMapping } from '../../spec/mapping/resolve/resolved-mapping.ts';
import type { Spec, TableMapping } from '../../spec/mapping/spec.ts';
import { orderedTargetTables } from '../../spec/mapping/target-order.ts';
import type { TargetModel, TargetTable } from '../../spec/target/target-model.ts';
import { modelOf } from '../project/target-model.ts';
import { useProblems } from '../project/use-problems.ts';

/** The spec, with what the canvas and its details look up in it. */
export interface MapContext {
  readonly spec: Spec;
  readonly model: TargetModel;
  /** In the user's order. */
  readonly targetTables: readonly TargetTable[];
  readonly targetByName: ReadonlyMap<string, TargetTable>;
  /** By the mapping's id. */
  readonly resolved: ReadonlyMap<string, ResolvedMapping>;
  readonly problems: readonly Problem[];
  readonly problemsOf: (mappingId: string) => readonly Problem[];
}

export function useMapContext(spec: Spec): MapContext {
  const problems = useProblems();
  const model = modelOf(spec);
  const { targetOrder, targetNotes } = spec;
  const targets = useMemo(() => {
    const targetTables = orderedTargetTables({ targetOrder, targetNotes }, model);
    const targetByName = new Map(targetTables.map((table) => [table.name.toLowerCase(), table]));
    return { targetTables, targetByName };
  }, [targetOrder, targetNotes, model]);

  return useMemo(
    () => ({
      spec,
      model,
      ...targets,
      resolved: new Map(resolveSpec(spec, model).map((each) => [each.mapping.id, each])),
      problems,
      problemsOf: byMapping(problems),
    }),
    [spec, model, targets, problems],
  );
}

export function targetTableOf(context: MapContext, mapping: TableMapping): TargetTable | undefined {
  return context.targetByName.get(mapping.to.toLowerCase());
}

function byMapping(problems: readonly Problem[]): MapContext['problemsOf'] {
  const groups = groupsByKey(problems, ({ place }) =>
    'mapping' in place ? place.mapping : undefined,
  );
  return (id) => groups.get(id) ?? [];
}
