import { notifications } from '@mantine/notifications';
import { FileDown, FileUp } from 'lucide-react';
import { sourceTypeOf } from '../../spec/scan/source-types.ts';
import { host } from '../api/host.ts';
import type { Command } from '../commands/command.ts';
import { pickOutputFile } from '../paths/pick-output.ts';
import { pickPath } from '../paths/pick-path.tsx';
import { splitPath } from '../paths/split-path.ts';
import { useScanValues } from './scan-values.ts';

const ENDING = '.ini';

export const LOAD_SETTINGS: Command = {
  id: 'load-scan-settings',
  label: 'Load settings…',
  group: 'Edit',
  icon: FileUp,
  async run(): Promise<void> {
    const path = await pickPath({ title: 'Load scan settings', kind: 'file', endings: [ENDING] });
    if (!path) return;
    const { name } = splitPath(path);
    const { values, warnings } = await host.scan.readIni.query({ path });
    if (Object.keys(values).length === 0) throw new Error(`${name} has no scan settings.`);
    const type = sourceTypeOf(values);
    if (!type) throw new Error(`${name} is for ${values.DATA_TYPE}, which Warren cannot read.`);

    useScanValues.setState({ ...values, DATA_TYPE: type.name }, true);
    if (warnings.length > 0) {
      notifications.show({
        color: 'yellow',
        title: name,
        message: warnings.join(' '),
        autoClose: false,
      });
    }
  },
};

export const SAVE_SETTINGS: Command = {
  id: 'save-scan-settings',
  label: 'Save settings…',
  group: 'Edit',
  icon: FileDown,
  async run(): Promise<void> {
    const values = useScanValues.getState();
    const suggested = await host.files.describe.query({ path: 'scan.ini' });
    const path = await pickOutputFile('Save scan settings', suggested.path, ENDING);
    if (!path) return;
    await host.scan.writeIni.mutate({ path, values });
    notifications.show({ message: `Saved ${path}. Run it with warren --ini.` });
  },
};
