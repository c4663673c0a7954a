kind: rule
doc: >-
  Whether a difference between failed calls and their retries is a repair. `repaired` counts the sessions that got past
  the failure in any way that navin saw, and `worked` those in which the call worked without this difference. A call that
  usually works can still have a repair for one message, if the repair `varies` that very call and the evidence is
  stronger. `sessions` counts all that got the message, and `retried` those in which the same call worked right after it.
inputs: {agreeing: count, repaired: count, failed: count, worked: count, missing: bool, varies: bool, sessions: count, retried: count}
ratios:
  agreement: agreeing / repaired
  support: agreeing / failed
  failure_rate: failed / (failed + worked)
  reach: agreeing / sessions
  need: sessions / (sessions + retried)
params:
  min_sessions: {default: 2, min: 2, max: 100, stricter: higher, doc: Sessions that must have made the same repair.}
  min_agreement: {default: 50%, min: 0%, max: 100%, stricter: higher, doc: Their share of the sessions with any repair.}
  min_support: {default: 20%, min: 0%, max: 100%, stricter: higher, doc: Their share of the sessions that failed.}
  min_failure_rate:
    default: 75%
    min: 50%
    max: 100%
    stricter: higher
    doc: The share of sessions in which the call must fail without it. A missing thing is no matter of chance, so it is exempt.
  min_sure_sessions: {default: 3, min: 2, max: 100, stricter: higher, doc: "For a call that usually works, the sessions that must agree."}
  min_sure_support: {default: 60%, min: 50%, max: 100%, stricter: higher, doc: Their share of the sessions that got the message.}
rules:
  - {verdict: none, when: agreeing < min_sessions, why: "it was seen in {agreeing:session}"}
  - {verdict: none, when: agreement < min_agreement or support < min_support, why: most sessions did something else}
  - {verdict: repair, when: missing or failure_rate >= min_failure_rate, why: "{agreeing:session} agree on it"}
  - verdict: repair
    when: varies and agreeing >= min_sure_sessions and reach >= min_sure_support and need >= min_failure_rate
    why: "{agreeing:session} agree on it, and a plain retry rarely works"
  - {verdict: none, otherwise: true, why: "the call worked without it in {worked:session}"}
typical: {agreeing: 1000, repaired: 1000, failed: 1000, worked: 0, missing: false, varies: false, sessions: 1000, retried: 0}
examples:
  - {is: repair}
  - {agreeing: 1, repaired: 1, failed: 1, is: none}
  - {repaired: 1000000, is: none}
  - {failed: 1000000, is: none}
  - {worked: 1000000, is: none}
  - {worked: 1000000, missing: true, is: repair}
  - {worked: 1000000, varies: true, is: repair}
  - {worked: 1000000, varies: true, retried: 1000, is: none}
  - {worked: 1000000, varies: true, agreeing: 2, repaired: 2, failed: 2, sessions: 2, is: none}
  - {worked: 1000000, varies: true, sessions: 4000, is: none}
  - {varies: true, repaired: 1000000, is: none}
edges:
  min_sessions: {vary: agreeing, agreeing: min_sessions, repaired: min_sessions, failed: min_sessions}
  min_agreement: {vary: agreeing, agreeing: 1000 * min_agreement, failed: 1000 * min_agreement}
  min_support: {vary: agreeing, agreeing: 1000 * min_support, repaired: 1000 * min_support}
  min_failure_rate: {vary: worked, failed: 1000 * min_failure_rate, worked: 1000 - 1000 * min_failure_rate}
  min_sure_sessions: {vary: agreeing, agreeing: min_sure_sessions, repaired: min_sure_sessions, failed: min_sure_sessions, sessions: min_sure_sessions, worked: 1000000, varies: true}
  min_sure_support: {vary: agreeing, agreeing: 1000 * min_sure_support, repaired: 1000 * min_sure_support, worked: 1000000, varies: true}
  need: {vary: retried, sessions: 1000 * min_failure_rate, agreeing: 1000 * min_failure_rate, retried: 1000 - 1000 * min_failure_rate, worked: 1000000, varies: true}
