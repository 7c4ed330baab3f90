package io.skep.server.script;

import io.skep.core.code.ScriptFiles;
import java.io.Serializable;
import java.util.List;
import java.util.Map;

/**
 * How to start a script.
 *
 * @param variables what its environment has besides the few that it inherits
 */
record ScriptCommand(List<String> words, ScriptFiles files, Map<String, String> variables)
    implements Serializable {}
