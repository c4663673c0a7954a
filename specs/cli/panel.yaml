kind: commands
doc: The panel.
commands:
  panel:
    doc: Show the findings, their effect and the settings on a local web page. It prints the page's URL.
    on_project: operations.opening.project
    calls: panel.server.serve
    params:
      port: {type: integer, option: [--port], metavar: N, default: 0, doc: "The port to listen on. With 0, navin picks a free one."}
      paths: {type: paths, option: [--from], metavar: PATH, doc: "A transcript or a folder of them, in place of this project's own. You can repeat it."}
