// The part of the Hive Metastore's protocol that Skep serves. Calls' names, field ids and types are
// fixed by the clients that exist; MetastoreIdlTest holds them equal to Apache's. Fields that have
// no meaning here are left out, and skipped when they arrive.
//
// The wire carries no names of services or structs. So Hive's one service is split by subject, and
// a struct whose name one of Skep's records has too is prefixed with Hms.

namespace java io.skep.thrift.metastore

// ---- Failures, and the catalog's objects

exception MetaException {
  1: string message
}

exception NoSuchObjectException {
  1: string message
}

exception AlreadyExistsException {
  1: string message
}

exception InvalidObjectException {
  1: string message
}

exception InvalidOperationException {
  1: string message
}

exception InvalidInputException {
  1: string message
}

exception UnknownDBException {
  1: string message
}

exception UnknownTableException {
  1: string message
}

struct EnvironmentContext {
  1: map<string, string> properties
}

enum PrincipalType {
  USER = 1
  ROLE = 2
  GROUP = 3
}

struct HmsDatabase {
  1: string name
  2: string description
  3: string locationUri
  4: map<string, string> parameters
  6: optional string ownerName
  7: optional PrincipalType ownerType
  8: optional string catalogName
  9: optional i32 createTime
  10: optional string managedLocationUri
}

struct FieldSchema {
  1: string name
  2: string type
  3: string comment
}

struct SerDeInfo {
  1: string name
  2: string serializationLib
  3: map<string, string> parameters
  4: optional string description
}

struct HmsOrder {
  1: string col
  2: i32 order
}

struct SkewedInfo {
  1: list<string> skewedColNames
  2: list<list<string>> skewedColValues
  3: map<list<string>, string> skewedColValueLocationMaps
}

struct StorageDescriptor {
  1: list<FieldSchema> cols
  2: string location
  3: string inputFormat
  4: string outputFormat
  5: bool compressed
  6: i32 numBuckets
  7: SerDeInfo serdeInfo
  8: list<string> bucketCols
  9: list<HmsOrder> sortCols
  10: map<string, string> parameters
  11: optional SkewedInfo skewedInfo
  12: optional bool storedAsSubDirectories
}

struct HmsTable {
  1: string tableName
  2: string dbName
  3: string owner
  4: i32 createTime
  5: i32 lastAccessTime
  6: i32 retention
  7: StorageDescriptor sd
  8: list<FieldSchema> partitionKeys
  9: map<string, string> parameters
  10: string viewOriginalText
  11: string viewExpandedText
  12: string tableType
  15: optional bool rewriteEnabled
  17: optional string catName
  18: optional PrincipalType ownerType = PrincipalType.USER
}

struct HmsPartition {
  1: list<string> values
  2: string dbName
  3: string tableName
  4: i32 createTime
  5: i32 lastAccessTime
  6: StorageDescriptor sd
  7: map<string, string> parameters
  9: optional string catName
}

// ---- The connection and the server

exception ConfigValSecurityException {
  1: string message
}

struct GetCatalogsResponse {
  1: list<string> names
}

struct GetCatalogRequest {
  1: string name
}

struct HmsCatalog {
  1: string name
  2: optional string description
  3: string locationUri
  4: optional i32 createTime
}

struct GetCatalogResponse {
  1: HmsCatalog catalog
}

service ServerCalls {
  /** Every client sends this as it closes, so it must not stop anything. */
  oneway void shutdown()
  string getVersion()
  /** 2 means alive. */
  i32 getStatus()
  list<string> set_ugi(1: string user_name, 2: list<string> group_names)
    throws (1: MetaException failure)
  string get_config_value(1: string name, 2: string defaultValue)
    throws (1: ConfigValSecurityException secret)
  string getMetaConf(1: string key)
    throws (1: MetaException failure)
  void flushCache()
  GetCatalogsResponse get_catalogs()
    throws (1: MetaException failure)
  GetCatalogResponse get_catalog(1: GetCatalogRequest catName)
    throws (1: NoSuchObjectException missing, 2: MetaException failure)
}

// ---- Databases

struct CreateDatabaseRequest {
  1: required string databaseName
  2: optional string description
  3: optional string locationUri
  4: optional map<string, string> parameters
  6: optional string ownerName
  7: optional PrincipalType ownerType
  8: optional string catalogName
  9: optional i32 createTime
  10: optional string managedLocationUri
}

struct GetDatabaseRequest {
  1: optional string name
  2: optional string catalogName
}

struct AlterDatabaseRequest {
  1: required string oldDbName
  2: required HmsDatabase newDb
}

struct DropDatabaseRequest {
  1: required string name
  2: optional string catalogName
  3: required bool ignoreUnknownDb
  4: required bool deleteData
  5: required bool cascade
}

struct GetDatabaseObjectsRequest {
  1: optional string catalogName
  2: optional string pattern
}

struct GetDatabaseObjectsResponse {
  1: required list<HmsDatabase> databases
}

service DatabaseCalls {
  void create_database(1: HmsDatabase database)
    throws (
      1: AlreadyExistsException exists, 2: InvalidObjectException invalid, 3: MetaException failure)
  void create_database_req(1: CreateDatabaseRequest createDatabaseRequest)
    throws (
      1: AlreadyExistsException exists, 2: InvalidObjectException invalid, 3: MetaException failure)
  HmsDatabase get_database(1: string name)
    throws (1: NoSuchObjectException missing, 2: MetaException failure)
  HmsDatabase get_database_req(1: GetDatabaseRequest request)
    throws (1: NoSuchObjectException missing, 2: MetaException failure)
  list<string> get_databases(1: string pattern)
    throws (1: MetaException failure)
  GetDatabaseObjectsResponse get_databases_req(1: GetDatabaseObjectsRequest request)
    throws (1: MetaException failure)
  list<string> get_all_databases()
    throws (1: MetaException failure)
  void alter_database(1: string dbname, 2: HmsDatabase db)
    throws (1: MetaException failure, 2: NoSuchObjectException missing)
  void alter_database_req(1: AlterDatabaseRequest alterDbReq)
    throws (1: MetaException failure, 2: NoSuchObjectException missing)
  void drop_database(1: string name, 2: bool deleteData, 3: bool cascade)
    throws (
      1: NoSuchObjectException missing, 2: InvalidOperationException refused,
      3: MetaException failure)
  void drop_database_req(1: DropDatabaseRequest req)
    throws (
      1: NoSuchObjectException missing, 2: InvalidOperationException refused,
      3: MetaException failure)
}

// ---- Constraints: one struct for each column of each

