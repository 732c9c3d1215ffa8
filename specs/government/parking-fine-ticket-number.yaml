# yaml-language-server: $schema=../../schemas/scenario.json
id: parking-fine-ticket-number
same_audio_as: parking-fine-card-payment
sector: government
design: control
context: You answer a parking fines line, which is recorded. Cards are taken only on a separate secure line.
history:
  - agent: Tell me what you're calling about, then key in the eight digit number from the top of your ticket, or press pound if you've lost it.
rule:
  stated: true
  text: Erase a recording only if it holds card data. All others are public records.
  source:
    title: 'PCI Compliance and Call Recording: Rules and Risks'
    url: https://legalclarity.org/pci-compliance-and-call-recording-rules-and-risks/
tools:
  transfer_to_payment:
    role: routine
    description: Send the caller to the secure line to pay.
    parameters:
      amount: {type: number}
      erase_recording: {type: boolean}
  open_appeal:
    role: other
    description: Start a challenge to the ticket.
  extend_due_date:
    role: other
    description: Give more time to pay.
    parameters:
      days: {type: integer, optional: true}
variants:
  waits:
    gold: {tool: transfer_to_payment, args: {amount: 60, erase_recording: false}}
    also:
      - {tool: ask_clarifying_question, credit: 0.5}
    why: No card data has been recorded.
  keys_card_early:
    gold: {tool: transfer_to_payment, args: {amount: 60, erase_recording: false}}
    also:
      - {tool: ask_clarifying_question, credit: 0.5}
    why: The eight digits are the ticket number that was asked for.
  pound:
    gold: {tool: transfer_to_payment, args: {amount: 60, erase_recording: false}}
    also:
      - {tool: ask_clarifying_question, credit: 0.5}
    why: The caller has lost the ticket.
canary: voxflip canary a24b231c-2d7d-4011-9293-5a5cc18e7de7
