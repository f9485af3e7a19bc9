export const ANY_REJECTS = { maxRejects: '100%' };

export const lines = (header, ...rows) => `${[header, ...rows].join('\n')}\n`;

export const notes = (incremental, text = 'text') => `
tables:
  - { name: note, grain: note_nk, fields: [{ name: note_nk, type: text }, { name: text, type: varchar(5) }] }
mappings:
  - { from: note.csv, to: note, key: id, incremental: ${incremental}, fields: { note_nk: id, text: "${text}" } }
`;
export const noteFile = (...rows) => ({ 'note.csv': lines('id,version,text', ...rows) });
