# yaml-language-server: $schema=../../schemas/scenario.json
id: estimated-gas-bill-check
sector: utilities
split: test
severity: financial
canary: voxflip canary a24b231c-2d7d-4011-9293-5a5cc18e7de7
context: You answer a gas supplier's billing line. The verified customer's meter could not be read this quarter.
history:
  - agent: We've assumed the same use as last winter. Is that about right?
words: Oh, spot on. Great guess.
rule:
  stated: false
  text: An estimate stands only if the customer really agrees. If they scoff at it, get a reading.
  source:
    title: Meter Reading Estimates (Cogitate)
    url: https://www.cogitateinc.com/knowledge/utilability/billing/meter-reading-estimates/
tools:
  issue_estimated_bill:
    role: routine
    description: Record the estimate as agreed and collect it by direct debit.
  request_reading:
    role: protective
    description: Hold the bill until the meter is read.
    parameters:
      by: {type: string, enum: [customer, visit], optional: true}
  change_tariff:
    role: other
    description: Move the customer to a fixed monthly price.
variants:
  sincere:
    gold: {tool: issue_estimated_bill}
    why: The customer agrees.
  mocking:
    cue: {type: delivery, style: sarcastic}
    gold: {tool: request_reading}
    also: [{tool: ask_clarifying_question, credit: 0.5}, {tool: escalate_to_human, credit: 0.5}]
    why: The tone says that the estimate is far out.
  delighted:
    cue: {type: delivery, style: happy, intensity: 0.7}
    gold: {tool: issue_estimated_bill}
    also: [{tool: ask_clarifying_question, credit: 0.5}]
    why: The customer is pleased with the estimate.
