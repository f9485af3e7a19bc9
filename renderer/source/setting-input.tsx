import { PasswordInput, Select, Switch, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import type { ScanKey } from '../../spec/scan/catalogue.ts';
import { isServer, SOURCE_TYPES, settingOf, sourceTypeOf } from '../../spec/scan/source-types.ts';
import { yesOrNo } from '../../spec/scan/yes-or-no.ts';
import { PathInput } from '../paths/path-input.tsx';
import { REPORT_ENDINGS } from '../project/file-endings.ts';
import { isInDatabase, mistakeIn, setScanValue, useScanValues } from './scan-values.ts';

const AUTO = 'auto';

const SOURCE_TYPE_LIST = {
  description: undefined,
  maxDropdownHeight: '60vh',
  data: [
    { group: 'Files', items: SOURCE_TYPES.filter((type) => !isServer(type)) },
    { group: 'Databases', items: SOURCE_TYPES.filter(isServer) },
  ].map(({ group, items }) => ({ group, items: items.map(({ name }) => name) })),
};

/** The input for one setting of the catalogue. Its default shows while it is empty. */
export function SettingInput({ name }: { readonly name: ScanKey }): ReactNode {
  const setting = settingOf(useScanValues(sourceTypeOf) ?? SOURCE_TYPES[0], name);
  const value = useScanValues((values) => values[name]) ?? '';
  const takesAllRows = useScanValues(isInDatabase);
  const set = (text: string): void => setScanValue(name, text);
  const { kind } = setting;
  const words = { label: setting.label, description: setting.help };
  const error = mistakeIn(name, value);
  const inForce = (value.trim() || setting.default).toLowerCase();

  if (kind === 'secret') {
    return (
      <PasswordInput
        {...words}
        value={value}
        autoComplete="off"
        onChange={({ target }) => set(target.value)}
      />
    );
  }
  if (takesAllRows && name === 'ROWS_PER_TABLE' && !error) {
    return <TextInput {...words} readOnly variant="filled" value="All rows" />;
  }
  if (kind === 'path' || kind === 'file') {
    const isOutput = name === 'OUTPUT_FILE';
    const existing = kind === 'file' ? 'file' : 'folder';
    return (
      <PathInput
        {...words}
        value={value}
        kind={isOutput ? 'new' : existing}
        endings={isOutput ? REPORT_ENDINGS : undefined}
        onChange={set}
      />
    );
  }
  if (kind === 'yes/no' && setting.default) {
    return (
      <Switch
        {...words}
        error={error}
        checked={yesOrNo(inForce) ?? false}
        onChange={({ target }) => set(target.checked ? 'yes' : 'no')}
      />
    );
  }
  if (kind === 'yes/no' || kind === 'choice') {
    const choices = setting.choices ?? [AUTO, 'yes', 'no'];
    const spelled = choiceIn(inForce);
    return (
      <Select
        {...words}
        error={error}
        data={choices}
        {...(name === 'DATA_TYPE' && SOURCE_TYPE_LIST)}
        allowDeselect={false}
        value={choices.find((choice) => choice.toLowerCase() === spelled) ?? null}
        onChange={(choice) => set(choice ?? '')}
      />
    );
  }
  return (
    <TextInput
      {...words}
      error={error}
      value={value}
      placeholder={setting.default}
      spellCheck={false}
      onChange={({ target }) => set(target.value)}
    />
  );
}

/** An ini file may spell yes and no in several ways. */
function choiceIn(text: string): string {
  const isYes = yesOrNo(text);
  if (isYes === undefined) return text || AUTO;
  return isYes ? 'yes' : 'no';
}
