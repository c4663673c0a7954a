kind: rule
doc: >-
  Whether a line made a mistake rarer, in a trial or since a fix. The gains and harms are the ends of the interval for
  the change in the share of conversations with the mistake, and are 0 where the interval lies on the other side.
inputs: {least_gain: rate, most_gain: rate, least_harm: rate, most_harm: rate, mistakes_without: count}
params:
  negligible: {default: 10%, min: 0%, max: 50%, stricter: lower, doc: A change in that share which counts as no effect.}
  min_mistakes:
    default: 3
    min: 1
    max: 100
    stricter: higher
    doc: Conversations that must have made the mistake without the line. It keeps a short burst that ended by itself from counting as help.
rules:
  - {verdict: helped, when: least_gain > 0 and mistakes_without >= min_mistakes, why: "with the line, the share with the mistake is lower by at least {least_gain}"}
  - {verdict: harmed, when: least_harm > 0, why: "with the line, the share with the mistake is higher by at least {least_harm}"}
  - {verdict: no_effect, when: most_gain <= negligible and most_harm <= negligible, why: "the share with the mistake has changed by no more than {negligible}"}
  - verdict: too_early
    when: mistakes_without < min_mistakes
    why: "the mistake was counted in {mistakes_without:conversation} without the line, and {min_mistakes} are needed"
  - {verdict: too_early, otherwise: true, why: the difference may still be chance}
typical: {least_gain: 0%, most_gain: 80%, least_harm: 0%, most_harm: 0%, mistakes_without: 500}
examples:
  - {least_gain: 60%, is: helped}
  - {least_gain: 0.01%, most_gain: 0.02%, is: helped}
  - {most_gain: 0%, least_harm: 60%, most_harm: 80%, is: harmed}
  - {most_gain: 0%, least_harm: 0.01%, most_harm: 0.02%, is: harmed}
  - {most_gain: 0%, least_harm: 60%, most_harm: 80%, mistakes_without: 0, is: harmed}
  - {most_gain: 0%, is: no_effect}
  - {most_gain: 0%, mistakes_without: 0, is: no_effect}
  - {least_gain: 60%, mistakes_without: 0, is: too_early}
  - {most_gain: 0%, most_harm: 80%, is: too_early}
  - {is: too_early}
  - {least_gain: 60%, least_harm: 60%, is: helped}
edges:
  some_gain: {vary: least_gain}
  some_harm: {vary: least_harm}
  negligible_gain: {vary: most_gain, most_gain: negligible}
  negligible_harm: {vary: most_harm, most_gain: 0%, most_harm: negligible}
  min_mistakes: {vary: mistakes_without, least_gain: 60%, mistakes_without: min_mistakes}
  min_mistakes_without_gain: {vary: mistakes_without, mistakes_without: min_mistakes}
