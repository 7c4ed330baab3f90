package io.skep.metastore.service;

import io.skep.core.catalog.Column;
import io.skep.core.catalog.PartitionFilter;
import io.skep.core.catalog.Table;
import io.skep.core.catalog.TableName;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.type.Type;
import io.skep.metastore.MetastoreSettings;
import io.skep.metastore.filter.FilterParser;
import io.skep.metastore.filter.PartitionMatcher;
import io.skep.metastore.hive.CatalogStructs;
import io.skep.metastore.hive.Fields;
import io.skep.metastore.hive.HiveNames;
import io.skep.thrift.metastore.GetPartitionNamesPsRequest;
import io.skep.thrift.metastore.GetPartitionNamesPsResponse;
import io.skep.thrift.metastore.GetPartitionRequest;
import io.skep.thrift.metastore.GetPartitionResponse;
import io.skep.thrift.metastore.GetPartitionsByFilterRequest;
import io.skep.thrift.metastore.GetPartitionsByNamesRequest;
import io.skep.thrift.metastore.GetPartitionsByNamesResult;
import io.skep.thrift.metastore.GetPartitionsPsWithAuthRequest;
import io.skep.thrift.metastore.GetPartitionsPsWithAuthResponse;
import io.skep.thrift.metastore.HmsPartition;
import io.skep.thrift.metastore.PartitionReadCalls;
import io.skep.thrift.metastore.PartitionsRequest;
import io.skep.thrift.metastore.PartitionsResponse;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Hive's calls that read partitions. Each generation's form becomes a filter and a limit. */
final class PartitionReadHandler implements PartitionReadCalls.Iface {
  private final Backend backend;

  PartitionReadHandler(Backend backend) {
    this.backend = backend;
  }

  @Override
  public HmsPartition get_partition(
      @Nullable String database, @Nullable String table, @Nullable List<String> values) {
    TableName name = HiveNames.table(database, table);
    return CatalogStructs.toStructs(name, List.of(backend.partition(name, values))).getFirst();
  }

  @Override
  public GetPartitionResponse get_partition_req(GetPartitionRequest request) {
    return new GetPartitionResponse(
        get_partition(request.getDbName(), request.getTblName(), request.getPartVals()));
  }

  @Override
  public HmsPartition get_partition_with_auth(
      String database, String table, List<String> values, String user, List<String> groups) {
    return get_partition(database, table, values);
  }

  @Override
  public HmsPartition get_partition_by_name(String database, String table, String name) {
    return get_partition(
        database, table, HiveNames.partitionValues(backend.table(database, table), name));
  }

  @Override
  public List<HmsPartition> get_partitions(
      @Nullable String database, @Nullable String table, short limit) {
    return partitions(HiveNames.table(database, table), PartitionFilter.ALL, limit);
  }

  @Override
  public PartitionsResponse get_partitions_req(PartitionsRequest request) {
    return new PartitionsResponse(
        get_partitions(request.getDbName(), request.getTblName(), request.getMaxParts()));
  }

  @Override
  public List<HmsPartition> get_partitions_with_auth(
      String database, String table, short limit, String user, List<String> groups) {
    return get_partitions(database, table, limit);
  }

  @Override
  public List<HmsPartition> get_partitions_ps(
      @Nullable String database,
      @Nullable String table,
      @Nullable List<String> values,
      short limit) {
    Table found = backend.table(database, table);
    return partitions(found.name(), partialSpec(found, values), limit);
  }

  @Override
  public List<HmsPartition> get_partitions_ps_with_auth(
      String database,
      String table,
      List<String> values,
      short limit,
      String user,
      List<String> groups) {
    return get_partitions_ps(database, table, values, limit);
  }

  @Override
  public GetPartitionsPsWithAuthResponse get_partitions_ps_with_auth_req(
      GetPartitionsPsWithAuthRequest request) {
    return new GetPartitionsPsWithAuthResponse(
        request.getPartNamesSize() > 0
            ? get_partitions_by_names(
                request.getDbName(), request.getTblName(), request.getPartNames())
            : get_partitions_ps(
                request.getDbName(),
                request.getTblName(),
                request.getPartVals(),
                request.getMaxParts()));
  }

  @Override
  public List<HmsPartition> get_partitions_by_filter(
      @Nullable String database, @Nullable String table, @Nullable String filter, short limit) {
    Table found = backend.table(database, table);
    return partitions(found.name(), parse(found, filter), limit);
  }

  @Override
  public List<HmsPartition> get_partitions_by_filter_req(GetPartitionsByFilterRequest request) {
    return get_partitions_by_filter(
        request.getDbName(), request.getTblName(), request.getFilter(), request.getMaxParts());
  }

  @Override
  public int get_num_partitions_by_filter(String database, String table, String filter) {
    Table found = backend.table(database, table);
    return Fields.text(filter).isBlank()
        ? Math.toIntExact(backend.catalog().partitionCount(found.name()))
        : names(found.name(), parse(found, filter), -1).size();
  }