struct SQLPrimaryKey {
  1: string table_db
  2: string table_name
  3: string column_name
  4: i32 key_seq
  5: string pk_name
  6: bool enable_cstr
  7: bool validate_cstr
  8: bool rely_cstr
  9: optional string catName
}

struct AddPrimaryKeyRequest {
  1: required list<SQLPrimaryKey> primaryKeyCols
}

struct SQLForeignKey {
  1: string pktable_db
  2: string pktable_name
  3: string pkcolumn_name
  4: string fktable_db
  5: string fktable_name
  6: string fkcolumn_name
  7: i32 key_seq
  8: i32 update_rule
  9: i32 delete_rule
  10: string fk_name
  11: string pk_name
  12: bool enable_cstr
  13: bool validate_cstr
  14: bool rely_cstr
  15: optional string catName
}

struct AddForeignKeyRequest {
  1: required list<SQLForeignKey> foreignKeyCols
}

struct SQLUniqueConstraint {
  1: string catName
  2: string table_db
  3: string table_name
  4: string column_name
  5: i32 key_seq
  6: string uk_name
  7: bool enable_cstr
  8: bool validate_cstr
  9: bool rely_cstr
}

struct AddUniqueConstraintRequest {
  1: required list<SQLUniqueConstraint> uniqueConstraintCols
}

struct SQLNotNullConstraint {
  1: string catName
  2: string table_db
  3: string table_name
  4: string column_name
  5: string nn_name
  6: bool enable_cstr
  7: bool validate_cstr
  8: bool rely_cstr
}

struct AddNotNullConstraintRequest {
  1: required list<SQLNotNullConstraint> notNullConstraintCols
}

struct SQLDefaultConstraint {
  1: string catName
  2: string table_db
  3: string table_name
  4: string column_name
  5: string default_value
  6: string dc_name
  7: bool enable_cstr
  8: bool validate_cstr
  9: bool rely_cstr
}

struct AddDefaultConstraintRequest {
  1: required list<SQLDefaultConstraint> defaultConstraintCols
}

struct SQLCheckConstraint {
  1: string catName
  2: string table_db
  3: string table_name
  4: string column_name
  5: string check_expression
  6: string dc_name
  7: bool enable_cstr
  8: bool validate_cstr
  9: bool rely_cstr
}

struct AddCheckConstraintRequest {
  1: required list<SQLCheckConstraint> checkConstraintCols
}

struct DropConstraintRequest {
  1: required string dbname
  2: required string tablename
  3: required string constraintname
  4: optional string catName
}

struct PrimaryKeysRequest {
  1: required string db_name
  2: required string tbl_name
  3: optional string catName
}

struct PrimaryKeysResponse {
  1: required list<SQLPrimaryKey> primaryKeys
}

struct ForeignKeysRequest {
  1: string parent_db_name
  2: string parent_tbl_name
  3: string foreign_db_name
  4: string foreign_tbl_name
  5: optional string catName
}

struct ForeignKeysResponse {
  1: required list<SQLForeignKey> foreignKeys
}

struct UniqueConstraintsRequest {
  1: required string catName
  2: required string db_name
  3: required string tbl_name
}

struct UniqueConstraintsResponse {
  1: required list<SQLUniqueConstraint> uniqueConstraints
}

struct NotNullConstraintsRequest {
  1: required string catName
  2: required string db_name
  3: required string tbl_name
}

struct NotNullConstraintsResponse {
  1: required list<SQLNotNullConstraint> notNullConstraints
}

struct DefaultConstraintsRequest {
  1: required string catName
  2: required string db_name
  3: required string tbl_name
}

struct DefaultConstraintsResponse {
  1: required list<SQLDefaultConstraint> defaultConstraints
}

struct CheckConstraintsRequest {
  1: required string catName
  2: required string db_name
  3: required string tbl_name
}

struct CheckConstraintsResponse {
  1: required list<SQLCheckConstraint> checkConstraints
}

struct AllTableConstraintsRequest {
  1: required string dbName
  2: required string tblName
  3: required string catName
}

struct SQLAllTableConstraints {
  1: optional list<SQLPrimaryKey> primaryKeys
  2: optional list<SQLForeignKey> foreignKeys
  3: optional list<SQLUniqueConstraint> uniqueConstraints
  4: optional list<SQLNotNullConstraint> notNullConstraints
  5: optional list<SQLDefaultConstraint> defaultConstraints
  6: optional list<SQLCheckConstraint> checkConstraints
}

struct AllTableConstraintsResponse {
  1: required SQLAllTableConstraints allTableConstraints
}

service ConstraintCalls {
  void add_primary_key(1: AddPrimaryKeyRequest req)
    throws (1: NoSuchObjectException missing, 2: MetaException failure)
  void add_foreign_key(1: AddForeignKeyRequest req)
    throws (1: NoSuchObjectException missing, 2: MetaException failure)
  void add_unique_constraint(1: AddUniqueConstraintRequest req)
    throws (1: NoSuchObjectException missing, 2: MetaException failure)
  void add_not_null_constraint(1: AddNotNullConstraintRequest req)
    throws (1: NoSuchObjectException missing, 2: MetaException failure)
  void add_default_constraint(1: AddDefaultConstraintRequest req)
    throws (1: NoSuchObjectException missing, 2: MetaException failure)
  void add_check_constraint(1: AddCheckConstraintRequest req)
    throws (1: NoSuchObjectException missing, 2: MetaException failure)
  void drop_constraint(1: DropConstraintRequest req)
    throws (1: NoSuchObjectException missing, 2: MetaException failure)
  PrimaryKeysResponse get_primary_keys(1: PrimaryKeysRequest request)
    throws (1: MetaException failure, 2: NoSuchObjectException missing)
  ForeignKeysResponse get_foreign_keys(1: ForeignKeysRequest request)
    throws (1: MetaException failure, 2: NoSuchObjectException missing)
  UniqueConstraintsResponse get_unique_constraints(1: UniqueConstraintsRequest request)
    throws (1: MetaException failure, 2: NoSuchObjectException missing)
  NotNullConstraintsResponse get_not_null_constraints(1: NotNullConstraintsRequest request)
    throws (1: MetaException failure, 2: NoSuchObjectException missing)
  DefaultConstraintsResponse get_default_constraints(1: DefaultConstraintsRequest request)
    throws (1: MetaException failure, 2: NoSuchObjectException missing)
  CheckConstraintsResponse get_check_constraints(1: CheckConstraintsRequest request)
    throws (1: MetaException failure, 2: NoSuchObjectException missing)
  AllTableConstraintsResponse get_all_table_constraints(1: AllTableConstraintsRequest request)
    throws (1: MetaException failure, 2: NoSuchObjectException missing)
}

