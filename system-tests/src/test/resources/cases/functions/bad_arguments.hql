-- Arguments that cannot work are refused, and XML reads nothing outside its text.
select upper('a', 'b');
--! Wrong number of arguments
select sqrt(array(1));
--! must be a number
select true + 1;
--! must be a number
select interval 'soon' day;
--! not a valid interval
select cast('2024' as date format 'YYYY');
--! it needs a year
select encode('中', 'US-ASCII');
--! has a character
select decode(unhex('FF'), 'UTF-8');
--! not valid UTF-8
select printf('%d', 'a');
--! does not fit
select xpath_string('<a', 'a');
--! Invalid XML
select json_read('{"a":', 'struct<a:int>');
--! not JSON
select percentile(1, 1.5);
--! from 0 to 1
select create_union(2, 'a');
--! no alternative
select reflect('no.Such', 'method');
--! cannot find
select xpath_string('<!DOCTYPE a [<!ENTITY e SYSTEM "file://${data}/staff.csv">]><a>&e;</a>', 'a') a;
--: a:string
--| 
select in_file('007', '${data}/staff.csv') a, in_file('7|007', '${data}/numeric_words.txt') b;
--: a:boolean	b:boolean
--| false	true
select repeat('a', 5000) like concat(repeat('%a', 200), '\\%') a;
--: a:boolean
--| false
select xpath_string('<a/>', 'document("staff.xml")');
--! No Such Function
select string(aes_decrypt(v, k)) a from (select stack(4, aes_encrypt('a', '0123456789abcdef'), '0123456789abcdef', binary('junk'), '0123456789abcdef', aes_encrypt('b', '0123456789abcdef'), '0123456789abcdef', aes_encrypt('c', 'fedcba9876543210'), 'fedcba9876543210') as (v, k)) t;
--: a:string
--| \N
--| a
--| b
--| c
-- A regular expression that would backtrack for years can be stopped.
set hive.query.timeout.seconds=1;
select repeat('a', 60) rlike '(.*a){30}(?=b)';
--! timed out
