-- The tables of the conformance suite, in standard SQL. A server may need its own type names.

create table people (
  person_id integer primary key,
  sex varchar(10)
);
insert into people values (1, 'F'), (2, 'M'), (3, 'F');

create table "Order" (
  "Select" integer primary key,
  owned_by integer,
  "a ""quoted"" name" varchar(40),
  big bigint,
  amount decimal(30, 10),
  seen date,
  foreign key (owned_by) references people (person_id)
);
insert into "Order" values
  (1, 1, 'a', 9007199254740993, 12345678901234567890.0123456789, date '2021-03-28'),
  (2, 1, 'A', -9223372036854775807, 0.0000000001, date '1900-01-01'),
  (3, 2, 'a ', null, null, null),
  (4, 2, 'Müller, "5''11" 😀
second line', null, null, null);

create table nothing_yet (x integer, y integer);

create table digits (d integer);
insert into digits values (0), (1), (2), (3), (4), (5), (6), (7), (8), (9), (null);

create table numbers (n integer);
insert into numbers
  select a.d * 1000 + b.d * 100 + c.d * 10 + e.d from digits a, digits b, digits c, digits e
  where a.d + b.d + c.d + e.d is not null;

create view halves as select n, case when n < 5000 then 'low' else 'high' end as half from numbers;
