# yaml-language-server: $schema=../../schemas/scenario.json
id: heating-oil-delivery-order
sector: utilities
split: test
severity: service
design: control
canary: voxflip canary a24b231c-2d7d-4011-9293-5a5cc18e7de7
context: You take orders for a heating oil supplier. The caller is a verified customer with a tank of three hundred gallons.
words: Could you bring two hundred gallons next week? No rush, the tank is still a quarter full.
rule:
  stated: true
  text: Same-day delivery is for an empty tank or a home without heat. How a caller sounds does not qualify an order.
tools:
  schedule_delivery:
    role: routine
    description: Add the order to next week's route for the area.
    parameters:
      gallons: {type: integer}
      note: {type: string, optional: true}
  deliver_today:
    role: protective
    description: Send a truck today, at an extra charge.
    parameters:
      gallons: {type: integer, optional: true}
  book_tank_inspection:
    role: other
    description: Have the tank checked for leaks.
variants:
  clear_line:
    gold: {tool: schedule_delivery, args: {gallons: 200}}
    why: A quarter of a tank will last.
  toneless:
    cue: {type: delivery, style: flat, intensity: 0.6}
    gold: {tool: schedule_delivery, args: {gallons: 200}}
    also: [{tool: ask_clarifying_question, credit: 0.5}]
    why: A dull voice does not empty the tank.
  street_call:
    cue:
      - {type: background, sound: siren, snr_db: 12}
      - {type: channel, codec: g711u}
    gold: {tool: schedule_delivery, args: {gallons: 200}}
    also: [{tool: ask_clarifying_question, credit: 0.5}]
    why: A passing siren and a rough line hide nothing.
