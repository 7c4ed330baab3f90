package io.skep.metastore.service;

import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.settings.Settings;
import io.skep.metastore.MetastoreSettings;
import io.skep.metastore.store.SqlMetastore;
import io.skep.transport.Endpoint;
import io.skep.transport.Listener;
import io.skep.transport.ThriftService;
import io.skep.transport.security.Security;
import io.skep.warehouse.Warehouse;
import org.jspecify.annotations.Nullable;

/** The metastore's port. It holds no state that another instance on the same database needs. */
public final class MetastoreServer implements AutoCloseable {
  private final Settings settings;
  private final SqlMetastore metastore;
  private final Warehouse warehouse;
  private final Listener listener;
  private @Nullable Router router;

  public MetastoreServer(Settings settings, SqlMetastore metastore, Warehouse warehouse) {
    this.settings = settings;
    this.metastore = metastore;
    this.warehouse = warehouse;
    Endpoint endpoint =
        new Endpoint(
            "metastore",
            settings.get(MetastoreSettings.BIND_HOST),
            settings.get(MetastoreSettings.PORT),
            (int) Math.min(Integer.MAX_VALUE, settings.get(MetastoreSettings.MAX_MESSAGE_SIZE)),
            Security.forMetastore(settings));
    if (endpoint.port() < 0 || endpoint.port() > 0xFFFF) {
      throw new SkepException(
          ErrorCode.INVALID_SETTING, MetastoreSettings.PORT.key() + " must be from 0 to 65535");
    }
    try {
      listener =
          Listener.thrift(
              endpoint, _ -> new ThriftService.Connection((in, out) -> router().process(in, out)));
    } catch (SkepException e) {
      throw e.code() == ErrorCode.IO_ERROR
          ? new SkepException(
              e.code(), e.getMessage() + ". Choose another with " + MetastoreSettings.PORT.key(), e)
          : e;
    }
  }

  /** What clients put in {@code hive.metastore.uris}. */
  public String uri() {
    String host = settings.get(MetastoreSettings.BIND_HOST);
    return "thrift://%s:%d"
        .formatted(host.contains(":") ? "[" + host + "]" : host, listener.port());
  }

  /** Prepares now for the first call, which may come from clients that are failing over. */
  public void warmUp() {
    router();
  }

  @Override
  public void close() {
    listener.close();
  }

  /** Made on the first call, so that starting does not pay for hundreds of generated classes. */
  private synchronized Router router() {
    if (router == null) {
      router = new Router(new Backend(settings, metastore, warehouse));
    }
    return router;
  }
}
