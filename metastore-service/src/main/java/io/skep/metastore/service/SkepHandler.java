package io.skep.metastore.service;

import io.skep.core.catalog.AppliedOnce;
import io.skep.core.catalog.Catalog;
import io.skep.core.catalog.Grants;
import io.skep.core.catalog.Transactions;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.metastore.lease.Leases;
import io.skep.metastore.remote.RemoteMethods;
import io.skep.metastore.sql.SqlDatabase;
import io.skep.metastore.store.SqlMetastore;
import io.skep.thrift.metastore.SkepCalls;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Serves the metastore's own interfaces to Skep's servers. */
final class SkepHandler implements SkepCalls.Iface {
  private record Target(Object store, Method method) {}

  private final SqlDatabase database;
  private final Map<String, Target> targets = new HashMap<>();

  SkepHandler(SqlMetastore metastore) {
    database = metastore.database();
    add(Catalog.class, metastore.catalog());
    add(Leases.class, metastore.leases());
    add(Transactions.class, metastore.transactions());
    add(Grants.class, metastore.grants());
  }

  @Override
  public String skep_call(int version, String requestId, String name, List<String> arguments) {
    Target target = targets.get(name);
    if (version != RemoteMethods.VERSION
        || target == null
        || arguments.size() != target.method().getParameterCount()) {
      throw new SkepException(
          ErrorCode.METASTORE_UNAVAILABLE,
          "This metastore (protocol %d) cannot serve %s (protocol %d). Run the same version of Skep on both"
              .formatted(RemoteMethods.VERSION, name, version));
    }
    Object[] values = RemoteMethods.readArguments(target.method(), arguments);
    return target.method().isAnnotationPresent(AppliedOnce.class)
        ? database.once(requestId, () -> invoke(target, values))
        : invoke(target, values);
  }

  private <T> void add(Class<T> kind, T store) {
    Arrays.stream(kind.getMethods())
        .filter(RemoteMethods::isRemote)
        .forEach(method -> targets.put(RemoteMethods.name(method), new Target(store, method)));
  }

  private static String invoke(Target target, Object[] arguments) {
    try {
      return RemoteMethods.writeResult(
          target.method(), target.method().invoke(target.store(), arguments));
    } catch (InvocationTargetException e) {
      throw e.getCause() instanceof RuntimeException failure
          ? failure
          : new IllegalStateException(e);
    } catch (IllegalAccessException e) {
      throw new LinkageError(e.getMessage(), e);
    }
  }
}
