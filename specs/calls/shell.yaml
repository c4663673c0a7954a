kind: vocabulary
doc: What the words of a shell command mean.
entries:
  max_command_chars: {doc: "A longer command is read up to here.", value: 65536}
  max_forks: {doc: "A command is read up to this many `|` and `=(`. The parser's time grows with their square.", value: 1000}
  max_commands: {doc: "Simple commands read from one command line.", value: 64}
  max_subjects: {doc: "Subjects that one row records.", value: 24}
  max_shell_depth: {doc: "Levels of `sh -c` that are looked into.", value: 3}
  shells:
    doc: Their `-c` argument is a command line.
    words: [sh, bash, zsh, dash, ksh, fish]
  remote_shells:
    doc: They run a command line on the machine that their first operand names.
    words: [ssh]
  wrappers:
    doc: They run the rest of the line. Each lists its options that take a value.
    lists:
      env: [-u, -C, --unset, --chdir]
      sudo: [-u, -g, -h, -p, -C, -D]
      time: [-f, -o]
      timeout: [-s, -k, --signal, --kill-after]
      gtimeout: [-s, -k, --signal, --kill-after]
      nice: [-n]
      nohup: [--]
      exec: [-a]
      xargs: [-I, -n, -P, -L, -d, -E, -s]
  setup:
    doc: They prepare or decorate, so a line is not about them.
    words:
      [cd, pushd, popd, pwd, echo, printf, set, source, ., "true", ":", sleep, exit, wait, trap, date, clear,
       Set-Location, Push-Location, Pop-Location, Get-Location, Write-Output, Write-Host, Start-Sleep]
  folder_changers:
    doc: The commands after them run in another folder.
    words: [cd, pushd, popd, Set-Location, Push-Location, Pop-Location]
  text_takers:
    doc: Their operands are text, not paths.
    words: [echo, printf, set, sleep, exit, trap, date, tr, kill, pkill, pgrep, which, type, command, test, eval]
  readers:
    doc: Their operands are paths that must exist.
    words:
      [cd, pushd, source, ., cat, ls, head, tail, wc, nl, less, more, stat, file, du, tree, find, diff, cmp, sort,
       uniq, cut, xxd, od, rm, rmdir, bat, Set-Location, Push-Location, Get-Content, Get-ChildItem, Get-Item, Resolve-Path,
       Remove-Item, Select-Object, Where-Object, ForEach-Object, Sort-Object, Measure-Object, Format-Table, Format-List,
       Out-String, Out-Null]
  pattern_readers:
    doc: Their first operand is a pattern or a script, and the rest are paths.
    words: [grep, egrep, fgrep, rg, ag, ack, sed, awk, jq, yq, chmod, chown, fd, Select-String]
  creators:
    doc: Their operands are paths that exist afterwards.
    words: [touch, mkdir, tee, New-Item, Set-Content, Add-Content, Out-File]
  copiers:
    doc: Their last operand exists afterwards, and the others must exist before.
    words: [cp, mv, ln, Copy-Item, Move-Item]
  searches:
    doc: Exit status 1 with no complaint means that nothing was found.
    words:
      [grep, egrep, fgrep, zgrep, rg, ag, ack, pgrep, lsof, which, whereis, type, command, test, git grep,
       git check-ignore, git config, Test-Path, Get-Command]
  comparers:
    doc: Exit status 1 with no complaint means that the inputs differ.
    words: [diff, cmp, git diff]
  status_options:
    doc: With one of these, a command reports a difference through its exit status.
    words: [--exit-code, -detailed-exitcode, --detailed-exitcodes]
  interpreters:
    doc: They run the script or the `-m` module that follows.
    patterns: ['^(?:python[\d.]*|pypy3?|py|node|ruby|perl|php|tsx|ts-node|(?:ba|z|da)?sh)(?:\.exe)?$']
    matches: [python3.12, node, bash]
    misses: [pytest]
  dispatchers:
    doc: Their first word is a sub-command, a target or a package, and may be stored in a key.
    words:
      [git, gh, glab, hg, svn, npm, npx, pnpm, pnpx, yarn, bun, bunx, deno, pip, pip3, pipx, uv, uvx, poetry,
       pdm, hatch, pipenv, conda, mamba, ruff, cargo, rustup, go, make, gmake, just, task, mise, ninja, bazel,
       gradle, gradlew, mvn, mvnw, sbt, dotnet, swift, mix, bundle, gem, rake, rails, composer, docker,
       docker-compose, podman, kubectl, helm, terraform, aws, gcloud, az, apt, apt-get, dnf, yum, apk, brew,
       systemctl, golangci-lint, pre-commit, turbo, nx, flutter, dart, zig, stack, cabal, corepack,
       nvm, fnm, asdf, pyenv, rbenv, volta, direnv, nix, pixi, tox, nox, playwright, prisma, alembic, jj]
  nesting:
    doc: After these sub-commands, a second word is still part of the command.
    lists:
      npm: [run, run-script, exec]
      pnpm: [run, exec, dlx]
      yarn: [run, dlx]
      bun: [run, x]
      deno: [task]
      uv: [run, pip, tool]
      poetry: [run]
      pdm: [run]
      hatch: [run]
      pipenv: [run]
      pipx: [run]
      mise: [run]
      turbo: [run]
      bundle: [exec]
      composer: [run, run-script]
      go: [mod, tool]
      docker: [compose, image, container]
      git: [stash, remote, worktree, submodule]
      gh: [pr, issue, run, repo, release, auth, workflow, search, label]
      corepack: [pnpm, yarn, npm]
  common_verbs:
    doc: >-
      These are sub-commands of any program, also when joined as in `gen-docs`. Any other word may be a value, even a
      password, so it is only hashed.
    words:
      [activate, add, analyse, analyze, apply, archive, assemble, attach, audit, backup, bench, bootstrap, build, bump, bundle,
       call, check, clean, clone, codegen, collect, compile, config, configure, connect, convert, copy, coverage, create,
       debug, delete, deploy, describe, destroy, dev, diff, disable, doctor, down, download, drop, dump, edit, emit, enable,
       eval, exec, execute, export, extract, fetch, find, fix, fmt, format, gen, generate, get, help, import, index, info,
       init, inspect, install, invoke, kill, launch, link, lint, list, load, lock, log, login, logout, logs, ls, make, merge,
       migrate, move, new, open, pack, package, plan, prepare, preview, print, process, provision, prune, publish, pull,
       purge, push, put, query, read, rebuild, refresh, regen, regenerate, reindex, release, reload, remove, rename, render,
       report, reset, resolve, restart, restore, rm, rollback, rollout, run, save, scaffold, scan, search, seed, send, serve,
       set, setup, shell, ship, show, sign, start, status, stop, submit, sync, tag, test, tidy, translate, typecheck,
       uninstall, up, update, upgrade, upload, use, validate, verify, version, view, watch, write]
  common_groups:
    doc: Any program may put one of these before a common verb, as in `db migrate` or `db:migrate`.
    words: [all, api, app, assets, cache, client, db, deps, docs, e2e, env, fixtures, image, job, proto, schema, server, service, types, unit]
  looking:
    doc: A command with one of these as its program, an early word or an option only looks.
    words:
      [view, show, list, ls, status, diff, log, logs, help, get, info, inspect, describe, version, search, why, blame, checks,
       man, which, where, whereis, ps, printenv, whoami, uname, lsof, rev-parse, doctor, freeze, --help, --version, --list,
       --exit-code, -detailed-exitcode]
  import_check:
    doc: A script on the command line that only finds out whether a module is there.
    patterns: ['\A(?:\s*import [\w., ]+;?)+\s*(?:print\([^;\n]*\))?\s*\Z', '\Arequire(?:\.resolve)?\([^)]*\);?\Z']
    matches: ["import torch; print(torch.__version__)", "require('sharp')"]
    misses: ["import yaml; yaml.safe_load(open('a'))"]
  folder_options:
    doc: Options with which a program runs in another folder.
    lists:
      {git: [-C], make: [-C, --directory], go: [-C], npm: [--prefix], pnpm: [-C, --dir], yarn: [--cwd], bun: [--cwd],
       uv: [--directory, --project], poetry: [-C, --directory], terraform: [-chdir], gradlew: [-p], gradle: [-p]}
  setup_programs:
    doc: Unlike the rest of `setup`, these are programs, whose options differ between systems.
    words: [date]
  valued_options:
    doc: Options that take the next word, by program.
    lists:
      git: [-C, -c, --git-dir, --work-tree]
      make: [-C, -f, --directory]
      npm: [--prefix, -w, --workspace]
      pnpm: [-C, --dir, -F, --filter]
      yarn: [--cwd]
      bun: [--cwd, --filter]
      uv: [--directory, --project, --with, --python, -p, --extra, --group]
      go: [-C]
      ssh: [-i, -l, -o, -p, -F, -J, -L, -R]
      docker: [-f, --file, --context]
      kubectl: [-n, --namespace, --context]
      gh: [-R, --repo]
      head: [-n, -c]
      tail: [-n, -c]
      cut: [-d, -f, -c]
      sort: [-k, -t]
      tree: [-L, -I]
      awk: [-F, -v]
      grep: [-A, -B, -C, -m, --include, --exclude, --exclude-dir]
      rg: [-A, -B, -C, -m, -g, -t, --glob, --type]
      curl: [-H, -d, -o, -u, -X, -x, -e, -A, -b, -F, -w, --header, --data, --user, --output, --proxy]
  plain_options:
    doc: Options that never take the next word. After any other, a word may be a value and is no sub-command.
    words: [--no-pager, --silent, --quiet, --yes, --verbose, --offline, --frozen, --no-install, -s, -q, -y, -B, -u]
  writers:
    doc: Their success is `changed`.
    words:
      [mkdir, rmdir, rm, mv, cp, ln, touch, tee, chmod, chown, patch, truncate, rsync, unzip, apply_patch,
       New-Item, Set-Content, Add-Content, Out-File, Copy-Item, Move-Item, Remove-Item,
       git add, git am, git apply, git checkout, git cherry-pick, git clean, git clone, git commit, git init,
       git merge, git mv, git pull, git push, git rebase, git reset, git restore, git revert, git rm, git switch,
       git stash pop, git stash push, git stash drop, git worktree add, git worktree remove,
       npm install, npm i, npm ci, npm uninstall, pnpm install, pnpm add, yarn install, yarn add, bun install,
       bun add, pip install, pip3 install, pip uninstall, uv add, uv sync, uv pip install, poetry add,
       poetry install, cargo add, cargo install, go get, go install, go mod tidy, bundle install, gem install,
       composer install, composer require, apt install, apt-get install, brew install, conda install,
       gh pr create, gh pr edit, gh pr merge, gh pr comment, gh issue create]
  text_writers:
    doc: Sent to a file, their output is an edit and no log.
    words: [cat, echo, printf, sed, awk, jq]
  editors:
    doc: With one of these as its program, a part of its sub-command or an option, a command changes the text of files.
    words: [patch, apply_patch, Set-Content, Add-Content, git apply, fmt, format, fix, --fix, --write, black, gofmt, rustfmt, isort]
  in_place:
    doc: With these options, a reader writes.
    by_clues: true
    patterns: ['^(?:sed|perl) (?:\S+ )*?(?:-[npEr]*i|--in-place)', '^(?:gofmt|goimports|prettier) (?:\S+ )*?(?:-w|--write)\b']
    matches: [sed -i.bak, perl -pi -e, sed -E -i, gofmt -s -w]
    misses: [sed -n, grep -i]
  exit_classes:
    doc: What an exit status means when the output does not say.
    groups: {timeout: ["124"], denied: ["126"], not_found: ["127"]}
  negative_exits:
    doc: The statuses of a search that found nothing, alone or under xargs.
    words: ["1", "123"]
