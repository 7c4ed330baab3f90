package io.skep.hiveql.plan;

import io.skep.core.catalog.Column;
import io.skep.core.catalog.Table;
import java.io.Serializable;
import java.util.List;

/** Where a fragment's rows go. */
public sealed interface Sink extends Serializable {
  /** To the client, under these column names. */
  record Results(List<Column> columns) implements Sink {}

  /** To a spool that later fragments read, any number of times. */
  record Spool() implements Sink {}

  /**
   * Through code that no engine can host, such as a script, and then to a spool. The spool has the
   * processor's columns, then a BIGINT that counts its rows in the order that they came.
   */
  record Pipe(RowProcessor processor) implements Sink {}

  /**
   * To the files of a table. The fragment's columns are the table's data columns, then one STRING
   * for each partition column (the partition's value as the metastore holds it, static ones
   * included), then, if the table is bucketed or the number of reducers is set, the number of the
   * row's file as an INT.
   *
   * @param table for CREATE TABLE AS SELECT or a directory, a table that the catalog does not have
   * @param staticValues the values of the leading partition columns that the statement fixes
   */
  record Write(Table table, Kind kind, List<String> staticValues) implements Sink {
    /** What becomes of the files once they are written. */
    public enum Kind {
      APPEND,
      OVERWRITE,
      CREATE_TABLE,
      OVERWRITE_DIRECTORY,

      /**
       * UPDATE, DELETE and MERGE. Two more columns follow: the id of the row that is deleted, NULL
       * if there is none, and a BOOLEAN that tells whether this row is to be written.
       */
      CHANGE_ROWS
    }
  }
}
