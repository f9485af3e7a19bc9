import { expect, test } from 'vitest';
import { loadTarget } from '../../host/targets/load-target.ts';
import { scratchFolder } from '../scratch-folder.ts';

const load = (content) => loadTarget('mart.v2.csv', scratchFolder({ 'mart.v2.csv': content }));

const MART = {
  name: 'mart.v2',
  tables: [
    {
      name: 'visit',
      fields: [
        { name: 'id', type: 'integer', required: true, description: 'Numéro de séjour' },
        { name: 'ward', type: 'varchar(8)', required: false },
      ],
    },
  ],
};

const CLEAN = [
  'table,field,required,type,description',
  'visit,id,Yes,integer,Numéro de séjour',
  'visit,ward,No,varchar(8),',
].join('\n');

test.each([
  ['the plain layout', CLEAN],
  [
    'the information schema layout',
    'TABLE_NAME,COLUMN_NAME,IS_NULLABLE,DATA_TYPE,DESCRIPTION\n' +
      'VISIT,ID,NO,INTEGER, Numéro de séjour \nVISIT,WARD,YES,VARCHAR(8),',
  ],
  [
    "OHDSI's layout",
    'cdmTableName,cdmFieldName,isRequired,cdmDatatype,userGuidance,isPrimaryKey,fkDomain\n' +
      'visit,id,TRUE,integer,Numéro de séjour,NA,NA\nvisit,"""ward""",FALSE,varchar(8),NA,No,NA',
  ],
  [
    'a title, blank rows and capitals',
    `Our mart,,,,\n\n${CLEAN.toUpperCase().replace('NUMÉRO DE SÉJOUR', 'Numéro de séjour\n,,,,')}\n`,
  ],
  ['other words for yes and no', CLEAN.replace('Yes', 'y').replace('No', '0')],
  ['semicolons', CLEAN.replaceAll(',', ';')],
  ['a byte order mark', `\uFEFF${CLEAN}`],
])('a model with %s gives the same tables', async (_, content) => {
  expect(await load(content)).toEqual(MART);
});

test.each([
  ['a file of data', 'id,name\n1,Ann', 'not a target model'],
  ['an empty file', '', 'not a target model'],
  ['a header alone', 'table,field,type', 'lists no fields'],
  [
    'a field listed twice',
    `${CLEAN}\nVisit,ID,No,text,`,
    'visit.id in the model mart.v2 is listed twice',
  ],
  ['a field without its table', `${CLEAN}\n,bed,No,text,`, 'bed names no table'],
  ['an unknown answer', CLEAN.replace('Yes', 'Maybe'), '"Maybe" where Yes or No belongs'],
])('%s is refused with the cause', async (_, content, cause) => {
  await expect(load(content)).rejects.toThrow(cause);
});
