-- Queries that Hive 4.0.1 gets wrong or needlessly refuses. The results were worked out, not recorded.
create table staff (id int, name string, dept string, pay int, hired date) row format delimited fields terminated by ',';
load data local inpath '${data}/staff.csv' into table staff;
create table depts (dept string, city string) row format delimited fields terminated by ',';
load data local inpath '${data}/depts.csv' into table depts;
-- A partition column compared with a LATERAL VIEW column.
create table tagged (id int, tags array<string>) partitioned by (day string);
insert into tagged partition (day='a') select 1, array('a', 'b');
insert into tagged partition (day='c') select 2, array('a', 'b');
select id, tag from tagged lateral view explode(tags) t as tag where day = tag;
--: id:int	tag:string
--| 1	a
-- Rows with a NULL key match nothing, so they stay.
select city from depts d where not exists (select 1 from staff s where s.dept = d.dept);
--: city:string
--| Bern
--| Nowhere
select city from depts d left join staff s on d.dept = s.dept where s.dept is null;
--: city:string
--| Bern
--| Nowhere
select city from depts d left anti join staff s on d.dept = s.dept;
--: city:string
--| Bern
--| Nowhere
-- Every key of a window's partitioning counts.
select id, sum(pay) over (partition by dept, trunc(hired, 'MM')) total from staff where dept = 'eng';
--: id:int	total:bigint
--| 1	200
--| 2	200
--| 3	130
-- In a descending RANGE frame, a NULL key is near no other.
select id, sum(pay) over (order by pay desc range between 5 preceding and 20 following) total from staff;
--: id:int	total:bigint
--| 1	375
--| 2	375
--| 3	130
--| 4	140
--| 5	\N
--| 6	60
--| 7	375
select id, sum(id) over (order by pay desc range between unbounded preceding and 10 preceding) total from staff where id in (3, 4, 5);
--: id:int	total:bigint
--| 3	5
--| 4	8
--| 5	5
-- One row's types do not change another's.
create table notes (note string);
insert into notes values (42), (1.5), ('x');
select note from notes;
--: note:string
--| 1.5
--| 42
--| x
select cast(1.5 as decimal(2,1)) n union all select 2000000000;
--: n:decimal(11,1)
--| 1.5
--| 2000000000.0
select count(*) filter (where pay >= 100) high, sum(pay) filter (where dept = 'ops') ops from staff;
--: high:bigint	ops:bigint
--| 3	175
select dept from staff where dept is not null group by dept order by sum(pay);
--: dept:string
--| ops
--| eng
select case_hive_faults.staff.name from case_hive_faults.staff where case_hive_faults.staff.id = 2;
--: staff.name:string
--| ben
select count(*) n from staff tablesample (100 percent) union all select count(*) from staff tablesample (0 percent);
--: n:bigint
--| 0
--| 7
select k, v from staff lateral view stack(2, 'name', name, 'dept', dept) s as k, v where id = 1;
--: k:string	v:string
--| dept	eng
--| name	ada
select transform(k, v) using 'cat' as (k, v) from (select stack(2, 'a', 1, 'b', 2) as (k, v)) s;
--: k:string	v:string
--| a	1
--| b	2
-- A RANGE over timestamps counts seconds, where Hive counts thousands of them. Text has no distances.
select id, count(*) over (order by cast(hired as timestamp) range 86400 preceding) near from staff where id < 5;
--: id:int	near:bigint
--| 1	1
--| 2	2
--| 3	1
--| 4	2
select id, count(*) over (order by name range 1 preceding) near from staff where id < 3;
--: id:int	near:bigint
--| 1	1
--| 2	1
