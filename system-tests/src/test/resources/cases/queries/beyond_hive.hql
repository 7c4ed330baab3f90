-- Queries that Hive refuses although they have one meaning. The results were worked out, not recorded.
create table staff (id int, name string, dept string, pay int, hired date) row format delimited fields terminated by ',';
load data local inpath '${data}/staff.csv' into table staff;
create table depts (dept string, city string) row format delimited fields terminated by ',';
load data local inpath '${data}/depts.csv' into table depts;
select upper(dept) loud, count(*) n from staff where dept is not null group by loud;
--: loud:string	n:bigint
--| ENG	3
--| OPS	3
select dept, count(*) n from staff where dept is not null group by 1;
--: dept:string	n:bigint
--| eng	3
--| ops	3
select id, explode(array(1, 2)) n from staff where id = 7;
--: id:int	n:int
--| 7	1
--| 7	2
select * from (select 1 a);
--: a:int
--| 1
select * from staff group by id, name, dept, pay, hired having id = 6;
--: staff.id:int	staff.name:string	staff.dept:string	staff.pay:int	staff.hired:date
--| 6	fay	\N	60	\N
select dept, s.dept, d.dept from staff s full join depts d using (dept) where city = 'Bern' or id = 1;
--: dept:string	s.dept:string	d.dept:string
--| eng	eng	eng
--| law	\N	law
-- Within its own query, a CTE's name means the table.
with staff as (select name from staff where id = 1) select * from staff;
--: staff.name:string
--| ada
select name from staff where (dept, pay) in (select dept, max(pay) from staff group by dept);
--: name:string
--| cleo
--| gus
select city, (select name from staff s where s.dept = d.dept order by pay desc nulls last limit 1) best from depts d;
--: city:string	best:string
--| Bern	\N
--| Nowhere	\N
--| Oslo	cleo
--| Riga	gus
select name from staff a where exists (select 1 from depts d where exists (select 1 from staff b where b.dept = d.dept and b.pay = a.pay + 30));
--: name:string
--| ada
--| ben
-- Hive shows the default partition's name, but finds its rows neither NULL nor not NULL.
create table by_dept (id int) partitioned by (dept string);
insert into by_dept select id, dept from staff where id > 5;
select * from by_dept where dept is null;
--: by_dept.id:int	by_dept.dept:string
--| 6	__HIVE_DEFAULT_PARTITION__
select id from by_dept where dept is not null;
--: id:int
--| 7
-- Keys stay distinct across the ends of their blocks, and above those that Hive makes.
select count(distinct k) as keys, min(k) >= shiftleft(1L, 62) as high from (
  select surrogate_key() as k from (select explode(split(space(1499), ' '))) a, (select explode(split(space(1499), ' '))) b) t;
--: keys:bigint	high:boolean
--| 2250000	true
