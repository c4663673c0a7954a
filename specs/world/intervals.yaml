kind: vocabulary
doc: The intervals of `navin effect`.
entries:
  error_rate: {doc: "The chance that the truth ever lies beyond one end of an interval, however often a person looks.", value: 0.05}
  first_guess: {doc: "The share of conversations with the mistake that a trial expects before it has seen any.", value: 0.2}
  stakes:
    doc: The test bets against each value, with these shares of its wealth. Large ones find large effects early.
    numbers: {boldest: 0.95, bold: 0.75, half: 0.5, careful: 0.3, timid: 0.15, most_timid: 0.07}
