import { SERVER_KEYS, type SourceType, TLS_KEYS } from './source-type.ts';

const SERVER = { connection: SERVER_KEYS, reading: TLS_KEYS } as const;

const WITH_SCHEMAS = {
  DATABASE_NAME: { label: 'Schema', help: "The user's default schema if not given." },
} as const;

const WITH_DATABASES = {
  SERVER_LOCATION: { help: 'Such as host, host:port, or a URL.' },
  DATABASE_NAME: { help: 'The database that holds the tables.' },
} as const;

export const DATABASES = [
  {
    name: 'PostgreSQL',
    schemes: ['postgresql', 'postgres'],
    ...SERVER,
    wording: WITH_SCHEMAS,
    profilesItself: true,
  },
  { name: 'Redshift', schemes: ['redshift'], ...SERVER, wording: WITH_SCHEMAS },
  { name: 'MySQL', schemes: ['mysql'], ...SERVER, wording: WITH_DATABASES },
  { name: 'MariaDB', schemes: ['mariadb'], ...SERVER, wording: WITH_DATABASES },
] as const satisfies readonly SourceType[];
