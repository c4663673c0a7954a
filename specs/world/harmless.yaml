kind: vocabulary
doc: >-
  What is known to be harmless. A learned repair becomes a fix only if these lists prove it so. Any other is reported as
  what worked, and reaches no agent.
entries:
  missing_causes:
    doc: These causes say that a program or a module was not found, so that the call did nothing.
    words:
      [missing-program, python-stub, no-version-chosen, wrong-package-manager, missing-module, missing-python-tool,
       missing-inner-program]
  spellings:
    doc: Names under which systems install one and the same program.
    groups:
      python: [python, python3, py]
      pip: [pip, pip3]
      node: [node, nodejs]
      fd: [fd, fdfind]
      bat: [bat, batcat]
      compose: [docker-compose, docker compose]
      make: [make, gmake]
      sed: [sed, gsed]
      timeout: [timeout, gtimeout]
  twins:
    doc: Other programs that do the same with the same arguments.
    groups:
      node packages: [npm, pnpm, yarn, bun]
      containers: [docker, podman]
      gradle: [gradle, gradlew, ./gradlew]
      maven: [mvn, mvnw, ./mvnw]
  program_folder:
    doc: A project's virtual environment, or a folder into which programs are installed. A program there is the one of that name.
    patterns:
      - '\A(?:\w[\w.-]*/)*(?:\.?venv|\.?env|\.virtualenv)/(?:bin|Scripts)/'
      - '\A(?:\w[\w.-]*/)*(?:node_modules/\.bin|vendor/bin)/'
      - '\A(?:/usr(?:/local(?:/go)?)?|/opt/homebrew|~/(?:go|\.local|\.cargo|\.bun|\.deno|\.volta))?/bin/'
    matches: [.venv/bin/python, api/venv/Scripts/python.exe, node_modules/.bin/tsc, /usr/bin/python3, ~/.cargo/bin/just]
    misses: [bin/deploy, ../live/.venv/bin/python, /opt/live/bin/psql]
  version_suffix:
    doc: The end of a program's name that only chooses its version or its system.
    patterns: ['(?:(?<=python3)|(?<=pip3))\.\d+(?:\.exe)?\Z', '\.(?:exe|cmd)\Z']
    matches: [python3.12, npm.cmd]
    misses: [deploy.2]
  activation:
    doc: A command that enters the project's virtual environment.
    patterns: ['\Asource (?:\w[\w.-]*/)*(?:\.?venv|\.?env|\.virtualenv)/(?:bin|Scripts)/activate\Z']
    matches: [source .venv/bin/activate]
    misses: [source .env.production, source ~/live/.venv/bin/activate]
  local_wrappers:
    doc: They run the program that follows on this machine, with the project's own tools.
    words:
      [uv run, poetry run, pdm run, hatch run, pipenv run, conda run, pixi run, bundle exec, pnpm, pnpm exec, yarn, yarn run,
       yarn exec, bun, bun run, mise exec, mise x, asdf exec, fnm exec, volta run, nix develop, corepack, go tool, xcrun,
       python -m, python3 -m, py -m]
  launchers:
    doc: They may download a program, so no fix adds one. A command that has one already is judged by that program.
    words: [npx, bunx, uvx]
  idle_wrappers:
    doc: They only time a command or lower its priority, so a fix may drop them.
    words: [timeout, gtimeout, time, nice]
  commands:
    doc: Commands that only read, build, generate, test or lint. A program that can also write, such as `sed` or `find`, is not here.
    groups:
      read:
        [cat, bat, batcat, head, tail, ls, tree, stat, file, wc, nl, du, df, diff, cmp, cut, tr, od, xxd, date, ps, pgrep, lsof,
         which, readlink, realpath, base64, md5sum, shasum, sha256sum, uname, grep, egrep, fgrep, rg, ag, ack, jq,
         Get-Content, Get-ChildItem, Get-Item, Select-String, Select-Object,
         git status, git log, git diff, git show, git blame, git grep, git ls-files, git ls-tree, git rev-parse, git rev-list,
         git describe, git shortlog, git merge-base, git stash list, git stash show, git worktree list,
         gh pr view, gh pr list, gh pr diff, gh pr checks, gh pr status, gh issue view, gh issue list, gh run view,
         gh run list, gh repo view, gh release view, gh release list, gh workflow list, gh workflow view, gh label list,
         gh search prs, gh search issues, gh search code, gh search repos,
         docker ps, docker logs, docker images, docker inspect, docker compose ps, docker compose logs,
         npm ls, npm view, pip list, pip show, go list, go doc, go version, cargo tree, cargo metadata]
      build: [tsc, vue-tsc, javac, rustc, gcc, g++, clang, clang++, webpack, esbuild, vite build, next build, mkdocs build, sphinx-build]
      generate: [protoc, buf generate, prisma generate, sqlc generate, graphql-codegen, mockgen]
      test:
        [pytest, unittest, jest, vitest, vitest run, mocha, ava, rspec, phpunit, ctest, playwright test, cargo nextest,
         rails test]
      lint:
        [mypy, pyright, flake8, pylint, ruff check, eslint, stylelint, oxlint, biome check, biome lint, shellcheck, hadolint,
         yamllint, markdownlint, actionlint, golangci-lint, golangci-lint run, staticcheck, rubocop, phpstan, buf lint,
         terraform validate]
  writing_options:
    doc: One of those commands or a target, and an option with which it changes files, data or the system after all.
    patterns:
      - ' --?(?:add-noqa|auto-?correct\S*|auto-gen-config|bless|create-db|generate-baseline|install-types|suppress\S*)\Z'
      - '\b(?:jest|vitest|ava|test)\b.* -u\Z'
      - '\b(?:rubocop|lint)\b.* -[aAx]\Z'
      - '\Amarkdownlint -f\Z'
      - '\bpytest --basetemp\Z'
      - '\Adate (?:-s|--set)\Z'
      - '\A(?:tree|base64) -o\Z'
      - '\A(?:git \w+|base64) --output\Z'
      - '\Arg --pre\Z'
      - '\Axxd -r\Z'
    matches:
      [ruff check --add-noqa, npm test -u, bundle exec rubocop -A, markdownlint -f, pytest --basetemp, date -s, tree -o,
       git diff --output, rg --pre, xxd -r]
    misses: [grep -A, date -u, git diff -u, pytest -x, ruff check --output-format]
  task_runners:
    doc: They run a project's targets and scripts, which are judged by their words. So is a script that is run by its path.
    words:
      [npm, npm run, pnpm, pnpm run, yarn, yarn run, bun, bun run, deno, deno task, make, gmake, just, task, mise run, turbo,
       turbo run, nx, rake, composer, composer run, tox, nox, hatch run, pdm run, pixi run, cargo, go, dotnet, swift, mix,
       gradle, gradlew, mvn, mvnw, sbt, bazel, flutter, dart, zig, stack, cabal]
  target_words:
    doc: A target is harmless if it has one of these words, and no word that is neither here nor neutral.
    groups:
      build: [build, compile, assemble, classes]
      generate: [generate, gen, codegen]
      test: [test, tests, runtests, spec, coverage]
      lint: [lint, check, checks, vet, clippy, typecheck, tsc, analyze, analyse]
  neutral_words:
    doc: Words of a target that only say which part of the project it covers.
    words:
      [run, all, unit, e2e, integration, ci, quick, fast, type, types, docs, web, ui, api, app, lib, cli, client, server,
       frontend, backend, proto, js, ts, css, py, python, go, java, kotlin]
  formatting_words:
    doc: A target with one of these rewrites files, unless it also has the word `check`.
    words: [fmt, format]
  checking_jobs:
    doc: Without a terminal, a missing target is replaced in a person's line only by one that does one of these.
    words: [test, lint]
  preparing_jobs:
    doc: A command that does one of these may be advised before another.
    words: [build, generate]
  variables:
    doc: Variables, with their values, that a fix may set for a harmless command.
    patterns:
      - '\A(?:CI|NO_COLOR|PYTHONUTF8|PYTHONUNBUFFERED|PYTHONDONTWRITEBYTECODE)=(?:true|1)\Z'
      - '\A(?:(?:GIT_|GH_)?PAGER=cat|TERM=dumb|TZ=UTC|(?:LANG|LC_ALL)=C|CGO_ENABLED=[01]|GOWORK=off|FORCE_COLOR=0)\Z'
      - '\A(?:(?:NODE|RAILS|RACK|MIX|APP)_ENV=test|PYTHONPATH=[\w./-]+)\Z'
    matches: [CI=true, GIT_PAGER=cat, RAILS_ENV=test, PYTHONPATH=src]
    misses: [CI=false, DATABASE_URL, RAILS_ENV=development]
  named_by_causes:
    doc: What the fix of each of these causes names. A repair that adds just that is the cause's own fix.
    lists:
      waits-for-editor: [GIT_EDITOR=true, --no-edit]
      needs-editor: [GIT_EDITOR=true, --no-edit]
      keeps-watching: [--run]
      python-code-page: [PYTHONUTF8=1]
      wrong-version: [corepack, mise exec, mise x, asdf exec, fnm exec, volta run]
