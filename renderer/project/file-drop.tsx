import { Overlay, Paper } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { type ReactNode, useState } from 'react';
import { requireWithin } from '../../spec/limits/limit-failure.ts';
import { LIMITS } from '../../spec/limits/limits.ts';
import { hasEnding } from '../../spec/names/has-ending.ts';
import { showFailure } from '../api/failures.ts';
import { host } from '../api/host.ts';
import { desktop } from '../desktop/desktop.ts';
import { FILE_ENDINGS, isReport, isSpecPath } from './file-endings.ts';
import { openFile } from './opening/open-file.ts';
import { whileOpening } from './opening/while-opening.ts';

/** Opens a file that is dropped anywhere on the window. */
export function FileDrop(): ReactNode {
  const [isOver, setIsOver] = useState(false);

  useWindowEvent('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    setIsOver(true);
  });
  useWindowEvent('dragleave', (event) => setIsOver(isOver && event.relatedTarget !== null));
  useWindowEvent('drop', (event) => {
    setIsOver(false);
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    whileOpening(pathOf(file)).then(openFile).catch(showFailure);
  });

  if (!isOver) return null;
  return (
    <Overlay
      center
      fixed
      blur={3}
      color="var(--surface)"
      backgroundOpacity={0.8}
      style={{ pointerEvents: 'none' }}
    >
      <Paper px={48} py={64} radius={12} fz="lg" fw={600} bd="2px dashed var(--accent)">
        Drop a spec, a scan report or a YAML model to open it
      </Paper>
    </Overlay>
  );
}

async function pathOf(file: File): Promise<string> {
  const original = desktop?.pathOf(file);
  if (original) return original;

  const { name, size } = file;
  // Anything else may be patient data, of which no copy is to be kept.
  if (!hasEnding(name, FILE_ENDINGS)) {
    throw new Error(`${name} is not a spec or a scan report. To scan it, go to the Source step.`);
  }
  // Open would refuse these too, so it is no remedy for them.
  if (isReport(name)) requireWithin(LIMITS.report, size, name);
  if (isSpecPath(name)) requireWithin(LIMITS.spec, size, name);
  requireWithin(LIMITS.droppedFile, size, name);
  return host.project.receive.mutate({ name, base64: await base64Of(file) });
}

function base64Of(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^[^,]*,?/, ''));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}
