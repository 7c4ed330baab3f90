-- How rows reach a script and come back.
create table laps (team string, runner string, points int) row format delimited fields terminated by ',';
load data local inpath '${data}/laps.csv' into table laps;
select transform(cast(1.5 as decimal(4,2)), cast('2020-01-01 01:02:03' as timestamp), true, cast('ab' as binary), map('k', array(1)), named_struct('a', 'b'), cast('c' as char(3)), 1e10, date '2020-02-03', null) using 'tr \t |' as (line);
--: line:string
--| 1.50|2020-01-01 01:02:03|true|ab|{"k":[1]}|{"a":"b"}|c  |1.0E10|2020-02-03|\\N
select transform('1\0022', 'x', '12.345', '') using 'cat' as (a array<int>, c int, d decimal(4,1), e string);
--: a:array	c:int	d:decimal(4,1)	e:string
--| [1,2]	\N	12.3	
select transform('a', 'b', array(1, 2)) row format delimited fields terminated by ',' using 'cat' as (x, y) row format delimited fields terminated by ',';
--: x:string	y:string
--| a	b
select transform('a') using 'echo $HOME "x  y" | cat' as (a);
--: a:string
--| $HOME x  y | cat
-- Hive drops this SORT BY, and so gives each team's first row and not its best.
from (from laps map team, points using 'cat' as team, points distribute by team sort by team, points desc) m reduce team, points using 'awk -F\t "!seen[$1]++"' as team, best;
--: team:string	best:string
--| blue	66
--| green	99
--| red	90
select transform(team) using 'echo never' as (a) from laps where points < 0;
--: a:string
-- Hive hangs on this.
select transform(k, v) using 'cat' as (k, v int) from (select stack(2, 'a', 1, 'b', 2) as (k, v)) t;
--: k:string	v:int
--| a	1
--| b	2
