-- The ALTER family, with Hive's answers.
create table t (a int comment 'first', b string) partitioned by (n int, d date) clustered by (a) into 2 buckets;
alter table t add partition (n=9, d='2024-01-09') partition (n=10, d='2024-01-10') partition (n=11, d='2024-02-01') partition (n=2, d='2023-12-31');
alter table t drop partition (n > 9, d < '2024-02-01'), partition (n = 2);
show partitions t;
--: partition:string
--| n=11/d=2024-02-01
--| n=9/d=2024-01-09
alter table t partition (n=9, d='2024-01-09') rename to partition (n=11, d='2024-02-01');
--! Error while compiling statement: FAILED: Execution Error, return code 40000 from org.apache.hadoop.hive.ql.ddl.DDLTask. Unable to rename partition. Partition already exists:case_alter.t.[11, 2024-02-01]
alter table t partition (n=9, d='2024-01-09') rename to partition (n=8, d='2024-01-08');
show partitions t partition (n=8);
--: partition:string
--| n=8/d=2024-01-08
show partitions t order by n desc limit 1;
--: partition:string
--| n=11/d=2024-02-01
alter table t drop partition (b='x');
--! Error while compiling statement: FAILED: SemanticException Column b is not a partition key
alter table t add partition (n=1, d='');
--! Error while compiling statement: FAILED: SemanticException [Error 10248]: Cannot add partition column d of type string as it cannot be converted to type date
alter table t change b b int;
--! Error while compiling statement: FAILED: Execution Error, return code 40013 from org.apache.hadoop.hive.ql.ddl.DDLTask. Unable to alter table. The following columns have types incompatible with the existing columns in their respective posit
alter table t change a a bigint;
alter table t add columns (c double comment 'late') cascade;
describe t partition (n=8, d='2024-01-08');
--: col_name:string	data_type:string	comment:string
--| a	bigint	first
--| b	string	
--| c	double	late
--| n	int	
--| d	date	
--| 	\N	\N
--| # Partition Information	\N	\N
--| # col_name	data_type	comment
--| n	int	
--| d	date	
alter table t partition (n=8, d='2024-01-08') set fileformat orc;
-- @rows ^(InputFormat|Num Buckets)
describe formatted t partition (n=8, d='2024-01-08');
--: col_name:string	data_type:string	comment:string
--| InputFormat:        	org.apache.hadoop.hive.ql.io.orc.OrcInputFormat	\N
--| Num Buckets:        	2                   	\N
alter table t not clustered;
alter table t skewed by (b) on ('x', 'y');
alter table t set serdeproperties ('field.delim'=',');
alter table t set owner user mira;
-- @rows ^(Owner:|InputFormat|Num Buckets|Skewed)|field.delim
describe formatted t;
--: col_name:string	data_type:string	comment:string
--| Owner:              	mira                	\N
--| InputFormat:        	org.apache.hadoop.mapred.TextInputFormat	\N
--| Num Buckets:        	-1                  	\N
--| Skewed Columns:     	[b]                 	\N
--| Skewed Values:      	[[x], [y]]          	\N
--| 	field.delim         	,                   
alter table t unset tblproperties ('absent');
--! Error while compiling statement: FAILED: SemanticException [Error 10215]: Please use the following syntax if not sure whether the property existed or not:
alter table t unset tblproperties if exists ('absent');
alter table t partition column (n bigint);
describe t;
--: col_name:string	data_type:string	comment:string
--| a	bigint	first
--| b	string	
--| c	double	late
--| n	bigint	
--| d	date	
--| 	\N	\N
--| # Partition Information	\N	\N
--| # col_name	data_type	comment
--| n	bigint	
--| d	date	
create table u like t;
alter table u exchange partition (n=11) with table t;
show partitions u;
--: partition:string
--| n=11/d=2024-02-01
show partitions t;
--: partition:string
--| n=8/d=2024-01-08
alter table u rename to t;
--! Error while compiling statement: FAILED: Execution Error, return code 40013 from org.apache.hadoop.hive.ql.ddl.DDLTask. Unable to alter table. new table case_alter.t already exists
create view v as select a from t;
drop table v;
--! Error while compiling statement: FAILED: Execution Error, return code 40000 from org.apache.hadoop.hive.ql.ddl.DDLTask. Cannot drop a view with DROP TABLE
drop table if exists v;
drop view t;
--! Error while compiling statement: FAILED: Execution Error, return code 40000 from org.apache.hadoop.hive.ql.ddl.DDLTask. Cannot drop a base table with DROP VIEW
alter view t set tblproperties ('k'='v');
--! Error while compiling statement: FAILED: SemanticException [Error 10132]: To alter a base table you need to use the ALTER TABLE command.
alter view v set tblproperties ('comment'='one column');
show tblproperties v ('comment');
--: prpt_name:string	prpt_value:string
--| comment	one column
show tblproperties v ('absent');
--: prpt_name:string	prpt_value:string
--| Table case_alter.v does not have property: absent	\N
create or replace view v as select * from v;
--! Error while compiling statement: FAILED: SemanticException Recursive view case_alter.v detected (cycle: case_alter.v -> case_alter.v).
show tables where `table_type`='VIRTUAL_VIEW';
--: tab_name:string
--| v
create table keyed (id int, k string constraint dflt default 'x', n int constraint filled not null, constraint pk primary key (id) disable novalidate rely);
-- @rows ^(# .*(Key|Constraint)|Constraint Name|Column Name)
describe formatted keyed;
--: col_name:string	data_type:string	comment:string
--| # Constraints	\N	\N
--| # Primary Key	\N	\N
--| Constraint Name:    	pk                  	\N
--| Column Name:        	id                  	\N
--| # Not Null Constraints	\N	\N
--| Constraint Name:    	filled              	\N
--| Column Name:        	n                   	\N
--| # Default Constraints	\N	\N
--| Constraint Name:    	dflt                	\N
--| Column Name:k       	Default Value:'x'   	\N
alter table keyed drop constraint absent;
--! Error while compiling statement: FAILED: Execution Error, return code 40000 from org.apache.hadoop.hive.ql.ddl.DDLTask. org.apache.thrift.TApplicationException: Internal error processing drop_constraint
create table names (`a"b` struct<Zip:string> comment 'back\\slash');
describe names;
--: col_name:string	data_type:string	comment:string
--| a\\"b	struct<Zip:string>	back\\\\slash
