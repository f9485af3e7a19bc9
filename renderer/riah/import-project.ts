import { host } from '../api/host.ts';
import { splitPath } from '../paths/split-path.ts';
import type { Project } from '../project/project.ts';
import { showRemarks } from './show-remarks.tsx';

/** A project that has no file yet: saving asks for one, so the original stays as it is. */
export async function importProject(path: string): Promise<Project> {
  const { spec, remarks } = await host.riah.read.query({ path });
  showRemarks(
    `Imported ${splitPath(path).name}`,
    'Save it to keep it as a Warren spec. To see values, choose Replace the scan in the Target menu.',
    remarks,
  );
  return { spec, id: crypto.randomUUID(), origin: path, saved: { spec } };
}
