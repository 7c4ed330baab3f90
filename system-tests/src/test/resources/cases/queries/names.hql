-- Result column names that Hive derives in unexpected ways.
create table u (a int, c string);
select t.a, t.a, a, t.a, a, a_1 from (select a, 1 a_1 from u) t;
--: t.a:int	t.a_1:int	a:int	t.a_2:int	a_1:int	a_1_1:int
select cast(a as string), cast(c as int), cast(cast(u.a as string) as date) from u;
--: a:string	c:int	_c2:date
select * from (select a, a, a + 1, a + 1 from u) x;
--: x.a:int	x._col1:int	x._c2:int	x._c3:int
select sum(a) over (), 1 + sum(a) over (), max(a) over (), sum(a) over () from u;
--: sum_window_0:bigint	_c1:bigint	max_window_1:int	_c3:bigint
select /*+ MAPJOIN(u) */ a + 1 from u;
--: _c1:int
create table padded (a int) partitioned by (k char(4));
alter table padded add partition (k='x');
insert into padded partition (k) values (1, 'y');
show partitions padded;
--: partition:string
--| k=x   
--| k=y   
set hive.support.quoted.identifiers=none;
select `[ac]` from u;
--: u.a:int	u.c:string
