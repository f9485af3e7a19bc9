import { UnstyledButton } from '@mantine/core';
import { ChevronDown, ChevronUp, Table2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { findByName } from '../../spec/names/find-by-name.ts';
import { type Command, useCommands } from '../commands/command.ts';
import { useCanvas } from '../map/canvas/canvas-state.ts';
import { onlyArrow, type Selection, sizeOf } from '../map/canvas/selection.ts';
import type { Scene } from '../map/scene.ts';
import classes from './preview.module.css';
import { togglePreview, usePreviewState } from './preview-state.ts';
import { SubjectPreview } from './subject-preview.tsx';
import type { Subject } from './use-preview.ts';

const COMMANDS: readonly Command[] = [
  {
    id: 'preview',
    label: 'Show or hide the preview',
    group: 'Map',
    icon: Table2,
    shortcuts: ['P'],
    run: togglePreview,
  },
];

/** Under the canvas: the first rows and the SQL of the mapping or relation in hand. */
export function PreviewPane({ scene }: { readonly scene: Scene }): ReactNode {
  useCommands(COMMANDS);
  const isOpen = usePreviewState((state) => state.isOpen);
  return (
    <section aria-label="Preview" className={classes.pane} data-open={isOpen || undefined}>
      <UnstyledButton className={classes.toggle} aria-expanded={isOpen} onClick={togglePreview}>
        {isOpen ? <ChevronDown /> : <ChevronUp />} Preview
      </UnstyledButton>
      {isOpen ? (
        <OfSelection scene={scene} />
      ) : (
        <p className={classes.summary}>The first rows and the SQL of a mapping</p>
      )}
    </section>
  );
}

function OfSelection({ scene }: { readonly scene: Scene }): ReactNode {
  const selection = useCanvas((state) => state.selection);
  const subject = subjectOf(scene, selection);
  if (!subject) return <p className={classes.empty}>Select an arrow or a relation.</p>;
  const field = scene.mapping && (onlyArrow(selection, scene.board)?.target ?? selection.target[0]);
  return (
    <SubjectPreview
      key={JSON.stringify(subject)}
      spec={scene.spec}
      subject={subject}
      field={field}
    />
  );
}

function subjectOf({ mapping, spec }: Scene, selection: Selection): Subject | undefined {
  if (mapping) return { mapping: mapping.id };
  if (sizeOf(selection) !== 1) return undefined;
  const selected = spec.mappings.find(({ id }) => id === selection.arrows[0]);
  if (selected) return { mapping: selected.id };
  const relation = findByName(spec.relations ?? [], selection.source[0] ?? '');
  return relation && { relation: relation.name };
}