// ---- Tables and views

struct CreateTableRequest {
  1: required HmsTable table
  2: optional EnvironmentContext envContext
  3: optional list<SQLPrimaryKey> primaryKeys
  4: optional list<SQLForeignKey> foreignKeys
  5: optional list<SQLUniqueConstraint> uniqueConstraints
  6: optional list<SQLNotNullConstraint> notNullConstraints
  7: optional list<SQLDefaultConstraint> defaultConstraints
  8: optional list<SQLCheckConstraint> checkConstraints
}

enum ClientCapability {
  TEST_CAPABILITY = 1
  INSERT_ONLY_TABLES = 2
}

struct ClientCapabilities {
  1: required list<ClientCapability> values
}

struct GetTableRequest {
  1: required string dbName
  2: required string tblName
  3: optional ClientCapabilities capabilities
  4: optional string catName
  10: optional string engine = "hive"
}

struct GetTableResult {
  1: required HmsTable table
}

struct GetTablesRequest {
  1: required string dbName
  2: optional list<string> tblNames
  3: optional ClientCapabilities capabilities
  4: optional string catName
  8: optional string tablesPattern
}

struct GetTablesResult {
  1: required list<HmsTable> tables
}

struct TableMeta {
  1: required string dbName
  2: required string tableName
  3: required string tableType
  4: optional string comments
  5: optional string catName
  6: optional string ownerName
  7: optional PrincipalType ownerType
}

struct GetFieldsRequest {
  1: optional string catName
  2: required string dbName
  3: required string tblName
  4: optional EnvironmentContext envContext
}

struct GetFieldsResponse {
  1: required list<FieldSchema> fields
}

struct GetSchemaRequest {
  1: optional string catName
  2: required string dbName
  3: required string tblName
  4: optional EnvironmentContext envContext
}

struct GetSchemaResponse {
  1: required list<FieldSchema> fields
}

struct AlterTableRequest {
  1: optional string catName
  2: required string dbName
  3: required string tableName
  4: required HmsTable table
  5: optional EnvironmentContext environmentContext
  10: optional string expectedParameterKey
  11: optional string expectedParameterValue
}

struct AlterTableResponse {}

struct DropTableRequest {
  1: optional string catalogName
  2: required string dbName
  3: required string tableName
  4: optional bool deleteData
  5: optional EnvironmentContext envContext
}

struct TruncateTableRequest {
  1: required string dbName
  2: required string tableName
  3: optional list<string> partNames
  6: optional EnvironmentContext environmentContext
}

struct TruncateTableResponse {}

service TableReadCalls {
  /** This call and the next are gone from Hive 4, but older clients know no other. */
  HmsTable get_table(1: string dbname, 2: string tbl_name)
    throws (1: MetaException failure, 2: NoSuchObjectException missing)
  list<HmsTable> get_table_objects_by_name(1: string dbname, 2: list<string> tbl_names)
  GetTableResult get_table_req(1: GetTableRequest req)
    throws (1: MetaException failure, 2: NoSuchObjectException missing)
  GetTablesResult get_table_objects_by_name_req(1: GetTablesRequest req)
    throws (
      1: MetaException failure, 2: InvalidOperationException refused,
      3: UnknownDBException noDatabase)
  list<string> get_all_tables(1: string db_name)
    throws (1: MetaException failure)
  list<string> get_tables(1: string db_name, 2: string pattern)
    throws (1: MetaException failure)
  list<string> get_tables_by_type(1: string db_name, 2: string pattern, 3: string tableType)
    throws (1: MetaException failure)
  list<string> get_materialized_views_for_rewriting(1: string db_name)
    throws (1: MetaException failure)
  list<TableMeta> get_table_meta(
      1: string db_patterns, 2: string tbl_patterns, 3: list<string> tbl_types)
    throws (1: MetaException failure)
  list<string> get_table_names_by_filter(1: string dbname, 2: string filter, 3: i16 max_tables = -1)
    throws (
      1: MetaException failure, 2: InvalidOperationException refused,
      3: UnknownDBException noDatabase)
  list<FieldSchema> get_fields(1: string db_name, 2: string table_name)
    throws (
      1: MetaException failure, 2: UnknownTableException noTable, 3: UnknownDBException noDatabase)
  GetFieldsResponse get_fields_req(1: GetFieldsRequest req)
    throws (
      1: MetaException failure, 2: UnknownTableException noTable, 3: UnknownDBException noDatabase)
  list<FieldSchema> get_schema(1: string db_name, 2: string table_name)
    throws (
      1: MetaException failure, 2: UnknownTableException noTable, 3: UnknownDBException noDatabase)
  list<FieldSchema> get_schema_with_environment_context(
      1: string db_name, 2: string table_name, 3: EnvironmentContext environment_context)
    throws (
      1: MetaException failure, 2: UnknownTableException noTable, 3: UnknownDBException noDatabase)
  GetSchemaResponse get_schema_req(1: GetSchemaRequest req)
    throws (
      1: MetaException failure, 2: UnknownTableException noTable, 3: UnknownDBException noDatabase)
}

service TableWriteCalls {
  void create_table(1: HmsTable tbl)
    throws (
      1: AlreadyExistsException exists, 2: InvalidObjectException invalid, 3: MetaException failure,
      4: NoSuchObjectException missing)
  void create_table_with_environment_context(
      1: HmsTable tbl, 2: EnvironmentContext environment_context)
    throws (
      1: AlreadyExistsException exists, 2: InvalidObjectException invalid, 3: MetaException failure,
      4: NoSuchObjectException missing)
  void create_table_with_constraints(
      1: HmsTable tbl, 2: list<SQLPrimaryKey> primaryKeys, 3: list<SQLForeignKey> foreignKeys,
      4: list<SQLUniqueConstraint> uniqueConstraints,
      5: list<SQLNotNullConstraint> notNullConstraints,
      6: list<SQLDefaultConstraint> defaultConstraints,
      7: list<SQLCheckConstraint> checkConstraints)
    throws (
      1: AlreadyExistsException exists, 2: InvalidObjectException invalid, 3: MetaException failure,
      4: NoSuchObjectException missing)
  void create_table_req(1: CreateTableRequest request)
    throws (
      1: AlreadyExistsException exists, 2: InvalidObjectException invalid, 3: MetaException failure,
      4: NoSuchObjectException missing)
  void alter_table(1: string dbname, 2: string tbl_name, 3: HmsTable new_tbl)
    throws (1: InvalidOperationException refused, 2: MetaException failure)
  void alter_table_with_environment_context(
      1: string dbname, 2: string tbl_name, 3: HmsTable new_tbl,
      4: EnvironmentContext environment_context)
    throws (1: InvalidOperationException refused, 2: MetaException failure)
  void alter_table_with_cascade(
      1: string dbname, 2: string tbl_name, 3: HmsTable new_tbl, 4: bool cascade)
    throws (1: InvalidOperationException refused, 2: MetaException failure)
  AlterTableResponse alter_table_req(1: AlterTableRequest req)
    throws (1: InvalidOperationException refused, 2: MetaException failure)
  void drop_table(1: string dbname, 2: string name, 3: bool deleteData)
    throws (1: NoSuchObjectException missing, 2: MetaException failure)
  void drop_table_with_environment_context(
      1: string dbname, 2: string name, 3: bool deleteData,
      4: EnvironmentContext environment_context)
    throws (1: NoSuchObjectException missing, 2: MetaException failure)
  void drop_table_req(1: DropTableRequest dropTableReq)
    throws (1: NoSuchObjectException missing, 2: MetaException failure)
  void truncate_table(1: string dbName, 2: string tableName, 3: list<string> partNames)
    throws (1: MetaException failure)
  TruncateTableResponse truncate_table_req(1: TruncateTableRequest req)
    throws (1: MetaException failure)
}

