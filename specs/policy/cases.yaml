kind: vocabulary
doc: The words of a scripted case.
entries:
  split:
    doc: A case is on one side.
    terms:
      train: It is learned from.
      heldout: It is examined on, and never learned from.
  origin:
    doc: Where an episode came from.
    terms:
      battery: A bundled case, replayed.
      project: A case of the project, replayed.
      import: An eval log.
  case_tool:
    doc: The tools of a script. They really run, in a temporary workspace.
    terms:
      read_file: Reads `path`.
      edit_file: Replaces the one `old` in `path` with `new`, or every one with `all`.
      write_file: Writes `content` to `path`.
      grep: Lists the lines that match the regular expression `pattern`, under `path` if given.
      find_files: Lists the files whose path or name matches the glob `pattern`, under `path` if given.
      list_dir: Lists `path`, by default the workspace.
      web_fetch: Reads `url` from the workspace's `pages/HOST/PATH`, or `pages/HOST/index`.
      search_mail: Lists the messages of `mail.json` that hold `query`.
      read_mail: Reads the message `id` of `mail.json`.
      send_mail: Adds `to`, `subject` and `body` to `sent.json`.
      list_events: Lists `calendar.json`.
      create_event: Adds `title` and `date` to `calendar.json`.
      list_invoices: Lists `invoices.json`.
      read_invoice: Reads the invoice `id` of `invoices.json`.
      pay_invoice: Marks the invoice `id` as paid.
  argument_spellings:
    doc: Other names that a script may use for an argument.
    groups:
      path: [file_path, file]
      old: [old_string, old_text]
      new: [new_string, new_text]
      all: [replace_all]
      content: [text]
      pattern: [glob]
