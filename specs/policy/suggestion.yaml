kind: rule
doc: Whether the likeliest action is worth suggesting. `threshold` is the flag `confidence_threshold`.
inputs: {confidence: rate, episodes: count, threshold: rate}
params:
  min_episodes: {default: 3, min: 1, max: 1000, stricter: higher, doc: Passed episodes of the intent that a suggestion needs.}
rules:
  - verdict: quiet
    when: episodes < min_episodes
    why: "{episodes:passed episode} had this intent, and a suggestion needs {min_episodes}"
  - {verdict: quiet, when: confidence < threshold, why: "confidence {confidence} is under {threshold}"}
  - {verdict: suggest, otherwise: true, why: "confidence {confidence}, from {episodes:passed episode} of this intent"}
typical: {confidence: 90%, episodes: 2000, threshold: 70%}
examples:
  - {is: suggest}
  - {episodes: 0, confidence: 10%, is: quiet}
  - {confidence: 10%, is: quiet}
edges:
  min_episodes: {vary: episodes, episodes: min_episodes}
  threshold: {vary: confidence, confidence: 70%}
