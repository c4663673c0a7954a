kind: vocabulary
doc: What the ids, roles, grades and attributes in a log mean.
entries:
  unique_id:
    doc: >-
      A call id that is the same call in whichever log it stands. Some model servers only number their calls, so
      any other id counts within its session.
    patterns: ['(?=[A-Za-z]*[0-9A-Z])[A-Za-z0-9]{16}', '[0-9a-f]{8}-[0-9a-f]{4}-', '[0-9]{13}']
    matches: [toolu_01A09q90qw90lq917835lq9, 3f2b8c1e-77aa-4c1d, read_file-1767000000000-ab]
    misses: [call_0, "functions.shell:12"]
  handled_failure:
    doc: What openai-agents answers for a tool that ran out of time, and for an MCP tool or an agent that raised an exception.
    patterns: ['\AAn error occurred while running the tool\.', '\ATool \x27[^\x27]+\x27 timed out after [\d.e+-]+ seconds\.\Z']
    matches: [An error occurred while running the tool., "Tool 'fetch' timed out after 0.5 seconds."]
    misses: ["The log says: An error occurred while running the tool."]
  failed_result:
    doc: Chat messages have no error flag, so a tool's result that starts like this is a failure.
    patterns:
      - '\A\s*(?:Error\b|\w+(?:Error|Exception):|Traceback \(most|Exit code:? [1-9]|\{\s*"error":\s*["{])'
      - '\A\s*[\w/]+: [^\n]{0,200}(?:: not found|command not found|No such file or directory|Permission denied)\s*\Z'
    matches: ["Error: no such user", "bash: line 1: python: command not found", "KeyError: 'a'", '{"error": "gone"}']
    misses: [Errors are rare, '{"error": null}']
  call_like:
    doc: A record of a type that navin does not know is counted as an unread call if the type's name is like this.
    patterns: ['(?i:(?:call|tool[_.-]?use|execution|invocation)\Z)']
    matches: [computer_call, mcp_tool_use, DynamicToolCall]
    misses: [computer_call_output, reasoning]
  chat_roles:
    doc: A plain episode with any other role is skipped and named, since its steps would be misread.
    sequence: [system, developer, user, assistant, tool, function]
  span_attributes:
    doc: Where a GenAI or OpenInference span keeps each part of a call. The first that it has counts.
    lists:
      tool: [gen_ai.tool.name, tool.name]
      args: [gen_ai.tool.call.arguments, gen_ai.tool.args, tool_arguments, input.value]
      result: [gen_ai.tool.call.result, gen_ai.output, tool_response, output.value]
      session: [gen_ai.conversation.id, session.id]
  grades:
    doc: The scores that eval logs spell as words, in lower case.
    groups: {"1": [c, "yes", "true", pass], "0.5": [p], "0": [i, "n", "no", "false", fail]}
  split_names:
    doc: What an episodes file may call a side, in lower case.
    groups: {train: [train, training], heldout: [heldout, held-out, held_out, test]}
