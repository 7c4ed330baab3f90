-- Names that are both a column's and a select item's.
create table staff (id int, name string, dept string, pay int, hired date) row format delimited fields terminated by ',';
load data local inpath '${data}/staff.csv' into table staff;
select concat(dept, 'x') dept, count(*) n from staff group by concat(dept, 'x') having concat(dept, 'x') = 'engx';
--: dept:string	n:bigint
--| engx	3
select dept, sum(pay) pay from staff group by dept having pay > 200 and max(pay) = 130;
--: dept:string	pay:bigint
--| eng	330
select -id id from staff where id < 3 order by id + 0;
--: id:int
--| -2
--| -1
select -id id from staff where id < 3 order by -id;
--: id:int
--| -1
--| -2
