package io.skep.metastore.remote;

import io.skep.core.catalog.AppliedOnce;
import io.skep.core.catalog.Catalog;
import io.skep.core.catalog.Grants;
import io.skep.core.catalog.Metastore;
import io.skep.core.catalog.Transactions;
import io.skep.core.catalog.WriteJournal;
import io.skep.core.settings.Settings;
import io.skep.metastore.MetastoreSettings;
import io.skep.metastore.lease.LeasedJournal;
import io.skep.metastore.lease.Leases;
import io.skep.thrift.metastore.SkepCalls;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.UUID;
import org.apache.thrift.TApplicationException;
import org.apache.thrift.TException;
import org.apache.thrift.protocol.TProtocol;
import org.jspecify.annotations.Nullable;

/** Skep's metastore behind one or more URIs. A write that is sent twice is applied once. */
public final class RemoteMetastore implements Metastore {
  private final Failover failover;
  private final Catalog catalog = proxy(Catalog.class);
  private final Transactions transactions = proxy(Transactions.class);
  private final Grants grants = proxy(Grants.class);
  private final LeasedJournal journal;

  private RemoteMetastore(Failover failover, Settings settings) {
    this.failover = failover;
    journal = new LeasedJournal(proxy(Leases.class), settings.get(MetastoreSettings.LEASE_TIMEOUT));
  }

  /** Connects to the metastore that the settings name, which may turn out to be Apache Hive's. */
  public static Metastore open(Settings settings) {
    Failover failover = new Failover(settings);
    try {
      return failover.call(RemoteMetastore::isSkep)
          ? new RemoteMetastore(failover, settings)
          : new ApacheMetastore(failover, settings);
    } catch (RuntimeException e) {
      failover.close();
      throw e;
    }
  }

  private static boolean isSkep(TProtocol protocol) throws TException {
    try {
      new SkepCalls.Client(protocol)
          .skep_call(RemoteMethods.VERSION, "", "Grants.roles", List.of());
      return true;
    } catch (TApplicationException e) {
      if (e.getType() != TApplicationException.UNKNOWN_METHOD) {
        throw e;
      }
      return false;
    }
  }

  @Override
  public Catalog catalog() {
    return catalog;
  }

  @Override
  public WriteJournal journal() {
    return journal;
  }

  @Override
  public Transactions transactions() {
    return transactions;
  }

  @Override
  public Grants grants() {
    return grants;
  }

  @Override
  public void close() {
    journal.close();
    failover.close();
  }

  private <T> T proxy(Class<T> kind) {
    return kind.cast(
        Proxy.newProxyInstance(kind.getClassLoader(), new Class<?>[] {kind}, this::invoke));
  }

  @SuppressWarnings("ReferenceEquality") // A proxy equals only itself.
  private @Nullable Object invoke(Object proxy, Method method, Object @Nullable [] given)
      throws Throwable {
    Object[] arguments = given == null ? new Object[0] : given;
    if (method.getDeclaringClass() == Object.class) {
      return method.getName().equals("equals") ? proxy == arguments[0] : method.invoke(this);
    }
    if (!RemoteMethods.isRemote(method)) {
      return InvocationHandler.invokeDefault(proxy, method, arguments);
    }
    String request =
        method.isAnnotationPresent(AppliedOnce.class) ? UUID.randomUUID().toString() : "";
    List<String> encoded = RemoteMethods.writeArguments(method, arguments);
    return RemoteMethods.readResult(
        method,
        failover.call(
            protocol ->
                new SkepCalls.Client(protocol)
                    .skep_call(
                        RemoteMethods.VERSION, request, RemoteMethods.name(method), encoded)));
  }
}
