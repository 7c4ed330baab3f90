package io.skep.system.storage;

import com.sun.jdi.Bootstrap;
import com.sun.jdi.ReferenceType;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.connect.AttachingConnector;
import com.sun.jdi.connect.Connector;
import com.sun.jdi.connect.IllegalConnectorArgumentsException;
import com.sun.jdi.event.BreakpointEvent;
import com.sun.jdi.event.EventSet;
import com.sun.jdi.request.BreakpointRequest;
import com.sun.jdi.request.EventRequest;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.function.Supplier;

/**
 * A debugger that holds a server's statement just before its n-th change to files or to the
 * metastore, so that the server can be killed at that very step.
 */
final class StepTrap {
  private static final Map<String, List<String>> STEPS =
      Map.of(
          "io.skep.warehouse.fs.RoutingFileService",
              List.of("create", "createDirectories", "move", "delete"),
          "io.skep.metastore.lease.LeasedJournal", List.of("record", "finish"),
          "io.skep.server.transaction.Transaction", List.of("commit"),
          // Between the two halves of a move on S3.
          "org.apache.hadoop.fs.s3a.S3AFileSystem$OperationCallbacksImpl",
              List.of("deleteObjectAtPath"));
  private static final Set<String> BACKGROUND_THREADS = Set.of("warehouse-upkeep", "compactor");

  private final VirtualMachine server;
  private final Set<ReferenceType> watched = new HashSet<>();

  private StepTrap(VirtualMachine server) {
    this.server = server;
  }

  static String jvmOption(int port) {
    return "-agentlib:jdwp=transport=dt_socket,server=y,suspend=n,quiet=y,address=127.0.0.1:"
        + port;
  }

  static StepTrap attach(int port) throws IOException, IllegalConnectorArgumentsException {
    AttachingConnector connector =
        Bootstrap.virtualMachineManager().attachingConnectors().stream()
            .filter(each -> each.name().endsWith("SocketAttach"))
            .findFirst()
            .orElseThrow();
    Map<String, Connector.Argument> arguments = connector.defaultArguments();
    arguments.get("hostname").setValue("127.0.0.1");
    arguments.get("port").setValue(String.valueOf(port));
    return new StepTrap(connector.attach(arguments));
  }

  /** Lets a statement take so many steps. Tells whether it was then held, and did not finish. */
  boolean holdAfter(int steps, Supplier<Future<?>> statement)
      throws InterruptedException, ExecutionException {
    STEPS.forEach(
        (type, methods) ->
            server.classesByName(type).stream()
                .filter(watched::add)
                .forEach(loaded -> watch(loaded, methods)));
    Future<?> running = statement.get();
    int taken = 0;
    while (!running.isDone()) {
      EventSet events = server.eventQueue().remove(5);
      if (events != null) {
        if (events.iterator().next() instanceof BreakpointEvent hit
            && !BACKGROUND_THREADS.contains(hit.thread().name())
            && taken++ == steps) {
          return true;
        }
        events.resume();
      }
    }
    running.get();
    return false;
  }

  private void watch(ReferenceType type, List<String> methods) {
    for (String method : methods) {
      BreakpointRequest request =
          server
              .eventRequestManager()
              .createBreakpointRequest(type.methodsByName(method).getFirst().location());
      request.setSuspendPolicy(EventRequest.SUSPEND_EVENT_THREAD);
      request.enable();
    }
  }
}
