import { SERVER_KEYS, type SourceType, TLS_KEYS } from './source-type.ts';

const SQL_SERVER = {
  connection: SERVER_KEYS,
  reading: TLS_KEYS,
  wording: {
    SERVER_LOCATION: { help: 'host, host:port or host\\instance, then any ;key=value.' },
    DATABASE_NAME: { help: 'The tables of all its schemas are listed.' },
    USER_NAME: { help: 'domain/user for a Windows login. Empty for single sign-on.' },
  },
} as const;

export const WAREHOUSES = [
  { ...SQL_SERVER, name: 'SQL Server', aliases: ['MSSQL'], schemes: ['sqlserver', 'mssql'] },
  {
    ...SQL_SERVER,
    name: 'Azure',
    aliases: ['Azure SQL', 'Synapse'],
    schemes: ['azuresql', 'synapse'],
    wording: {
      ...SQL_SERVER.wording,
      USER_NAME: {
        help: 'For Entra ID, end Server with ;authentication=ActiveDirectoryInteractive.',
      },
    },
  },
  { ...SQL_SERVER, name: 'PDW', schemes: ['pdw'] },
  {
    name: 'Oracle',
    schemes: ['oracle'],
    connection: SERVER_KEYS,
    reading: [...TLS_KEYS, 'ORACLE_THICK_MODE'],
    wording: {
      SERVER_LOCATION: { help: 'host:port/service, host:port/sid or a TNS name.' },
      DATABASE_NAME: { label: 'Schema', help: "The user's own if not given." },
    },
  },
  {
    name: 'BigQuery',
    schemes: ['bigquery'],
    connection: ['SERVER_LOCATION', 'DATABASE_NAME', 'PASSWORD'],
    reading: ['BIGQUERY_MAX_GB'],
    wording: {
      SERVER_LOCATION: { label: 'Project', help: 'The id of the project that pays for queries.' },
      DATABASE_NAME: { label: 'Dataset', help: 'project.dataset for one in another project.' },
      PASSWORD: {
        label: 'Key file',
        help: "A service account's JSON key. Empty for application default credentials.",
        kind: 'file',
      },
    },
  },
  {
    name: 'Snowflake',
    schemes: ['snowflake'],
    connection: [
      'SNOWFLAKE_ACCOUNT',
      'SNOWFLAKE_USER',
      'SNOWFLAKE_PASSWORD',
      'SNOWFLAKE_AUTHENTICATOR',
      'SNOWFLAKE_WAREHOUSE',
      'SNOWFLAKE_ROLE',
      'SNOWFLAKE_DATABASE',
      'SNOWFLAKE_SCHEMA',
    ],
    reading: [],
  },
  {
    name: 'Databricks',
    profilesItself: true,
    schemes: ['databricks'],
    connection: SERVER_KEYS,
    reading: ['TLS_CA_FILE'],
    wording: {
      SERVER_LOCATION: { help: 'The host and the HTTP path: host/sql/1.0/warehouses/id.' },
      DATABASE_NAME: { label: 'Schema', help: 'catalog.schema' },
      USER_NAME: { help: "Empty, or a service principal's client id." },
      PASSWORD: { label: 'Token or secret', help: 'Never saved. Empty to log in in the browser.' },
    },
  },
  {
    name: 'Teradata',
    schemes: ['teradata'],
    connection: SERVER_KEYS,
    reading: TLS_KEYS,
    wording: { SERVER_LOCATION: { help: 'The host, then ;logmech=LDAP for an LDAP login.' } },
  },
] as const satisfies readonly SourceType[];
