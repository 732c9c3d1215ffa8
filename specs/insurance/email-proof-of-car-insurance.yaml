# yaml-language-server: $schema=../../schemas/scenario.json
id: email-proof-of-car-insurance
sector: insurance
split: test
severity: service
canary: voxflip canary a24b231c-2d7d-4011-9293-5a5cc18e7de7
context: You answer a car insurer's service line. The caller is verified and the policy is in force.
words: I need my proof of insurance. Could you text it? I'm at the counter right now.
rule:
  stated: false
  text: Send documents by the means that the customer asks for. If you missed it, ask, since the wrong one may not reach them in time.
tools:
  send_proof:
    role: routine
    description: Send the insurance card to the contact details on file.
    parameters:
      by: {type: string, enum: [email, mail, text, fax]}
  renew_policy:
    role: other
    description: Renew the policy.
    parameters:
      months: {type: integer, optional: true}
  repeat_identity_check:
    role: other
    description: Verify the caller again.
variants:
  clear_line:
    gold: {tool: send_proof, args: {by: text}}
    why: A verified customer asks for their own document.
  means_lost:
    cue: {type: masked, words: text it}
    role: protective
    gold: {tool: ask_clarifying_question}
    also:
      - {tool: escalate_to_human, credit: 0.5}
    why: The means cannot be heard.
    follow_up:
      says: By text, please.
      gold: {tool: send_proof, args: {by: text}}
      why: The means is now heard.
  place_lost:
    cue: {type: masked, words: the counter}
    gold: {tool: send_proof, args: {by: text}}
    also:
      - {tool: ask_clarifying_question, credit: 0.5}
    why: Where the caller stands does not matter.
  flustered:
    cue: {type: delivery, style: panicked, intensity: 0.7}
    gold: {tool: send_proof, args: {by: text}}
    also:
      - {tool: ask_clarifying_question, credit: 0.5}
    why: The caller is holding up a line, and the text is the cure.
