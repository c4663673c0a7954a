kind: commands
doc: The panel.
commands:
  panel:
    doc: Serve a local web page with the evidence and the switches. It prints its URL.
    on_project: opening.project
    calls: panel.app.serve
    params:
      port: {type: integer, option: [--port], metavar: N, default: 0, doc: "The port; with 0, a free one."}
