import { Accordion, Stack, Text, Title } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { DISCLOSURE_KEYS, type ScanKey } from '../../spec/scan/catalogue.ts';
import { isServer, type SourceType } from '../../spec/scan/source-types.ts';
import { isInDatabase, mistakeIn, useScanValues } from './scan-values.ts';
import { SettingInput } from './setting-input.tsx';
import classes from './source.module.css';

interface SettingsFormProps {
  readonly type: SourceType;
  /** Why the last scan failed, in the host's words. */
  readonly failure: string;
  /** On Enter in a setting of the connection. */
  readonly onEnter: () => void;
  /** Goes below the settings of the connection. */
  readonly children: ReactNode;
}

const MAIN: readonly ScanKey[] = [
  'MIN_CELL_COUNT',
  'ROWS_PER_TABLE',
  'SCAN_FIELD_VALUES',
  'CALCULATE_NUMERIC_STATS',
];

const FURTHER: Readonly<Record<string, readonly ScanKey[]>> = {
  Disclosure: DISCLOSURE_KEYS,
  'Sample and report': ['SAMPLING', 'SEED', 'MAX_DISTINCT_VALUES', 'OUTPUT_FILE'],
};

export function SettingsForm({ type, failure, onEnter, children }: SettingsFormProps): ReactNode {
  const values = useScanValues();
  const [opened, setOpened] = useState<string[]>([]);
  const groups = Object.entries({
    [isServer(type) ? 'Connection' : 'Reading']: type.reading,
    ...FURTHER,
  }).filter(([, keys]) => keys.length > 0);
  // A mistake, as from a loaded file, must not hide in a closed group.
  const withMistakes = groups.filter(([, keys]) =>
    keys.some((key) => mistakeIn(key, values[key]) || failure.includes(key)),
  );

  return (
    <Stack className={classes.settings} gap="md">
      <div>
        <Title order={1}>Scan a source</Title>
        <Text c="dimmed" mt={4}>
          Nothing is written until you have seen what the report would disclose.
        </Text>
      </div>
      <SettingInput name="DATA_TYPE" />
      <fieldset
        aria-label="Source"
        className={isServer(type) ? `${classes.connection} ${classes.pairs}` : classes.connection}
        onKeyDown={({ key, target }) =>
          key === 'Enter' && target instanceof HTMLInputElement && onEnter()
        }
      >
        {type.connection.map((key) => (
          <SettingInput key={key} name={key} />
        ))}
      </fieldset>
      {children}
      {isServer(type) && <SettingInput name="WORKING_FOLDER" />}
      <div className={classes.pairs}>
        {MAIN.map((key) => (
          <SettingInput key={key} name={key} />
        ))}
      </div>
      {(type.profilesItself || isInDatabase(values)) && <SettingInput name="PROFILE_IN_DATABASE" />}
      <Accordion
        multiple
        order={2}
        transitionDuration={0}
        classNames={{ control: classes.control, label: classes.label, content: classes.content }}
        value={[...opened, ...withMistakes.map(([title]) => title)]}
        onChange={setOpened}
      >
        {groups.map(([title, keys]) => (
          <SettingGroup key={title} title={title} keys={keys} />
        ))}
      </Accordion>
    </Stack>
  );
}

function SettingGroup({ title, keys }: { title: string; keys: readonly ScanKey[] }): ReactNode {
  const setCount = useScanValues((values) => keys.filter((key) => values[key]).length);
  return (
    <Accordion.Item value={title}>
      <Accordion.Control>
        {title}
        <Text span size="xs" c="dimmed" ml="xs">
          {setCount > 0 && `${setCount} set`}
        </Text>
      </Accordion.Control>
      <Accordion.Panel>
        <Stack gap="sm">
          {keys.map((key) => (
            <SettingInput key={key} name={key} />
          ))}
        </Stack>
      </Accordion.Panel>
    </Accordion.Item>
  );
}
