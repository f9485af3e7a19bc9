import { useMemo } from 'react';
import { findMapping } from '../../spec/mapping/find-mapping.ts';
import type { Spec, TableMapping } from '../../spec/mapping/spec.ts';
import { tableNames } from '../forms/scope.ts';
import { useReport } from '../report/use-report.ts';
import { fieldBoard } from './boards/field-board.ts';
import { fieldEdits } from './boards/field-edits.ts';
import { tableBoard } from './boards/table-board.ts';
import { TABLE_EDITS } from './boards/table-edits.ts';
import type { Board, BoardEdits, Side } from './canvas/board.ts';
import { type MapContext, useMapContext } from './map-context.ts';
import { useOpenMapping } from './open-mapping.ts';
import { useProfileProblems } from './use-profile-problems.ts';

/** What is on the canvas: the tables, or the fields of `mapping`. */
export interface Scene extends MapContext {
  readonly mapping?: TableMapping;
  readonly board: Board;
  readonly edits: BoardEdits;
}

/** What an arrow can start from although it has no box yet, such as the vocabulary's tables. */
export function namesBeyondBoard(scene: Scene, side: Side): string[] {
  return side === 'source' && !scene.mapping ? tableNames(scene) : [];
}

export function useScene(spec: Spec): Scene {
  const openId = useOpenMapping();
  const mapping = openId === undefined ? undefined : findMapping(spec, openId);
  const context = useProfileProblems(useMapContext(spec), mapping);
  const report = useReport().data;
  return useMemo(() => {
    if (!mapping) return { ...context, board: tableBoard(context, report), edits: TABLE_EDITS };
    return { ...context, mapping, board: fieldBoard(context, mapping), edits: fieldEdits(mapping) };
  }, [context, report, mapping]);
}
