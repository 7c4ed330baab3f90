-- The functions that every version of hive-contrib has, with Hive's answers.
add jar ${contrib};
create table laps (team string, runner string, points int) row format delimited fields terminated by ',';
load data local inpath '${data}/laps.csv' into table laps;
create temporary function ex_add as 'org.apache.hadoop.hive.contrib.udf.example.UDFExampleAdd';
create temporary function ex_sum as 'org.apache.hadoop.hive.contrib.udf.example.UDFExampleArraySum';
create temporary function ex_format as 'org.apache.hadoop.hive.contrib.udf.example.UDFExampleFormat';
create temporary function ex_map as 'org.apache.hadoop.hive.contrib.udf.example.UDFExampleMapConcat';
create temporary function ex_struct as 'org.apache.hadoop.hive.contrib.udf.example.UDFExampleStructPrint';
create temporary function ex_avg as 'org.apache.hadoop.hive.contrib.udaf.example.UDAFExampleAvg';
create temporary function ex_max as 'org.apache.hadoop.hive.contrib.udaf.example.UDAFExampleMax';
create temporary function ex_min as 'org.apache.hadoop.hive.contrib.udaf.example.UDAFExampleMin';
create temporary function ex_max_n as 'org.apache.hadoop.hive.contrib.udaf.example.UDAFExampleMaxN';
create temporary function ex_min_n as 'org.apache.hadoop.hive.contrib.udaf.example.UDAFExampleMinN';
create temporary function ex_concat as 'org.apache.hadoop.hive.contrib.udaf.example.UDAFExampleGroupConcat';
create temporary function ex_count as 'org.apache.hadoop.hive.contrib.udtf.example.GenericUDTFCount2';
create temporary function ex_twice as 'org.apache.hadoop.hive.contrib.udtf.example.GenericUDTFExplode2';
select ex_add(points, 1Y), ex_add(points, 0.5D), ex_add(1, null, 2), ex_sum(array(points * 1.0D, 2.5D, null)), ex_format('%s has %04d', runner, points), ex_map(map('b', team, 'a', runner)), ex_struct(struct(points, team)) from laps where team = 'red';
--: _c0:int	_c1:double	_c2:int	_c3:double	_c4:string	_c5:string	_c6:string
--| 49	48.5	3	50.5	r2 has 0048	(a:r2)(b:red)	(0:48)(1:red)
--| 72	71.5	3	73.5	r1 has 0071	(a:r1)(b:red)	(0:71)(1:red)
--| 91	90.5	3	92.5	r3 has 0090	(a:r3)(b:red)	(0:90)(1:red)
select ex_sum(team) from laps;
--! Error while compiling statement: FAILED: SemanticException [Error 10014]: Line 1:7 Wrong arguments 'team': No matching method for class org.apache.hadoop.hive.contrib.udf.example.UDFExampleArraySum with (string). Possible choices: _FUNC_(ar
select team, ex_avg(points), ex_max(points), ex_max(runner), ex_min(points * 1.0D), ex_max_n(points, 2), ex_min_n(points, 2), ex_concat(runner, ';') from laps group by team;
--: team:string	_c1:double	_c2:int	_c3:string	_c4:double	_c5:array	_c6:array	_c7:string
--| blue	55.666666666666664	66	b3	35.0	[66.0,66.0]	[35.0,66.0]	b1;b2;b3;
--| green	75.5	99	g2	52.0	[99.0,52.0]	[52.0,99.0]	g1;g2;
--| red	69.66666666666667	90	r3	48.0	[90.0,71.0]	[48.0,71.0]	r1;r2;r3;
select ex_avg(points), ex_max(runner) from laps where points < 0;
--: _c0:double	_c1:string
--| \N	\N
select runner, ex_max(points) over (partition by team order by runner rows 1 preceding) m from laps;
--: runner:string	m:int
--| b1	66
--| b2	66
--| b3	66
--| g1	52
--| g2	99
--| r1	71
--| r2	71
--| r3	90
select ex_count(runner) as n from laps;
--: n:int
--| 8
--| 8
select runner, a, b from laps lateral view ex_twice(array(points, null)) t as a, b where team = 'green';
--: runner:string	a:int	b:int
--| g1	52	52
--| g1	\N	\N
--| g2	99	99
--| g2	\N	\N
select runner, a from laps lateral view outer ex_twice(if(points > 60, array(points), array(points, points))) t as a, b where team = 'green';
--: runner:string	a:int
--| g1	52
--| g1	52
--| g2	99
desc function ex_sum;
--: tab_name:string
--| ex_sum(expr) - Example UDAF that returns the sum
