package io.skep.server.session;

import io.skep.core.catalog.Database;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.settings.Settings;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SequencedMap;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One client's current database, settings and variables. Safe for use by many threads. */
public final class Session {
  private static final Logger LOG = LoggerFactory.getLogger(Session.class);

  private final UUID id = UUID.randomUUID();
  private final String user;
  private final Settings serverSettings;
  private final Map<String, String> variables = new ConcurrentHashMap<>();
  private final SequencedMap<Class<?>, AutoCloseable> states = new LinkedHashMap<>();
  private volatile Settings settings;
  private volatile String database = Database.DEFAULT_NAME;
  private boolean closed;

  public Session(String user, Settings serverSettings) {
    this.user = user;
    this.serverSettings = serverSettings;
    this.settings = serverSettings;
  }

  /** Unique, safe in a file name, and no secret. */
  public UUID id() {
    return id;
  }

  public String user() {
    return user;
  }

  public String database() {
    return database;
  }

  public void setDatabase(String name) {
    database = name.toLowerCase(Locale.ROOT);
  }

  /** The server's settings with this session's changes. A statement reads its task's instead. */
  public Settings settings() {
    return settings;
  }

  public Settings serverSettings() {
    return serverSettings;
  }

  /** Changes a setting without any check; users' values go through the settings catalog first. */
  public synchronized void set(String key, String value) {
    settings = settings.with(key, value);
  }

  public synchronized void reset(String key) {
    settings =
        serverSettings
            .find(key)
            .map(value -> settings.with(key, value))
            .orElseGet(() -> settings.without(key));
  }

  public synchronized void resetAll() {
    settings = serverSettings;
  }

  /** The variables, by their names with the namespace: {@code hivevar:day}, {@code system:x}. */
  public Map<String, String> variables() {
    return Collections.unmodifiableMap(variables);
  }

  public void setVariable(String qualifiedName, String value) {
    variables.put(qualifiedName, value);
  }

  /**
   * The session's one object of this class, such as its temporary tables. It is made on first use
   * and closed with the session, in the reverse order of making.
   */
  public synchronized <T extends AutoCloseable> T state(Class<T> kind, Supplier<T> factory) {
    AutoCloseable state = states.get(kind);
    if (state == null) {
      if (closed) {
        throw new SkepException(ErrorCode.CANCELED, "The session has been closed");
      }
      state = factory.get();
      states.put(kind, state);
    }
    return kind.cast(state);
  }

  /** Frees what the session holds. One state's failure does not keep the others open. */
  public void close() {
    List<AutoCloseable> open;
    synchronized (this) {
      open = closed ? List.of() : List.copyOf(states.sequencedValues().reversed());
      closed = true;
    }
    for (AutoCloseable state : open) {
      try {
        state.close();
      } catch (Exception e) {
        LOG.warn("Session {} could not free its {}", id, state.getClass().getSimpleName(), e);
      }
    }
  }
}
