CREATE TABLE IF NOT EXISTS skep_roles (
  name VARCHAR(255) NOT NULL PRIMARY KEY
) {options};

{insertIfAbsent} INTO skep_roles VALUES ('admin');

{insertIfAbsent} INTO skep_roles VALUES ('public');

CREATE TABLE IF NOT EXISTS skep_members (
  role_name VARCHAR(255) NOT NULL,
  member_kind VARCHAR(8) NOT NULL,
  member_name VARCHAR(255) NOT NULL,
  grantor TEXT NOT NULL,
  has_option INTEGER NOT NULL,
  granted BIGINT NOT NULL,
  PRIMARY KEY (role_name, member_kind, member_name)
) {options};

-- A grant on a table has its table_id. One on a database or a location has a target instead.
CREATE TABLE IF NOT EXISTS skep_grants (
  ticket {serial},
  target_kind VARCHAR(8) NOT NULL,
  table_id BIGINT NOT NULL,
  target TEXT NOT NULL,
  privilege_name VARCHAR(64) NOT NULL,
  grantee_kind VARCHAR(8) NOT NULL,
  grantee_name VARCHAR(255) NOT NULL,
  grantor TEXT NOT NULL,
  has_option INTEGER NOT NULL,
  granted BIGINT NOT NULL
) {options};

CREATE INDEX {ifAbsent} skep_grants_by_table ON skep_grants (table_id);

CREATE INDEX {ifAbsent} skep_grants_by_grantee ON skep_grants (grantee_name);
