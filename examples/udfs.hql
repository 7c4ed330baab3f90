-- Uses every example. From the project's directory:
--   mvn -f examples/udfs/pom.xml package
--   bin/skep --hivevar jar=$PWD/examples/udfs/target/example-udfs.jar \
--            --hivevar examples=$PWD/examples -f examples/udfs.hql
ADD JAR ${jar};
CREATE TEMPORARY FUNCTION mask_middle AS 'com.example.Mask';
CREATE TEMPORARY FUNCTION initials AS 'com.example.Initials';
CREATE TEMPORARY FUNCTION longest AS 'com.example.Longest';
CREATE TEMPORARY FUNCTION pairs AS 'com.example.Pairs';

CREATE TEMPORARY TABLE visits (visitor string, at int, query string);
INSERT INTO visits VALUES
  ('ada lovelace', 100, 'q=looms&page=2'),
  ('ada lovelace', 9000, 'q=engines'),
  ('alan turing', 50, NULL);

SELECT DISTINCT mask_middle(visitor, 2), initials(visitor) FROM visits ORDER BY 1;
SELECT longest(query) FROM visits;
SELECT at, key, value FROM visits LATERAL VIEW pairs(query) p AS key, value ORDER BY at, key;

CREATE TEMPORARY TABLE log (level string, who string) ROW FORMAT SERDE 'com.example.KeyValueSerDe';
INSERT INTO log VALUES ('warn', 'ada'), ('info', NULL);
SELECT * FROM log ORDER BY level;

ADD FILE ${examples}/transform/sessions.py;
SELECT TRANSFORM (visitor, at) USING 'python3 sessions.py' AS (visitor string, at int, session int)
FROM (SELECT visitor, at FROM visits DISTRIBUTE BY visitor SORT BY visitor, at) sorted
ORDER BY visitor, at;
