-- IN, ANY and ALL over NULLs and empty sets. The results follow the SQL standard.
create table staff (id int, name string, dept string, pay int, hired date) row format delimited fields terminated by ',';
load data local inpath '${data}/staff.csv' into table staff;
select id, pay > all (select pay from staff where dept = 'ops') over_all, pay > any (select pay from staff where dept = 'ops') over_any, pay > all (select pay from staff where id > 9) over_none, pay > any (select pay from staff where id > 9) over_one from staff where id in (3, 5, 6);
--: id:int	over_all:boolean	over_any:boolean	over_none:boolean	over_one:boolean
--| 3	\N	true	true	false
--| 5	\N	\N	true	false
--| 6	false	\N	true	false
select id, pay = all (select pay from staff where id < 3) same, pay <> any (select pay from staff where id < 4) other from staff where id in (1, 3, 5);
--: id:int	same:boolean	other:boolean
--| 1	true	true
--| 3	false	true
--| 5	\N	\N
select id, pay not in (select pay from staff where dept = 'ops') absent from staff where id in (3, 4);
--: id:int	absent:boolean
--| 3	\N
--| 4	false
select dept from staff a group by dept having exists (select 1 from staff b where b.pay = min(a.pay) + 30);
--: dept:string
--| eng
select id from staff where (dept, pay) not in (('eng', 100), ('ops', 80));
--: id:int
--| 3
--| 6
--| 7
select id, (dept, pay) in (select dept, pay from staff t where t.id < s.id) seen from staff s where id in (1, 2, 3, 5);
--: id:int	seen:boolean
--| 1	false
--| 2	true
--| 3	false
--| 5	\N
-- An aggregate of the outer query's columns alone belongs to that query.
select (select max(s.id) from staff t where t.id = 1) last from staff s;
--: last:int
--| 7
