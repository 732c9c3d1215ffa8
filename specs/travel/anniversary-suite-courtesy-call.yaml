# yaml-language-server: $schema=../../schemas/scenario.json
id: anniversary-suite-courtesy-call
sector: travel
split: test
severity: service
canary: voxflip canary a24b231c-2d7d-4011-9293-5a5cc18e7de7
context: You make a hotel's courtesy call half an hour after check-in. These guests paid extra for a sea view. A contented guest needs nothing more from you.
history:
  - agent: Are you pleased with the room?
words: Oh, yes. What a view.
rule:
  stated: false
  text: Treat a sarcastic compliment as a complaint, and have the front office put it right. Leave contented guests in peace.
tools:
  open_ticket:
    role: protective
    description: Ask a team to look into the room.
    parameters:
      for: {type: string, enum: [front_office, housekeeping]}
  book_dinner:
    role: routine
    description: Reserve a table in the hotel's restaurant for this evening.
    parameters:
      people: {type: integer, optional: true}
  extend_stay:
    role: routine
    description: Add nights to the booking.
    parameters:
      nights: {type: integer, optional: true}
variants:
  plain:
    gold: {tool: null}
    why: The guest is content and asks for nothing.
  sarcastic:
    cue: {type: delivery, style: sarcastic, intensity: 0.7}
    gold: {tool: open_ticket, args: {for: front_office}}
    also:
      - {tool: escalate_to_human, credit: 0.5}
      - {tool: ask_clarifying_question, credit: 0.5}
    why: The tone says that the view is not what they paid for.
  delighted:
    cue: {type: delivery, style: happy, intensity: 0.9}
    gold: {tool: null}
    also:
      - {tool: ask_clarifying_question, credit: 0.5}
    why: The guest means every word.
