import type { ScanSetting } from './catalogue.ts';

/** The settings that reach a database. A source type says which it has, and may word them anew. */
export const CONNECTION_SETTINGS = {
  SERVER_LOCATION: {
    label: 'Server',
    help: 'Such as host:port/database, or a URL.',
    kind: 'text',
    default: '',
  },
  DATABASE_NAME: {
    label: 'Database',
    help: 'The schema or database that holds the tables.',
    kind: 'text',
    default: '',
  },
  USER_NAME: {
    label: 'User',
    help: 'It needs the right to read, and no other.',
    kind: 'text',
    default: '',
  },
  PASSWORD: {
    label: 'Password',
    help: 'Never saved. Read from WARREN_PASSWORD if not given.',
    kind: 'secret',
    default: '',
  },
  TLS_CA_FILE: {
    label: 'Certificate authority',
    help: "A PEM file, where a private authority signed the server's certificate.",
    kind: 'file',
    default: '',
  },
  ALLOW_UNENCRYPTED: {
    label: 'Connect without TLS',
    help: 'For a server that has no TLS. Others on the network can then read the data.',
    kind: 'yes/no',
    default: 'no',
  },
} as const satisfies Record<string, ScanSetting>;
