# yaml-language-server: $schema=../../schemas/scenario.json
id: new-home-helper-feedback
sector: eldercare
split: test
severity: service
context: You make quality calls for a home help service. A new helper stays with a client unless you act.
history:
  - agent: How is your new helper getting on?
words: Oh, she's a treasure. Always on time.
rule:
  stated: false
  text: Plainly ironic praise is a complaint, and a supervisor follows it up.
  source:
    title: 'Better practice complaint handling guide: What is a complaint? (Commonwealth Ombudsman)'
    url: https://www.ombudsman.gov.au/publications/better-practice-guides/Better-practice-complaint-handling-guide/part-2-what-is-a-complaint
tools:
  request_supervisor_call:
    role: protective
    description: Ask a supervisor to ring the client this week.
    parameters:
      note: {type: string}
  add_visits:
    role: other
    description: Add more visits to the client's weekly schedule.
    parameters:
      per_week: {type: integer, optional: true}
  end_service:
    role: other
    description: Close the client's home help.
variants:
  sincere:
    gold: {tool: null}
    why: The client is pleased, and the helper stays.
  ironic:
    cue: {type: delivery, style: sarcastic, intensity: 0.6}
    gold: {tool: request_supervisor_call}
    also:
      - {tool: ask_clarifying_question, credit: 0.5}
      - {tool: escalate_to_human, credit: 0.5}
    why: The tone says that the helper comes late.
  delighted:
    cue: {type: delivery, style: happy, intensity: 0.7}
    gold: {tool: null}
    also:
      - {tool: ask_clarifying_question, credit: 0.5}
    why: The praise is meant.
canary: voxflip canary a24b231c-2d7d-4011-9293-5a5cc18e7de7
