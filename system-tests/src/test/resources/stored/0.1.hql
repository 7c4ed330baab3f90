-- What made 0.1.tar.gz, in /tmp/skep-stored-0.1: run once on SQLite (state/) and once on MySQL
-- (mysql.sql, mysql-warehouse/). Never change a released archive; add one for each new version.
create database kept comment '蜂巢 🐝';
use kept;
create table plain (n int, s string, primary key (n) disable novalidate) partitioned by (place string) stored as parquet;
insert into plain values (1, 'one', '北京'), (2, null, 'a/b');
analyze table plain compute statistics for columns;
create table ledger (n int, amount decimal(9,2)) stored as orc tblproperties ('transactional'='true');
insert into ledger values (1, 1.5), (2, 2.5), (3, 3.5);
update ledger set amount = 9 where n = 2;
delete from ledger where n = 3;
start transaction;
insert into ledger values (4, 4.5);
rollback;
create view both_tables as select plain.n, place, amount from plain join ledger on plain.n = ledger.n;
create role readers;
grant select on table plain to role readers;
