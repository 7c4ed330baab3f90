-- SET, RESET and variables.
set hivevar:table=numbers;
set hivevar:which=table;
set colour=${hivevar:${which}};
select '${hiveconf:colour}', '${table}', '${undefined}';
--: _c0:string	_c1:string	_c2:string
--| numbers	numbers	${undefined}
set hiveconf:colour;
--: set:string
--| hiveconf:colour=numbers
set hivevar:which;
--: set:string
--| hivevar:which=table
set system:mine=1;
select ${system:mine};
--: _c0:int
--| 1
set env:HOME=/;
--! env:* variables cannot be set
set hive.variable.substitute=false;
select '${table}';
--: _c0:string
--| ${table}
reset;
set colour;
--: set:string
--| colour is undefined
select '${table}';
--: _c0:string
--| numbers
-- A tuning key is echoed; a key that would change results is not ignored.
set hive.tez.container.size=4096;
set hive.tez.container.size;
--: set:string
--| hive.tez.container.size=4096
set hive.compat=latest;
--! hive.compat would change results or rights and is not implemented
set hive.server2.authentication=LDAP;
--! Cannot modify hive.server2.authentication at runtime
set skep.strict=perhaps;
--! Invalid value
set time zone 'Asia/Shanghai';
set hive.local.time.zone;
--: set:string
--| hive.local.time.zone=Asia/Shanghai
reset -d hive.local.time.zone;
set hive.local.time.zone;
--: set:string
--| hive.local.time.zone=LOCAL
show conf 'hive.variable.substitute.depth';
--: default:string	type:string	desc:string
--| 40	INT	How deep variables may refer to variables, up to 100.
use nowhere;
--! [Error 10072]: Database does not exist: nowhere
