package io.skep.udf;

import io.skep.core.code.UserCode;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.core.settings.Settings;
import java.io.Serializable;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.ServiceConfigurationError;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.hadoop.mapred.JobConf;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A class in a user's jars, and the one way into its code. It holds the name alone, so that a plan
 * or an error that is kept for the history of queries does not keep the jars' classes.
 */
public record UserClass(String name, UserCode code) implements Serializable {
  private static final Logger LOG = LoggerFactory.getLogger(UserClass.class);

  /** Work that runs a user's code. */
  @FunctionalInterface
  public interface Work<T extends @Nullable Object> {
    T run() throws Exception;
  }

  /** The same, with no result. */
  @FunctionalInterface
  public interface Action {
    void run() throws Exception;

    default Work<Boolean> asWork() {
      return () -> {
        run();
        return true;
      };
    }
  }

  public Class<?> load() {
    try {
      return Class.forName(name, false, code.loader());
    } catch (ClassNotFoundException _) {
      throw new SkepException(
          ErrorCode.INVALID_STATEMENT,
          "Class " + name + " not found. ADD JAR, or USING JAR, names the jar that has it");
    } catch (LinkageError e) {
      throw new SkepException(
          ErrorCode.INVALID_STATEMENT, "Class " + name + " cannot be loaded: " + describe(e));
    }
  }

  /** A new instance, from within {@link #call}. */
  public <T> T create(Class<T> kind) throws ReflectiveOperationException {
    Class<?> type = load();
    if (!kind.isAssignableFrom(type)) {
      throw new SkepException(
          ErrorCode.INVALID_STATEMENT, "Class " + name + " is not a " + kind.getName());
    }
    Constructor<?> constructor = type.getDeclaredConstructor();
    constructor.setAccessible(true);
    return kind.cast(constructor.newInstance());
  }

  /** The settings as Hadoop's classes take them. */
  public JobConf configuration(Settings settings) {
    JobConf configuration = new JobConf();
    configuration.setClassLoader(code.loader());
    settings.values().forEach(configuration::set);
    return configuration;
  }

  /** Runs work with the jars as the thread's loader, and fails the statement alone if it throws. */
  public <T extends @Nullable Object> T call(Work<T> work) {
    return call(code.loader(), work);
  }

  public void run(Action action) {
    boolean _ = call(action.asWork());
  }

  /** For work that is done for each row, and so keeps the loader at hand. */
  <T extends @Nullable Object> T call(ClassLoader loader, Work<T> work) {
    Thread thread = Thread.currentThread();
    ClassLoader previous = thread.getContextClassLoader();
    thread.setContextClassLoader(loader);
    try {
      return work.run();
    } catch (SkepException e) {
      throw e;
    } catch (Exception
        | LinkageError
        | StackOverflowError
        | AssertionError
        | ServiceConfigurationError e) {
      LOG.info("{} failed", name, e);
      throw new SkepException(ErrorCode.USER_CODE_FAILED, name + " failed: " + describe(e));
    } finally {
      thread.setContextClassLoader(previous);
    }
  }

  /** A failure's own words, its root cause, and where in the user's code that was. */
  private static String describe(Throwable failure) {
    Throwable top =
        failure instanceof InvocationTargetException && failure.getCause() != null
            ? failure.getCause()
            : failure;
    Throwable root = top;
    Set<Throwable> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    while (root.getCause() != null && seen.add(root)) {
      root = root.getCause();
    }
    String text =
        top.toString().contains(root.toString()) ? top.toString() : top + "; caused by " + root;
    if (root instanceof ClassNotFoundException) {
      return text + ". ADD JAR the library that has this class";
    }
    return text
        + Stream.of(root.getStackTrace())
            .filter(frame -> UserCode.LOADER_NAME.equals(frame.getClassLoaderName()))
            .findFirst()
            .map(
                frame ->
                    " at %s.%s(%s:%d)"
                        .formatted(
                            frame.getClassName(),
                            frame.getMethodName(),
                            frame.getFileName(),
                            frame.getLineNumber()))
            .orElse("");
  }
}
