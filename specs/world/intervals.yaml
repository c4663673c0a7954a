kind: vocabulary
doc: The intervals of `navin effect`, and the sessions that it compares.
entries:
  error_rate: {doc: "The chance that the truth ever lies beyond one end of an interval, however often a person looks.", value: 0.05}
  first_guess: {doc: "The share of conversations with the mistake that a trial expects before it has seen any.", value: 0.2}
  sessions_before: {doc: "The latest sessions of one host and model that count as just before a fix.", value: 60}
  most_sessions_before: {doc: "How far back it looks if those hold too few mistakes to compare.", value: 200}
  change_chance: {doc: "A run of sessions up to a fix shows a change if chance would give it at most this often.", value: 0.02}
  stakes:
    doc: The test bets against each value, with these shares of its wealth. Large ones find large effects early.
    numbers: {boldest: 0.95, bold: 0.75, half: 0.5, careful: 0.3, timid: 0.15, most_timid: 0.07}
