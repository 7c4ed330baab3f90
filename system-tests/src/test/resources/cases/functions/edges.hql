-- Edge cases of the built-in functions, as Hive 4.0.1 answers them.
select exp(1) c0, pow(2,1.5) c1, cos(0.1D) c2, cbrt(-2.5) c3, ln(3) c4, tan(0.7) c5;
--: c0:double	c1:double	c2:double	c3:double	c4:double	c5:double
--| 2.7182818284590455	2.82842712474619	0.9950041652780257	-1.3572088082974532	1.0986122886681096	0.8422883804630794
select sinh(0.3) c0, cosh(2.2) c1, tanh(1.1) c2, log10(7) c3, log2(7) c4, log(3, 7) c5;
--: c0:double	c1:double	c2:double	c3:double	c4:double	c5:double
--| 0.3045202934471426	4.567908328898228	0.8004990217606297	0.8450980400142568	2.807354922057604	1.7712437491614224
select acos(0.3) c0, tan(12.5) c1, cosh(0.77) c2, sinh(3.1) c3;
--: c0:double	c1:double	c2:double	c3:double
--| 1.2661036727794992	-0.0664682418632742	1.3113896610480715	11.07645103952404
select hash(1.50) c0, hash(100.0) c1, hash(0.0) c2, hash(cast('a' as char(3))) c3, hash(cast('a' as varchar(3))) c4, hash(binary('a')) c5;
--: c0:int	c1:int	c2:int	c3:int	c4:int	c5:int
--| 466	3100	0	128	128	128
select hash(timestamp '2020-01-02 03:04:05.678') c0, hash(cast(1.5 as float)) c1, hash(map('a',1)) c2, hash(struct(1,2)) c3, hash(interval '1' day) c4, hash(interval '1' month) c5;
--: c0:int	c1:int	c2:int	c3:int	c4:int	c5:int
--| 2146050793	1069547520	96	33	3220073	1
select hash(create_union(0, 5)) c0, hash(timestamplocaltz '2020-01-02 03:04:05.678 UTC') c1, hash() c2, hash(12345678901234567890.12) c3, hash(interval '1 2:3:4.5' day to second) c4;
--: c0:int	c1:int	c2:int	c3:int	c4:int
--| 5	1796195877	0	494185783	503493281
select murmur_hash(1.50) c0, murmur_hash(100.0) c1, murmur_hash(0.0) c2, murmur_hash(cast('a' as char(3))) c3, murmur_hash(binary('a')) c4, murmur_hash(timestamp '2020-01-02 03:04:05.678') c5;
--: c0:int	c1:int	c2:int	c3:int	c4:int	c5:int
--| 864210675	275017581	500407381	1086686554	1086686554	-1216062844
select murmur_hash(timestamp '1950-01-02 03:04:05') c0, murmur_hash(timestamp '2050-01-02 03:04:05.1') c1, murmur_hash(cast(1.5 as float)) c2, murmur_hash(map('a',1)) c3, murmur_hash(struct(1,2)) c4, murmur_hash(interval '1' day) c5;
--: c0:int	c1:int	c2:int	c3:int	c4:int	c5:int
--| 2120151566	1827531200	-1009260869	1086686555	2051117767	2037707614
select murmur_hash(interval '1' month) c0, murmur_hash(-1S) c1, murmur_hash(-1Y) c2, murmur_hash(true) c3, murmur_hash('é') c4, murmur_hash(date '2020-01-02') c5;
--: c0:int	c1:int	c2:int	c3:int	c4:int	c5:int
--| 1321152925	-1220617012	-1	1	-527561221	-1202230363
select murmur_hash(0.1D) c0, murmur_hash(timestamplocaltz '2020-01-02 03:04:05.678 UTC') c1, murmur_hash(array(1,2)) c2, murmur_hash(-12345678901234567890.12) c3;
--: c0:int	c1:int	c2:int	c3:int
--| 1611165945	-1216062844	2051117767	154955424
select 'a%c' like 'a\\%c' c0, 'a\\c' like 'a\\c' c1, 'a\\' like 'a\\' c2, 'a\\c' like 'a\\\\c' c3, 'a\nb' like 'a_b' c4, 'a\\%' like 'a\\\\%' c5;
--: c0:boolean	c1:boolean	c2:boolean	c3:boolean	c4:boolean	c5:boolean
--| true	true	true	false	true	true
select 'a\\x' like 'a\\\\%' c0, '😀' like '_' c1, ascii('é') c2, hex(chr(200)) c3, chr(65.7) c4, locate('', 'abc', 2) c5;
--: c0:boolean	c1:boolean	c2:int	c3:string	c4:string	c5:int
--| false	true	-61	C388	A	1
select locate('', 'abc', 5) c0, locate('a', 'abc', null) c1, replace('abc', '', 'x') c2, lpad('abc', 2, '') c3, ltrim('xyabc', 'yx') c4, substr('abc', -4, 3) c5;
--: c0:int	c1:int	c2:string	c3:string	c4:string	c5:string
--| 0	0	xaxbxcx	\N	abc	
select substr(binary('abc'), 2) c0, concat(binary('a'), 'b') c1, elt('2', 'a', 'b') c2, field(1, 1L, 1) c3, substring_index('aaaa', 'aa', 2) c4, soundex('é') c5;
--: c0:binary	c1:string	c2:string	c3:int	c4:string	c5:string
--| bc	ab	b	2	a	\N
select 'a' rlike '' c0, str_to_map('a:1,,b:2,') c1, str_to_map('a1', '', '') c2, hex(unbase64('YQ==YQ==')) c3, hex(unbase64('-_-_')) c4, hex(1.5) c5;
--: c0:boolean	c1:map	c2:map	c3:string	c4:string	c5:string
--| false	{"a":"1","":null,"b":"2"}	{"a":"","1":""}	61	FBFFBF	312E35
select mask(-1234L) c0, string(mask(date '2020-05-06')) c1, mask(1.5) c2, mask('Ab-1', -1, -1, -1, '*') c3, mask(1234, 'x','x','x','x', 7) c4, mask(date '2020-05-06', 'x','x','x','x',1, 3, 4, 1999) c5;
--: c0:bigint	c1:string	c2:decimal(38,18)	c3:string	c4:int	c5:date
--| -1111	0000-01-01	\N	Ab*1	7777	1999-05-03
select mask_first_n(123456) c0, mask_last_n(123456) c1, mask_show_last_n(123456, 2) c2, mask_hash(1) c3, mask(0) c4, mask('Ab', 65, 66) c5;
--: c0:int	c1:int	c2:int	c3:int	c4:int	c5:string
--| 111156	121111	111156	\N	1	AB
select sentences('Hi, there! It is 3.5 - ok?', 'en', 'US') c0;
--: c0:array
--| [["Hi","there"],["It","is","3.5","ok"]]
select round(1.5D, -400) c0, round(cast(1.55 as float), 1) c1, round(99.9, -3) c2, round(0.05, 1) c3, round(1.5, null) c4, bround(25, -1) c5;
--: c0:double	c1:float	c2:decimal(3,0)	c3:decimal(2,1)	c4:decimal(2,0)	c5:int
--| 0.0	1.5	0	0.1	\N	20
select round(-0.4D) c0, round(0.49999999999999994D) c1, round(123.456, 5) c2, 10*1.5 c3, (3+4)*1.5 c4, -10*1.5 c5;
--: c0:double	c1:double	c2:decimal(8,5)	c3:decimal(5,1)	c4:decimal(13,1)	c5:decimal(5,1)
--| 0.0	0.0	123.45600	15.0	10.5	-15.0
select 1.5 + null c0, pmod(7.55, 200) c1, cast(300.5D as tinyint) c2, date '2020-01-01' + 1 c3, format_number(1.005D, 2) c4, format_number(12345678901234567.891, 2) c5;
--: c0:double	c1:decimal(5,2)	c2:tinyint	c3:date	c4:string	c5:string
--| \N	7.55	44	2020-01-02	1.00	12,345,678,901,234,567.89
select printf('%s %s %s %d', 1.50, date '2020-01-02', null, 5L) c0;
--: c0:string
--| 1.5 2020-01-02 null 5
select array_distinct(array(1,null,null,1)) c0, array_join(array(1.50,2), '-') c1, array_join(array(), '-') c2, array_union(array(1,1,null), array(2,null)) c3, array_intersect(array(1,1,null,2), array(1,null)) c4, array_remove(array(1,null), 1) c5;
--: c0:array	c1:string	c2:string	c3:array	c4:array	c5:array
--| [1,null]	1.5-2	\N	[1,null,2]	[1,null]	[null]
select map_keys(if(false, map(1,2), null)) c0, typeof(array(null)) c1, typeof(concat(cast('a' as char(2)), cast('b' as varchar(3)))) c2, extract_union(array(create_union(1, 1, 'a'))) c3;
--: c0:array	c1:string	c2:string	c3:array
--| []	array<string>	varchar(5)	[{"tag_0":null,"tag_1":"a"}]
select cast(timestamp '2019-03-04 15:06:07.12' as string format 'Month MON Dy day FMMonth FF FF3 SSSSS D Q WW W IW IYYY ID DDD HH a.m. PM YY RR Y "x" T Z FMDD') c0, cast('2020-02-30' as date format 'yyyy-mm-dd') c1, cast('2020 - 2 - 3' as date format 'yyyy-mm-dd') c2, cast('2020-02-03T01:02:03.5Z' as timestamp format 'yyyy-mm-ddThh24:mi:ss.ffZ') c3, cast('2020-53-7' as date format 'iyyy-iw-id') c4, cast('2020-02-03 01:02 +08:00' as timestamp format 'yyyy-mm-dd hh24:mi tzh:tzm') c5;
--: c0:string	c1:date	c2:date	c3:timestamp	c4:date	c5:timestamp
--| March     MAR Mon monday    March 12 120 54367 2 1 09 1 10 2019 01 063 03 p.m. PM 19 19 9 x T Z 4	\N	2020-02-03	2020-02-03 01:02:03.5	2021-01-03	2020-02-03 01:02:00.0
select cast('20200203' as date format 'yyyy-mm-dd') c0, cast('2018-01-01 4 PM' as timestamp format 'yyyy-mm-dd hh12 AM') c1;
--: c0:date	c1:timestamp
--| \N	2018-01-01 16:00:00.0
select reflect('java.lang.String', 'valueOf', 1) c0, reflect('java.lang.String', 'isEmpty') c1, reflect2('abc', 'substring', 1) c2, reflect2(1, 'doubleValue') c3, xpath('', 'a') c4, xpath('<a><b c="1">x</b></a>', '//@c') c5;
--: c0:string	c1:string	c2:string	c3:double	c4:array	c5:array
--| 1	true	bc	1.0	[]	["1"]
select xpath_int('<a>x</a>', 'a') c0;
--: c0:int
--| 0
select conv('', 10, 2) c0, conv(' 12', 10, 2) c1, conv('12x3', 10, 2) c2, conv('1', 1, 2) c3, conv('1', 10, 37) c4, conv('ffffffffffffffffff', 16, 10) c5;
--: c0:string	c1:string	c2:string	c3:string	c4:string	c5:string
--| \N	0	1100	\N	\N	18446744073709551615
select conv('-5', 10, 10) c0, conv('5', -10, 10) c1, conv('-5', -10, -10) c2, conv('ffffffffffffffff', 16, -10) c3, conv('-ffffffffffffffff', 16, 10) c4, conv('x', 10, 10) c5;
--: c0:string	c1:string	c2:string	c3:string	c4:string	c5:string
--| 18446744073709551611	\N	\N	-1	18446744073709551615	0
select conv('-0', 10, -10) c0, conv('+5', 10, 10) c1, hex(1Y) c2, hex(-1Y) c3, hex(-1) c4, hex('') c5;
--: c0:string	c1:string	c2:string	c3:string	c4:string	c5:string
--| -0	0	1	FFFFFFFFFFFFFFFF	FFFFFFFFFFFFFFFF	
select conv('-ffffffffffffffff', 16, -10) c0;
--: c0:string
--| -1
select trunc(1.99D, 1) c0, trunc(cast(1.99 as float), 1) c1, trunc(12.789, 5) c2, trunc(12.789, -1) c3, trunc(15Y, -1) c4, trunc(15L, 1) c5;
--: c0:double	c1:float	c2:decimal(7,5)	c3:decimal(2,0)	c4:tinyint	c5:bigint
--| 1.9	1.9	12.78900	10	10	15
select trunc(12.789, 3) c0, trunc(-1.99D) c1, trunc(0.29D, 2) c2, trunc(1.15D, 2) c3;
--: c0:decimal(5,3)	c1:double	c2:double	c3:double
--| 12.789	-1.0	0.28	1.14
select hour('10:11:12') c0, minute('10:11:12') c1, year('2024-02-30') c2, year(interval '1-3' year to month) c3, day(interval '3 04:05:06' day to second) c4, hour(interval '-3 04:05:06' day to second) c5;
--: c0:int	c1:int	c2:int	c3:int	c4:int	c5:int
--| 10	11	\N	1	3	-4
select second(interval '3 04:05:06.7' day to second) c0, hour(date '2020-01-01') c1, hour('2024-02-03 10:11') c2, year(timestamplocaltz '2020-01-02 03:04:05.678 UTC') c3, month(interval '-1-3' year to month) c4, quarter('2024-02-03x') c5;
--: c0:int	c1:int	c2:int	c3:int	c4:int	c5:int
--| 6	0	0	2020	-3	1
select weekofyear('0001-01-01') c0, dayofweek('0001-01-01') c1;
--: c0:int	c1:int
--| 1	2
select unix_timestamp('2024-02-30', 'yyyy-MM-dd') c0, unix_timestamp('2024-02-32', 'yyyy-MM-dd') c1, unix_timestamp('2024-2-3', 'yyyy-MM-dd') c2, unix_timestamp('2024-02-03 10:00:00', 'yyyy-MM-dd') c3, unix_timestamp('2024-02-03 10:00:00.5') c4, unix_timestamp('2024-02-03 10', 'yyyy-MM-dd HH') c5;
--: c0:bigint	c1:bigint	c2:bigint	c3:bigint	c4:bigint	c5:bigint
--| 1709164800	\N	\N	\N	1706954400	1706954400
select unix_timestamp('2024-02-03 10', 'yyyy-MM-dd hh') c0, unix_timestamp('03 FEB 2024', 'dd MMM yyyy') c1, unix_timestamp('10:11:12', 'HH:mm:ss') c2, unix_timestamp('2024', 'yyyy') c3, unix_timestamp('2024-02-03 24:00:00') c4, unix_timestamp(' 2024-02-03 10:00:00') c5;
--: c0:bigint	c1:bigint	c2:bigint	c3:bigint	c4:bigint	c5:bigint
--| 1706918400	1706918400	\N	\N	\N	1706954400
select unix_timestamp('2024-02-03 10:00:00 PST', 'yyyy-MM-dd HH:mm:ss z') c0, unix_timestamp('20240203101112123', 'yyyyMMddHHmmssSSS') c1, unix_timestamp('24-02-03', 'yy-MM-dd') c2, unix_timestamp('2024-02-03', 'YYYY-MM-dd') c3, unix_timestamp('2024-02-30 10:00:00') c4, unix_timestamp(date '2024-01-01', 'xx') c5;
--: c0:bigint	c1:bigint	c2:bigint	c3:bigint	c4:bigint	c5:bigint
--| 1706983200	1706955072	1706918400	\N	\N	1704067200
select unix_timestamp('02-03', 'MM-dd') c0, unix_timestamp('2024-02-03 10:11:12 PM', 'yyyy-MM-dd hh:mm:ss a') c1;
--: c0:bigint	c1:bigint
--| \N	1706998272
select to_epoch_milli(timestamplocaltz '2020-01-02 03:04:05.678 UTC') c0, datetime_legacy_hybrid_calendar(date '0601-03-07') c1, string(datetime_legacy_hybrid_calendar(date '0601-03-07')) c2, string(datetime_legacy_hybrid_calendar(timestamp '0501-03-07 17:03:00.4321')) c3, floor_quarter(timestamp '2024-05-17 10:11:12.5') c4, floor_second(timestamp '1960-05-17 10:11:12.5') c5;
--: c0:bigint	c1:date	c2:string	c3:string	c4:timestamp	c5:timestamp
--| 1577934245678	0601-03-04	0601-03-04	0501-03-05 17:03:00.4321	2024-04-01 00:00:00.0	1960-05-17 10:11:12.0
select floor_day(timestamplocaltz '2020-01-02 03:04:05.678 UTC') c0;
--: c0:timestamp with local time zone
--| 2020-01-02 00:00:00.0 UTC
select tumbling_window(timestamp '2020-01-02 03:04:05', interval '1' hour) c0, tumbling_window(timestamp '2020-01-02 03:04:05', interval '7' day) c1, tumbling_window(timestamp '2020-01-02 03:04:05', interval '1' hour, timestamp '2020-01-01 00:30:00') c2;
--: c0:timestamp	c1:timestamp	c2:timestamp
--| 2020-01-02 03:00:00.0	2020-01-02 00:00:00.0	2020-01-02 02:30:00.0
select get_json_object('{"a":[{"b":[1,2]},{"b":[3]}]}', '$.a.b') c0, get_json_object('{"a":[{"b":[1,2]},{"b":[3]}]}', '$.a[*].b[0]') c1, get_json_object('{"a":[[1,2],[3]]}', '$.a[*][0]') c2, get_json_object('{"a":[[1,2],[3]]}', '$.a[*]') c3, get_json_object('{"a":[1]}', '$.a[*]') c4, get_json_object('{"a":[1]}', '$.a') c5;
--: c0:string	c1:string	c2:string	c3:string	c4:string	c5:string
--| [1,2,3]	1	[1,3]	[[1,2],[3]]	1	[1]
select get_json_object('{"a":{"b":1}}', '$.*') c0, get_json_object('{"a":1}', '$[\'a\']') c1, get_json_object('{"a b":1}', '$.a b') c2, get_json_object('{"a":1} x', '$.a') c3, get_json_object('{\'a\':1}', '$.a') c4, get_json_object('{"a":"x\ty"}' , '$.a') = 'x\ty' c5;
--: c0:string	c1:string	c2:string	c3:string	c4:string	c5:boolean
--| \N	\N	1	1	\N	true
select get_json_object('{"a":"\\q"}', '$.a') c0, get_json_object('[1,2]', '$') c1, get_json_object('5', '$') c2, get_json_object('{"a":[]}', '$.a[*]') c3, get_json_object('{"a":1}', '$.a[0]') c4, get_json_object('{"a":[1.50,1e2,-0.0,null]}', '$.a') c5;
--: c0:string	c1:string	c2:string	c3:string	c4:string	c5:string
--| q	[1,2]	\N	\N	\N	[1.5,100.0,-0.0,null]
select get_json_object('{"a":1}', '$.') c0, get_json_object('{"a":1}', '$a') c1, get_json_object('[{"a":1},{"a":2}]', '$.a') c2, get_json_object('[{"a":1},{"a":2}]', '$[*].a') c3, get_json_object('{"a":[{"b":null},{"b":1}]}', '$.a.b') c4, get_json_object('{"a":01}', '$.a') c5;
--: c0:string	c1:string	c2:string	c3:string	c4:string	c5:string
--| \N	\N	\N	[1,2]	[1]	\N
select get_json_object('{"a":[{"b":[1]}]}', '$.a.b') c0, get_json_object('{"a":[{"b":1}]}', '$.a.b') c1, get_json_object('{"a":[{"b":1}]}', '$.a[*]') c2, get_json_object('{"a:b":1,"a":2}', '$.a:b') c3, get_json_object('{"a":[[1,2],[3]]}', '$.a[0]') c4, get_json_object('{"a":[[1],[3]]}', '$.a[0]') c5;
--: c0:string	c1:string	c2:string	c3:string	c4:string	c5:string
--| [1]	[1]	{"b":1}	1	[1,2]	[1]
select get_json_object('{"a":[[1,2],[3]]}', '$.a[*][*]') c0;
--: c0:string
--| [1,2,3]
select parse_url('foo://h/p', 'HOST') c0, parse_url('http://h/a b?x=1 2', 'PATH') c1, parse_url('http://h/a?x=1&x=2', 'QUERY', 'x') c2, parse_url('http://h/a?x', 'QUERY', 'x') c3, parse_url('http://h/a?x=', 'QUERY', 'x') c4, parse_url('http://h/a', 'PATH', 'x') c5;
--: c0:string	c1:string	c2:string	c3:string	c4:string	c5:string
--| \N	/a b	1	\N		\N
select parse_url('HTTP://H/a', 'PROTOCOL') c0, parse_url('http://h:x/a', 'HOST') c1, parse_url('http://a_b/a', 'HOST') c2, parse_url(' http://h/a ', 'PATH') c3, parse_url('http://[::1]:80/a', 'HOST') c4, parse_url('http:/a', 'HOST') c5;
--: c0:string	c1:string	c2:string	c3:string	c4:string	c5:string
--| http	\N	a_b	/a	[::1]	
select parse_url('http://h?x=1', 'FILE') c0, parse_url('http://h/a/../b', 'PATH') c1;
--: c0:string	c1:string
--| ?x=1	/a/../b
select xpath_string('<n:a xmlns:n="u"><n:b n:c="1">x</n:b></n:a>', 'a/b/@c') c0, xpath_string('<a xmlns="u"><b>x</b></a>', '/a/b') c1, xpath('<a><b>1</b><c>3</c><b>2</b></a>', '//c/text() | //b/text()') c2, xpath_string('<a><b>1</b><b>2</b></a>', 'count(//b)') c3;
--: c0:string	c1:string	c2:array	c3:string
--| 1	x	["1","3","2"]	2
