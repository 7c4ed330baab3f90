-- A first run: bin/skep -f examples/quickstart.hql

CREATE DATABASE IF NOT EXISTS quickstart;
USE quickstart;

DROP TABLE IF EXISTS harvests;
CREATE TABLE harvests (hive STRING, flowers ARRAY<STRING>, kilos DECIMAL(5, 1))
PARTITIONED BY (season INT)
STORED AS PARQUET;

INSERT INTO harvests VALUES
  ('north', array('clover', 'lime'), 18.5, 2025),
  ('south', array('heather'), 11.0, 2025),
  ('north', array('clover'), 21.5, 2026),
  ('south', array('heather', 'lime'), 14.5, 2026);

SHOW PARTITIONS harvests;

SELECT flower, sum(kilos) AS kilos, rank() OVER (ORDER BY sum(kilos) DESC) AS place
FROM harvests LATERAL VIEW explode(flowers) visited AS flower
GROUP BY flower
ORDER BY place;
