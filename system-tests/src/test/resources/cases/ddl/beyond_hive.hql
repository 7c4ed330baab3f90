-- Where Hive is wrong or needlessly refuses, and what it does not have.
-- A value that is overwritten into an old partition is kept, even with no CASCADE.
create table grown (a int) partitioned by (p int);
insert into grown partition (p=1) values (1);
alter table grown add columns (b string);
insert overwrite table grown partition (p=1) values (1, 'kept');
select a, b from grown;
--: a:int	b:string
--| 1	kept
-- EXTERNAL counts in any letter case, and a slip is refused: DROP would delete the files.
alter table grown set tblproperties ('external'='true');
-- @rows grown
show extended tables;
--: tab_name:string	table_type:string
--| grown	EXTERNAL_TABLE
alter table grown set tblproperties ('EXTERNAL'='ture');
--! must be 'true' or 'false'
alter table grown unset tblproperties ('External');
-- @rows grown
show extended tables;
--: tab_name:string	table_type:string
--| grown	MANAGED_TABLE
-- Patterns of every version of Hive.
show tables like 'gr*|none';
--: tab_name:string
--| grown
-- An empty value never means the default partition.
alter table grown drop partition (p='');
--! is empty
-- Constraints and buckets follow a renamed column.
create table checked (a int check (abs(a) < 10), b bigint default 1, c int, check (a < c), primary key (a)) clustered by (a) into 2 buckets;
alter table checked change a abs int;
insert into checked (abs, c) values (1, 2);
insert into checked (abs, c) values (11, 12);
--! CHECK
insert into checked (abs, c) values (3, 2);
--! CHECK
select abs, b from checked;
--: abs:int	b:bigint
--| 1	1
-- @rows ^Bucket Columns
describe formatted checked;
--: col_name:string	data_type:string	comment:string
--| Bucket Columns:     	[abs]               	\N
alter table checked drop column c;
--! Invalid CHECK
alter table checked drop column b;
--! read by position
create table bad (a int default 'x');
--! not a value of type int
-- ANALYZE.
create table measured (n int, s string, f boolean) partitioned by (p int);
insert into measured values (1, 'ab', true, 7), (5, null, false, 7), (5, 'abcd', true, 7), (0, '', null, null);
analyze table measured partition (p) compute statistics for columns;
-- @rows ^(min|max|num_nulls|distinct)
describe formatted measured partition (p=7) n;
--: column_property:string	value:string
--| min	1
--| max	5
--| num_nulls	0
--| distinct_count	2
--| max_col_len	
-- @rows _col_len|nulls
describe formatted measured partition (p=7) s;
--: column_property:string	value:string
--| num_nulls	1
--| avg_col_len	2.0
--| max_col_len	4
-- @rows numRows
describe formatted measured partition (p='__HIVE_DEFAULT_PARTITION__');
--: col_name:string	data_type:string	comment:string
--| 	numRows             	1                   
show partitions measured where p is null;
--: partition:string
--| p=__HIVE_DEFAULT_PARTITION__
-- information_schema.
select table_name, table_type from information_schema.tables where table_schema = current_database();
--: table_name:string	table_type:string
--| checked	BASE_TABLE
--| grown	BASE_TABLE
--| measured	BASE_TABLE
select column_name, ordinal_position, data_type, column_default from information_schema.columns where table_schema = current_database() and table_name = 'checked';
--: column_name:string	ordinal_position:int	data_type:string	column_default:string
--| abs	1	int	\N
--| b	2	bigint	1
--| c	3	int	\N
select c.constraint_type, k.column_name from information_schema.table_constraints c join information_schema.key_column_usage k using (constraint_schema, constraint_name) where c.table_schema = current_database();
--: c.constraint_type:string	k.column_name:string
--| PRIMARY KEY	abs
select count(*) n from information_schema.views where table_schema = current_database();
--: n:bigint
--| 0
create table information_schema.t (a int);
--! read-only
-- A temporary table has partitions and constraints, and no view may lean on it.
create temporary table scratch (a int not null) partitioned by (p string);
insert into scratch values (1, 'x'), (2, 'y');
insert into scratch values (null, 'x');
--! NOT NULL
alter table scratch drop partition (p='x');
alter table scratch rename to renamed;
select a, p from renamed;
--: a:int	p:string
--| 2	y
create view leaning as select * from renamed;
--! temporary table
