-- Where Hive 4.0.1 is wrong or needlessly refuses. These results were worked out, not recorded.
create table v (x int, none int, big decimal(38,10), f double, id bigint, s string);
insert into v select x, null, 1234567890123456789012345.5, 1e20, 9007199254740993, '9007199254740992' from (select explode(array(1, 2, 3, 4)) x) t;
select percentile_disc(0.5) within group (order by x) a, percentile_disc(0.5) within group (order by x desc) b, percentile_disc(x, 0) c, percentile_disc(x, 1) d from v;
--: a:double	b:double	c:double	d:double
--| 2.0	3.0	1.0	4.0
select concat_ws('-', array('a', null, 'b')) a, substring_index('abc', 'ab', -1) b, substr('😀ab', 2) c, get_json_object('{"名":1}', '$.名') d, map(null, 1) e;
--: a:string	b:string	c:string	d:string	e:map
--| a-b	c	ab	1	{}
select string(timestamp '1969-12-31 23:59:59.5' - interval '1' second) a, timestamp '1969-12-31 23:59:59.5' - date '1969-12-31' b;
--: a:string	b:interval_day_time
--| 1969-12-31 23:59:58.5	0 23:59:59.500000000
select cast(1e20 as int) a, cast(f as int) b, cast(f as bigint) c, floor(f) d, cast(cast('NaN' as double) as int) e from v where x = 1;
--: a:int	b:int	c:bigint	d:bigint	e:int
--| \N	\N	\N	\N	\N
select big + 1D a, sign(big) b, coalesce(x / 0, 5) c, x / 0 is null d, 5 between none and 3 e, cast(1e-300 as decimal(3,3)) f from v where x = 1;
--: a:double	b:int	c:double	d:boolean	e:boolean	f:decimal(3,3)
--| 1.2345678901234568E24	1	5.0	true	false	0.000
select id = s a, id > s b, id = '9007199254740993' c, id in ('9007199254740992', '1') d from v where x = 1;
--: a:boolean	b:boolean	c:boolean	d:boolean
--| false	true	true	false
select length(null) a, date_add(null, 1) b, date_add('2024-01-01', null) c, null rlike 'a' d, 'a' rlike null e, case when null then 1 else 2 end f, abs(null) g;
--: a:int	b:date	c:date	d:boolean	e:boolean	f:int	g:double
--| \N	\N	\N	\N	\N	2	\N
select length(12345) a, 7 div 0 b, x div 0 c, lpad('a', -1, 'x') d, rpad('a', -1, 'x') e, substring('abcdef' from 2 for 3) f, - -3 g, format_number(1S, 1) h from v where x = 1;
--: a:int	b:bigint	c:bigint	d:string	e:string	f:string	g:int	h:string
--| 5	\N	\N			bcd	3	1.0
select stack(2, s, x, 'other', 2.5) from v where x = 1;
--: col0:string	col1:decimal(11,1)
--| 9007199254740992	1.0
--| other	2.5
select sort_array(array(x, 0)) a, array(x, 0) b, conv(substr(s, 99), 10, 2) c, coalesce(if(x > 1, array(x), null), array()) d from v where x < 3;
--: a:array	b:array	c:string	d:array
--| [0,1]	[1,0]	\N	[]
--| [0,2]	[2,0]	\N	[2]
set hive.strict.timestamp.conversion=false;
select cast(timestamp '1970-01-01 00:00:01.5' as double) a, cast(timestamp '1969-12-31 23:59:59.25' as double) b;
--: a:double	b:double
--| 1.5	-0.75
