kind: commands
doc: The panel.
commands:
  panel:
    doc: Show results and settings on a local web page. It prints the page's URL.
    on_project: opening.project
    calls: panel.app.serve
    params:
      port: {type: integer, option: [--port], metavar: N, default: 0, doc: "The port to listen on. With 0, navin picks a free one."}
