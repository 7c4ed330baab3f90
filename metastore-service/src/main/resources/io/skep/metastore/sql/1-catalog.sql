-- Words in braces are filled in for each dialect. Every statement must be safe to run twice.
-- A document is a catalog record as JSON; the other columns are what it is looked up by.

CREATE TABLE IF NOT EXISTS skep_counters (
  name VARCHAR(64) NOT NULL PRIMARY KEY,
  last_number BIGINT NOT NULL
) {options};

-- Writers take turns by locking this row.
{insertIfAbsent} INTO skep_counters VALUES ('writer', 0);

{insertIfAbsent} INTO skep_counters VALUES ('table', 0);

CREATE TABLE IF NOT EXISTS skep_requests (
  id VARCHAR(36) NOT NULL PRIMARY KEY,
  made BIGINT NOT NULL,
  reply LONGTEXT NOT NULL
) {options};

CREATE INDEX {ifAbsent} skep_requests_by_age ON skep_requests (made);

CREATE TABLE IF NOT EXISTS skep_databases (
  name VARCHAR(255) NOT NULL PRIMARY KEY,
  location TEXT NOT NULL,
  document LONGTEXT NOT NULL
) {options};

CREATE TABLE IF NOT EXISTS skep_tables (
  id BIGINT NOT NULL PRIMARY KEY,
  database_name VARCHAR(255) NOT NULL,
  name VARCHAR(255) NOT NULL,
  partition_count BIGINT NOT NULL,
  location TEXT NOT NULL,
  document LONGTEXT NOT NULL,
  UNIQUE (database_name, name)
) {options};

CREATE INDEX {ifAbsent} skep_tables_by_location ON skep_tables (location{prefix});

-- Columns and formats, stored once for all the partitions of a table that have them in common.
CREATE TABLE IF NOT EXISTS skep_storages (
  table_id BIGINT NOT NULL,
  digest BIGINT NOT NULL,
  document LONGTEXT NOT NULL,
  PRIMARY KEY (table_id, digest)
) {options};

-- key0 to key2 are the first three values, encoded to sort as their types do.
CREATE TABLE IF NOT EXISTS skep_partitions (
  table_id BIGINT NOT NULL,
  name VARCHAR(766) NOT NULL,
  key0 {key},
  key1 {key},
  key2 {key},
  storage_digest BIGINT NOT NULL,
  location TEXT NOT NULL,
  created BIGINT NOT NULL,
  properties LONGTEXT NOT NULL,
  PRIMARY KEY (table_id, name)
) {options};

CREATE INDEX {ifAbsent} skep_partitions_by_key0 ON skep_partitions (table_id, key0, key1, key2);

CREATE INDEX {ifAbsent} skep_partitions_by_key1 ON skep_partitions (table_id, key1, key2);

CREATE INDEX {ifAbsent} skep_partitions_by_key2 ON skep_partitions (table_id, key2);

CREATE INDEX {ifAbsent} skep_partitions_by_location ON skep_partitions (location{prefix});

CREATE TABLE IF NOT EXISTS skep_constraints (
  table_id BIGINT NOT NULL,
  name VARCHAR(400) NOT NULL,
  parent_id BIGINT,
  document LONGTEXT NOT NULL,
  PRIMARY KEY (table_id, name)
) {options};

CREATE INDEX {ifAbsent} skep_constraints_by_parent ON skep_constraints (parent_id);

-- A table's own statistics have the empty partition name.
CREATE TABLE IF NOT EXISTS skep_statistics (
  table_id BIGINT NOT NULL,
  partition_name VARCHAR(766) NOT NULL,
  document LONGTEXT NOT NULL,
  PRIMARY KEY (table_id, partition_name)
) {options};

CREATE TABLE IF NOT EXISTS skep_functions (
  database_name VARCHAR(255) NOT NULL,
  name VARCHAR(255) NOT NULL,
  document LONGTEXT NOT NULL,
  PRIMARY KEY (database_name, name)
) {options};

-- One row for each table of each lease, held or awaited. Lower tickets go first.
CREATE TABLE IF NOT EXISTS skep_leases (
  ticket {serial},
  token VARCHAR(36) NOT NULL,
  resource VARCHAR(600) NOT NULL,
  is_exclusive INTEGER NOT NULL,
  expires BIGINT NOT NULL
) {options};

CREATE INDEX {ifAbsent} skep_leases_by_token ON skep_leases (token);

CREATE TABLE IF NOT EXISTS skep_intents (
  ticket {serial},
  id VARCHAR(255) NOT NULL UNIQUE,
  table_names LONGTEXT NOT NULL,
  manifest LONGTEXT NOT NULL
) {options};
