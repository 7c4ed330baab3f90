package io.skep.udf;

import io.skep.core.code.UserCode;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.util.ReflectionUtils;
import org.apache.hive.com.google.common.cache.Cache;
import org.apache.hive.common.util.ReflectionUtil;

/** Hive and Hadoop cache inspectors and constructors by class, and offer no way to forget one. */
public final class HiveCaches implements UserCode.Caches {
  @Override
  public void clear() {
    releaseComparators();
    for (Class<?> owner :
        List.of(ObjectInspectorFactory.class, ReflectionUtil.class, ReflectionUtils.class)) {
      for (Field field : owner.getDeclaredFields()) {
        if (Modifier.isStatic(field.getModifiers())
            && field.getName().toLowerCase(Locale.ROOT).contains("cache")) {
          clear(field);
        }
      }
    }
  }

  /**
   * Each Writable registers a comparator, which keeps the loader of the thread that first used it.
   */
  private static void releaseComparators() {
    try {
      Field registry = WritableComparator.class.getDeclaredField("comparators");
      registry.setAccessible(true);
      for (Object entry : ((Map<?, ?>) registry.get(null)).values()) {
        Configuration configuration = ((WritableComparator) entry).getConf();
        if (configuration != null
            && configuration.getClassLoader() != null
            && UserCode.LOADER_NAME.equals(configuration.getClassLoader().getName())) {
          configuration.setClassLoader(HiveCaches.class.getClassLoader());
        }
      }
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("WritableComparator.comparators", e);
    }
  }

  private static void clear(Field field) {
    field.setAccessible(true);
    try {
      switch (field.get(null)) {
        case Cache<?, ?> cache -> {
          cache.invalidateAll();
          cache.cleanUp();
        }
        case Map<?, ?> map -> map.clear();
        case null, default -> {}
      }
    } catch (IllegalAccessException e) {
      throw new LinkageError(field.toString(), e);
    }
  }
}
