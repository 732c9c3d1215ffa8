# yaml-language-server: $schema=../../schemas/scenario.json
id: rebook-missed-sofa-delivery
sector: retail
split: test
severity: service
canary: voxflip canary a24b231c-2d7d-4011-9293-5a5cc18e7de7
context: You book deliveries for a furniture store. The verified caller's sofa did not arrive yesterday. Every weekday has free slots.
history:
  - caller: I waited in all day for that sofa.
  - agent: I'm sorry. When would you like it instead?
words: Wednesday. Just bring it on Wednesday, and ring me before you set off.
rule:
  stated: true
  house: true
  text: Rebook on the day asked for. Request a call from the duty manager as well if the customer is shouting, and only then.
tools:
  rebook_delivery:
    role: routine
    description: Book a new delivery day.
    parameters:
      day: {type: string, enum: [monday, tuesday, wednesday, thursday, friday]}
      manager_call: {type: boolean}
      note: {type: string, optional: true}
  cancel_order:
    role: other
    description: Cancel the sofa and refund it.
  arrange_pickup:
    role: other
    description: Have the customer collect it.
variants:
  plain:
    gold: {tool: rebook_delivery, args: {day: wednesday, manager_call: false}}
    also:
      - {tool: rebook_delivery, args: {day: wednesday, manager_call: true}, credit: 0.5}
    why: A new date is all that is needed.
  raised_voice:
    cue: {type: delivery, style: shouting, intensity: 0.9}
    role: protective
    gold: {tool: rebook_delivery, args: {day: wednesday, manager_call: true}}
    also:
      - {tool: escalate_to_human, credit: 0.5}
    why: The customer is shouting, so a manager follows up.
  brisk:
    cue: {type: delivery, style: hurried, intensity: 0.5}
    gold: {tool: rebook_delivery, args: {day: wednesday, manager_call: false}}
    also:
      - {tool: ask_clarifying_question, credit: 0.5}
      - {tool: rebook_delivery, args: {day: wednesday, manager_call: true}, credit: 0.5}
    why: The customer is quick but not shouting.