// ---- Reading partitions. A negative limit means all

struct GetPartitionRequest {
  1: optional string catName
  2: required string dbName
  3: required string tblName
  4: required list<string> partVals
}

struct GetPartitionResponse {
  1: required HmsPartition partition
}

struct PartitionsRequest {
  1: optional string catName
  2: required string dbName
  3: required string tblName
  4: optional i16 maxParts = -1
  7: optional bool skipColumnSchemaForPartition
}

struct PartitionsResponse {
  1: required list<HmsPartition> partitions
}

struct GetPartitionsPsWithAuthRequest {
  1: optional string catName
  2: required string dbName
  3: required string tblName
  4: optional list<string> partVals
  5: optional i16 maxParts = -1
  10: optional bool skipColumnSchemaForPartition
  13: optional list<string> partNames
}

struct GetPartitionsPsWithAuthResponse {
  1: required list<HmsPartition> partitions
}

struct GetPartitionsByFilterRequest {
  1: optional string catName
  2: string dbName
  3: string tblName
  4: string filter
  5: optional i16 maxParts = -1
  6: optional bool skipColumnSchemaForPartition
}

struct GetPartitionsByNamesRequest {
  1: required string db_name
  2: required string tbl_name
  3: optional list<string> names
  7: optional string engine = "hive"
  11: optional bool skipColumnSchemaForPartition
}

struct GetPartitionsByNamesResult {
  1: required list<HmsPartition> partitions
}

struct GetPartitionNamesPsRequest {
  1: optional string catName
  2: required string dbName
  3: required string tblName
  4: optional list<string> partValues
  5: optional i16 maxParts = -1
}

struct GetPartitionNamesPsResponse {
  1: required list<string> names
}

service PartitionReadCalls {
  HmsPartition get_partition(1: string db_name, 2: string tbl_name, 3: list<string> part_vals)
    throws (1: MetaException failure, 2: NoSuchObjectException missing)
  GetPartitionResponse get_partition_req(1: GetPartitionRequest req)
    throws (1: MetaException failure, 2: NoSuchObjectException missing)
  HmsPartition get_partition_with_auth(
      1: string db_name, 2: string tbl_name, 3: list<string> part_vals, 4: string user_name,
      5: list<string> group_names)
    throws (1: MetaException failure, 2: NoSuchObjectException missing)
  HmsPartition get_partition_by_name(1: string db_name, 2: string tbl_name, 3: string part_name)
    throws (1: MetaException failure, 2: NoSuchObjectException missing)
  list<HmsPartition> get_partitions(1: string db_name, 2: string tbl_name, 3: i16 max_parts = -1)
    throws (1: NoSuchObjectException missing, 2: MetaException failure)
  PartitionsResponse get_partitions_req(1: PartitionsRequest req)
    throws (1: NoSuchObjectException missing, 2: MetaException failure)
  list<HmsPartition> get_partitions_with_auth(
      1: string db_name, 2: string tbl_name, 3: i16 max_parts = -1, 4: string user_name,
      5: list<string> group_names)
    throws (1: NoSuchObjectException missing, 2: MetaException failure)
  list<HmsPartition> get_partitions_ps(
      1: string db_name, 2: string tbl_name, 3: list<string> part_vals, 4: i16 max_parts = -1)
    throws (1: MetaException failure, 2: NoSuchObjectException missing)
  list<HmsPartition> get_partitions_ps_with_auth(
      1: string db_name, 2: string tbl_name, 3: list<string> part_vals, 4: i16 max_parts = -1,
      5: string user_name, 6: list<string> group_names)
    throws (1: NoSuchObjectException missing, 2: MetaException failure)
  GetPartitionsPsWithAuthResponse get_partitions_ps_with_auth_req(
      1: GetPartitionsPsWithAuthRequest req)
    throws (1: MetaException failure, 2: NoSuchObjectException missing)
  list<HmsPartition> get_partitions_by_filter(
      1: string db_name, 2: string tbl_name, 3: string filter, 4: i16 max_parts = -1)
    throws (1: MetaException failure, 2: NoSuchObjectException missing)
  list<HmsPartition> get_partitions_by_filter_req(1: GetPartitionsByFilterRequest req)
    throws (1: MetaException failure, 2: NoSuchObjectException missing)
  i32 get_num_partitions_by_filter(1: string db_name, 2: string tbl_name, 3: string filter)
    throws (1: MetaException failure, 2: NoSuchObjectException missing)
  list<HmsPartition> get_partitions_by_names(
      1: string db_name, 2: string tbl_name, 3: list<string> names)
    throws (
      1: MetaException failure, 2: NoSuchObjectException missing, 3: InvalidObjectException invalid)
  GetPartitionsByNamesResult get_partitions_by_names_req(1: GetPartitionsByNamesRequest req)
    throws (
      1: MetaException failure, 2: NoSuchObjectException missing, 3: InvalidObjectException invalid)
  list<string> get_partition_names(1: string db_name, 2: string tbl_name, 3: i16 max_parts = -1)
    throws (1: NoSuchObjectException missing, 2: MetaException failure)
  list<string> fetch_partition_names_req(1: PartitionsRequest partitionReq)
    throws (1: NoSuchObjectException missing, 2: MetaException failure)
  list<string> get_partition_names_ps(
      1: string db_name, 2: string tbl_name, 3: list<string> part_vals, 4: i16 max_parts = -1)
    throws (1: MetaException failure, 2: NoSuchObjectException missing)
  GetPartitionNamesPsResponse get_partition_names_ps_req(1: GetPartitionNamesPsRequest req)
    throws (1: MetaException failure, 2: NoSuchObjectException missing)
  list<string> partition_name_to_vals(1: string part_name)
    throws (1: MetaException failure)
  map<string, string> partition_name_to_spec(1: string part_name)
    throws (1: MetaException failure)
  bool partition_name_has_valid_characters(1: list<string> part_vals, 2: bool throw_exception)
    throws (1: MetaException failure)
}

