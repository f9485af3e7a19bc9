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
  ORACLE_THICK_MODE: {
    label: 'Use Oracle Instant Client',
    help: 'For a server with native encryption, or older than 12.1. Install the client first.',
    kind: 'yes/no',
    default: 'no',
  },
  BIGQUERY_MAX_GB: {
    label: 'Most gigabytes billed per query',
    help: 'A table that would cost more is not read. A sample is billed as the whole table.',
    kind: 'number',
    default: '100',
  },
  SNOWFLAKE_ACCOUNT: {
    label: 'Account',
    help: "Snowflake's account identifier, such as organisation-account.",
    kind: 'text',
    default: '',
  },
  SNOWFLAKE_USER: {
    label: 'User',
    help: 'The Snowflake user.',
    kind: 'text',
    default: '',
  },
  SNOWFLAKE_PASSWORD: {
    label: 'Password',
    help: "The Snowflake user's password or access token. Never saved.",
    kind: 'secret',
    default: '',
  },
  SNOWFLAKE_AUTHENTICATOR: {
    label: 'Authenticator',
    help: 'externalbrowser, to log in to Snowflake in the browser and not with a password.',
    kind: 'text',
    default: '',
  },
  SNOWFLAKE_WAREHOUSE: {
    label: 'Warehouse',
    help: "Runs the queries. The Snowflake user's own if not given.",
    kind: 'text',
    default: '',
  },
  SNOWFLAKE_ROLE: {
    label: 'Role',
    help: "The Snowflake user's default role if not given.",
    kind: 'text',
    default: '',
  },
  SNOWFLAKE_DATABASE: {
    label: 'Database',
    help: 'The Snowflake database.',
    kind: 'text',
    default: '',
  },
  SNOWFLAKE_SCHEMA: {
    label: 'Schema',
    help: 'The Snowflake schema that holds the tables. PUBLIC if not given.',
    kind: 'text',
    default: '',
  },
} as const satisfies Record<string, ScanSetting>;
