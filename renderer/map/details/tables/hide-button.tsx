import type { ReactNode } from 'react';
import { CommandButton } from '../../../commands/command-controls.tsx';
import type { BoxPlace } from '../../canvas/board.ts';
import type { Scene } from '../../scene.ts';

export function HideButton({ scene, box }: { scene: Scene; box: BoxPlace }): ReactNode {
  return (
    <CommandButton id={scene.spec.hidden?.[box.side].includes(box.name) ? 'unhide' : 'hide'} />
  );
}
