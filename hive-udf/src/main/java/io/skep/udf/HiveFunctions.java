package io.skep.udf;

import io.skep.core.code.UserCode;
import io.skep.core.error.ErrorCode;
import io.skep.core.error.SkepException;
import io.skep.hiveql.function.BindContext;
import io.skep.hiveql.function.FunctionDefinition;
import io.skep.hiveql.function.UserFunctions;
import io.skep.hiveql.plan.Expression;
import java.util.List;
import java.util.function.BiFunction;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.UDAF;
import org.apache.hadoop.hive.ql.exec.UDF;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFResolver;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDTF;

/** Tells which of Hive's kinds of function a class is. */
@SuppressWarnings("deprecation") // Users' jars are full of the older kinds.
public final class HiveFunctions implements UserFunctions {
  @Override
  public FunctionDefinition define(String name, String className, UserCode code) {
    UserClass user = new UserClass(className, code);
    Class<?> type = user.load();
    Description description = type.getAnnotation(Description.class);
    FunctionDefinition.Help help =
        description == null
            ? new FunctionDefinition.Help(
                "", "There is no documentation for function '" + name + "'", "", "")
            : new FunctionDefinition.Help(
                "",
                description.value().replace("_FUNC_", name),
                "",
                description.extended().replace("_FUNC_", name).strip());
    String usage = description == null ? "" : help.summary();
    return new FunctionDefinition(
        name,
        help,
        binder(type, (arguments, context) -> UserCall.of(name, usage, user, arguments, context)));
  }

  private static FunctionDefinition.Binder binder(
      Class<?> type, BiFunction<List<Expression>, BindContext, UserCall> calls) {
    if (GenericUDF.class.isAssignableFrom(type) || UDF.class.isAssignableFrom(type)) {
      return (FunctionDefinition.Scalar)
          (arguments, context) ->
              new Expression.Call(ScalarUdf.bind(calls.apply(arguments, context)), arguments);
    }
    if (GenericUDAFResolver.class.isAssignableFrom(type) || UDAF.class.isAssignableFrom(type)) {
      return (FunctionDefinition.Aggregate)
          (arguments, aggregator, context) ->
              aggregator.apply(AggregateUdf.bind(calls.apply(arguments, context)), arguments);
    }
    if (GenericUDTF.class.isAssignableFrom(type)) {
      return (FunctionDefinition.TableFunction)
          (arguments, context) ->
              new FunctionDefinition.TableCall(
                  TableUdf.bind(calls.apply(arguments, context)), arguments);
    }
    throw new SkepException(
        ErrorCode.INVALID_STATEMENT,
        "Class "
            + type.getName()
            + " is not a function: it must extend UDF, GenericUDF, UDAF, GenericUDAFResolver or GenericUDTF");
  }
}
