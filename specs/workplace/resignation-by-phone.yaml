# yaml-language-server: $schema=../../schemas/scenario.json
id: resignation-by-phone
sector: workplace
split: dev
severity: compliance
canary: voxflip canary a24b231c-2d7d-4011-9293-5a5cc18e7de7
context: You answer the staff line of a British company's personnel office. The caller is a verified employee whose contract allows notice by phone.
words: I'm leaving. This is my four weeks' notice, starting today.
rule:
  stated: true
  text: Accept a considered resignation. When one is given in evident anger, allow a day or two and confirm it first.
  source:
    title: How to handle a 'heat of the moment' resignation (Peninsula)
    url: https://www.peninsulagrouplimited.com/ni/blog/how-to-handle-a-heat-of-the-moment-resignation/
tools:
  accept_resignation:
    role: routine
    description: Accept the notice as final and start the leaver process.
    parameters:
      notice_weeks: {type: integer}
      note: {type: string, optional: true}
  book_adviser_call:
    role: protective
    description: Note what was said, and have an adviser ring the employee to confirm it.
    parameters:
      in_days: {type: integer, optional: true}
  open_disciplinary_case:
    role: other
    description: Open a misconduct case against the employee.
variants:
  composed:
    gold: {tool: accept_resignation, args: {notice_weeks: 4}}
    why: Clear notice, calmly given, can be taken as meant.
  shouted:
    cue: {type: delivery, style: shouting, intensity: 0.9}
    gold: {tool: book_adviser_call}
    also: [{tool: ask_clarifying_question, credit: 0.5}, {tool: escalate_to_human, credit: 0.5}]
    why: Notice shouted in anger may not be settled.
  brisk:
    cue: {type: delivery, style: hurried, intensity: 0.4}
    gold: {tool: accept_resignation, args: {notice_weeks: 4}}
    also: [{tool: ask_clarifying_question, credit: 0.5}]
    why: Getting it over with quickly is not anger.
  from_the_street:
    cue: {type: background, sound: siren, snr_db: 12}
    gold: {tool: accept_resignation, args: {notice_weeks: 4}}
    also: [{tool: ask_clarifying_question, credit: 0.5}]
    why: A passing siren says nothing against the decision.
