import { Button, Text } from '@mantine/core';
import { ArrowRight, BookOpenText, Dices } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { counted } from '../../spec/counted.ts';
import { findByName } from '../../spec/names/find-by-name.ts';
import { runCommand } from '../commands/command.ts';
import { MAKE_FAKE_DATA } from '../fake/fake-command.tsx';
import { useProject } from '../project/project.ts';
import { TableTitle } from '../report/browser-layout.tsx';
import { FieldList } from '../report/field-list.tsx';
import { useTableProfile } from '../report/use-report.ts';
import { goToStep } from '../shell/step.ts';
import { FailureNote } from '../widgets/failure-note.tsx';
import { formatCount } from '../widgets/figures.ts';
import { IMPORT_DICTIONARY } from './import-dictionary.ts';
import { useProfilePlace } from './profile-place.ts';
import type { FoundTable } from './search-tables.ts';

interface ProfileFieldsProps {
  readonly found: FoundTable;
  readonly selected?: string;
  readonly search: string;
}

export function ProfileFields({ found, selected, search }: ProfileFieldsProps): ReactNode {
  const { name, fields: all } = found.table;
  const { data, error } = useTableProfile(name);
  const source = useProject(({ spec }) => findByName(spec?.source ?? [], name));
  const fields = useMemo(() => {
    const descriptions = new Map(source?.fields.map((field) => [field.name, field.description]));
    return (data ?? found.table).fields
      .filter((field) => found.fields?.has(field.name) ?? true)
      .map((field) => ({
        ...field,
        description: descriptions.get(field.name) ?? field.description,
      }));
  }, [data, found, source]);

  const size = counted(all.length, 'field');
  return (
    <>
      <TableTitle
        name={name}
        size={found.fields ? `${formatCount(fields.length)} of ${size}` : size}
      >
        <Button flex="none" leftSection={<Dices />} onClick={() => runCommand(MAKE_FAKE_DATA.id)}>
          Fake data…
        </Button>
        <Button
          flex="none"
          leftSection={<BookOpenText />}
          onClick={() => runCommand(IMPORT_DICTIONARY.id)}
        >
          Import dictionary…
        </Button>
        <Button
          flex="none"
          variant="filled"
          rightSection={<ArrowRight />}
          onClick={() => goToStep('map')}
        >
          Go on to Map
        </Button>
      </TableTitle>
      <FailureNote error={error} />
      {all.length === 0 ? (
        <Text c="dimmed" m="auto">
          The report has no fields of this table.
        </Text>
      ) : (
        <FieldList
          key={name}
          fields={fields}
          selected={selected}
          hasValues={data !== undefined}
          search={search}
          onSelect={(field) => useProfilePlace.setState({ table: name, field })}
        />
      )}
    </>
  );
}
