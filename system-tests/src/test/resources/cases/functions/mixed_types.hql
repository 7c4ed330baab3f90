-- Differences that random expressions found, with Hive 4.0.1's answers.
create table amounts (id int, p decimal(7,2), qty int) row format delimited fields terminated by '|';
load data local inpath '${data}/amounts.txt' into table amounts;
-- An integer literal beside a decimal is narrow when shown or added, and an INT when multiplied.
select id, coalesce(p, 0) a, if(p > 0, p, 0) b, coalesce(p, 0) + p c, coalesce(p, 0) * 2 d, p / coalesce(p, 1) e, pmod(p, coalesce(p, 0)) f, if(p > 0, 1, 2.5) g from amounts;
--: id:int	a:decimal(7,2)	b:decimal(7,2)	c:decimal(8,2)	d:decimal(14,2)	e:decimal(22,15)	f:decimal(12,2)	g:decimal(11,1)
--| 1	10.25	10.25	20.50	20.50	1.000000000000000	0.00	1.0
--| 2	-7.55	0.00	-15.10	-15.10	1.000000000000000	0.00	2.5
--| 3	99999.99	99999.99	199999.98	199999.98	1.000000000000000	0.00	1.0
--| 4	0.00	0.00	\N	0.00	\N	\N	2.5
--| 5	0.01	0.01	0.02	0.02	1.000000000000000	0.00	1.0
select sum(coalesce(p, 0)) a, avg(coalesce(p, 0)) b, sum(case when qty > 0 then p else 0 end) / sum(p) c from amounts;
--: a:decimal(17,2)	b:decimal(16,6)	c:decimal(38,16)
--| 100002.70	20000.540000	0.0000270992683198
select id, p / (3 + 4) a, p / 7 b, pmod(cast(p as decimal(38,10)), 2.5) c, p / 12345678901234567890.123 - qty d from amounts;
--: id:int	a:decimal(18,13)	b:decimal(11,6)	c:decimal(38,10)	d:decimal(37,26)
--| 1	1.4642857142857	1.464286	0.2500000000	-2.99999999999999999916974999
--| 2	-1.0785714285714	-1.078571	2.4500000000	-2.00000000000000000061155001
--| 3	14285.7128571428571	14285.712857	2.4900000000	8.09999926290E-15
--| 4	\N	\N	\N	\N
--| 5	0.0014285714286	0.001429	0.0100000000	-6.99999999999999999999919000
-- No decimal type holds both sides.
select id, cast(p as decimal(38,30)) <= cast(qty as decimal(38,0)) a, cast(p as decimal(38,30)) = cast(round(p) as decimal(38,0)) b from amounts;
--: id:int	a:boolean	b:boolean
--| 1	false	false
--| 2	true	false
--| 3	false	false
--| 4	\N	\N
--| 5	true	false
select rank(2) within group (order by id) a, dense_rank(3) within group (order by qty desc) b, percent_rank(3) within group (order by id) c, cume_dist(2) within group (order by id) d, percentile_approx(id, array(0.1, 0.9)) e, histogram_numeric(qty, 3) f, regr_avgx(qty, p) g, regr_r2(1, id) h, corr(id, 1) i from amounts;
--: a:bigint	b:bigint	c:double	d:double	e:array	f:array	g:decimal(11,6)	h:double	i:double
--| 2	2	0.4	0.5	[1.0,4.5]	[{"x":-4.0,"y":1.0},{"x":1.6666666666666667,"y":3.0},{"x":7.0,"y":1.0}]	25000.675000	1.0	\N
select id, qty not in ('x', '2') a, qty in ('x') b, string(qty) in (3.0, 'x', '2') c, string(qty) like all ('9', null) d from amounts;
--: id:int	a:boolean	b:boolean	c:boolean	d:boolean
--| 1	true	false	true	\N
--| 2	false	false	true	\N
--| 3	true	false	false	\N
--| 4	true	false	false	\N
--| 5	true	false	false	\N
select max(struct(p, id)) a, min(struct(p, id)) b, max(struct(struct(p), id)) c, sum(concat('x', id)) d, avg(concat('x', id)) e from amounts;
--: a:struct	b:struct	c:struct	d:double	e:double
--| {"col1":99999.99,"col2":3}	{"col1":-7.55,"col2":2}	{"col1":{"col1":99999.99},"col2":3}	0.0	\N
select cast('2024-01-02 03:04:05"' as timestamp) a, cast('2024-01-02 03:04:05+08:00' as timestamp) b;
--: a:timestamp	b:timestamp
--| 2024-01-02 00:00:00.0	2024-01-02 03:04:05.0
select max(a) a, min(a) b from (select explode(array(array(1, null), array(1, 2))) a) t;
--: a:array	b:array
--| [1,2]	[1,2]
select id, p / round(coalesce(p, 1), 2) a, p / (coalesce(p, 0) + 1) b, abs(coalesce(p, 0)) c, coalesce(coalesce(p, 0), p) * 2 d from amounts;
--: id:int	a:decimal(22,15)	b:decimal(23,16)	c:decimal(7,2)	d:decimal(14,2)
--| 1	1.000000000000000	0.9111111111111111	10.25	20.50
--| 2	1.000000000000000	1.1526717557251908	7.55	-15.10
--| 3	1.000000000000000	0.9999900000989990	99999.99	199999.98
--| 4	\N	\N	0.00	0.00
--| 5	1.000000000000000	0.0099009900990099	0.01	0.02
