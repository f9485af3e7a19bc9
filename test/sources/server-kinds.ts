import { needMariadb, needPostgresql, startMariadb, startPostgresql } from '../database-servers.ts';

// The view `stalls` gives its first rows at once, and hangs on a later one while `pause` says so.
export const KINDS = [
  {
    name: 'PostgreSQL',
    isThere: needPostgresql(),
    start: startPostgresql,
    timestamp: 'timestamp',
    tables: `
      create table long_table as select n, 'x' as x from generate_series(1, 40000) n;
      create table pause as select 600 as seconds;
      create view stalls as select n,
        case when n = 30000 then pg_sleep((select seconds from pause))::text end as x from long_table;
      create view endless as select generate_series(1, 1e15::bigint) as n;
      create type mood as enum ('calm');
      create domain picture as bytea;
      create table odd (photo picture, doc jsonb, tags text[], place point, flag boolean,
        code char(4), mood mood, at timestamp, ratio float8, "a" int, "A" int);
      insert into odd values ('SECRET', '{"a": [1]}', '{x,"y z"}', '(1,2)', true, 'M', 'calm',
        '2021-03-28 02:30:00.123456', 0.1::float8 + 0.2::float8, 1, 2);
      insert into odd (photo) values (''), (null);
      comment on table odd is 'Odd types'; comment on column odd.photo is 'A face';
      create view broken as select ('SECRET' || n)::int as x from long_table;
      create sequence counter; create view writes as select nextval('counter');
      alter database clinic set datestyle to 'German'; analyze`,
    odd: {
      doc: '{"a": [1]}',
      tags: '{x,"y z"}',
      place: '(1,2)',
      flag: 'true',
      code: 'M',
      mood: 'calm',
      at: '2021-03-28 02:30:00.123456',
      ratio: '0.30000000000000004',
      a: '1',
      A: '2',
    },
    sleeping: "select pid as id from pg_stat_activity where wait_event = 'PgSleep'",
    sending: "select pid as id from pg_stat_activity where wait_event = 'ClientWrite'",
    hangUp: (id) => `select pg_terminate_backend(${id})`,
    wrongSchema: /no schema nowhere.*public/,
  },
  {
    name: 'MariaDB',
    isThere: needMariadb(),
    start: startMariadb,
    timestamp: 'datetime',
    tables: `
      set sql_mode = '';
      create table long_table as select seq as n, 'x' as x from seq_1_to_40000;
      create table pause as select 600 as seconds;
      create view stalls as select n, if(n = 30000, sleep((select seconds from pause)), 0) as x
        from long_table;
      create view endless as select seq as n from seq_1_to_1000000000000000;
      create table odd (photo blob comment 'A face', doc json, place point, flag bit(3),
        day date, mood enum('calm', 'SECRET'), at datetime(6), ratio double,
        latin varchar(9) character set latin1, padded int(4) zerofill,
        sorted text collate utf8mb4_unicode_ci, wide text character set utf16,
        single float, tenth float unsigned) comment 'Odd types';
      insert into odd values ('SECRET', '{"a": [1]}', point(1, 2), 5, '0000-00-00', 'calm',
        '2021-03-28 02:30:00.123456', 0.1e0 + 0.2e0, 'Möller\\\\', 7, 'é"', 'ő', 1234567.5, 0.1);
      insert into odd (photo) values (''), (null);
      create view broken as select (select concat('SECRET', n) from long_table) as x;
      create sequence counter; create view writes as select nextval(counter) as x`,
    odd: {
      doc: '{"a": [1]}',
      flag: '5',
      day: '0000-00-00',
      mood: 'calm',
      latin: 'Möller\\',
      at: '2021-03-28 02:30:00.123456',
      ratio: '0.30000000000000004',
      padded: '0007',
      sorted: 'é"',
      wide: 'ő',
      single: '1234567.5',
      tenth: '0.1',
    },
    sleeping: "select id from information_schema.processlist where state = 'User sleep'",
    sending:
      "select id from information_schema.processlist where state = 'Writing to net' and user = 'reader'",
    hangUp: (id) => `kill ${id}`,
    wrongSchema: /no database nowhere.*clinic/,
  },
];
