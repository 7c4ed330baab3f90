package io.skep.hiveql.plan;

import io.skep.core.type.Type;

/**
 * A column of a plan node. Its id is unique within a statement, so a correlated subquery simply
 * uses the symbols of the query around it. The name is for people only.
 */
public record Symbol(int id, String name, Type type) implements Expression {}
