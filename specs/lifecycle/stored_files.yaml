kind: vocabulary
doc: The schema of each file that navin stores under `.navin/`, and how many faults `navin spec check` lists.
entries:
  record_schemas:
    doc: The schema of a file, or of each line of a `.jsonl` file. A log's older generation has the log's schema.
    groups:
      world-row: [world/trajectories.jsonl, world/heldout.jsonl, world/heldout.next.jsonl]
      policy-row: [policy/trajectories.jsonl, policy/heldout.jsonl, policy/heldout.next.jsonl]
      checkpoint: [world/checkpoints/*.json, policy/checkpoints/*.json]
      active: [world/active.json, policy/active.json]
      journal: [world/journal.jsonl, policy/journal.jsonl]
      result: [world/scoreboard.jsonl, world/ab.jsonl, policy/scoreboard.jsonl, policy/ab.jsonl]
      live: [world/live.jsonl, policy/live.jsonl]
      imported: [world/imported.jsonl, policy/imported.jsonl]
      stale: [world/stale.json, policy/stale.json]
      world-rendered: [world/rendered.json]
      world-latest: [world/latest.json]
      world-absent: [world/absent.json]
      world-trial: [world/trial.jsonl]
      hook-error: [world/hook-errors.jsonl]
      reward: [policy/reward.json]
      fixes: [fixes/done.json]
  header_schemas:
    doc: The schema of a file's first line, where that line is a header.
    groups:
      heldout-header: [world/heldout.jsonl, world/heldout.next.jsonl, policy/heldout.jsonl, policy/heldout.next.jsonl]
  part_schemas:
    doc: The schema of a part that the file's own schema leaves open. The keys that lead to the part follow the `#`.
    groups:
      world-head: ["world/checkpoints/*.json#head"]
      policy-head: ["policy/checkpoints/*.json#head"]
      counts: ["world/checkpoints/*.json#head/counts", "policy/checkpoints/*.json#head/counts"]
  max_faults_per_file: {doc: "The faults that are listed for one file. The rest of the file is not read.", value: 10}
  max_stored_faults: {doc: "The faults that are listed for all stored files together.", value: 50}
  max_quoted_chars: {doc: "A fault quotes this much of a value or a key.", value: 40}
