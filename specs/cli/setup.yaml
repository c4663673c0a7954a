kind: commands
doc: Hosts.
commands:
  connect:
    doc: Connect navin to your agent, in this project or in all of yours. This adds hooks and an MCP server, and switches nothing on.
    on_project: operations.opening.project
    calls: operations.hosts.connecting.connect
    result: Connected
    view: hosts_view.connected
    asks: true
    params:
      host: {type: text, required: false, doc: "The agent: {hosts}. Without one, navin offers those that it finds."}
      dry_run: &dry {type: bool, option: [--dry-run], doc: Show the changes and make none.}
      learn: {type: bool, option: [--learn], doc: "Also switch the world model on, import past sessions and train, without asking."}
      no_mcp: {type: bool, option: [--no-mcp], doc: Leave the MCP server out.}
      for_user: {type: bool, option: [--user], doc: "Connect once, for every project that you switch on."}
  disconnect:
    doc: Remove navin's hooks and MCP server from your agent. What navin has learned stays.
    on_project: operations.opening.project
    calls: operations.hosts.connecting.disconnect
    result: HostChanges
    view: hosts_view.disconnected
    params:
      host: {type: text, doc: "The agent: {hosts}."}
      dry_run: *dry
      for_user: {type: bool, option: [--user], doc: Remove what `connect --user` added.}
  doctor:
    doc: Check the set-up, and give a fix for each problem. It exits with 1 if something is broken.
    on_project: operations.opening.project
    calls: operations.hosts.doctor.examine
    result: Diagnosis
    view: hosts_view.diagnosis
  mcp:
    doc: Run the MCP server, which your agent starts by itself. It offers `world_predict` and `policy_next` while you allow them.
    on_project: operations.folders.project
    calls: integrations.mcp.idle.serve
