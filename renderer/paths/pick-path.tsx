import type { PathRequest } from '../../host/api-types.ts';
import { desktop } from '../desktop/desktop.ts';
import { openDialog } from '../widgets/open-dialog.tsx';
import { PathPicker } from './path-picker.tsx';

/** Asks the user for a path on the host's machine. Resolves to nothing when they cancel. */
export function pickPath(request: PathRequest): Promise<string | undefined> {
  if (desktop) return desktop.pickPath(request);
  return openDialog<string>({ title: request.title, size: 640 }, (finish) => (
    <PathPicker request={request} onFinish={finish} />
  ));
}
