package io.skep.system.metastore;

import static org.assertj.core.api.Assertions.assertThat;

import io.skep.system.ApacheJars;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Holds Skep's metastore IDL to the metadata in Apache's jars: wherever both have a field, it has
 * one name and type, and neither side requires a field that the other might not send. The jars have
 * their own copies of libthrift, so metadata is read by reflection.
 */
class MetastoreIdlTest {
  private static final String APACHES = "org.apache.hadoop.hive.metastore.api.";
  private static final List<String> VERSIONS = List.of("metastore-2", "metastore-3", "metastore-4");
  private static final List<String> SUBJECTS =
      List.of(
          "Server",
          "Database",
          "TableRead",
          "TableWrite",
          "PartitionRead",
          "PartitionWrite",
          "Constraint",
          "Statistics",
          "Function",
          "Transaction",
          "Access");
  private static final Set<String> FB303 = Set.of("shutdown", "getVersion", "getStatus");
  private static final int REQUIRED = 1;

  private final List<String> differences = new ArrayList<>();

  @ParameterizedTest
  @ValueSource(strings = {"metastore-2", "metastore-3", "metastore-4"})
  void agreesWithApachesMetadata(String version) throws Exception {
    ClassLoader loader = ApacheJars.loader(version);
    Set<String> theirs = calls(loader.loadClass(APACHES + "ThriftHiveMetastore$Iface"));
    for (String subject : SUBJECTS) {
      String service = "io.skep.thrift.metastore." + subject + "Calls$";
      for (String call : calls(Class.forName(service + "Iface"))) {
        for (String side :
            theirs.contains(call) && !FB303.contains(call)
                ? List.of("_args", "_result")
                : List.<String>of()) {
          compareStructs(
              Class.forName(service + call + side),
              loader.loadClass(APACHES + "ThriftHiveMetastore$" + call + side));
        }
      }
    }
    assertThat(Set.copyOf(differences))
        .containsExactlyInAnyOrderElementsOf(knownDifferences(version));
  }

  @Test
  void hasNoCallThatNoVersionOfHiveHas() throws Exception {
    Set<String> theirs = new HashSet<>();
    for (String version : VERSIONS) {
      theirs.addAll(
          calls(ApacheJars.loader(version).loadClass(APACHES + "ThriftHiveMetastore$Iface")));
    }
    for (String subject : SUBJECTS) {
      assertThat(calls(Class.forName("io.skep.thrift.metastore." + subject + "Calls$Iface")))
          .isSubsetOf(theirs);
    }
  }

  /** Where Hive's versions disagree with each other, so that Skep cannot agree with all. */
  private static Set<String> knownDifferences(String version) {
    if (!version.equals("metastore-2")) {
      return Set.of();
    }
    return Set.of(
        "AddDynamicPartitions.writeid is named dbname",
        "AddDynamicPartitions.dbname is named tablename",
        "AddDynamicPartitions.tablename is named partitionnames",
        "AddDynamicPartitions.partitionnames is named operationType",
        "GetOpenTxnsResponse.abortedBits is required by one side and unknown to the other",
        "GetOpenTxnsResponse.open_txns has another type",
        "LockComponent.isTransactional is named isAcid",
        "get_partition_names_result.missing is a MetaException");
  }

  private static Set<String> calls(Class<?> service) {
    return Arrays.stream(service.getMethods()).map(Method::getName).collect(Collectors.toSet());
  }

  private void compareStructs(Class<?> ours, Class<?> theirs) throws Exception {
    Map<Object, Object> ourFields = fields(ours);
    Map<Object, Object> theirFields = fields(theirs);
    for (Object id :
        Stream.concat(ourFields.keySet().stream(), theirFields.keySet().stream())
            .distinct()
            .toList()) {
      Object our = ourFields.get(id);
      Object their = theirFields.get(id);
      String name = ours.getSimpleName() + "." + read(our == null ? their : our, "fieldName");
      if (our == null || their == null) {
        if ((byte) read(our == null ? their : our, "requirementType") == REQUIRED) {
          differences.add(name + " is required by one side and unknown to the other");
        }
      } else if (!read(our, "fieldName").equals(read(their, "fieldName"))
          && !ours.getName().endsWith("_result")) {
        differences.add(name + " is named " + read(their, "fieldName"));
      } else {
        compareTypes(
            name,
            read(our, "valueMetaData"),
            read(their, "valueMetaData"),
            field(ours, our),
            field(theirs, their));
      }
    }
  }

  private void compareTypes(
      String name,
      Object ours,
      Object theirs,
      java.lang.reflect.Type ourJava,
      java.lang.reflect.Type theirJava)
      throws Exception {
    if (ourJava instanceof Class<?> our
        && theirJava instanceof Class<?> their
        && our.getName().startsWith("io.skep.")) {
      if (!our.getSimpleName().replaceFirst("^Hms", "").equals(their.getSimpleName())) {
        differences.add(name + " is a " + their.getSimpleName());
      } else if (!our.isEnum()) {
        compareStructs(our, their);
      } else if (!constants(our).containsAll(constants(their))) {
        differences.add(name + " has other constants");
      }
    } else if (!read(ours, "type").equals(read(theirs, "type"))) {
      differences.add(name + " has another type");
    } else if (ourJava instanceof java.lang.reflect.ParameterizedType our
        && theirJava instanceof java.lang.reflect.ParameterizedType their) {
      List<String> parts =
          our.getActualTypeArguments().length == 1
              ? List.of("elemMetaData")
              : List.of("keyMetaData", "valueMetaData");
      for (int i = 0; i < parts.size(); i++) {
        compareTypes(
            name,
            read(ours, parts.get(i)),
            read(theirs, parts.get(i)),
            our.getActualTypeArguments()[i],
            their.getActualTypeArguments()[i]);
      }
    }
  }

  /**
   * The field's Java type, which names a struct even where the metadata has a forward reference.
   */
  private static java.lang.reflect.Type field(Class<?> struct, Object field) throws Exception {
    String name = (String) read(field, "fieldName");
    return Arrays.stream(struct.getMethods())
        .filter(
            method ->
                method.getName().equalsIgnoreCase("get" + name)
                    || method.getName().equalsIgnoreCase("is" + name))
        .findFirst()
        .orElseThrow()
        .getGenericReturnType();
  }

  private static Map<Object, Object> fields(Class<?> struct) throws Exception {
    Map<Object, Object> fields = new HashMap<>();
    for (Map.Entry<?, ?> field :
        ((Map<?, ?>) struct.getField("metaDataMap").get(null)).entrySet()) {
      fields.put(
          field.getKey().getClass().getMethod("getThriftFieldId").invoke(field.getKey()),
          field.getValue());
    }
    return fields;
  }

  private static Set<String> constants(Class<?> choice) throws Exception {
    Set<String> constants = new HashSet<>();
    for (Object constant : choice.getEnumConstants()) {
      constants.add(constant + "=" + choice.getMethod("getValue").invoke(constant));
    }
    return constants;
  }

  private static Object read(Object metadata, String field) throws Exception {
    return metadata.getClass().getField(field).get(metadata);
  }
}
