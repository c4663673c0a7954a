kind: rule
doc: >-
  Why the effect of a fix is undecided, where more of the same sessions would not settle it. `since` counts the sessions
  that are compared, `other_models` those of another model or host, and `other_hosts` those whose host does not load
  the fix. `needed` is the effect's `min_mistakes`.
inputs:
  effect: [helped, harmed, no_effect, too_early]
  mistakes_before: count
  needed: count
  had_fallen: bool
  since: count
  other_models: count
  other_hosts: count
rules:
  - {verdict: fair, when: effect != "too_early", why: the effect is decided}
  - verdict: other_model
    when: other_models > since
    why: "{other_models:session} since the fix ran another model or host, and {since} the same as before"
  - {verdict: not_loaded, when: since == 0 and other_hosts > 0, why: "every session since was of a host that does not load the fix"}
  - {verdict: was_ending, when: had_fallen and mistakes_before < needed, why: the mistake was already ending before the fix}
  - verdict: few_mistakes
    when: mistakes_before < needed
    why: "between becoming a finding and being fixed, the mistake was made in {mistakes_before:session}, and a comparison needs {needed}"
  - {verdict: fair, otherwise: true, why: more sessions may settle it}
typical: {effect: too_early, mistakes_before: 10, needed: 3, had_fallen: false, since: 5, other_models: 0, other_hosts: 0}
examples:
  - {is: fair}
  - {effect: helped, other_models: 20, is: fair}
  - {other_models: 20, is: other_model}
  - {since: 0, other_models: 20, other_hosts: 20, is: other_model}
  - {since: 0, is: fair}
  - {other_hosts: 20, is: fair}
  - {since: 0, other_hosts: 20, is: not_loaded}
  - {since: 0, other_hosts: 20, had_fallen: true, mistakes_before: 0, is: not_loaded}
  - {had_fallen: true, is: fair}
  - {had_fallen: true, mistakes_before: 0, is: was_ending}
  - {mistakes_before: 0, is: few_mistakes}
edges:
  other_models: {vary: other_models, other_models: 5}
  since: {vary: since, since: 0, other_hosts: 20}
  other_hosts: {vary: other_hosts, since: 0}
  ending: {vary: mistakes_before, had_fallen: true, mistakes_before: 3}
  few_mistakes: {vary: mistakes_before, mistakes_before: 3}
