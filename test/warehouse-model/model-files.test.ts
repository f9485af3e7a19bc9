import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { refitSpec } from '../../host/refit/refit-spec.ts';
import { revisionOnDisk, saveEdited, specToEdit } from '../../host/spec/edited-spec.ts';
import { openSpec } from '../../host/spec/open-spec.ts';
import { checkSpec } from '../../spec/mapping/check/check-spec.ts';
import { exportSpec } from '../../spec/riah/export-spec.ts';
import { editTable } from '../../spec/warehouse/edits/edit-model.ts';
import { renameField, renameTable } from '../../spec/warehouse/edits/rename-in-model.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { CLINIC, MODEL } from './clinic.ts';

async function opened() {
  const folder = scratchFolder(CLINIC);
  const path = join(folder, 'spec.yaml');
  return {
    ...(await specToEdit(await openSpec(path))),
    folder,
    path,
    read: (name) => readFileSync(join(folder, name), 'utf8'),
    write: (name, text) => writeFileSync(join(folder, name), text),
  };
}

const unpartitioned = (spec) =>
  editTable(spec, 'fact_event', (table) => ({ ...table, partition: undefined }));

describe('a model in a file of its own', () => {
  test('takes an edit on its own line alone, and the spec keeps its link', async () => {
    const { spec, revision, path, read, folder } = await opened();
    const saved = await saveEdited(path, unpartitioned(spec), { revision });
    expect(read('model.yaml')).toBe(MODEL.replace('    partition: event_date\n', ''));
    expect(read('spec.yaml')).toBe(CLINIC['spec.yaml']);
    expect(saved.revision).toBe(await revisionOnDisk(path, join(folder, 'model.yaml')));
  });

  test('keeps the comments of what is renamed, and the mappings follow', async () => {
    const { spec, revision, path, read } = await opened();
    let renamed = renameField(spec, 'dim_patient', 'city', 'town');
    renamed = renameField(renamed, 'fact_event', 'duration', 'length');
    await saveEdited(path, renameTable(renamed, 'dim_patient', 'dim_person'), { revision });
    expect(read('model.yaml')).toBe(
      MODEL.replaceAll('dim_patient', 'dim_person')
        .replaceAll('city', 'town')
        .replace(/(name|of): duration/g, '$1: length'),
    );
    const again = await openSpec(path);
    const outsideCohort = checkSpec(again.spec, again.model).filter(
      ({ place }) => place.table !== 'cohort_long',
    );
    expect(outsideCohort).toEqual([]);
  });

  test('that something else has changed is replaced only when asked', async () => {
    const { spec, revision, path, read, write } = await opened();
    const theirs = MODEL.replace('name: clinic', 'name: theirs');
    write('model.yaml', theirs);
    const mine = { ...unpartitioned(spec), title: 'Mine' };
    expect(await saveEdited(path, mine, { revision })).toEqual({ status: 'model conflict' });
    expect([read('model.yaml'), read('spec.yaml')]).toEqual([theirs, CLINIC['spec.yaml']]);

    await saveEdited(path, mine, { revision, overwriteModel: true });
    expect(read('model.yaml')).toBe(MODEL.replace('    partition: event_date\n', ''));
  });

  test('is left alone by a save that did not edit it, or that the spec’s file refuses', async () => {
    const { spec, revision, path, read, write } = await opened();
    write('spec.yaml', `${CLINIC['spec.yaml']}# Theirs\n`);
    expect(await saveEdited(path, unpartitioned(spec), { revision })).toEqual({
      status: 'conflict',
    });
    expect(read('model.yaml')).toBe(MODEL);

    write('model.yaml', 'name: theirs\ntables: []\n');
    await saveEdited(path, { ...spec, title: 'Mine' }, { revision, overwrite: true });
    expect(read('model.yaml')).toBe('name: theirs\ntables: []\n');
  });

  test('stays linked when the spec is saved above it, and never below it or under its name', async () => {
    const { spec, revision, folder, read } = await opened();
    const options = { revision, isOwnFile: false, overwrite: true };
    const above = { ...spec, target: { ...spec.target, file: join(folder, 'data/model.yaml') } };
    await saveEdited(join(folder, 'copy.yaml'), above, options);
    expect(read('copy.yaml')).toContain('target: data/model.yaml');
    const below = await saveEdited(join(folder, 'data/copy.yaml'), spec, options);
    expect(below).toEqual({ status: 'model outside', modelFile: join(folder, 'model.yaml') });
    await expect(saveEdited(join(folder, 'model.yaml'), spec, options)).rejects.toThrow(
      'holds the model',
    );
  });

  test('is named as such when it is given as a spec', async () => {
    const { folder } = await opened();
    await expect(openSpec(join(folder, 'model.yaml'))).rejects.toThrow(
      'is a target model, not a spec',
    );
  });
});

test('a refit tells of a changed kind and history', async () => {
  const { path, folder, write } = await opened();
  write('new.yaml', MODEL.replace(', history: 2', '').replace('kind: band', 'kind: dimension'));
  const { targetChanges } = await refitSpec(path, { target: join(folder, 'new.yaml') });
  expect(targetChanges.map(({ detail }) => detail)).toEqual([
    'varchar(100) with history 2 to varchar(100)',
    'a band to a dimension',
  ]);
});

test('an export names the model, and says that its settings are left out', async () => {
  const { spec, model } = await openSpec((await opened()).path);
  const { json, remarks } = exportSpec(spec, model);
  expect(JSON.stringify(json)).toContain('"dbName":"clinic"');
  expect(remarks).toContainEqual(expect.stringContaining('Kinds of table'));
});
