-- The orders that scripts rely on although SQL does not promise them.
create table staff (id int, name string, dept string, pay int, hired date) row format delimited fields terminated by ',';
load data local inpath '${data}/staff.csv' into table staff;
create table depts (dept string, city string) row format delimited fields terminated by ',';
load data local inpath '${data}/depts.csv' into table depts;
select collect_list(id) ids from staff;
--: ids:array
--| [1,2,3,4,5,6,7]
select dept, collect_list(id) ids from (select * from staff where dept is not null distribute by dept sort by dept, pay desc) s group by dept;
--: dept:string	ids:array
--| eng	[3,1,2]
--| ops	[5,7,4]
-- The order survives a CTE that is read twice, a join and a lateral view.
with s as (select id, dept from staff order by id desc) select collect_list(s.id) ids from s join depts d on s.dept = d.dept where s.id > (select min(id) from s);
--: ids:array
--| [7,5,4,3,2]
select collect_list(id * n) products from (select id from staff where id < 3 sort by id desc) s lateral view explode(array(10, 1)) e as n;
--: products:array
--| [20,2,10,1]
select collect_list(n) ns from (select 3 n union all select id from staff where id < 3 union all select 0) u;
--: ns:array
--| [3,1,2,0]
select collect_list(dept) depts from (select dept from staff where id <> 6 group by dept) g;
--: depts:array
--| ["eng","ops"]
select id, row_number() over () n from (select id from staff where id < 4 order by id desc) s;
--: id:int	n:int
--| 1	3
--| 2	2
--| 3	1
select name from staff sort by name desc limit 2;
--: name:string
--| fay
--| gus
select pay from staff where pay is not null group by pay limit 2;
--: pay:int
--| 60
--| 80
select collect_list(id) ids from (select transform(id) using 'cat' as (id int) from (select id from staff cluster by -id) c) t;
--: ids:array
--| [7,6,5,4,3,2,1]
create table sorted as select id from staff sort by pay, id;
select collect_list(id) ids from sorted;
--: ids:array
--| [6,4,7,1,2,3,5]
select id, row_number() over (order by 1) n, count(*) over (order by null) total from (select id from staff where id < 3 sort by id desc) s;
--: id:int	n:int	total:bigint
--| 1	2	2
--| 2	1	2
-- A NULL inside a struct or an array sorts after every value, whichever engine sorts.
create table nested_keys stored as orc as select id, named_struct('f', f) s, array(1, f) a from (values (1, 5), (2, null), (3, -5)) v (id, f);
select id from nested_keys order by s;
--: id:int
--| 3
--| 1
--| 2
select id from nested_keys order by a desc;
--: id:int
--| 2
--| 1
--| 3
select min(s), max(s), min(a), max(a) from nested_keys;
--: _c0:struct	_c1:struct	_c2:array	_c3:array
--| {"f":-5}	{"f":5}	[1,-5]	[1,5]
select /*+ MAPJOIN(b) */ count(*) n from nested_keys a join nested_keys b on a.s < b.s;
--: n:bigint
--| 3
select percentile_disc(id, array(0, 0.34, 1)) p from nested_keys;
--: p:array
--| [1.0,2.0,3.0]