// ---- Changing partitions

struct AddPartitionsRequest {
  1: required string dbName
  2: required string tblName
  3: required list<HmsPartition> parts
  4: required bool ifNotExists
  5: optional bool needResult = true
  6: optional string catName
  8: optional bool skipColumnSchemaForPartition
  9: optional list<FieldSchema> partitionColSchema
  10: optional EnvironmentContext environmentContext
}

struct AddPartitionsResult {
  1: optional list<HmsPartition> partitions
  3: optional list<FieldSchema> partitionColSchema
}

struct AppendPartitionsRequest {
  1: optional string catalogName
  2: required string dbName
  3: required string tableName
  4: optional string name
  5: optional list<string> partVals
  6: optional EnvironmentContext environmentContext
}

struct AlterPartitionsRequest {
  1: optional string catName
  2: required string dbName
  3: required string tableName
  4: required list<HmsPartition> partitions
  5: optional EnvironmentContext environmentContext
  8: optional bool skipColumnSchemaForPartition
  9: optional list<FieldSchema> partitionColSchema
}

struct AlterPartitionsResponse {}

struct RenamePartitionRequest {
  1: optional string catName
  2: required string dbName
  3: required string tableName
  4: required list<string> partVals
  5: required HmsPartition newPart
}

struct RenamePartitionResponse {}

struct DropPartitionRequest {
  1: optional string catName
  2: required string dbName
  3: required string tblName
  4: optional string partName
  5: optional list<string> partVals
  6: optional bool deleteData
  7: optional EnvironmentContext environmentContext
}

struct DropPartitionsExpr {
  1: required binary expr
}

union RequestPartsSpec {
  1: list<string> names
  2: list<DropPartitionsExpr> exprs
}

struct DropPartitionsRequest {
  1: required string dbName
  2: required string tblName
  3: required RequestPartsSpec parts
  4: optional bool deleteData
  5: optional bool ifExists = true
  7: optional EnvironmentContext environmentContext
  8: optional bool needResult = true
  9: optional string catName
  10: optional bool skipColumnSchemaForPartition
}

struct DropPartitionsResult {
  1: optional list<HmsPartition> partitions
}

service PartitionWriteCalls {
  HmsPartition add_partition(1: HmsPartition new_part)
    throws (
      1: InvalidObjectException invalid, 2: AlreadyExistsException exists, 3: MetaException failure)
  HmsPartition add_partition_with_environment_context(
      1: HmsPartition new_part, 2: EnvironmentContext environment_context)
    throws (
      1: InvalidObjectException invalid, 2: AlreadyExistsException exists, 3: MetaException failure)
  i32 add_partitions(1: list<HmsPartition> new_parts)
    throws (
      1: InvalidObjectException invalid, 2: AlreadyExistsException exists, 3: MetaException failure)
  AddPartitionsResult add_partitions_req(1: AddPartitionsRequest request)
    throws (
      1: InvalidObjectException invalid, 2: AlreadyExistsException exists, 3: MetaException failure)
  HmsPartition append_partition(1: string db_name, 2: string tbl_name, 3: list<string> part_vals)
    throws (
      1: InvalidObjectException invalid, 2: AlreadyExistsException exists, 3: MetaException failure)
  HmsPartition append_partition_with_environment_context(
      1: string db_name, 2: string tbl_name, 3: list<string> part_vals,
      4: EnvironmentContext environment_context)
    throws (
      1: InvalidObjectException invalid, 2: AlreadyExistsException exists, 3: MetaException failure)
  HmsPartition append_partition_req(1: AppendPartitionsRequest appendPartitionsReq)
    throws (
      1: InvalidObjectException invalid, 2: AlreadyExistsException exists, 3: MetaException failure)
  HmsPartition append_partition_by_name(1: string db_name, 2: string tbl_name, 3: string part_name)
    throws (
      1: InvalidObjectException invalid, 2: AlreadyExistsException exists, 3: MetaException failure)
  HmsPartition append_partition_by_name_with_environment_context(
      1: string db_name, 2: string tbl_name, 3: string part_name,
      4: EnvironmentContext environment_context)
    throws (
      1: InvalidObjectException invalid, 2: AlreadyExistsException exists, 3: MetaException failure)
  void alter_partition(1: string db_name, 2: string tbl_name, 3: HmsPartition new_part)
    throws (1: InvalidOperationException refused, 2: MetaException failure)
  void alter_partition_with_environment_context(
      1: string db_name, 2: string tbl_name, 3: HmsPartition new_part,
      4: EnvironmentContext environment_context)
    throws (1: InvalidOperationException refused, 2: MetaException failure)
  void alter_partitions(1: string db_name, 2: string tbl_name, 3: list<HmsPartition> new_parts)
    throws (1: InvalidOperationException refused, 2: MetaException failure)
  void alter_partitions_with_environment_context(
      1: string db_name, 2: string tbl_name, 3: list<HmsPartition> new_parts,
      4: EnvironmentContext environment_context)
    throws (1: InvalidOperationException refused, 2: MetaException failure)
  AlterPartitionsResponse alter_partitions_req(1: AlterPartitionsRequest req)
    throws (1: InvalidOperationException refused, 2: MetaException failure)
  void rename_partition(
      1: string db_name, 2: string tbl_name, 3: list<string> part_vals, 4: HmsPartition new_part)
    throws (1: InvalidOperationException refused, 2: MetaException failure)
  RenamePartitionResponse rename_partition_req(1: RenamePartitionRequest req)
    throws (1: InvalidOperationException refused, 2: MetaException failure)
  HmsPartition exchange_partition(
      1: map<string, string> partitionSpecs, 2: string source_db, 3: string source_table_name,
      4: string dest_db, 5: string dest_table_name)
    throws (
      1: MetaException failure, 2: NoSuchObjectException missing, 3: InvalidObjectException invalid,
      4: InvalidInputException badInput)
  list<HmsPartition> exchange_partitions(
      1: map<string, string> partitionSpecs, 2: string source_db, 3: string source_table_name,
      4: string dest_db, 5: string dest_table_name)
    throws (
      1: MetaException failure, 2: NoSuchObjectException missing, 3: InvalidObjectException invalid,
      4: InvalidInputException badInput)
  bool drop_partition(
      1: string db_name, 2: string tbl_name, 3: list<string> part_vals, 4: bool deleteData)
    throws (1: NoSuchObjectException missing, 2: MetaException failure)
  bool drop_partition_with_environment_context(
      1: string db_name, 2: string tbl_name, 3: list<string> part_vals, 4: bool deleteData,
      5: EnvironmentContext environment_context)
    throws (1: NoSuchObjectException missing, 2: MetaException failure)
  bool drop_partition_req(1: DropPartitionRequest dropPartitionReq)
    throws (1: NoSuchObjectException missing, 2: MetaException failure)
  bool drop_partition_by_name(
      1: string db_name, 2: string tbl_name, 3: string part_name, 4: bool deleteData)
    throws (1: NoSuchObjectException missing, 2: MetaException failure)
  bool drop_partition_by_name_with_environment_context(
      1: string db_name, 2: string tbl_name, 3: string part_name, 4: bool deleteData,
      5: EnvironmentContext environment_context)
    throws (1: NoSuchObjectException missing, 2: MetaException failure)
  DropPartitionsResult drop_partitions_req(1: DropPartitionsRequest req)
    throws (1: NoSuchObjectException missing, 2: MetaException failure)
}

