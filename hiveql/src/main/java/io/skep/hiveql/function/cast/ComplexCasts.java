package io.skep.hiveql.function.cast;

import io.skep.core.type.Type;
import io.skep.core.vector.Batch;
import io.skep.core.vector.RepeatedVector;
import io.skep.core.vector.StructVector;
import io.skep.core.vector.UnionVector;
import io.skep.core.vector.Vector;
import io.skep.hiveql.function.define.Invocation;
import io.skep.hiveql.plan.Expression;
import io.skep.hiveql.plan.ScalarFunction;
import io.skep.hiveql.plan.Symbol;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Casts between complex types of one shape, part by part. */
final class ComplexCasts {
  private ComplexCasts() {}

  static Expression convert(Invocation call, Type target) {
    List<Type> from = ComplexTypes.parts(call.type(0));
    List<Type> to = ComplexTypes.parts(target);
    List<ScalarFunction.KernelFactory> parts = new ArrayList<>();
    for (int i = 0; i < from.size(); i++) {
      parts.add(partCast(call, from.get(i), to.get(i)));
    }
    return call.returning(target)
        .kernel(
            () -> {
              List<ScalarFunction.Kernel> kernels =
                  parts.stream().map(ScalarFunction.KernelFactory::create).toList();
              return (arguments, result) ->
                  convert(arguments.column(0), arguments.size(), kernels, result);
            });
  }

  private static ScalarFunction.KernelFactory partCast(Invocation call, Type from, Type to) {
    if (Casts.cast(new Symbol(0, "part", from), to, call.context())
        instanceof Expression.Call cast) {
      call.variant(cast.function().name());
      return Objects.requireNonNull(cast.function().kernel());
    }
    // The types are equal, or the part holds nothing but NULLs.
    return () ->
        (arguments, result) -> {
          for (int row = 0; row < arguments.size(); row++) {
            result.copy(row, arguments.column(0), row);
          }
        };
  }

  private static void convert(
      Vector source, int rows, List<ScalarFunction.Kernel> kernels, Vector result) {
    result.ensureCapacity(rows);
    int partRows = rows;
    if (source instanceof RepeatedVector repeated) {
      partRows = repeated.childCount();
      ((RepeatedVector) result).reserve(partRows);
    }
    for (int i = 0; i < kernels.size(); i++) {
      Batch part = new Batch(List.of(liveRows(source, i, partRows)), partRows);
      kernels.get(i).evaluate(part, parts(result).get(i));
    }
    for (int row = 0; row < rows; row++) {
      if (source.isNull(row)) {
        result.setNull(row);
      } else if (source instanceof RepeatedVector repeated) {
        ((RepeatedVector) result).setSlice(row, repeated.offset(row), repeated.length(row));
      } else if (source instanceof UnionVector union) {
        ((UnionVector) result).tags()[row] = union.tags()[row];
      }
    }
  }

  /** A part, with NULL in the rows whose contents are arbitrary. */
  private static Vector liveRows(Vector source, int index, int rows) {
    Vector part = parts(source).get(index);
    if (!(source instanceof RepeatedVector)) {
      for (int row = 0; row < rows; row++) {
        if (source.isNull(row)
            || (source instanceof UnionVector union && union.tags()[row] != index)) {
          part.setNull(row);
        }
      }
    }
    return part;
  }

  private static List<Vector> parts(Vector vector) {
    return switch (vector) {
      case RepeatedVector repeated -> repeated.children();
      case StructVector struct -> struct.fields();
      default -> ((UnionVector) vector).alternatives();
    };
  }
}
