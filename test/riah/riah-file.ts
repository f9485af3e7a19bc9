// Builds files as Rabbit-in-a-Hat saves them, without the code under test.

const PACKAGE = 'org.ohdsi.rabbitInAHat.dataModel';

export const list = (items) => ({
  '@type': 'java.util.ArrayList',
  ...(items.length > 0 && { '@items': items }),
});

export const ref = (id) => ({ '@ref': id });

export const field = (id, name, more = {}) => ({
  '@id': id,
  '@type': `${PACKAGE}.Field`,
  name,
  type: 'VARCHAR',
  isNullable: true,
  ...more,
});

export const table = (id, name, fields, more = {}) => ({
  '@id': id,
  '@type': `${PACKAGE}.Table`,
  name,
  fields: list(fields),
  ...more,
});

const end = (item) => (typeof item === 'number' ? ref(item) : item);

export const arrow = (from, to, more = {}) => ({
  '@type': `${PACKAGE}.ItemToItemMap`,
  sourceItem: end(from),
  cdmItem: end(to),
  ...more,
});

/** `fieldArrows` is a list of `[table arrow, its field arrows]`. */
export function etl({ source, target, dbName = 'ours', tableArrows = [], fieldArrows = [] }) {
  return {
    '@type': `${PACKAGE}.ETL`,
    sourceDb: { tables: list(source) },
    cdmDb: { tables: list(target), dbName },
    tableToTableMaps: list(tableArrows),
    tableMapToFieldToFieldMaps: {
      '@type': 'java.util.HashMap',
      '@keys': fieldArrows.map(([key]) => key),
      '@items': fieldArrows.map(([, arrows]) => list(arrows)),
    },
  };
}

/** Patients 1 with sex 2 and born 3; person 4 with gender 5 and year 6. */
export const clinic = (more = {}) =>
  etl({
    source: [table(1, 'patients', [field(2, 'sex'), field(3, 'born')])],
    target: [table(4, 'person', [field(5, 'gender'), field(6, 'year')])],
    tableArrows: [arrow(1, 4)],
    fieldArrows: [[arrow(1, 4), [arrow(2, 5)]]],
    ...more,
  });

/** All that a user sees in a saved file, read apart from the code under test. */
export function shownBy(json) {
  const objects = new Map();
  JSON.stringify(json, (key, value) => {
    if (value?.['@id']) objects.set(value['@id'], value);
    return key === 'valueCounts' || key === 'conceptIdHints' ? undefined : value;
  });
  const get = (value) => (value['@ref'] ? objects.get(value['@ref']) : value);
  const items = (value) => (get(value)['@items'] ?? []).map(get);
  const notes = (each) => ({
    ends: `${get(each.sourceItem).name} > ${get(each.cdmItem).name}`,
    logic: each.logic ?? '',
    comment: each.comment ?? '',
    completed: !!each.isCompleted,
  });
  const tables = (db) =>
    items(get(db).tables).map((each) => ({
      name: each.name,
      comment: each.comment ?? '',
      stem: !!each.isStem,
      fields: items(each.fields)
        .filter((one, index, all) => all.findIndex(({ name }) => name === one.name) === index)
        .map((one) => [one.name, one.type.toLowerCase(), one.comment ?? '']),
    }));
  const map = json.tableMapToFieldToFieldMaps;
  const lists = new Map(
    (map['@keys'] ?? []).map((key, index) => [notes(get(key)).ends, map['@items'][index]]),
  );
  const mappings = items(json.tableToTableMaps)
    .map(notes)
    .map((each) => ({
      ...each,
      arrows: items(lists.get(each.ends) ?? {})
        .map(notes)
        .toSorted((a, b) => a.ends.localeCompare(b.ends)),
    }));
  return { source: tables(json.sourceDb), target: tables(json.cdmDb), mappings };
}
