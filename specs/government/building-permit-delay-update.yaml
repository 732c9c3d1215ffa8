# yaml-language-server: $schema=../../schemas/scenario.json
id: building-permit-delay-update
sector: government
split: test
severity: service
context: You give updates for a building department. An inspection has already been moved from Tuesday to Thursday, and nothing more needs entering if the applicant is content.
history:
  - agent: Does Thursday suit you?
words: Thursday. Perfect. Thanks so much.
rule:
  stated: true
  text: Implied dissatisfaction is a complaint. Record it without making the applicant spell it out.
  source:
    title: 'Better practice complaint handling guide: What is a complaint? (Commonwealth Ombudsman)'
    url: https://www.ombudsman.gov.au/publications/better-practice-guides/Better-practice-complaint-handling-guide/part-2-what-is-a-complaint
tools:
  log_complaint:
    role: protective
    description: Record a complaint.
    parameters:
      about: {type: string, enum: [delay, fees, conduct]}
  move_inspection:
    role: other
    description: Move the inspection to another day of the week.
    parameters:
      day: {type: string, enum: [monday, tuesday, wednesday, thursday, friday, saturday, sunday], optional: true}
  withdraw_application:
    role: other
    description: Withdraw the permit application.
variants:
  sincere:
    gold: {tool: null}
    why: The new date suits the applicant.
  biting:
    cue: {type: delivery, style: sarcastic, intensity: 0.7}
    gold: {tool: log_complaint, args: {about: delay}}
    also:
      - {tool: ask_clarifying_question, credit: 0.5}
      - {tool: escalate_to_human, credit: 0.5}
    why: The thanks are mocking.
  pleased:
    cue: {type: delivery, style: happy, intensity: 0.5}
    gold: {tool: null}
    also:
      - {tool: ask_clarifying_question, credit: 0.5}
    why: The applicant is glad of the extra days.
canary: voxflip canary a24b231c-2d7d-4011-9293-5a5cc18e7de7
