kind: rule
doc: >-
  Whether the likeliest action is worth suggesting. `threshold` is the flag `confidence_threshold`.

  In a long chat, a prompt starts a new task if its intent only ever came first in eval runs.
inputs: {confidence: rate, episodes: count, threshold: rate}
params:
  min_episodes: {default: 3, min: 1, max: 1000, stricter: higher, doc: Passed runs of the intent that a suggestion needs.}
rules:
  - verdict: quiet
    when: episodes < min_episodes
    why: "only {episodes:passed run} had this kind of task, and a suggestion needs {min_episodes}"
  - {verdict: quiet, when: confidence < threshold, why: "it is only {confidence} sure, and {threshold} is needed"}
  - {verdict: suggest, otherwise: true, why: "it is {confidence} sure, from {episodes:passed run} with this kind of task"}
typical: {confidence: 90%, episodes: 2000, threshold: 70%}
examples:
  - {is: suggest}
  - {episodes: 0, confidence: 10%, is: quiet}
  - {confidence: 10%, is: quiet}
edges:
  min_episodes: {vary: episodes, episodes: min_episodes}
  threshold: {vary: confidence, confidence: 70%}
