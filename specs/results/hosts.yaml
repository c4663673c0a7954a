kind: results
doc: "The results of `navin connect`, `disconnect`, `doctor` and `status`."
records:
  HookError: hooks/records.HookError
results:
  SettingsChange:
    doc: One change to a host's settings.
    fields:
      file: {type: text, doc: The file.}
      action: {type: text, doc: "What is done there, such as `add`."}
      what: {type: text, doc: "The entry, in words."}
      detail: {type: any, doc: The entry itself.}
  HostChanges:
    doc: The changes to the settings of some hosts.
    extends: [Done]
    fields:
      host: {type: text, doc: The first of the hosts.}
      hosts: {type: list of text, doc: All of them.}
      user: {type: bool, doc: Whether it is for all of the person's projects.}
      project: {type: text, doc: The project's folder.}
      dry_run: {type: bool, doc: Whether the changes were only shown.}
      changes: {type: list of SettingsChange, doc: Each change.}
      notes: {type: list of text, doc: What else a person should know.}
  Learned:
    doc: "The first import and training, which `connect` can do too."
    fields:
      imported: {type: count, doc: The calls that were imported.}
      checkpoint: {type: optional count, doc: The checkpoint that was trained.}
      reasons: {type: list of text, doc: Why none was.}
  Connected:
    doc: Some hosts were connected.
    extends: [HostChanges]
    fields:
      approvals: {type: list of text, doc: What each host asks a person to approve.}
      transcript_days: {type: map of count, doc: "For each host that deletes its transcripts, after how many days."}
      learned: {type: optional Learned, doc: "What was learned, if the person asked for that."}
      is_on: {type: bool, doc: Whether the hooks record anything in this project.}
      world: {type: optional LearnerState, doc: "The world model, unless this is the home folder."}
  LastEvent:
    doc: The last event that a host's hooks saw.
    fields:
      event: {type: text, doc: Its name.}
      ts: {type: text, doc: "Its time, in UTC."}
  Connection:
    doc: How one host is connected.
    fields:
      connected: {type: bool, doc: Whether it has navin's hooks.}
      user: {type: bool, doc: Whether they are for all of the person's projects.}
      mcp: {type: bool, doc: Whether it has navin's MCP server.}
      hook_works: {type: optional bool, doc: "Whether the hooks would run, or null without any."}
      last_event: {type: optional LastEvent, doc: The last event.}
  Problem:
    doc: Something to put right.
    fields:
      problem: {type: text, doc: What is wrong.}
      fix: {type: text, doc: "What to do, as a command or in words."}
      broken: {type: bool, doc: Whether it stops navin from working.}
  Health:
    doc: "A project's hosts and learners, and what is wrong with them."
    fields:
      project: {type: text, doc: The project's folder.}
      hosts: {type: map of Connection, doc: By host.}
      world: {type: LearnerState, doc: The world model.}
      policy: {type: LearnerState, doc: The policy.}
      problems: {type: list of Problem, doc: "Each problem, with its fix."}
  Diagnosis:
    doc: The check of a project's set-up.
    extends: [Attempt, Health]
    fields:
      errors: {type: list of HookError, doc: The recent errors of hooks.}
  FindingTotals:
    doc: "The findings of a project, and navin's lines about them."
    fields:
      calls: {type: count, doc: The calls that were read.}
      sessions: {type: count, doc: Their sessions.}
      waiting: {type: list of FindingReport, doc: The current findings that nothing deals with yet.}
      dealt_with: {type: count, doc: The other current findings.}
      outlived: {type: count, doc: "The lines that could go, without those that the person chose to keep."}
      lines: {type: list of OwnLine, doc: navin's lines in the instructions.}
      settings: {type: list of OwnSetting, doc: navin's settings.}
  ProjectStatus:
    doc: "What navin is doing in a project, and the next step."
    extends: [Done, Health, FindingTotals]
    fields:
      advice: {type: list of text, doc: The lines that a new session would get from hooks.}
      next: {type: optional text, doc: "What to do next, as a command or in words."}
