import { expect, test } from 'vitest';
import { findTableStart } from '../../engines/delimited/header.ts';
import { csv } from '../csv.ts';
import { scan, unpackedText } from './scan.ts';

const start = (text, hasHeader) =>
  findTableStart(
    text.split('\n').map((line) => line.split(',')),
    hasHeader,
  );

test.each([
  'a,b\n1,2',
  'a,b\nx,y',
  'colour,animal\nred,fox\nblue,whale',
  'First Name,Last Name\nZork Blip,Van Quux\nYan Tan,De Foo',
  'id,2019,2020,2021\n1,5,6,7\n2,5,6,7',
  'patient,2020-01-01,2020-02-01\nP001,5,6',
  'имя,вес\nab,60\ncd,70',
  'V1,V2,V3\n1,2,3',
  'q1,q2,q3\nyes,no,no',
  ',age,sex\n1,34,F',
  'code\nA01\nB02',
  'id,name',
  'Patient ID,Visit date,Body weight\n,,kg\n1,2020-01-01,60\n2,2020-01-01,61',
  'Country,Capital\nFrance,Paris\nItaly,Rome',
  'sex,age_group,smoker\nF,old,smoker\nM,young,never',
  'age,sex\n34,F\nage,sex\n35,M',
])('%j starts with a header', (text) => {
  expect(start(text)).toEqual({ index: 0, isHeader: true });
});

test.each([
  '1,34,F\n2,35,M',
  'P0001,Quuxley,1961-04-02\nP0002,Blipton,1975-11-30',
  'Zork Blip,asthma\nYan Tan,gout',
  'John,Smith,asthma\nYan,Tan,gout',
  'Quuxley,F,asthma\nBlipton,F,gout',
  '123-45-6789,name change,patient\n234-56-7890,other,x',
  '17,NA,NA,F\n18,1.5,2.5,M\n19,1.5,2.5,M',
  '1,Quuxley,1961-04-02',
  'Quuxley\nBlipton\nFooby',
  '1001,Quuxley,1951-03-17,Diabetes type 2\n1002,Blip,1960-01-01,Diabetes type 1',
  '1001,Quuxley,No result\n1002,Blip,5.5\n1003,Foo,6.5',
  'Quuxley,Zork,Lagos\nBlip,Yan,Abuja\nFoo,Tan,Kano',
  'Quuxley,Zork,NULL,NULL\nBlip,Yan,3,2020-01-01\nFoo,Tan,4,2020-01-02',
  'Quuxley,zork,Lagos,\nBlip,yan,Abuja,2020-01-01\nFoo,tan,Kano,2020-01-02',
  'Quuxley,,\nBlipton,1975-11-30,F\nFooby,1976-11-30,F',
])('%j starts with a row', (text) => {
  expect(start(text).isHeader).toBe(false);
});

test.each([
  'Patient: Zork Quuxley,DOB: 17 March 1951,Ward 5\ndate,test,value\n2020-01-01,Hb,12',
  'Patient:,Quuxley,Ward:,4B\nid,sex,day,code\nP001,F,2020-01-01,I10\nP002,M,2020-01-02,J45',
  'Patient,Zork Quuxley\ndate,value\n2020-01-01,12',
])('the title in %j is not the header, though it is as wide', (text) => {
  expect(start(text)).toEqual({ index: 1, isHeader: true });
});

test('a file without a header does not have its first patient become the field names', async () => {
  const rows = csv(
    'P00001,Quuxley,1961-04-02,F',
    60,
    (n) => `P0010${n % 10},Blip${n},1975-11-30,F`,
  );
  const { tables, path, warnings } = await scan({ 'a.csv': rows });
  expect(tables[0].rows).toBe(61);
  expect(tables[0].fields.map(({ name }) => name)).toEqual([1, 2, 3, 4].map((n) => `column_${n}`));
  expect(unpackedText(path) + warnings).not.toMatch(/Quuxley|P00001|1961-04|1975-11/);
  expect(warnings.join()).toContain('HAS_HEADER');
});

test('HAS_HEADER overrides the guess both ways', async () => {
  const names = async (text, HAS_HEADER) =>
    (await scan({ 'a.csv': text }, { HAS_HEADER })).tables[0].fields.map(({ name }) => name);
  expect(await names('1,2\n3,4\n', 'yes')).toEqual(['1', '2']);
  expect(await names('a,b\n3,4\n', 'no')).toEqual(['column_1', 'column_2']);
});