  @Override
  public List<HmsPartition> get_partitions_by_names(
      @Nullable String database, @Nullable String table, @Nullable List<String> names) {
    TableName name = HiveNames.table(database, table);
    return CatalogStructs.toStructs(
        name, backend.catalog().partitionsByNames(name, Fields.list(names)));
  }

  @Override
  public GetPartitionsByNamesResult get_partitions_by_names_req(
      GetPartitionsByNamesRequest request) {
    return new GetPartitionsByNamesResult(
        get_partitions_by_names(request.getDb_name(), request.getTbl_name(), request.getNames()));
  }

  @Override
  public List<String> get_partition_names(
      @Nullable String database, @Nullable String table, short limit) {
    return names(HiveNames.table(database, table), PartitionFilter.ALL, limit);
  }

  @Override
  public List<String> fetch_partition_names_req(PartitionsRequest request) {
    return get_partition_names(request.getDbName(), request.getTblName(), request.getMaxParts());
  }

  @Override
  public List<String> get_partition_names_ps(
      @Nullable String database,
      @Nullable String table,
      @Nullable List<String> values,
      short limit) {
    Table found = backend.table(database, table);
    return names(found.name(), partialSpec(found, values), limit);
  }

  @Override
  public GetPartitionNamesPsResponse get_partition_names_ps_req(
      GetPartitionNamesPsRequest request) {
    return new GetPartitionNamesPsResponse(
        get_partition_names_ps(
            request.getDbName(),
            request.getTblName(),
            request.getPartValues(),
            request.getMaxParts()));
  }

  @Override
  public List<String> partition_name_to_vals(String name) {
    return List.copyOf(partition_name_to_spec(name).values());
  }

  @Override
  public Map<String, String> partition_name_to_spec(String name) {
    return Fields.text(name).isEmpty() ? Map.of() : HiveNames.partitionSpec(name);
  }

  /** Any character may be in a value, as names escape those that matter. */
  @Override
  public boolean partition_name_has_valid_characters(List<String> values, boolean throwIfNot) {
    return true;
  }

  /** Matches the leading values to the letter. An empty one matches anything. */
  static PartitionFilter partialSpec(Table table, @Nullable List<String> given) {
    List<String> values = Fields.list(given);
    if (values.size() > table.partitionColumns().size()) {
      throw Fields.invalid(
          "Incorrect number of partition values. numPartKeys=%d, part_val=%d"
              .formatted(table.partitionColumns().size(), values.size()));
    }
    List<PartitionFilter> terms = new ArrayList<>();
    for (int i = 0; i < values.size(); i++) {
      String column = table.partitionColumns().get(i).name();
      if (!values.get(i).isEmpty()) {
        // The comparison uses the index, and the pattern tells 007 from 7.
        terms.add(
            new PartitionFilter.Compare(column, PartitionFilter.Operator.EQUAL, values.get(i)));
        terms.add(new PartitionFilter.Like(column, values.get(i).replaceAll("[%_\\\\]", "\\\\$0")));
      }
    }
    return new PartitionFilter.And(terms);
  }

  private static PartitionFilter parse(Table table, @Nullable String text) {
    PartitionFilter filter = FilterParser.parse(Fields.text(text));
    checkTypes(filter, table.partitionColumns());
    return filter;
  }

  /** Fractions would be compared as text, which is not their order. */
  private static void checkTypes(PartitionFilter filter, List<Column> columns) {
    switch (filter) {
      case PartitionFilter.And(List<PartitionFilter> terms) ->
          terms.forEach(term -> checkTypes(term, columns));
      case PartitionFilter.Or(List<PartitionFilter> terms) ->
          terms.forEach(term -> checkTypes(term, columns));
      case PartitionFilter.Like _ -> {}
      case PartitionFilter.Compare compare -> {
        Type type = columns.get(PartitionMatcher.position(compare.column(), columns)).type();
        if (type.isNumeric() && !type.isIntegral()) {
          throw Fields.invalid("Filtering is not supported on partition keys of type " + type);
        }
      }
    }
  }

  private List<String> names(TableName table, PartitionFilter filter, int limit) {
    return backend.catalog().partitionNames(table, filter, limit < 0 ? Integer.MAX_VALUE : limit);
  }

  private List<HmsPartition> partitions(TableName table, PartitionFilter filter, int limit) {
    int cap = backend.settings().get(MetastoreSettings.PARTITION_REQUEST_LIMIT);
    int wanted = limit < 0 ? Integer.MAX_VALUE : limit;
    if (cap >= 0
        && wanted > cap
        && backend.catalog().partitionCount(table) > cap
        && names(table, filter, cap + 1).size() > cap) {
      throw new SkepException(
          ErrorCode.LIMIT_EXCEEDED,
          "More than %d partitions of %s match, which is the limit of one request (%s). Filter them, or ask by name in batches"
              .formatted(cap, table, MetastoreSettings.PARTITION_REQUEST_LIMIT.key()));
    }
    return CatalogStructs.toStructs(table, backend.catalog().partitions(table, filter, wanted));
  }
}
