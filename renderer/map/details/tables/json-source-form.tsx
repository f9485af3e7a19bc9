import { Button, NumberInput } from '@mantine/core';
import { Braces, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  endpointFault,
  type JsonSource,
  LARGEST_PAGE,
} from '../../../../spec/entities/json-source.ts';
import { jsonPathFault } from '../../../../spec/expression/formats/json-path.ts';
import {
  removeSourceTable,
  renameSourceTable,
  setJsonSource,
} from '../../../../spec/mapping/edits/json-sources.ts';
import type { SourceTable } from '../../../../spec/mapping/spec.ts';
import { hasEnding } from '../../../../spec/names/has-ending.ts';
import { FILE_FORMATS } from '../../../../spec/scan/sources/file-formats.ts';
import { checkedLine } from '../../../forms/checked-line.tsx';
import { Form, optional, type Part, part, sideBySide } from '../../../forms/form.tsx';
import { NameInput } from '../../../forms/name-input.tsx';
import { OptionalLine } from '../../../forms/plain-inputs.tsx';
import { tableNames } from '../../../forms/scope.ts';
import { edit } from '../../../project/project.ts';
import { IconButton } from '../../../widgets/icon-button.tsx';
import { Section } from '../../../widgets/section.tsx';
import { select } from '../../canvas/canvas-state.ts';
import { onlyBox } from '../../canvas/selection.ts';
import type { Scene } from '../../scene.ts';

const JSON_ENDINGS = FILE_FORMATS.find(({ name }) => name === 'JSON')?.extensions ?? [];

const Endpoint = optional(checkedLine((text) => (text ? endpointFault(text) : undefined)));
const Parameter = checkedLine((text) => (text.trim() ? undefined : 'It needs a name.'));

const PARTS: readonly Part<JsonSource>[] = [
  part('list', OptionalLine, {
    label: 'Key of the list',
    placeholder: 'Where an object is wrapped around the entities',
  }),
  part('endpoint', Endpoint, {
    label: 'Endpoint',
    description: 'For a server, whose URL is the source of the load.',
    placeholder: 'Such as rest/event/getAll',
  }),
];

const POLLING_PARTS: readonly Part<JsonSource>[] = [
  sideBySide(
    part('version', checkedLine(jsonPathFault), { label: 'Path of the version' }),
    ({ value, onChange }) => (
      <NumberInput
        label="Entities on a page"
        hideControls
        allowNegative={false}
        allowDecimal={false}
        value={value.limit}
        onChange={(typed) => {
          const limit = Math.min(LARGEST_PAGE, Number(typed));
          if (limit >= 1) onChange({ ...value, limit }, 'limit');
        }}
      />
    ),
  ),
  sideBySide(
    part('versionParameter', Parameter, { label: 'Parameter for the version' }),
    part('limitParameter', Parameter, { label: 'Parameter for the page size' }),
  ),
];

/** How a table of raw JSON is read, or the offer to read a scanned JSON file so. */
export function JsonSourceForm({ scene, table }: { scene: Scene; table: SourceTable }): ReactNode {
  const { name, json } = table;
  // Its scanned fields go, so nothing may read them.
  const isFree = !scene.board.boxes.source.some((box) => box.name === name && box.isMapped);
  if (!json) {
    if (!isFree || !hasEnding(name, JSON_ENDINGS)) return null;
    return (
      <Button leftSection={<Braces />} onClick={() => edit((spec) => setJsonSource(spec, name))}>
        Read it as raw JSON, a row for each entity
      </Button>
    );
  }

  function rename(fresh: string): void {
    edit((spec) => renameSourceTable(spec, name, fresh));
    select(onlyBox({ side: 'source', name: fresh }));
  }
  const remove = isFree && (
    <IconButton
      icon={Trash2}
      label="Remove the table"
      onClick={() => edit((spec) => removeSourceTable(spec, name))}
    />
  );
  return (
    <Section title="Raw JSON" aside={remove}>
      <NameInput
        label="Name of the table or file"
        value={name}
        taken={tableNames(scene)}
        onRename={rename}
      />
      <Form
        parts={json.endpoint ? [...PARTS, ...POLLING_PARTS] : PARTS}
        scope={scene}
        value={json}
        onChange={(changed, typing) =>
          edit((spec) => setJsonSource(spec, name, changed), {
            typing: typing && `json of ${name} ${typing}`,
          })
        }
      />
    </Section>
  );
}
