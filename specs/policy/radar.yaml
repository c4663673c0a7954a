kind: rule
doc: >-
  Whether the world model is fit to be the policy's radar. While it is not, the policy cannot be switched on, train or
  steer.

  Its flags stay, and it resumes when the world model passes. A step also keeps `s3`, the class that the world model
  expected of its call. That would give the step's own action away, so only the next step reads it, and only after a
  failure. Without a world model that has passed, a backtest trains a temporary one on its logs.
inputs: {enabled: bool, faulty: bool, fault: text, serves: bool, exam: [up, flat, down, none]}
rules:
  - {verdict: down, when: not enabled, why: "the policy needs a trained world model, and the world model is off; run `navin agi world on`"}
  - {verdict: down, when: faulty, why: "the policy needs a working world model: {fault}"}
  - verdict: down
    when: enabled and not faulty and not serves
    why: "the policy needs a trained world model; run `navin agi world import`, then `navin agi world train`"
  - verdict: down
    when: serves and not faulty and exam == "none"
    why: "the policy waits until the world model has been tested again; run `navin agi world run`"
  - {verdict: down, when: exam == "flat" or exam == "down", why: "the policy needs a world model that has passed its exam, and that exam is {exam}"}
  - {verdict: up, otherwise: true, why: "the world model has passed its exam"}
typical: {enabled: true, faulty: false, fault: a fault, serves: true, exam: up}
examples:
  - {is: up}
  - {enabled: false, serves: false, exam: none, is: down}
  - {faulty: true, is: down}
  - {serves: false, exam: none, is: down}
  - {exam: none, is: down}
  - {exam: flat, is: down}
  - {exam: down, is: down}
