kind: vocabulary
doc: Limits on the world model's advice, and on what it looks back at.
entries:
  max_lines: {doc: "Lines of advice in a turn.", value: 3}
  max_chars: {doc: "Characters of advice in a turn.", value: 400}
  max_belief_lines: {doc: "Lines between the markers of BELIEFS.md.", value: 10}
  live_window: {doc: "The latest live warnings that the kill switch looks at.", value: 30}
  vote_window: {doc: "The latest sessions that vote on a subject.", value: 60}
  outlook_rows: {doc: "The latest rows from which `status` tells whether a new freeze would help.", value: 20000}
  recent_mentions: {doc: "A subject's latest rows that are searched for a contradiction.", value: 200}
  session_memory: {doc: "Keys, subjects and calls that one session's context holds.", value: 5000}
  max_names: {doc: "Names in the sentence of a finding that holds several.", value: 3}
  recovery_calls: {doc: "Calls after a failure in which the time until it worked is measured.", value: 12}
  latest_sessions: {doc: "The newest sessions whose start an import notes. It is the most that `retire_sessions` can be.", value: 200}
  absent_programs: {doc: "Programs of which navin remembers that they were absent from the PATH.", value: 200}
  withheld_one_in: {doc: "In a trial, one conversation in this many gets no advice.", value: 5}
  open_turn_hours: {doc: "In a trial, a turn that a host never ended counts as running for this long after its last event.", value: 6}
