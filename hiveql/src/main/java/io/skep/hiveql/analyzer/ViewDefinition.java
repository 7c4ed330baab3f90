package io.skep.hiveql.analyzer;

import io.skep.core.catalog.Column;
import java.util.List;

/**
 * What the catalog keeps of a view.
 *
 * @param expandedText the query with its names qualified and its stars spelt out
 */
public record ViewDefinition(
    List<Column> columns, String expandedText, List<Analysis.Input> inputs) {}
