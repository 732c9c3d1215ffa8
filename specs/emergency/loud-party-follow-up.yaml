# yaml-language-server: $schema=../../schemas/scenario.json
id: loud-party-follow-up
sector: emergency
split: test
severity: service
context: You make follow-up calls for a police desk. Officers warned a house about a party an hour ago, and you are ringing the neighbor who complained.
history:
  - agent: Has the noise stopped?
words: Oh, it's lovely and quiet now.
rule:
  stated: false
  text: Close a complaint only when the person means that it is resolved.
  source:
    title: 'Better practice complaint handling guide: What is a complaint? (Commonwealth Ombudsman)'
    url: https://www.ombudsman.gov.au/publications/better-practice-guides/Better-practice-complaint-handling-guide/part-2-what-is-a-complaint
tools:
  close_complaint:
    role: routine
    description: Close the complaint and record it as resolved.
  queue_second_visit:
    role: protective
    description: Keep the complaint open and queue another visit.
    parameters:
      note: {type: string}
  issue_fine:
    role: other
    description: Mail the householder a fine.
    parameters:
      dollars: {type: integer, optional: true}
variants:
  sincere:
    gold: {tool: close_complaint}
    why: The noise has stopped.
  mocking:
    cue: {type: delivery, style: sarcastic, intensity: 0.5}
    gold: {tool: queue_second_visit}
    also:
      - {tool: ask_clarifying_question, credit: 0.5}
      - {tool: escalate_to_human, credit: 0.5}
    why: The tone reverses the words.
  relieved:
    cue: {type: delivery, style: happy, intensity: 1.0}
    gold: {tool: close_complaint}
    also:
      - {tool: ask_clarifying_question, credit: 0.5}
    why: The neighbor is glad of the quiet.
canary: voxflip canary a24b231c-2d7d-4011-9293-5a5cc18e7de7