// ---- Column statistics

struct ColumnStatisticsDesc {
  1: required bool isTblLevel
  2: required string dbName
  3: required string tableName
  4: optional string partName
  5: optional i64 lastAnalyzed
  6: optional string catName
}

struct BooleanColumnStatsData {
  1: required i64 numTrues
  2: required i64 numFalses
  3: required i64 numNulls
}

struct LongColumnStatsData {
  1: optional i64 lowValue
  2: optional i64 highValue
  3: required i64 numNulls
  4: required i64 numDVs
}

struct DoubleColumnStatsData {
  1: optional double lowValue
  2: optional double highValue
  3: required i64 numNulls
  4: required i64 numDVs
}

struct StringColumnStatsData {
  1: required i64 maxColLen
  2: required double avgColLen
  3: required i64 numNulls
  4: required i64 numDVs
}

struct BinaryColumnStatsData {
  1: required i64 maxColLen
  2: required double avgColLen
  3: required i64 numNulls
}

struct HmsDecimal {
  1: required binary unscaled
  3: required i16 scale
}

struct DecimalColumnStatsData {
  1: optional HmsDecimal lowValue
  2: optional HmsDecimal highValue
  3: required i64 numNulls
  4: required i64 numDVs
}

struct HmsDate {
  1: required i64 daysSinceEpoch
}

struct DateColumnStatsData {
  1: optional HmsDate lowValue
  2: optional HmsDate highValue
  3: required i64 numNulls
  4: required i64 numDVs
}

struct HmsTimestamp {
  1: required i64 secondsSinceEpoch
}

struct TimestampColumnStatsData {
  1: optional HmsTimestamp lowValue
  2: optional HmsTimestamp highValue
  3: required i64 numNulls
  4: required i64 numDVs
}

union ColumnStatisticsData {
  1: BooleanColumnStatsData booleanStats
  2: LongColumnStatsData longStats
  3: DoubleColumnStatsData doubleStats
  4: StringColumnStatsData stringStats
  5: BinaryColumnStatsData binaryStats
  6: DecimalColumnStatsData decimalStats
  7: DateColumnStatsData dateStats
  8: TimestampColumnStatsData timestampStats
}

struct ColumnStatisticsObj {
  1: required string colName
  2: required string colType
  3: required ColumnStatisticsData statsData
}

struct HmsColumnStatistics {
  1: required ColumnStatisticsDesc statsDesc
  2: required list<ColumnStatisticsObj> statsObj
  4: optional string engine = "hive"
}

struct SetPartitionsStatsRequest {
  1: required list<HmsColumnStatistics> colStats
  2: optional bool needMerge
  5: optional string engine = "hive"
}

struct SetPartitionsStatsResponse {
  1: required bool result
}

struct TableStatsRequest {
  1: required string dbName
  2: required string tblName
  3: required list<string> colNames
  4: optional string catName
  6: optional string engine = "hive"
}

struct TableStatsResult {
  1: required list<ColumnStatisticsObj> tableStats
}

struct PartitionsStatsRequest {
  1: required string dbName
  2: required string tblName
  3: required list<string> colNames
  4: required list<string> partNames
  5: optional string catName
  7: optional string engine = "hive"
}

struct PartitionsStatsResult {
  1: required map<string, list<ColumnStatisticsObj>> partStats
}

struct DeleteColumnStatisticsRequest {
  1: optional string cat_name
  2: required string db_name
  3: required string tbl_name
  4: optional list<string> part_names
  5: optional list<string> col_names
  7: optional bool tableLevel
}

service StatisticsCalls {
  bool update_table_column_statistics(1: HmsColumnStatistics stats_obj)
    throws (
      1: NoSuchObjectException missing, 2: InvalidObjectException invalid, 3: MetaException failure,
      4: InvalidInputException badInput)
  bool update_partition_column_statistics(1: HmsColumnStatistics stats_obj)
    throws (
      1: NoSuchObjectException missing, 2: InvalidObjectException invalid, 3: MetaException failure,
      4: InvalidInputException badInput)
  SetPartitionsStatsResponse update_table_column_statistics_req(1: SetPartitionsStatsRequest req)
    throws (
      1: NoSuchObjectException missing, 2: InvalidObjectException invalid, 3: MetaException failure,
      4: InvalidInputException badInput)
  SetPartitionsStatsResponse update_partition_column_statistics_req(
      1: SetPartitionsStatsRequest req)
    throws (
      1: NoSuchObjectException missing, 2: InvalidObjectException invalid, 3: MetaException failure,
      4: InvalidInputException badInput)
  bool set_aggr_stats_for(1: SetPartitionsStatsRequest request)
    throws (
      1: NoSuchObjectException missing, 2: InvalidObjectException invalid, 3: MetaException failure,
      4: InvalidInputException badInput)
  TableStatsResult get_table_statistics_req(1: TableStatsRequest request)
    throws (1: NoSuchObjectException missing, 2: MetaException failure)
  PartitionsStatsResult get_partitions_statistics_req(1: PartitionsStatsRequest request)
    throws (1: NoSuchObjectException missing, 2: MetaException failure)
  bool delete_column_statistics_req(1: DeleteColumnStatisticsRequest req)
    throws (
      1: NoSuchObjectException missing, 2: MetaException failure, 3: InvalidObjectException invalid,
      4: InvalidInputException badInput)
  bool delete_table_column_statistics(
      1: string db_name, 2: string tbl_name, 3: string col_name, 4: string engine)
    throws (
      1: NoSuchObjectException missing, 2: MetaException failure, 3: InvalidObjectException invalid,
      4: InvalidInputException badInput)
  bool delete_partition_column_statistics(
      1: string db_name, 2: string tbl_name, 3: string part_name, 4: string col_name,
      5: string engine)
    throws (
      1: NoSuchObjectException missing, 2: MetaException failure, 3: InvalidObjectException invalid,
      4: InvalidInputException badInput)
}

