package io.skep.metastore.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.skep.core.catalog.Storage;
import io.skep.metastore.json.Json;
import io.skep.metastore.sql.SqlDatabase;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A table's partitions mostly differ only in their locations, so the rest of their storage is kept
 * once, under a digest of itself. One instance serves one call.
 */
final class SharedStorages {
  private final SqlDatabase sql;
  private final StoredTable table;
  private final Map<Storage, Long> digests = new HashMap<>();
  private final Map<Long, Storage> loaded = new HashMap<>();
  private @Nullable Storage last;
  private long lastDigest;

  SharedStorages(SqlDatabase sql, StoredTable table) {
    this.sql = sql;
    this.table = table;
  }

  long save(Storage storage) {
    Storage shared = storage.withLocation("");
    // Comparing with the last is much cheaper than hashing, as they usually share their parts.
    if (!shared.equals(last)) {
      last = shared;
      lastDigest = digests.computeIfAbsent(shared, this::insert);
    }
    return lastDigest;
  }

  Storage load(long digest, String location) {
    return loaded.computeIfAbsent(digest, this::select).withLocation(location);
  }

  private long insert(Storage storage) {
    String document = Json.write(storage);
    long digest = UUID.nameUUIDFromBytes(document.getBytes(UTF_8)).getMostSignificantBits();
    sql.update(
        "{insertIfAbsent} INTO skep_storages VALUES (?, ?, ?)", table.id(), digest, document);
    return digest;
  }

  private Storage select(long digest) {
    return sql
        .documents(
            "SELECT document FROM skep_storages WHERE table_id = ? AND digest = ?",
            Storage.class,
            table.id(),
            digest)
        .stream()
        .findFirst()
        .orElseThrow(() -> Refusals.missingTable(table.name()));
  }
}
