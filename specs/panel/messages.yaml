kind: vocabulary
doc: The words that the panel shows.
entries:
  confirmations:
    doc: A request for one of these actions is refused unless it says `yes`.
    texts:
      freeze: Scores on a new frozen set cannot be compared with earlier ones.
      force: This checkpoint will be active although it did not win its exam. You can roll it back.
      publish: Every project on this machine will be able to adopt this checkpoint.
      connect: The agent will run navin's hooks in this project. They record calls only while the world model is on.
  next_steps:
    doc: The label of the button for each command that can be the next step.
    texts:
      "on": Switch on
      import: Import past sessions
      train: Train now
      run: Test again
      freeze --yes: Freeze a new test set
      approve --yes: See the new advice
      set battery off: Leave out the bundled cases
      set advise on: Switch advise on
      set steer on: Switch steer on
  controls:
    doc: Where a message names one of these commands, the page names its control.
    texts:
      "on": Switch on
      import: Import
      train: Train
      run: Test again
      freeze: Freeze
      freeze --yes: Freeze
      approve: See the new advice
      rollback: Roll back
      checkpoints: Checkpoints, log and journal
      beliefs: Beliefs
      set advise on: Advise
      set steer on: Steer
  rewordings:
    doc: Other words that only make sense at a terminal, and what the page says in their place.
    texts:
      give --pass-mark: fill in “Pass mark”
      --pass-mark is: “Pass mark” is
      give --name: type another name
      "`--correct` takes": “Correct them” takes
      " (--json names more)": ""
      "--args is not JSON": the arguments are not JSON
      "--args must be": the arguments must be
      "such as --args ": "such as "
      Run `navin connect --user`, unless your agent uses: The last step is to connect your agent, unless it uses
      only if you name this finding: only if you ask for it
      at a terminal `navin fix` lets you write: you can write
      run the command again: try again
      what `--undo` would: what “Undo” would
      give -p PROJECT, or --user for all of your projects: start the panel in a project
  unknown_ids:
    doc: By the code of the refusal, what the page says when a button names something that has gone.
    texts:
      unknown_finding: nothing was done, because this finding is no longer on the list
      unknown_belief: nothing was done, because this belief is no longer on the list
  done_already:
    doc: Why a button is refused when its work has been done, in a terminal or on another page.
    texts:
      dismiss: nothing was done, because this finding is dismissed already
      restore: nothing was done, because this is no longer dismissed
      set: nothing was done, because navin does not offer this setting now
      undo: nothing was done, because this change has been taken back already
  changes:
    doc: What a request can name of the state that a person saw.
    texts:
      active: the active checkpoint
      newest: the list of checkpoints
      frozen: the frozen set
      flag: "the flag `{name}`"
      published: "the published checkpoint `{name}`"
