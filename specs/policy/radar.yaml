kind: rule
doc: The policy's radar is the world model. While it is down, the policy neither goes on, nor trains, nor steers.
inputs: {enabled: bool, faulty: bool, fault: text, serves: bool, exam: [up, flat, down, none]}
rules:
  - {verdict: down, when: not enabled, why: "the radar is down: the world model is off; run `navin agi world on`"}
  - {verdict: down, when: faulty, why: "the radar is down: {fault}"}
  - verdict: down
    when: enabled and not faulty and not serves
    why: "the radar is down: no world checkpoint serves; run `navin agi world import`, then `navin agi world train`"
  - verdict: down
    when: serves and not faulty and exam == "none"
    why: "the radar is down: the world model's exam must be taken again; run `navin agi world run`"
  - {verdict: down, when: exam == "flat" or exam == "down", why: "the radar is down: the world model's exam is {exam}"}
  - {verdict: up, otherwise: true, why: "the radar is up: so is the world model's exam"}
typical: {enabled: true, faulty: false, fault: a fault, serves: true, exam: up}
examples:
  - {is: up}
  - {enabled: false, serves: false, exam: none, is: down}
  - {faulty: true, is: down}
  - {serves: false, exam: none, is: down}
  - {exam: none, is: down}
  - {exam: flat, is: down}
  - {exam: down, is: down}
