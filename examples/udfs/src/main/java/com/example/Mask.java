package com.example;

import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.UDF;

/** The simplest kind: one {@code evaluate} method for each list of argument types. */
@Description(
    name = "mask_middle",
    value = "_FUNC_(text[, kept]) - hides all but the ends of a text",
    extended = "Example:\n  > SELECT _FUNC_('13812345678', 3);\n  138*****678")
@SuppressWarnings("deprecation")
public class Mask extends UDF {
  public String evaluate(String text) {
    return evaluate(text, 1);
  }

  public String evaluate(String text, int kept) {
    if (text == null) {
      return null;
    }
    StringBuilder masked = new StringBuilder(text);
    for (int i = kept; i < text.length() - kept; i++) {
      masked.setCharAt(i, '*');
    }
    return masked.toString();
  }
}
