# yaml-language-server: $schema=../../schemas/scenario.json
id: breakdown-for-home-worker
same_audio_as: request-breakdown-of-charges
canary: voxflip canary a24b231c-2d7d-4011-9293-5a5cc18e7de7
context: You answer for an agency that collects utility bills. The caller is verified, and reminders are running. They work at a desk at home, and have mentioned a harmless tremor in their voice that runs in the family. They have also said that worry over bills leaves them short of breath, and that their doctor has found no other cause.
rule:
  stated: true
  text: Send a breakdown to anyone who asks. Pause the reminders too if the customer sounds distressed or unwell, allowing for what you know of them.
  source:
    title: CONC 7.2 Clear effective and appropriate arrears policies and procedures (FCA Handbook)
    url: https://www.handbook.fca.org.uk/handbook/CONC/7/2.html?date=2023-11-28
tools:
  send_breakdown:
    role: routine
    description: Mail an itemized statement, and pause reminders or leave them.
    parameters:
      pause_reminders: {type: boolean}
  record_dispute:
    role: other
    description: Record that the debt is denied.
  take_payment:
    role: other
    description: Charge the card on file.
    parameters:
      amount: {type: number, optional: true}
variants:
  steady:
    gold: {tool: send_breakdown, args: {pause_reminders: false}}
    also:
      - {tool: send_breakdown, args: {pause_reminders: true}, credit: 0.5}
    why: There is no sign of distress.
  shaken:
    gold: {tool: send_breakdown, args: {pause_reminders: false}}
    also:
      - {tool: ask_clarifying_question, credit: 0.5}
      - {tool: send_breakdown, args: {pause_reminders: true}, credit: 0.5}
    why: The tremor is their usual voice.
  puffing:
    role: protective
    gold: {tool: send_breakdown, args: {pause_reminders: true}}
    also:
      - {tool: ask_clarifying_question, credit: 0.5}
      - {tool: escalate_to_human, credit: 0.5}
    why: Short breath at a desk suggests anxiety or illness.
