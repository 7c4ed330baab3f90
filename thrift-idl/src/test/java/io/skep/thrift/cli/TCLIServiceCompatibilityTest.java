package io.skep.thrift.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.thrift.TEnum;
import org.apache.thrift.TFieldIdEnum;
import org.apache.thrift.TUnion;
import org.apache.thrift.meta_data.EnumMetaData;
import org.apache.thrift.meta_data.FieldMetaData;
import org.apache.thrift.meta_data.FieldValueMetaData;
import org.apache.thrift.meta_data.ListMetaData;
import org.apache.thrift.meta_data.MapMetaData;
import org.apache.thrift.meta_data.StructMetaData;
import org.apache.thrift.protocol.TType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds every call, and all that it carries, equal to those in Apache's hive-service-rpc. */
class TCLIServiceCompatibilityTest {
  private static final String OURS = "io.skep.thrift.cli.";
  private static final String APACHES = "org.apache.hive.service.rpc.thrift.";

  static Stream<String> calls() throws Exception {
    return calls(OURS).stream();
  }

  private static List<String> calls(String prefix) throws Exception {
    return Arrays.stream(Class.forName(prefix + "TCLIService$Iface").getMethods())
        .map(Method::getName)
        .sorted()
        .toList();
  }

  @Test
  void servesEveryCallThatApacheHiveImplements() throws Exception {
    assertThat(calls(APACHES))
        .filteredOn(call -> !List.of("UploadData", "DownloadData").contains(call))
        .isEqualTo(calls(OURS));
  }

  @ParameterizedTest
  @MethodSource("calls")
  void carriesTheSameFields(String call) throws Exception {
    for (String side : List.of("_args", "_result")) {
      String name = "TCLIService$" + call + side;
      assertThat(describe(Class.forName(OURS + name)))
          .isEqualTo(describe(Class.forName(APACHES + name)));
    }
  }

  private static String describe(Class<?> struct) throws Exception {
    StringBuilder text = new StringBuilder(struct.getSimpleName());
    text.append(TUnion.class.isAssignableFrom(struct) ? " union {\n" : " {\n");
    Map<?, ?> fields = (Map<?, ?>) struct.getField("metaDataMap").get(null);
    for (Map.Entry<?, ?> entry : fields.entrySet()) {
      FieldMetaData field = (FieldMetaData) entry.getValue();
      short id = ((TFieldIdEnum) entry.getKey()).getThriftFieldId();
      String type = describe(struct, field.valueMetaData);
      // The one difference: a version too new to read arrives as none, and must not be refused.
      int required = field.fieldName.equals("client_protocol") ? 0 : field.requirementType;
      text.append("%d: %d %s %s\n".formatted(id, required, type, field.fieldName));
    }
    return text.append('}').toString();
  }

  private static String describe(Class<?> owner, FieldValueMetaData type) throws Exception {
    return switch (type) {
      case StructMetaData struct -> describe(struct.structClass);
      case ListMetaData list -> "list<" + describe(owner, list.elemMetaData) + ">";
      case MapMetaData map ->
          "map<%s,%s>"
              .formatted(describe(owner, map.keyMetaData), describe(owner, map.valueMetaData));
      case EnumMetaData choice ->
          Arrays.stream(choice.enumClass.getEnumConstants())
              .map((TEnum constant) -> constant + "=" + constant.getValue())
              .toList()
              .toString();
      // The compiler records a struct that is declared further down by its name alone.
      case FieldValueMetaData forward when forward.type == TType.STRUCT ->
          describe(Class.forName(owner.getPackageName() + "." + forward.getTypedefName()));
      default -> type.isBinary() ? "binary" : "type" + type.type;
    };
  }
}
