import { Stack } from '@mantine/core';
import { type ReactNode, useEffect, useLayoutEffect, useRef } from 'react';
import { findMapping } from '../../../spec/mapping/find-mapping.ts';
import type { TableMapping } from '../../../spec/mapping/spec.ts';
import { findByName } from '../../../spec/names/find-by-name.ts';
import { OfferDetails } from '../../suggest/offer-details.tsx';
import { useOffers } from '../../suggest/offers.ts';
import { endsOfFieldArrow } from '../boards/field-board.ts';
import { useCanvas } from '../canvas/canvas-state.ts';
import { type Selection, sizeOf } from '../canvas/selection.ts';
import type { Scene } from '../scene.ts';
import { shownSource } from '../shown-source.ts';
import { DETAILS_ID, leaveDetailsOnEscape } from './details-focus.ts';
import { SourceFieldDetails } from './fields/source-field-details.tsx';
import { TargetFieldDetails } from './fields/target-field-details.tsx';
import { useDetailsHeld } from './hold-details.ts';
import { Overview } from './project/overview.tsx';
import { SelectionDetails } from './selection-details.tsx';
import { MappingDetails } from './tables/mapping-details.tsx';
import { RelationDetails } from './tables/relation-details.tsx';
import { SourceTableDetails, TargetTableDetails } from './tables/table-details.tsx';

export function MapDetails({ scene }: { readonly scene: Scene }): ReactNode {
  const selection = useCanvas((state) => state.selection);
  const { mapping } = scene;
  const offer = useOffers((offers) => offers.find(({ id }) => id === selection.arrows[0]));

  // What is selected next starts at the top, not where the last was scrolled to.
  useEffect(
    () =>
      useCanvas.subscribe((now, before) => {
        const pane = document.getElementById(DETAILS_ID)?.parentElement;
        if (now.selection !== before.selection) pane?.scrollTo({ top: 0 });
      }),
    [],
  );

  function details(): ReactNode {
    if (sizeOf(selection) > 1) return <SelectionDetails scene={scene} selection={selection} />;
    if (offer) return <OfferDetails offer={offer} />;
    return mapping ? fieldDetails(scene, mapping, selection) : tableDetails(scene, selection);
  }

  const isHeld = useDetailsHeld();
  const last = useRef<ReactNode>(null);
  const shown = isHeld ? last.current : details();
  useLayoutEffect(() => {
    last.current = shown;
  });

  return (
    <Stack
      id={DETAILS_ID}
      aria-busy={isHeld}
      data-edits-spec
      onKeyDownCapture={leaveDetailsOnEscape}
    >
      {shown}
    </Stack>
  );
}

function tableDetails(scene: Scene, { source, target, arrows }: Selection): ReactNode {
  const sourceTable = source[0] && findByName(shownSource(scene), source[0]);
  const { relations = [] } = scene.spec;
  const relation = source[0] && findByName(relations, source[0]);
  if (sourceTable && relation) {
    // By its place, so that the form stays while it is renamed.
    const key = relations.indexOf(relation);
    return <RelationDetails key={key} scene={scene} relation={relation} table={sourceTable} />;
  }
  if (sourceTable) return <SourceTableDetails scene={scene} table={sourceTable} />;
  const targetTable = target[0] && findByName(scene.targetTables, target[0]);
  if (targetTable) return <TargetTableDetails scene={scene} table={targetTable} />;
  const mapping = arrows[0] && findMapping(scene.spec, arrows[0]);
  return mapping ? <MappingDetails scene={scene} mapping={mapping} /> : <Overview scene={scene} />;
}

function fieldDetails(scene: Scene, mapping: TableMapping, selection: Selection): ReactNode {
  const [source] = selection.source;
  const [target] = selection.target;
  const [arrow] = selection.arrows;
  if (source) return <SourceFieldDetails scene={scene} mapping={mapping} name={source} />;
  const ends = arrow ? endsOfFieldArrow(arrow) : target && { target };
  if (!ends) return <MappingDetails scene={scene} mapping={mapping} />;
  return <TargetFieldDetails scene={scene} mapping={mapping} {...ends} />;
}
