package io.skep.core.catalog;

/** An open metastore: embedded, on a SQL server, or behind Thrift. */
public interface Metastore extends AutoCloseable {
  Catalog catalog();

  WriteJournal journal();

  Transactions transactions();

  Grants grants();

  @Override
  void close();
}
