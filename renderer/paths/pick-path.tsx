import { modals } from '@mantine/modals';
import type { PathRequest } from '../../host/api-types.ts';
import { desktop } from '../desktop/desktop.ts';
import { PathPicker } from './path-picker.tsx';

/** Asks the user for a path on the host's machine. Resolves to nothing when they cancel. */
export function pickPath(request: PathRequest): Promise<string | undefined> {
  if (desktop) return desktop.pickPath(request);
  return new Promise((resolve) => {
    function finish(path?: string): void {
      resolve(path);
      modals.close(id);
    }
    const id = modals.open({
      title: request.title,
      size: 640,
      onClose: () => resolve(undefined),
      children: <PathPicker request={request} onFinish={finish} />,
    });
  });
}
