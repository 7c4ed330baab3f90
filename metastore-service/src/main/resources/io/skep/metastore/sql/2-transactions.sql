{insertIfAbsent} INTO skep_counters VALUES ('transaction', 0);

{insertIfAbsent} INTO skep_counters VALUES ('compaction', 0);

{insertIfAbsent} INTO skep_counters VALUES ('lock', 0);

-- A committed transaction is seen by those whose ids are above its stamp.
CREATE TABLE IF NOT EXISTS skep_transactions (
  id BIGINT NOT NULL PRIMARY KEY,
  state VARCHAR(16) NOT NULL,
  stamp BIGINT NOT NULL,
  user_name TEXT NOT NULL,
  host TEXT NOT NULL,
  started BIGINT NOT NULL,
  renewed BIGINT NOT NULL,
  expires BIGINT NOT NULL
) {options};

CREATE INDEX {ifAbsent} skep_transactions_by_state ON skep_transactions (state, renewed);

CREATE TABLE IF NOT EXISTS skep_watermarks (
  table_id BIGINT NOT NULL PRIMARY KEY,
  last_write_id BIGINT NOT NULL,
  horizon BIGINT NOT NULL
) {options};

-- Only the write ids that some snapshot may not see.
CREATE TABLE IF NOT EXISTS skep_write_ids (
  table_id BIGINT NOT NULL,
  write_id BIGINT NOT NULL,
  transaction_id BIGINT NOT NULL,
  PRIMARY KEY (table_id, write_id)
) {options};

CREATE INDEX {ifAbsent} skep_write_ids_by_transaction ON skep_write_ids (transaction_id);

CREATE TABLE IF NOT EXISTS skep_write_sets (
  ticket {serial},
  transaction_id BIGINT NOT NULL,
  table_id BIGINT NOT NULL,
  partition_name VARCHAR(766) NOT NULL,
  operation VARCHAR(16) NOT NULL
) {options};

CREATE INDEX {ifAbsent} skep_write_sets_by_transaction ON skep_write_sets (transaction_id);

CREATE TABLE IF NOT EXISTS skep_snapshots (
  transaction_id BIGINT NOT NULL,
  table_id BIGINT NOT NULL,
  settled BIGINT NOT NULL,
  PRIMARY KEY (transaction_id, table_id)
) {options};

CREATE TABLE IF NOT EXISTS skep_compactions (
  id BIGINT NOT NULL PRIMARY KEY,
  table_id BIGINT NOT NULL,
  is_finished INTEGER NOT NULL,
  document LONGTEXT NOT NULL
) {options};

-- The locks that Hive's clients take. One with no transaction has the transaction id 0.
CREATE TABLE IF NOT EXISTS skep_locks (
  id BIGINT NOT NULL PRIMARY KEY,
  transaction_id BIGINT NOT NULL,
  renewed BIGINT NOT NULL,
  document LONGTEXT NOT NULL
) {options};
