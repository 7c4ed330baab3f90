package io.skep.metastore.service;

import static java.util.Objects.requireNonNull;

import io.skep.core.error.SkepException;
import io.skep.metastore.hive.HiveNames;
import io.skep.thrift.metastore.AccessCalls;
import io.skep.thrift.metastore.ConstraintCalls;
import io.skep.thrift.metastore.DatabaseCalls;
import io.skep.thrift.metastore.FunctionCalls;
import io.skep.thrift.metastore.PartitionReadCalls;
import io.skep.thrift.metastore.PartitionWriteCalls;
import io.skep.thrift.metastore.ServerCalls;
import io.skep.thrift.metastore.SkepCalls;
import io.skep.thrift.metastore.StatisticsCalls;
import io.skep.thrift.metastore.TableReadCalls;
import io.skep.thrift.metastore.TableWriteCalls;
import io.skep.thrift.metastore.TransactionCalls;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.apache.thrift.TApplicationException;
import org.apache.thrift.TBaseProcessor;
import org.apache.thrift.TException;
import org.apache.thrift.protocol.TMessage;
import org.apache.thrift.protocol.TMessageType;
import org.apache.thrift.protocol.TProtocol;
import org.jspecify.annotations.Nullable;

/** Hands each call to the handler of its subject. */
final class Router {
  private interface Route {
    void process(int sequence, TProtocol in, TProtocol out) throws TException;
  }

  /** The getter by which a request struct names its catalog, if it has one. */
  private static final ClassValue<Optional<Method>> CATALOG_GETTER =
      new ClassValue<>() {
        @Override
        protected Optional<Method> computeValue(Class<?> struct) {
          return Arrays.stream(struct.getMethods())
              .filter(method -> method.getName().matches("getCat(alog)?(Name|_name)"))
              .findFirst();
        }
      };

  private final Map<String, Route> routes = new HashMap<>();

  Router(Backend backend) {
    add(ServerCalls.Iface.class, new ServerHandler(backend), ServerCalls.Processor::new);
    add(DatabaseCalls.Iface.class, new DatabaseHandler(backend), DatabaseCalls.Processor::new);
    add(TableReadCalls.Iface.class, new TableReadHandler(backend), TableReadCalls.Processor::new);
    add(
        TableWriteCalls.Iface.class,
        new TableWriteHandler(backend),
        TableWriteCalls.Processor::new);
    add(
        PartitionReadCalls.Iface.class,
        new PartitionReadHandler(backend),
        PartitionReadCalls.Processor::new);
    add(
        PartitionWriteCalls.Iface.class,
        new PartitionWriteHandler(backend),
        PartitionWriteCalls.Processor::new);
    add(
        ConstraintCalls.Iface.class,
        new ConstraintHandler(backend),
        ConstraintCalls.Processor::new);
    add(
        StatisticsCalls.Iface.class,
        new StatisticsHandler(backend),
        StatisticsCalls.Processor::new);
    add(FunctionCalls.Iface.class, new FunctionHandler(backend), FunctionCalls.Processor::new);
    add(
        TransactionCalls.Iface.class,
        new TransactionHandler(backend),
        TransactionCalls.Processor::new);
    add(
        AccessCalls.Iface.class,
        new AccessHandler(backend.metastore().grants()),
        AccessCalls.Processor::new);
    add(SkepCalls.Iface.class, new SkepHandler(backend.metastore()), SkepCalls.Processor::new);
  }

  void process(TProtocol in, TProtocol out) throws TException {
    TMessage call = in.readMessageBegin();
    Route route = routes.get(call.name);
    if (route != null) {
      route.process(call.seqid, in, out);
      return;
    }
    out.writeMessageBegin(new TMessage(call.name, TMessageType.EXCEPTION, call.seqid));
    new TApplicationException(
            TApplicationException.UNKNOWN_METHOD, "Invalid method name: '" + call.name + "'")
        .write(out);
    out.writeMessageEnd();
  }

  private <I> void add(Class<I> calls, I handler, Function<I, TBaseProcessor<I>> processor) {
    I guarded =
        calls.cast(
            Proxy.newProxyInstance(
                calls.getClassLoader(),
                new Class<?>[] {calls},
                (_, method, arguments) -> invoke(handler, method, arguments)));
    processor
        .apply(guarded)
        .getProcessMapView()
        .forEach(
            (name, function) ->
                routes.put(
                    name, (sequence, in, out) -> function.process(sequence, in, out, guarded)));
  }

  private static @Nullable Object invoke(Object handler, Method call, Object @Nullable [] arguments)
      throws TException, IllegalAccessException {
    try {
      for (int i = 0; arguments != null && i < arguments.length; i++) {
        Optional<Method> catalog = CATALOG_GETTER.get(call.getParameterTypes()[i]);
        if (catalog.isPresent() && arguments[i] != null) {
          HiveNames.checkCatalog((String) catalog.get().invoke(arguments[i]));
        }
      }
      return call.invoke(handler, arguments);
    } catch (InvocationTargetException e) {
      throw Failures.translate(requireNonNull(e.getCause()), call);
    } catch (SkepException e) {
      throw Failures.translate(e, call);
    }
  }
}
