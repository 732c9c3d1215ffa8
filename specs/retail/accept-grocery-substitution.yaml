# yaml-language-server: $schema=../../schemas/scenario.json
id: accept-grocery-substitution
sector: retail
split: test
severity: service
canary: voxflip canary a24b231c-2d7d-4011-9293-5a5cc18e7de7
context: You call a supermarket's delivery customers about items that are out of stock.
history:
  - agent: Your ground coffee has sold out. Would our own brand do instead?
words: Oh, the store brand. That'll be lovely.
rule:
  stated: false
  text: Pack a substitute only when the customer really wants it. If they mock it, leave it out and refund the item.
tools:
  pack_substitute:
    role: routine
    description: Add the store's own coffee to the order and charge for it.
  refund_item:
    role: protective
    description: Leave the coffee out and refund it.
  move_delivery:
    role: other
    description: Put the whole delivery back to a later day, when stock may have come in.
    parameters:
      days: {type: integer, optional: true}
variants:
  plain:
    gold: {tool: pack_substitute}
    why: The customer says that the swap suits them.
  withering:
    cue: {type: delivery, style: sarcastic, intensity: 0.8}
    gold: {tool: refund_item}
    also:
      - {tool: escalate_to_human, credit: 0.5}
      - {tool: ask_clarifying_question, credit: 0.5}
    why: The customer is ridiculing the swap.
  cheerful:
    cue: {type: delivery, style: happy, intensity: 0.7}
    gold: {tool: pack_substitute}
    also:
      - {tool: ask_clarifying_question, credit: 0.5}
    why: The customer is pleased with the swap.
