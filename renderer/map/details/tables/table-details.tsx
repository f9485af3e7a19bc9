import type { ReactNode } from 'react';
import { counted } from '../../../../spec/counted.ts';
import type { SourceTable } from '../../../../spec/mapping/spec.ts';
import type { TargetTable } from '../../../../spec/target/target-model.ts';
import { needsNoMapping } from '../../../../spec/warehouse/filled-by-warren.ts';
import { useReportedTable } from '../../../report/use-report.ts';
import { canHaveStars } from '../../../stars/stars-state.ts';
import { TableStatements } from '../../../stars/table-statements.tsx';
import { DetailsTitle } from '../../../widgets/details-title.tsx';
import { Later } from '../../../widgets/later.tsx';
import type { Scene } from '../../scene.ts';
import { BoxArrows } from '../box-arrows.tsx';
import { DocsLink } from '../docs-link.tsx';
import { CommentInput } from '../notes-inputs.tsx';
import { OptionalInput } from '../optional-input.tsx';
import { FieldSummary } from './field-summary.tsx';
import { HideButton } from './hide-button.tsx';
import { JsonSourceForm } from './json-source-form.tsx';

const STEM_HELP =
  'Map clinical events of any kind to the stem table on the right. From here, each goes on to the table of its domain.';

export function SourceTableDetails({
  scene,
  table,
}: {
  scene: Scene;
  table: SourceTable;
}): ReactNode {
  const rows = useReportedTable(table.name)?.rows;
  const box = { side: 'source', name: table.name } as const;
  const isOwn = scene.spec.source.includes(table);
  return (
    <>
      <DetailsTitle
        kind={rows === undefined ? 'Source table' : `Source table, ${counted(rows, 'row')}`}
        name={table.name}
        description={table.stem ? STEM_HELP : table.description}
      >
        <HideButton scene={scene} box={box} />
      </DetailsTitle>
      {isOwn && <JsonSourceForm scene={scene} table={table} />}
      <BoxArrows scene={scene} box={box} />
      {isOwn && (
        <CommentInput spec={scene.spec} place={{ kind: 'source-table', table: table.name }} />
      )}
      <Later>
        {isOwn && !table.stem && <OptionalInput place={{ table: table.name }} item={table} />}
        <FieldSummary key={table.name} fields={table.fields} />
      </Later>
    </>
  );
}

export function TargetTableDetails({
  scene,
  table,
}: {
  scene: Scene;
  table: TargetTable;
}): ReactNode {
  const box = { side: 'target', name: table.name } as const;
  const isMapped = scene.board.arrows.some(({ target }) => target === table.name);
  return (
    <>
      <DetailsTitle kind="Target table" name={table.name} description={table.description}>
        <HideButton scene={scene} box={box} />
      </DetailsTitle>
      <DocsLink model={scene.model.name} table={table.name} />
      {canHaveStars(scene.spec) && <TableStatements table={table} model={scene.model} />}
      {(isMapped || !needsNoMapping(table)) && <BoxArrows scene={scene} box={box} />}
      <CommentInput spec={scene.spec} place={{ kind: 'target-table', table: table.name }} />
      <Later>
        <FieldSummary key={table.name} fields={table.fields} />
      </Later>
    </>
  );
}