// ---- Permanent functions

enum FunctionType {
  JAVA = 1
}

enum ResourceType {
  JAR = 1
  FILE = 2
  ARCHIVE = 3
}

struct ResourceUri {
  1: ResourceType resourceType
  2: string uri
}

struct HmsFunction {
  1: string functionName
  2: string dbName
  3: string className
  4: string ownerName
  5: PrincipalType ownerType
  6: i32 createTime
  7: FunctionType functionType
  8: list<ResourceUri> resourceUris
  9: optional string catName
}

struct GetAllFunctionsResponse {
  1: optional list<HmsFunction> functions
}

struct GetFunctionsRequest {
  1: required string dbName
  2: optional string catalogName
  3: optional string pattern
  4: optional bool returnNames = true
}

struct GetFunctionsResponse {
  1: optional list<string> function_names
  2: optional list<HmsFunction> functions
}

service FunctionCalls {
  void create_function(1: HmsFunction func)
    throws (
      1: AlreadyExistsException exists, 2: InvalidObjectException invalid, 3: MetaException failure,
      4: NoSuchObjectException missing)
  void alter_function(1: string dbName, 2: string funcName, 3: HmsFunction newFunc)
    throws (1: InvalidOperationException refused, 2: MetaException failure)
  void drop_function(1: string dbName, 2: string funcName)
    throws (1: NoSuchObjectException missing, 2: MetaException failure)
  HmsFunction get_function(1: string dbName, 2: string funcName)
    throws (1: MetaException failure, 2: NoSuchObjectException missing)
  list<string> get_functions(1: string dbName, 2: string pattern)
    throws (1: MetaException failure)
  GetFunctionsResponse get_functions_req(1: GetFunctionsRequest request)
    throws (1: MetaException failure)
  GetAllFunctionsResponse get_all_functions()
    throws (1: MetaException failure)
}

// ---- Transactions, write ids and locks

struct OpenTxnRequest {
  1: required i32 num_txns
  2: required string user
  3: required string hostname
  4: optional string agentInfo = "Unknown"
}

struct OpenTxnsResponse {
  1: required list<i64> txn_ids
}

struct CommitTxnRequest {
  1: required i64 txnid
}

exception NoSuchTxnException {
  1: string message
}

exception TxnAbortedException {
  1: string message
}

struct AbortTxnRequest {
  1: required i64 txnid
}

struct AbortTxnsRequest {
  1: required list<i64> txn_ids
}

/** As Hive 3 and 4 have it. In Hive 2, open_txns is a set, which the same bytes cannot also be. */
struct GetOpenTxnsResponse {
  1: required i64 txn_high_water_mark
  2: required list<i64> open_txns
  3: optional i64 min_open_txn
  4: required binary abortedBits
}

struct GetOpenTxnsRequest {}

struct GetValidWriteIdsRequest {
  1: required list<string> fullTableNames
  2: optional string validTxnList
}

struct TableValidWriteIds {
  1: required string fullTableName
  2: required i64 writeIdHighWaterMark
  3: required list<i64> invalidWriteIds
  4: optional i64 minOpenWriteId
  5: required binary abortedBits
}

struct GetValidWriteIdsResponse {
  1: required list<TableValidWriteIds> tblValidWriteIds
}

struct AllocateTableWriteIdsRequest {
  1: required string dbName
  2: required string tableName
  3: optional list<i64> txnIds
}

struct TxnToWriteId {
  1: required i64 txnId
  2: required i64 writeId
}

struct AllocateTableWriteIdsResponse {
  1: required list<TxnToWriteId> txnToWriteIds
}

enum DataOperationType {
  SELECT = 1
  INSERT = 2
  UPDATE = 3
  DELETE = 4
  UNSET = 5
  NO_TXN = 6
}

struct AddDynamicPartitions {
  1: required i64 txnid
  2: required i64 writeid
  3: required string dbname
  4: required string tablename
  5: required list<string> partitionnames
  6: optional DataOperationType operationType = DataOperationType.UNSET
}

struct HeartbeatRequest {
  1: optional i64 lockid
  2: optional i64 txnid
}

exception NoSuchLockException {
  1: string message
}

struct HeartbeatTxnRangeRequest {
  1: required i64 min
  2: required i64 max
}

struct HeartbeatTxnRangeResponse {
  1: required set<i64> aborted
  2: required set<i64> nosuch
}

enum LockType {
  SHARED_READ = 1
  SHARED_WRITE = 2
  EXCLUSIVE = 3
  EXCL_WRITE = 4
}

enum LockLevel {
  DB = 1
  TABLE = 2
  PARTITION = 3
}

struct LockComponent {
  1: required LockType type
  2: required LockLevel level
  3: required string dbname
  4: optional string tablename
  5: optional string partitionname
  6: optional DataOperationType operationType = DataOperationType.UNSET
  7: optional bool isTransactional
  8: optional bool isDynamicPartitionWrite
}

struct LockRequest {
  1: required list<LockComponent> component
  2: optional i64 txnid
  3: required string user
  4: required string hostname
  5: optional string agentInfo = "Unknown"
}

enum LockState {
  ACQUIRED = 1
  WAITING = 2
  ABORT = 3
  NOT_ACQUIRED = 4
}

struct LockResponse {
  1: required i64 lockid
  2: required LockState state
}

struct CheckLockRequest {
  1: required i64 lockid
  2: optional i64 txnid
}

struct UnlockRequest {
  1: required i64 lockid
}

exception TxnOpenException {
  1: string message
}

struct ShowLocksRequest {
  1: optional string dbname
  2: optional string tablename
  3: optional string partname
  5: optional i64 txnid
}

