package io.skep.metastore.service;

import io.skep.metastore.MetastoreSettings;
import io.skep.metastore.hive.Fields;
import io.skep.metastore.hive.HiveNames;
import io.skep.thrift.metastore.GetCatalogRequest;
import io.skep.thrift.metastore.GetCatalogResponse;
import io.skep.thrift.metastore.GetCatalogsResponse;
import io.skep.thrift.metastore.HmsCatalog;
import io.skep.thrift.metastore.ServerCalls;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Calls about the connection and the server. */
final class ServerHandler implements ServerCalls.Iface {
  private static final int ALIVE = 2;

  private final Backend backend;
  private final Map<String, String> published;

  ServerHandler(Backend backend) {
    this.backend = backend;
    String timeout =
        String.valueOf(backend.settings().get(MetastoreSettings.CLIENT_LOCK_TIMEOUT).toSeconds());
    // Only what clients act on is told, so that no secret can be asked for.
    published =
        Map.of(
            "metastore.try.direct.sql",
            "true",
            "metastore.warehouse.dir",
            backend.warehouse().root().text(),
            "txn.timeout",
            timeout,
            "metastore.txn.timeout",
            timeout);
    // Trino refuses to use a database whose directory is missing.
    backend.createDirectory(backend.warehouse().root().text());
  }

  @Override
  public void shutdown() {}

  @Override
  public String getVersion() {
    return "4.0";
  }

  @Override
  public int getStatus() {
    return ALIVE;
  }

  /** Files are touched as the metastore's own user, whatever name a client claims. */
  @Override
  public List<String> set_ugi(String user, List<String> groups) {
    return Stream.concat(Fields.list(groups).stream(), Stream.ofNullable(user)).toList();
  }

  @Override
  public String get_config_value(String name, String defaultValue) {
    return find(name).orElse(Fields.text(defaultValue));
  }

  @Override
  public String getMetaConf(String key) {
    return find(key).orElseThrow(() -> Fields.invalid("Invalid configuration key " + key));
  }

  /** There is no cache. */
  @Override
  public void flushCache() {}

  @Override
  public GetCatalogsResponse get_catalogs() {
    return new GetCatalogsResponse(List.of(HiveNames.CATALOG));
  }

  @Override
  public GetCatalogResponse get_catalog(GetCatalogRequest request) {
    HiveNames.checkCatalog(request.getName());
    return new GetCatalogResponse(
        new HmsCatalog(HiveNames.CATALOG, backend.warehouse().root().text()));
  }

  private Optional<String> find(@Nullable String key) {
    return Optional.ofNullable(published.get(Fields.text(key).replaceFirst("^hive\\.", "")));
  }
}
