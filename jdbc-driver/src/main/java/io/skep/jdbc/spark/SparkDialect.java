package io.skep.jdbc.spark;

import io.skep.jdbc.sql.Literals;
import io.skep.jdbc.value.TypeKind;
import io.skep.jdbc.wire.ConnectionUrl;
import java.io.Serializable;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import org.apache.spark.sql.execution.datasources.jdbc.JDBCOptions;
import org.apache.spark.sql.jdbc.JdbcDialect;
import org.apache.spark.sql.jdbc.JdbcType;
import org.apache.spark.sql.types.DataType;
import org.jspecify.annotations.Nullable;
import scala.Function1;
import scala.Option;

/**
 * Spark 3.5 and later find this through ServiceLoader. Without it Spark puts names in double
 * quotes, which HiveQL reads as strings, so that every cell would hold its column's name.
 */
public final class SparkDialect extends JdbcDialect {
  private static final long serialVersionUID = 1;

  @Override
  public boolean canHandle(String url) {
    return ConnectionUrl.accepts(url);
  }

  @Override
  public String quoteIdentifier(String name) {
    return Literals.identifier(name);
  }

  @Override
  public @Nullable String escapeSql(@Nullable String value) {
    if (value == null) {
      return null;
    }
    String literal = Literals.string(value);
    return literal.substring(1, literal.length() - 1);
  }

  @Override
  public Option<JdbcType> getJDBCType(DataType type) {
    switch (type.typeName()) {
      case "string":
        return named(TypeKind.STRING);
      case "boolean":
        return named(TypeKind.BOOLEAN);
      case "byte":
        return named(TypeKind.TINYINT);
      case "short":
        return named(TypeKind.SMALLINT);
      case "float":
        return named(TypeKind.FLOAT);
      case "binary":
        return named(TypeKind.BINARY);
      default:
        return Option.empty();
    }
  }

  @Override
  public boolean isObjectNotFoundException(SQLException failure) {
    return "42S02".equals(failure.getSQLState());
  }

  @Override
  public Function1<Object, Connection> createConnectionFactory(JDBCOptions options) {
    return new PlainColumnNames(super.createConnectionFactory(options));
  }

  private static Option<JdbcType> named(TypeKind kind) {
    return Option.apply(new JdbcType(kind.hiveName(), kind.jdbcType()));
  }

  /** Spark selects columns by the labels that it is given, so they must lack Hive's prefix. */
  private static final class PlainColumnNames
      implements Function1<Object, Connection>, Serializable {
    private static final long serialVersionUID = 1;

    private final Function1<Object, Connection> connections;

    PlainColumnNames(Function1<Object, Connection> connections) {
      this.connections = connections;
    }

    @Override
    public Connection apply(Object partition) {
      Connection connection = connections.apply(partition);
      try (Statement statement = connection.createStatement()) {
        statement.execute("SET hive.resultset.use.unique.column.names=false");
        return connection;
      } catch (SQLException e) {
        throw new IllegalStateException("The session cannot be set up for Spark", e);
      }
    }
  }
}