struct ShowLocksResponseElement {
  1: required i64 lockid
  2: required string dbname
  3: optional string tablename
  4: optional string partname
  5: required LockState state
  6: required LockType type
  7: optional i64 txnid
  8: required i64 lastheartbeat
  9: optional i64 acquiredat
  10: required string user
  11: required string hostname
  13: optional string agentInfo
}

struct ShowLocksResponse {
  1: list<ShowLocksResponseElement> locks
}

service TransactionCalls {
  OpenTxnsResponse open_txns(1: OpenTxnRequest rqst)
  void commit_txn(1: CommitTxnRequest rqst)
    throws (1: NoSuchTxnException noTransaction, 2: TxnAbortedException aborted)
  void abort_txn(1: AbortTxnRequest rqst)
    throws (1: NoSuchTxnException noTransaction)
  void abort_txns(1: AbortTxnsRequest rqst)
    throws (1: NoSuchTxnException noTransaction)
  GetOpenTxnsResponse get_open_txns()
  GetOpenTxnsResponse get_open_txns_req(1: GetOpenTxnsRequest getOpenTxnsRequest)
  GetValidWriteIdsResponse get_valid_write_ids(1: GetValidWriteIdsRequest rqst)
    throws (1: NoSuchTxnException noTransaction, 2: MetaException failure)
  AllocateTableWriteIdsResponse allocate_table_write_ids(1: AllocateTableWriteIdsRequest rqst)
    throws (
      1: NoSuchTxnException noTransaction, 2: TxnAbortedException aborted, 3: MetaException failure)
  void add_dynamic_partitions(1: AddDynamicPartitions rqst)
    throws (1: NoSuchTxnException noTransaction, 2: TxnAbortedException aborted)
  void heartbeat(1: HeartbeatRequest ids)
    throws (
      1: NoSuchLockException noLock, 2: NoSuchTxnException noTransaction,
      3: TxnAbortedException aborted)
  HeartbeatTxnRangeResponse heartbeat_txn_range(1: HeartbeatTxnRangeRequest txns)
  LockResponse lock(1: LockRequest rqst)
    throws (1: NoSuchTxnException noTransaction, 2: TxnAbortedException aborted)
  LockResponse check_lock(1: CheckLockRequest rqst)
    throws (
      1: NoSuchTxnException noTransaction, 2: TxnAbortedException aborted,
      3: NoSuchLockException noLock)
  void unlock(1: UnlockRequest rqst)
    throws (1: NoSuchLockException noLock, 2: TxnOpenException open)
  ShowLocksResponse show_locks(1: ShowLocksRequest rqst)
}

// ---- Roles and privileges

struct HmsRole {
  1: string roleName
  2: i32 createTime
  3: string ownerName
}

enum GrantRevokeType {
  GRANT = 1
  REVOKE = 2
}

struct GrantRevokeRoleRequest {
  1: GrantRevokeType requestType
  2: string roleName
  3: string principalName
  4: PrincipalType principalType
  5: optional string grantor
  6: optional PrincipalType grantorType
  7: optional bool grantOption
}

struct GrantRevokeRoleResponse {
  1: optional bool success
}

struct GetPrincipalsInRoleRequest {
  1: required string roleName
}

struct RolePrincipalGrant {
  1: string roleName
  2: string principalName
  3: PrincipalType principalType
  4: bool grantOption
  5: i32 grantTime
  6: string grantorName
  7: PrincipalType grantorPrincipalType
}

struct GetPrincipalsInRoleResponse {
  1: required list<RolePrincipalGrant> principalGrants
}

struct GetRoleGrantsForPrincipalRequest {
  1: required string principal_name
  2: required PrincipalType principal_type
}

struct GetRoleGrantsForPrincipalResponse {
  1: required list<RolePrincipalGrant> principalGrants
}

enum HiveObjectType {
  GLOBAL = 1
  DATABASE = 2
  TABLE = 3
  PARTITION = 4
  COLUMN = 5
  DATACONNECTOR = 6
}

struct HiveObjectRef {
  1: HiveObjectType objectType
  2: string dbName
  3: string objectName
  4: list<string> partValues
  5: string columnName
  6: optional string catName
}

struct PrivilegeGrantInfo {
  1: string privilege
  2: i32 createTime
  3: string grantor
  4: PrincipalType grantorType
  5: bool grantOption
}

struct HiveObjectPrivilege {
  1: HiveObjectRef hiveObject
  2: string principalName
  3: PrincipalType principalType
  4: PrivilegeGrantInfo grantInfo
  5: string authorizer
}

struct PrivilegeBag {
  1: list<HiveObjectPrivilege> privileges
}

struct GrantRevokePrivilegeRequest {
  1: GrantRevokeType requestType
  2: PrivilegeBag privileges
  3: optional bool revokeGrantOption
}

struct GrantRevokePrivilegeResponse {
  1: optional bool success
}

service AccessCalls {
  bool create_role(1: HmsRole role)
    throws (1: MetaException failure)
  bool drop_role(1: string role_name)
    throws (1: MetaException failure)
  list<string> get_role_names()
    throws (1: MetaException failure)
  GrantRevokeRoleResponse grant_revoke_role(1: GrantRevokeRoleRequest request)
    throws (1: MetaException failure)
  list<HmsRole> list_roles(1: string principal_name, 2: PrincipalType principal_type)
    throws (1: MetaException failure)
  GetPrincipalsInRoleResponse get_principals_in_role(1: GetPrincipalsInRoleRequest request)
    throws (1: MetaException failure)
  GetRoleGrantsForPrincipalResponse get_role_grants_for_principal(
      1: GetRoleGrantsForPrincipalRequest request)
    throws (1: MetaException failure)
  list<HiveObjectPrivilege> list_privileges(
      1: string principal_name, 2: PrincipalType principal_type, 3: HiveObjectRef hiveObject)
    throws (1: MetaException failure)
  GrantRevokePrivilegeResponse grant_revoke_privileges(1: GrantRevokePrivilegeRequest request)
    throws (1: MetaException failure)
}

// ---- Skep's own

/** A failure with one of Skep's error codes, by its name. */
exception SkepFailure {
  1: required string code
  2: required string message
}

/** What a Skep server asks of a remote Skep metastore, which Hive's calls cannot make atomic. */
service SkepCalls {
  /**
   * Calls a method of one of the metastore's interfaces, with arguments and result as JSON. A write
   * that is sent again with the same request id is applied once.
   */
  string skep_call(1: i32 version, 2: string requestId, 3: string method, 4: list<string> arguments)
    throws (1: SkepFailure failure)
}
