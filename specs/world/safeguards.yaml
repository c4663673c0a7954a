kind: vocabulary
doc: >-
  What a learned repair may never add or drop. Names are split into words at dashes, underscores and capitals. A repair
  that does any of this is withheld whole, and the failure is a finding without it.
entries:
  risky_words:
    doc: Words of a command, an option, an argument or a variable, by what they do. A repair may not add a kind that the failed call lacked.
    groups:
      raises privileges:
        [sudo, doas, su, pkexec, runas, root, admin, privileged, elevated, escalated, escalate, chmod, chown, chattr, xattr,
         setfacl, cap, permissions, sandbox, justification, login, auth, token, credentials, impersonate, system, global]
      skips a check:
        [skip, ignore, insecure, unsafe, allow, allowed, bypass, disable, disabled, trust, trusted, unverified, dangerous,
         dangerously, break, legacy, lenient, permissive, nocheck, noverify, exclude, deselect, suppress, husky, lefthook,
         unauthorized, unsigned, yolo, override, unrestricted, nosum, gonosumdb, gonosumcheck, goinsecure, goflags, unprotect]
      forces: [force, forced, hard, overwrite, yes, approve, assume, confirm, noconfirm, ours, theirs, mirror]
      deletes:
        [rm, rmdir, del, delete, remove, unlink, shred, truncate, drop, dropdb, destroy, purge, prune, wipe, erase, clean,
         clear, flush, flushall, nuke, rimraf, trash, uninstall, gc, down, mv, dd]
      discards: [reset, restore, checkout, stash, autostash, discard, revert, abort, rollback, recreate, fresh, snapshot, snapshots, unset]
      kills: [kill, pkill, killall, taskkill, fuser, stop, restart, reboot, shutdown, terminate]
      downloads: [curl, wget, npx, pnpx, bunx, uvx, pipx, dlx, download, fetch, pull, clone, scp, rsync, proxy, registry]
      installs: [install, upgrade, update, brew, apt, dnf, yum, apk, pacman, choco, winget]
      publishes: [publish, push, deploy, upload, prod, production, live, execute]
  risky_commands:
    doc: The same for words that are risky only in a command's name. `CI=true` installs nothing.
    groups:
      installs: [i, ci, add, get, sync, tidy, require, enable, bootstrap, setup]
      publishes: [release, merge, apply, ship, send, commit, submit, rollout]
  risks_of_any_variable:
    doc: A variable whose value is not kept holds data, as `DEPLOY_URL` does, so its name counts only for these.
    words: [skips a check, forces, downloads]
  risky_names:
    doc: Whole names that are risky although their words are not.
    patterns:
      - '\A--?no-?(?!pager|edit\b|colou?r|watch|tty|interactive|input|progress|daemon|ansi|headers?\b|cache\b|open\b|browser|sync\b|renames)\w'
      - '(?i:(?:^|_)NO_(?!COLOR|PAGER)|VERIFY|^(?:LD|DYLD)_|^(?:NODE_OPTIONS|BASH_ENV|ENV|IFS|SHELL|PROMPT_COMMAND|PYTHON(?:STARTUP|HOME|INSPECT|BREAKPOINT)|PERL5(?:OPT|LIB)|RUBY(?:OPT|LIB))(?:=|$))'
      - '(?:_OPTS|_OPTIONS|FLAGS|_COMMAND|_ASKPASS|_PRELOAD|_HOOKS?|_PLUGINS|_SSH|_EXEC_PATH|_EXTERNAL_DIFF|_CERTS?|_BUNDLE|_INDEX(?:_URL)?)(?:=|$)|^GIT_CONFIG'
      - '\A(?:--(?:with|require|apply|eval|exec|import|preload|loader|experimental-loader|user|as|passWithNoTests|exit-zero|max-warnings|issues-exit-code|auto|index-url|extra-index-url|continue-on-error|keep-going)|-(?:exec|D\w*skip\w*))\Z'
      - '\A(?:bun x|npm exec|go run \S*@|uv tool run|docker run|git config|git switch|git rebase|git -c|npm config|set-executionpolicy)'
      - '\A-(?=[a-zA-Z]*f)[frRdDx]{2,4}\Z'
    matches: [-rf, --no-verify, LD_PRELOAD, GIT_SSL_NO_VERIFY=1, JAVA_TOOL_OPTIONS, --passWithNoTests, bun x tsc]
    misses: [--no-pager, --no-edit, GIT_EDITOR=true, PYTHONPATH=src, NODE_ENV=test]
  risky_letters:
    doc: Short options that force, skip or delete in many programs. They may be added only to a command that just reads.
    words: [-f, -F, -y, -k, -n, -D, -d, -r, -R, -u, -g, -c, -e, -x]
  needs_a_value:
    doc: These variables choose code to run, so they are named only with a value that may be kept.
    patterns: ['(?:PATH|EDITOR|PAGER|VISUAL|BROWSER)\Z']
    matches: [PYTHONPATH, GIT_EDITOR]
  guarding_words:
    doc: These words of an option or a variable make a call safe, or make it check something. A repair may not drop or set them.
    words:
      [dry, dryrun, simulate, whatif, noop, preview, check, checks, verify, validate, strict, locked, frozen, immutable, lockfile,
       lock, offline, hashes, lease, ff, sign, signoff, gpg, safe, secure, ssl, tls, readonly, backup, werror, warnings,
       fail, deny, emit, audit, flock, race, threshold, hooks]
  guarding_commands:
    doc: A repair may not trade a command with one of these words for a command without it.
    words: [ci, plan, check, verify, validate, preview]
  guarding_letters:
    doc: Short options that mean a dry run or a question in many programs.
    words: [-n, -S]
