-- A third party's UDFs, UDAFs and UDTF, with Hive's answers.
add jars ${jars};
create table laps (team string, runner string, points int) row format delimited fields terminated by ',';
load data local inpath '${data}/laps.csv' into table laps;
create temporary function to_theta as 'org.apache.datasketches.hive.theta.DataToSketchUDAF';
create temporary function theta_union as 'org.apache.datasketches.hive.theta.UnionSketchUDAF';
create temporary function theta_estimate as 'org.apache.datasketches.hive.theta.EstimateSketchUDF';
create temporary function to_quantiles as 'org.apache.datasketches.hive.quantiles.DataToDoublesSketchUDAF';
create temporary function quantiles as 'org.apache.datasketches.hive.quantiles.GetQuantilesFromDoublesSketchUDF';
create temporary function to_frequent as 'org.apache.datasketches.hive.frequencies.DataToStringsSketchUDAF';
create temporary function frequent as 'org.apache.datasketches.hive.frequencies.GetFrequentItemsFromStringsSketchUDTF';
select team, theta_estimate(to_theta(runner)), quantiles(to_quantiles(cast(points as double), 128), 0.0D, 1.0D) from laps group by team;
--: team:string	_c1:double	_c2:array
--| blue	3.0	[35.0,66.0]
--| green	2.0	[52.0,99.0]
--| red	3.0	[48.0,90.0]
select theta_estimate(theta_union(s)) from (select to_theta(points % 3) s from laps group by team) sketches;
--: _c0:double
--| 3.0
select frequent(s) from (select to_frequent(team, 16) s from laps) sketch;
--: item:string	estimate:bigint	lower_bound:bigint	upper_bound:bigint
--| blue	3	3	3
--| green	2	2	2
--| red	3	3	3
