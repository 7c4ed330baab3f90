package com.example;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;
import org.apache.hadoop.hive.serde2.AbstractSerDe;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;

/** Lines such as {@code level=warn user=ada}, with a string column for each key of interest. */
public class KeyValueSerDe extends AbstractSerDe {
  @Override
  public ObjectInspector getObjectInspector() {
    ObjectInspector string = PrimitiveObjectInspectorFactory.javaStringObjectInspector;
    return ObjectInspectorFactory.getStandardStructObjectInspector(
        getColumnNames(), Collections.nCopies(getColumnNames().size(), string));
  }

  @Override
  public Object deserialize(Writable line) {
    List<String> row = new ArrayList<>(Collections.nCopies(getColumnNames().size(), null));
    for (String pair : line.toString().split(" ")) {
      String[] parts = pair.split("=", 2);
      int column = getColumnNames().indexOf(parts[0]);
      if (column >= 0 && parts.length == 2) {
        row.set(column, parts[1]);
      }
    }
    return row;
  }

  @Override
  public Class<? extends Writable> getSerializedClass() {
    return Text.class;
  }

  @Override
  public Writable serialize(Object row, ObjectInspector inspector) {
    List<Object> values = ((StructObjectInspector) inspector).getStructFieldsDataAsList(row);
    StringJoiner line = new StringJoiner(" ");
    for (int i = 0; i < values.size(); i++) {
      if (values.get(i) != null) {
        line.add(getColumnNames().get(i) + "=" + values.get(i));
      }
    }
    return new Text(line.toString());
  }
}
