-- Overflow is an error by default, over constants and over columns, and only where a row reaches it.
create table n (t tinyint, i int, b bigint, d decimal(38,0), w decimal(18,2));
insert into n values (127, -2147483648, 9223372036854775807, 99999999999999999999999999999999999999, 9999999999999999.99), (1, 1, 1, 1, 1);
select 2147483647 + 1;
--! overflow
select t + t from n;
--! overflow
select i - 1 from n;
--! overflow
select -i from n;
--! overflow
select abs(i) from n;
--! overflow
select b * 2 from n;
--! overflow
select (-b - 1) div -1 from n;
--! overflow
select round(t, -1) from n;
--! overflow
select d + 1 from n;
--! overflow
select d * 10 from n;
--! overflow
select d / 0.1 from n;
--! overflow
select sum(b) from n;
--! overflow
select sum(d) from n;
--! overflow
select sum(b) over () from n;
--! overflow
select from_utc_timestamp('2024-01-01', 'Asia/Shangai');
--! Unknown time zone
select repeat('ab', 2000000000);
--! longer than 256 MB
select if(t < 100, t + t, 0Y) a, i % -1 b, w * w c, w + w d, if(t > 200, 2147483647 + 1, 0) e from n;
--: a:tinyint	b:int	c:decimal(37,4)	d:decimal(19,2)	e:int
--| 0	0	99999999999999999800000000000000.0001	19999999999999999.98	0
--| 2	0	1.0000	2.00	0
select string(from_utc_timestamp('2024-01-01', '+08:00')) a;
--: a:string
--| 2024-01-01 08:00:00
set skep.strict=false;
select t + t a, i - 1 b, -i c, abs(i) d, b * 2 e, round(t, -1) f, d + 1 g, d * 10 h from n;
--: a:tinyint	b:int	c:int	d:int	e:bigint	f:tinyint	g:decimal(38,0)	h:decimal(38,0)
--| -2	2147483647	-2147483648	-2147483648	-2	-126	\N	\N
--| 2	0	-1	1	2	0	2	10
select sum(b) a, sum(d) b from n;
--: a:bigint	b:decimal(38,0)
--| -9223372036854775808	\N
select string(from_utc_timestamp('2024-01-01', 'Asia/Shangai')) a;
--: a:string
--| 2024-01-01 00:00:00
