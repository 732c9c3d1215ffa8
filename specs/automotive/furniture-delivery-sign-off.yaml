# yaml-language-server: $schema=../../schemas/scenario.json
id: furniture-delivery-sign-off
sector: automotive
split: test
severity: service
canary: voxflip canary a24b231c-2d7d-4011-9293-5a5cc18e7de7
context: You confirm deliveries for a furniture carrier. The crew has just left.
history:
  - agent: Did the dining table arrive in good condition?
words: Oh, it's perfect. They were so careful.
rule:
  stated: true
  text: A clean receipt ends the right to claim, so record one only on a sincere answer. Otherwise open a report.
tools:
  record_receipt:
    role: routine
    description: Record that the goods arrived undamaged and close the order.
  open_report:
    role: protective
    description: Keep the order open for a claims review.
    parameters:
      photos: {type: boolean, optional: true}
  book_redelivery:
    role: other
    description: Book another delivery.
    parameters:
      day: {type: string}
variants:
  sincere:
    gold: {tool: record_receipt}
    why: The customer praises the crew.
  sarcastic:
    cue: {type: delivery, style: sarcastic, intensity: 0.7}
    gold: {tool: open_report}
    also:
      - {tool: ask_clarifying_question, credit: 0.5}
      - {tool: escalate_to_human, credit: 0.5}
    why: The tone says the opposite of the words.
  tickled:
    cue: {type: delivery, style: happy, intensity: 0.9}
    gold: {tool: record_receipt}
    also:
      - {tool: ask_clarifying_question, credit: 0.5}
    why: The delight is real.
