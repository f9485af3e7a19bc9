import { expect, test } from 'vitest';
import { withSourceNamed } from '../../host/scan/source-values.ts';
import { parseConnection } from '../../spec/scan/connection.ts';
import { parseIni, printIni } from '../../spec/scan/ini.ts';
import { withoutPassword } from '../../spec/scan/location.ts';

test.each([
  ['db.example/cdm', { host: 'db.example', path: 'cdm', port: undefined }],
  ['db.example:5433/my db', { address: 'db.example:5433', path: 'my db' }],
  ['[::1]:5433/cdm', { host: '::1', address: '[::1]:5433', tls: false }],
  ['jdbc:postgresql://h/cdm?currentSchema=Raw&user=a@b', { databaseName: 'Raw', user: 'a@b' }],
  ['mysql://me%40site:p%23w@h:1/d', { user: 'me@site', password: 'p#w', port: 1, path: 'd' }],
  ['postgres://me:p@s/s#%@h/d', { user: 'me', password: 'p@s/s#%', host: 'h', path: 'd' }],
  ['h\\SQLEXPRESS', { host: 'h', instance: 'SQLEXPRESS' }],
  ['mysql://me:a;b=c?d=e@h/d', { password: 'a;b=c?d=e', host: 'h' }],
  ['h,1444', { host: 'h', port: 1444 }],
  ['h:1;Database=d;password={a;b@c}', { options: { database: 'd' }, password: 'a;b@c' }],
  ['jdbc:oracle:thin:@//h:1521/service', { host: 'h', port: 1521, path: 'service' }],
  ['jdbc:oracle:thin:me/pw@h:1521:sid', { user: 'me', password: 'pw', path: 'sid' }],
])('%s is understood', (SERVER_LOCATION, parts) => {
  expect(parseConnection({ SERVER_LOCATION })).toMatchObject(parts);
});

test.each([
  [{ SERVER_LOCATION: 'db.example/d' }, {}],
  [{ SERVER_LOCATION: '127.0.0.1.example/d' }, {}],
  [{ SERVER_LOCATION: 'postgresql://db.example/d?sslmode=disable' }, {}],
  [{ SERVER_LOCATION: 'db.example/d', ALLOW_UNENCRYPTED: 'yes' }, false],
  [{ SERVER_LOCATION: 'localhost/d' }, false],
  [{ SERVER_LOCATION: 'localhost/d?sslmode=require' }, {}],
  [{ SERVER_LOCATION: 'localhost/d', TLS_CA_FILE: 'ca.pem' }, { caFile: 'ca.pem' }],
])('%j has the TLS %j', (values, tls) => {
  expect(parseConnection(values).tls).toEqual(tls);
});

test.each([
  ['postgresql://me:hun@ter2@h/d', 'postgresql://me@h/d'],
  ['jdbc:mysql://h/d?password=hunter2&user=me', 'jdbc:mysql://h/d?user=me'],
  ['h:1;user=me;PWD={hun;ter2}', 'h:1;user=me'],
  ['jdbc:oracle:thin:me/hunter2@h:1521:sid', 'jdbc:oracle:thin:me@h:1521:sid'],
])('%s is saved without its password', (location, saved) => {
  expect(withoutPassword(location)).toBe(saved);
});

test('a saved ini file has no password', () => {
  const values = { SERVER_LOCATION: 'mysql://me:hunter2@h/d', PASSWORD: 'hunter2' };
  expect(printIni(values)).toBe('SERVER_LOCATION = mysql://me@h/d\n');
});

test('a location that cannot be read is not quoted', () => {
  expect(() => parseConnection({ SERVER_LOCATION: 'me:hunter2@ ' })).toThrow(/^(?!.*hunter2)/);
});

test.each(['postgresql:/me:hunter2@h/d', 'me:hunter2@h/d'])('%s is refused unquoted', (source) => {
  expect(() => withSourceNamed({}, source)).toThrow(/^The source is neither(?!.*hunter2)/);
});

test.each([
  ['PASSWORD = a#b # Password for the database', 'a#b'],
  ['PASSWORD = #ab', '#ab'],
  ['PASSWORD = a #b', 'a #b'],
  ['PASSWORD = ab   #comment', 'ab'],
  ['PASSWORD =    # none', ''],
  ['PASSWORD = "a # b" # quoted', 'a # b'],
])('%j gives the password %j', (line, password) => {
  expect(parseIni(line, {}).values.PASSWORD).toBe(password);
});
