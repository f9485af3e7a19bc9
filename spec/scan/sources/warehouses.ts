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
] as const satisfies readonly SourceType[];
