package io.skep.metastore.txn;

/** Stored by these names. */
public enum TransactionState {
  OPEN,
  COMMITTED,
  ABORTED
}
