kind: commands
doc: Hosts.
commands:
  connect:
    doc: Add navin's hooks and MCP server to a host, for this project only. It turns no flag on by itself.
    on_project: opening.project
    calls: connecting.connect
    view: hosts_view.connected
    asks: true
    params:
      host: &host {type: text, doc: "The agent: {hosts}."}
      dry_run: &dry {type: bool, option: [--dry-run], doc: Show the changes and make none.}
      learn: {type: bool, option: [--learn], doc: "Also run the world model's `on`, `import` and `train`, unasked."}
      no_mcp: {type: bool, option: [--no-mcp], doc: Leave the MCP server out.}
  disconnect:
    doc: Remove navin's hooks and MCP server from a host. What was learned stays.
    on_project: opening.project
    calls: connecting.disconnect
    view: hosts_view.disconnected
    params: {host: *host, dry_run: *dry}
  doctor:
    doc: Try the installed hooks, and report hosts, errors, flags and gates. It exits with 1 if something is broken.
    on_project: opening.project
    calls: doctor.examine
    view: hosts_view.diagnosis
  mcp:
    doc: Serve `world_predict` and `policy_next` over stdio, each while it is live.
    on_project: opening.project
    calls: integrations.mcp_server.serve
