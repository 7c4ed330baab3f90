package io.skep.server.operation;

import io.skep.core.settings.Settings;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** The server's running and recent statements. Safe for use by many threads. */
public final class QueryTracker {
  private static final DateTimeFormatter ID_TIME =
      DateTimeFormatter.ofPattern("uuuuMMddHHmmss").withZone(ZoneOffset.UTC);

  private final Map<String, TrackedQuery> running = new ConcurrentHashMap<>();
  private final Deque<TrackedQuery> recent = new ArrayDeque<>();
  private final List<BiConsumer<TrackedQuery, TrackedQuery.Outcome>> listeners =
      new CopyOnWriteArrayList<>();
  private final int historySize;

  public QueryTracker(Settings settings) {
    this.historySize = settings.get(OperationSettings.HISTORY);
  }

  /** Adds what is told of each statement's end, before its client is. */
  public void onEnd(BiConsumer<TrackedQuery, TrackedQuery.Outcome> listener) {
    listeners.add(listener);
  }

  public List<TrackedQuery> running() {
    return List.copyOf(running.values());
  }

  /** The running statements, then the recent ones; each newest first. */
  public synchronized List<TrackedQuery> all() {
    return Stream.concat(
            running.values().stream()
                .sorted(Comparator.comparing(TrackedQuery::started).reversed()),
            recent.stream())
        .toList();
  }

  /** How many statements are in a state that is not final. */
  public long count(QueryState state) {
    return running.values().stream().filter(query -> query.state() == state).count();
  }

  public Optional<TrackedQuery> find(String id) {
    return all().stream().filter(query -> query.id().equals(id)).findFirst();
  }

  TrackedQuery begin(ClientSession client) {
    TrackedQuery query =
        new TrackedQuery("skep_" + ID_TIME.format(Instant.now()) + "_" + UUID.randomUUID(), client);
    running.put(query.id(), query);
    return query;
  }

  void end(TrackedQuery query, TrackedQuery.Outcome outcome) {
    try {
      listeners.forEach(listener -> listener.accept(query, outcome));
    } finally {
      retire(query);
      query.end(outcome);
    }
  }

  private synchronized void retire(TrackedQuery query) {
    running.remove(query.id());
    recent.addFirst(query);
    if (recent.size() > historySize) {
      recent.removeLast();
    }
  }
}
