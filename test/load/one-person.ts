const tables = { person: { person_id: 'integer key', born: 'date required' } };
export const spec = {
  tables,
  mappings: [{ from: 'person.csv', to: 'person', key: 'id', fields: { born: 'born' } }],
};
export const CSV = 'id,born\nb,2000-01-01\n';
export const MORE = `${CSV}a,2001-01-01\n`;
