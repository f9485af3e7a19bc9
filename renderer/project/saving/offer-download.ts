import { dump } from 'js-yaml';
import { toFile } from '../../../spec/mapping/yaml/to-file.ts';
import { ask } from '../../widgets/ask.tsx';
import { useProject } from '../project.ts';

/** A new host has another address, so this page's work can leave it only through the browser. */
export async function offerDownload(): Promise<void> {
  const answer = await ask({
    title: 'Warren is no longer running',
    message:
      'This window cannot save any more. Download the spec as it is now, move it into the project’s folder, then start Warren again and open it. The download has none of your YAML comments.',
    answers: ['Download'],
  });
  const { spec, reportPath } = useProject.getState();
  if (!answer || !spec) return;
  // The usual printer is too large to load with every page, and cannot be fetched now.
  const yaml = dump(
    JSON.parse(JSON.stringify(toFile({ ...spec, report: reportPath ?? spec.report }))),
  );
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([yaml]));
  link.download = 'rescued-spec.yaml';
  link.click();
}
