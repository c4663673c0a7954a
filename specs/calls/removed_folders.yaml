kind: vocabulary
doc: What ties a session to a project after the folder in which it began is gone.
entries:
  max_calls: {doc: "Clues to a session's project are taken from this many of its first calls.", value: 400}
  max_files: {doc: "This many of the first files that a session used are compared with the project's.", value: 30}
  glanced_logs: {doc: "Whether a folder's logs are searched for clues depends on the start of the largest. If that shows too few files, up to this many are tried.", value: 3}
  glanced_files: {doc: "That start ends when the session has used this many files.", value: 8}
  max_levels: {doc: "A session may have begun this many folders below the top of its worktree.", value: 4}
  min_files: {doc: "It takes this many files with uncommon names to show that a session's files are a project's, or that they are not.", value: 3}
  fitting_share: {doc: "A session's files are a project's if the project has at least this share of them.", value: 0.5}
  foreign_share: {doc: "They are another project's if it has less than this share.", value: 0.2}
  min_neighbours: {doc: "A folder with the project's name holds its worktrees once this many in it are tied to the project.", value: 2}
  common_file:
    doc: A file that unrelated projects have too, or that git seldom tracks. It is no clue.
    patterns:
      - '(?:^|/)(?:\.|node_modules/|dist/|[^/.]*$)'
      - '^[^/]*(?:config|lock)[^/]*$'
      - '^[^/]*\.(?:md|json|toml|ya?ml|txt|xml|cfg|ini|mod|sum|gradle|kts)$'
    matches: [README.md, .github/workflows/ci.yml, vite.config.ts, Makefile]
    misses: [src/billing/invoice.py, invoice.py]
  common_words:
    doc: The name of a file, a branch or a project is no clue if it has only these words and numbers.
    words: [
      about, admin, api, app, application, apps, assets, auth, backend, base, bin, build, button, cargo, card, cli, client, cmd,
      code, common, component, components, config, conftest, constants, controller, controllers, core, css, dashboard, data,
      database, db, demo, dev, develop, development, doc, docs, error, errors, example, examples, feat, feature, fix, footer,
      form, frontend, global, globals, handler, handlers, head, header, helpers, home, hooks, html, index, init, input,
      internal, java, js, json, layout, lib, login, main, manage, master, middleware, mod, model, models, module, next,
      package, packages, page, pages, pkg, prisma, prod, production, project, public, readme, release, repo, resources, route,
      router, routes, schema, script, scripts, server, service, services, settings, setup, shared, site, spec, src, stable,
      staging, static, store, style, styles, templates, test, tests, tmp, tools, trunk, ts, tsconfig, types, ui, update, urls,
      user, users, util, utils, v, views, web, website, wip, work, x,
    ]
  worktrees_suffix:
    doc: After a project's name, this names a folder that holds its worktrees.
    patterns: ['[._-]+(?:worktrees?|trees|wt)$']
    matches: [shop.worktrees, shop__worktrees]
    misses: [shop-fork]
  made_commit:
    doc: What git prints when it has made a commit.
    patterns: ['(?m:^\[(?P<branch>[^\s\]]+) (?P<commit>[0-9a-f]{7})[0-9a-f]*\] )']
    matches: ["[fix/login 01234bd] Check the token"]
    misses: ["[INFO] 01234bd"]
  current_branch:
    doc: How git names the branch that is checked out.
    patterns: ['(?m:^(?:On branch |Switched to (?:a new )?branch .)(?P<branch>[^\s'']+))']
    matches: [On branch fix/login, "Switched to a new branch 'fix/login'"]
  pushed_to:
    doc: How git names the repository that it pushed to.
    patterns: ['(?m:^To (?P<address>\S+[:/]\S+)\r?\n )']
    matches: ["To example.com:team/shop.git\n * [new branch]  fix -> fix"]
    misses: ["To example.com:te\n[cut]"]
  fetched_from:
    doc: How git names the repository that it fetched `origin` from.
    patterns: ['(?m:^From (?P<address>\S+[:/]\S+)\r?\n(?: .*\n){0,3}? .*-> origin/)']
    matches: ["From example.com:team/shop\n   ba9e16c..8a701d8  main -> origin/main"]
    misses: ["From example.com:team/shop\n   ba9e16c..8a701d8  main -> upstream/main"]
  listed_origin:
    doc: How git lists the address of `origin`.
    patterns: ['(?m:^origin\t(?P<address>\S+) \(fetch\))']
    matches: ["origin\tgit@example.com:team/shop.git (fetch)"]
