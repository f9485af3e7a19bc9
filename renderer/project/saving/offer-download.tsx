import { Code, List } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { dump } from 'js-yaml';
import type { ReactNode } from 'react';
import type { Spec } from '../../../spec/mapping/spec.ts';
import { toFile } from '../../../spec/mapping/yaml/to-file.ts';
import { HOST_GONE_NOTICE } from '../../api/failures.ts';
import { ask } from '../../widgets/ask.tsx';
import { useProject } from '../project.ts';
import { rescuedName } from '../rescued-name.ts';

/** A new host has another address, so this page's work can leave it only through the browser. */
export async function offerDownload(): Promise<void> {
  const { origin } = useProject.getState();
  const answer = await ask({
    title: 'Warren is no longer running',
    message: (
      <>
        This window cannot save any more. Download your work, and then:
        <WayBack origin={origin} />
      </>
    ),
    answers: ['Download'],
  });
  const { spec, reportPath } = useProject.getState();
  if (!answer || !spec) return;
  download({ ...spec, report: reportPath ?? spec.report }, rescuedName(origin));
  notifications.hide(HOST_GONE_NOTICE);
  notifications.show({
    title: 'Once your browser has the download',
    message: <WayBack origin={origin} />,
    autoClose: false,
  });
}

function WayBack({ origin }: { readonly origin: string }): ReactNode {
  return (
    <List type="ordered" size="sm" mt={6} spacing={4}>
      <List.Item>
        Start Warren again, and open <Code>{origin}</Code>. If it asks, choose Recover.
      </List.Item>
      <List.Item>
        Drop <Code>{rescuedName(origin)}</Code> on the new window, and save.
      </List.Item>
    </List>
  );
}

function download(spec: Spec, name: string): void {
  // The usual printer is too large to load with every page, and cannot be fetched now.
  const yaml = dump(JSON.parse(JSON.stringify(toFile(spec))));
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([yaml]));
  link.download = name;
  link.click();
}
