package io.skep.system.storage;

import static org.assertj.core.api.Assertions.assertThat;

import io.skep.core.catalog.Catalog;
import io.skep.core.catalog.Column;
import io.skep.core.catalog.Metastore;
import io.skep.core.catalog.Storage;
import io.skep.core.catalog.Table;
import io.skep.core.catalog.TableName;
import io.skep.core.error.SkepException;
import io.skep.core.settings.CoreSettings;
import io.skep.core.settings.Settings;
import io.skep.core.task.TaskContext;
import io.skep.core.type.Primitive;
import io.skep.formats.StorageFormats;
import io.skep.metastore.Metastores;
import io.skep.warehouse.Warehouse;
import io.skep.warehouse.fs.FileEntry;
import io.skep.warehouse.fs.FileService;
import io.skep.warehouse.fs.Location;
import io.skep.warehouse.layout.DataFiles;
import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Stops a change, and then its recovery, at every step, and checks what the next reader sees. */
class CommitRecoveryTest {
  private static final Set<String> CHANGING_CALLS = Set.of("createDirectories", "move", "delete");
  private static final TableName OLD = new TableName("default", "t");
  private static final TableName NEW = new TableName("default", "u");

  @TempDir Path state;

  /** With {@code atomic} false the disk acts as an object store, which copies and then deletes. */
  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void anInterruptedChangeIsUndoneHoweverOftenItsRecoveryIsInterrupted(boolean atomic)
      throws IOException {
    Settings settings =
        Settings.DEFAULTS.with(CoreSettings.STATE_DIRECTORY.key(), state.toString());
    TaskContext task = TaskContext.detached(settings);
    try (FileService disk = FileService.create(settings);
        Metastore metastore = Metastores.open(settings)) {
      FailingFiles failing = new FailingFiles(disk, atomic);
      Catalog catalog = metastore.catalog();
      try (Warehouse warehouse = new Warehouse(settings, failing.asService(), metastore)) {
        Location from = warehouse.root().child("t");
        Location other = warehouse.root().child("other");
        Storage storage =
            new Storage(
                List.of(new Column("a", Primitive.INT)), from.text(), StorageFormats.TEXT, null);
        Table table =
            new Table(
                OLD,
                Table.Kind.MANAGED_TABLE,
                storage,
                List.of(),
                Map.of(),
                "tester",
                Instant.now(),
                null);
        warehouse.change(catalog, Set.of(OLD), task, change -> change.createTable(table));
        write(from.child("sub").child("a"), "moved a");
        write(from.child("b"), "moved b");
        write(other.child("000000_0"), "replaced");
        write(other.child("000001_0"), "removed");
        Map<String, String> before = contents(disk, warehouse.root());

        int interruptions = 0;
        while (catalog.findTable(NEW).isEmpty()) {
          assertThat(contents(disk, warehouse.root()))
              .as("after step %d", interruptions)
              .isEqualTo(before);
          Location fresh = Location.of(state.resolve("fresh"));
          write(fresh, "fresh");
          failing.failAfter(interruptions++);
          untilDeath(
              () ->
                  warehouse.change(
                      catalog,
                      Set.of(OLD, NEW),
                      task,
                      change -> {
                        change.files().clear(other, false);
                        change.files().add(fresh, other, "000000_0");
                        change.alterTable(table, table.withName(NEW));
                      }));
          for (int allowed = 0; !metastore.journal().unfinished().isEmpty(); allowed++) {
            failing.failAfter(allowed);
            untilDeath(() -> warehouse.read(Set.of(OLD), task.cancellation()).close());
          }
        }

        assertThat(interruptions).isGreaterThan(5);
        assertThat(contents(disk, warehouse.root()))
            .isEqualTo(Map.of("u/sub/a", "moved a", "u/b", "moved b", "other/000000_0", "fresh"));
      }
    }
  }

  private static void untilDeath(Runnable work) {
    try {
      work.run();
    } catch (SkepException e) {
      assertThat(e).hasMessageContaining("the process has died");
    }
  }

  private static void write(Location file, String text) throws IOException {
    Path path = file.localPath().orElseThrow();
    Files.createDirectories(path.getParent());
    Files.writeString(path, text);
  }

  private static Map<String, String> contents(FileService files, Location root) throws IOException {
    Map<String, String> contents = new TreeMap<>();
    for (FileEntry file : DataFiles.list(files, root)) {
      contents.put(
          root.relativize(file.location()),
          Files.readString(file.location().localPath().orElseThrow()));
    }
    return contents;
  }

  /** A disk that stops changing after so many steps, as if its process had died. */
  private static final class FailingFiles implements InvocationHandler {
    private final FileService disk;
    private final boolean atomic;
    private int stepsLeft = Integer.MAX_VALUE;

    FailingFiles(FileService disk, boolean atomic) {
      this.disk = disk;
      this.atomic = atomic;
    }

    FileService asService() {
      return (FileService)
          Proxy.newProxyInstance(
              getClass().getClassLoader(), new Class<?>[] {FileService.class}, this);
    }

    void failAfter(int steps) {
      stepsLeft = steps;
    }

    @Override
    public Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable {
      if (method.getName().equals("movesAtomically")) {
        return atomic;
      }
      if (CHANGING_CALLS.contains(method.getName())) {
        step();
      }
      if (method.getName().equals("move") && !atomic) {
        disk.copy((Location) arguments[0], (Location) arguments[1]);
        step();
        disk.delete((Location) arguments[0]);
        return null;
      }
      try {
        return method.invoke(disk, arguments);
      } catch (InvocationTargetException e) {
        throw e.getCause();
      }
    }

    private void step() throws IOException {
      if (stepsLeft-- <= 0) {
        throw new IOException("the process has died");
      }
    }
  }
}
