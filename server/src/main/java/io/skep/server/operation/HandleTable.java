package io.skep.server.operation;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * What is open, by handle, and why the latest handles to close did. Safe for use by many threads.
 */
final class HandleTable<T> {
  private static final int REMEMBERED = 10_000;

  private record Entry<T>(Handle handle, @Nullable String login, T value) {}

  private final String kind;
  private final Map<UUID, Entry<T>> open = new ConcurrentHashMap<>();
  private final SequencedMap<UUID, String> reasons = new LinkedHashMap<>();

  /** Clients match on the kind's name in errors: SessionHandle or OperationHandle. */
  HandleTable(String kind) {
    this.kind = kind;
  }

  void add(Handle handle, @Nullable String login, T value) {
    open.put(handle.id(), new Entry<>(handle, login, value));
  }

  /**
   * What the handle names.
   *
   * @param login who must have opened it; null if logins prove nothing
   */
  T get(Handle handle, @Nullable String login) {
    Entry<T> entry = open.get(handle.id());
    if (entry == null || !entry.handle().matches(handle)) {
      throw invalid(handle, reason(handle));
    }
    if (login != null && !login.equals(entry.login())) {
      throw invalid(handle, "It belongs to another user");
    }
    return entry.value();
  }

  /** Forgets a handle, and returns whether it was open. */
  synchronized boolean remove(Handle handle, @Nullable String why) {
    boolean wasOpen = open.remove(handle.id()) != null;
    if (wasOpen && why != null) {
      reasons.put(handle.id(), why);
      if (reasons.size() > REMEMBERED) {
        reasons.pollFirstEntry();
      }
    }
    return wasOpen;
  }

  List<T> values() {
    return open.values().stream().map(Entry::value).toList();
  }

  int size() {
    return open.size();
  }

  private synchronized String reason(Handle handle) {
    return reasons.getOrDefault(
        handle.id(), "Its client has closed it, or the server has restarted");
  }

  private SkepException invalid(Handle handle, String why) {
    return new SkepException(
        ErrorCode.INVALID_HANDLE, "Invalid %s: %s. %s".formatted(kind, handle, why));
  }
}
