package io.skep.metastore.service;

import io.skep.core.catalog.CatalogChange;
import io.skep.core.catalog.ColumnStatistics;
import io.skep.core.catalog.PartitionFilter;
import io.skep.core.catalog.Table;
import io.skep.core.catalog.TableName;
import io.skep.metastore.hive.Fields;
import io.skep.metastore.hive.HiveNames;
import io.skep.metastore.hive.StatisticsStructs;
import io.skep.thrift.metastore.ColumnStatisticsDesc;
import io.skep.thrift.metastore.ColumnStatisticsObj;
import io.skep.thrift.metastore.DeleteColumnStatisticsRequest;
import io.skep.thrift.metastore.HmsColumnStatistics;
import io.skep.thrift.metastore.PartitionsStatsRequest;
import io.skep.thrift.metastore.PartitionsStatsResult;
import io.skep.thrift.metastore.SetPartitionsStatsRequest;
import io.skep.thrift.metastore.SetPartitionsStatsResponse;
import io.skep.thrift.metastore.StatisticsCalls;
import io.skep.thrift.metastore.TableStatsRequest;
import io.skep.thrift.metastore.TableStatsResult;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Hive's calls on column statistics. One set is kept, whichever engine wrote it. */
final class StatisticsHandler implements StatisticsCalls.Iface {
  private final Backend backend;

  StatisticsHandler(Backend backend) {
    this.backend = backend;
  }

  @Override
  public boolean update_table_column_statistics(HmsColumnStatistics statistics) {
    return set_aggr_stats_for(new SetPartitionsStatsRequest(List.of(statistics)));
  }

  @Override
  public boolean update_partition_column_statistics(HmsColumnStatistics statistics) {
    return update_table_column_statistics(statistics);
  }

  @Override
  public SetPartitionsStatsResponse update_table_column_statistics_req(
      SetPartitionsStatsRequest request) {
    return new SetPartitionsStatsResponse(set_aggr_stats_for(request));
  }

  @Override
  public SetPartitionsStatsResponse update_partition_column_statistics_req(
      SetPartitionsStatsRequest request) {
    return update_table_column_statistics_req(request);
  }

  @Override
  public boolean set_aggr_stats_for(SetPartitionsStatsRequest request) {
    backend
        .catalog()
        .apply(
            Fields.list(request.getColStats()).stream()
                .filter(struct -> struct.getStatsObjSize() > 0)
                .map(struct -> change(struct, request.isNeedMerge()))
                .toList());
    return true;
  }

  @Override
  public TableStatsResult get_table_statistics_req(TableStatsRequest request) {
    return new TableStatsResult(
        statistics(
            HiveNames.table(request.getDbName(), request.getTblName()),
            List.of(),
            request.getColNames()));
  }

  @Override
  public PartitionsStatsResult get_partitions_statistics_req(PartitionsStatsRequest request) {
    Table table = backend.table(request.getDbName(), request.getTblName());
    Map<String, List<ColumnStatisticsObj>> found = new HashMap<>();
    for (String partition : Fields.list(request.getPartNames())) {
      found.put(
          partition,
          statistics(
              table.name(), HiveNames.partitionValues(table, partition), request.getColNames()));
    }
    found.values().removeIf(List::isEmpty);
    return new PartitionsStatsResult(found);
  }

  @Override
  public boolean delete_table_column_statistics(
      String database, String table, String column, String engine) {
    backend.apply(
        new CatalogChange.DropColumnStatistics(
            HiveNames.table(database, table), List.of(), Stream.ofNullable(column).toList()));
    return true;
  }

  @Override
  public boolean delete_partition_column_statistics(
      String database, String table, String partition, String column, String engine) {
    Table found = backend.table(database, table);
    backend.apply(
        new CatalogChange.DropColumnStatistics(
            found.name(),
            HiveNames.partitionValues(found, partition),
            Stream.ofNullable(column).toList()));
    return true;
  }

  @Override
  public boolean delete_column_statistics_req(DeleteColumnStatisticsRequest request) {
    Table table = backend.table(request.getDb_name(), request.getTbl_name());
    List<List<String>> subjects =
        Fields.list(request.getPart_names()).stream()
            .map(name -> HiveNames.partitionValues(table, name))
            .toList();
    if (request.isTableLevel() || !table.isPartitioned()) {
      subjects = List.of(List.of());
    } else if (subjects.isEmpty()) {
      subjects = backend.catalog().partitionValues(table.name(), PartitionFilter.ALL);
    }
    backend
        .catalog()
        .apply(
            subjects.stream()
                .<CatalogChange>map(
                    values ->
                        new CatalogChange.DropColumnStatistics(
                            table.name(), values, Fields.list(request.getCol_names())))
                .toList());
    return true;
  }

  private CatalogChange change(HmsColumnStatistics struct, boolean merge) {
    ColumnStatisticsDesc subject = Fields.required(struct.getStatsDesc(), "statsDesc");
    Table table = backend.table(subject.getDbName(), subject.getTableName());
    List<String> values =
        subject.isIsTblLevel()
            ? List.of()
            : HiveNames.partitionValues(table, subject.getPartName());
    List<ColumnStatistics> statistics =
        Fields.list(struct.getStatsObj()).stream().map(StatisticsStructs::toStatistics).toList();
    // Figures for the new rows alone cannot be merged without sketches, so the column's are
    // unknown.
    return merge
        ? new CatalogChange.DropColumnStatistics(
            table.name(), values, statistics.stream().map(ColumnStatistics::column).toList())
        : new CatalogChange.SetColumnStatistics(table.name(), values, statistics);
  }

  private List<ColumnStatisticsObj> statistics(
      TableName table, List<String> partition, @Nullable List<String> columns) {
    return backend.catalog().columnStatistics(table, partition).stream()
        .filter(
            figures -> Fields.list(columns).stream().anyMatch(figures.column()::equalsIgnoreCase))
        .flatMap(figures -> StatisticsStructs.toStruct(figures).stream())
        .toList();
  }
}
