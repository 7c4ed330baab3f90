package io.skep.hiveql.function.system;

import io.skep.core.type.ArrayType;
import io.skep.core.type.Primitive;
import io.skep.core.type.Type;
import io.skep.hiveql.function.define.Family;
import io.skep.hiveql.function.define.Invocation;
import io.skep.hiveql.plan.Literal;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.UUID;

/** Tells of the statement, the session and the server. */
public final class SessionFunctions extends Family {
  /** The release whose behaviour Skep has. Scripts and tools read it from the front of the text. */
  private static final String HIVE_VERSION = "4.0.1";

  public SessionFunctions() {
    super("The session");
    defineContext();
    defineIdentifiers();
    defineCasts();
  }

  private void defineContext() {
    define("current_date()")
        .summary("The date when the statement began, in the session's time zone.")
        .example("current_date = to_date(current_timestamp)", "true")
        .bind(call -> new Literal(Primitive.DATE, now(call).toLocalDate()));
    define("current_timestamp()")
        .summary("The time when the statement began, in the session's time zone.")
        .example("current_timestamp = current_timestamp()", "true")
        .bind(call -> new Literal(Primitive.TIMESTAMP, now(call)));
    define("current_database()", "current_schema")
        .summary("The database that the session uses.")
        .example("current_database()", "default")
        .bind(call -> Literal.of(call.context().database()));
    define("current_catalog()")
        .summary("The catalog that the session uses.")
        .example("current_catalog()", "hive")
        .bind(_ -> Literal.of("hive"));
    define("current_user()", "logged_in_user")
        .summary("The user who opened the session.")
        .example("current_user() is null", "false")
        .bind(call -> Literal.of(call.context().user()));
    define("current_groups()")
        .summary("An empty array: Skep grants rights to users and roles, and knows no groups.")
        .example("current_groups()", "[]")
        .bind(_ -> new Literal(new ArrayType(Primitive.STRING), List.of()));
    define("current_authorizer()")
        .summary("NULL: Skep has no plug-in authorizers.")
        .example("current_authorizer()", "NULL")
        .bind(_ -> Literal.nullOf(Primitive.STRING));
    define("version()", "buildversion")
        .summary("The release of Hive whose behaviour Skep has, and then rskep.")
        .example("version()", HIVE_VERSION + " rskep")
        .bind(_ -> Literal.of(HIVE_VERSION + " rskep"));
    define("typeof(any value)")
        .summary("The name of a value's type.")
        .example("typeof(1.5 * 2)", "decimal(4,1)")
        .bind(call -> Literal.of(call.type(0).toString()));
  }

  private void defineIdentifiers() {
    define("uuid() -> string")
        .summary("A random UUID.")
        .example("length(uuid())", "36")
        .bind(
            call ->
                call.result()
                    .nondeterministic()
                    .sql("uuid()")
                    .value(_ -> UUID.randomUUID().toString()));
    define("surrogate_key([int write_bits, int task_bits]) -> bigint")
        .summary(
            "A new positive key for each row, in no order. Keys come in blocks of a million, drawn at"
                + " random: ten billion keys hold a repeat with odds of about 1 in 100,000."
                + " The arguments are ignored.")
        .example("surrogate_key() > 0", "true")
        .bind(
            call ->
                call.result().nondeterministic().writes(row -> row.setLong(SurrogateKeys.next())));
  }

  private void defineCasts() {
    cast("udftoboolean", Primitive.BOOLEAN, "true");
    cast("udftobyte", Primitive.TINYINT, "1");
    cast("udftoshort", Primitive.SMALLINT, "1");
    cast("udftointeger", Primitive.INT, "1");
    cast("udftolong", Primitive.BIGINT, "1");
    cast("udftofloat", Primitive.FLOAT, "1.0");
    cast("udftodouble", Primitive.DOUBLE, "1.0");
  }

  private void cast(String name, Type type, String result) {
    define(name + "(primitive value)")
        .summary("The same as a cast to " + type + ".")
        .example(name + "('1')", result)
        .bind(call -> call.convert(0, type).argument(0));
  }

  private static LocalDateTime now(Invocation call) {
    return LocalDateTime.ofInstant(
        call.context().now().truncatedTo(ChronoUnit.MILLIS), call.zone());
  }
}
