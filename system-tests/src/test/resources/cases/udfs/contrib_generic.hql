-- A GenericUDF that later versions of hive-contrib have, with Hive's answers.
add jar ${contrib};
create table laps (team string, runner string, points int) row format delimited fields terminated by ',';
load data local inpath '${data}/laps.csv' into table laps;
create temporary function ex_add10 as 'org.apache.hadoop.hive.contrib.genericudf.example.GenericUDFAdd10';
select ex_add10(points), ex_add10(cast(points as tinyint)), ex_add10(points * 1.5D), ex_add10(cast(points as decimal(5,1))), ex_add10(cast(points as string)), ex_add10(cast(null as int)) from laps where team = 'green';
--: _c0:int	_c1:int	_c2:double	_c3:decimal(5,1)	_c4:double	_c5:int
--| 109	109	158.5	109.0	109.0	\N
--| 62	62	88.0	62.0	62.0	\N
select ex_add10(array(1)) from laps;
--! Error while compiling statement: FAILED: SemanticException [Error 10014]: Line 1:7 Wrong arguments '1': ADD10 only takes primitive types, got array<int>
