package io.skep.hiveql.syntax;

/** A whole statement. Related statements are the members of one sealed family. */
public sealed interface Statement extends Node
    permits Query,
        Insert,
        Explain,
        DatabaseStatement,
        CreateTable,
        CreateView,
        DropTable,
        AlterTable,
        Analyze,
        FunctionStatement,
        Show,
        Describe,
        SessionStatement,
        ResourceStatement,
        FileStatement,
        RowChange,
        TransactionStatement,
        AccessStatement,
        KillQuery {}
