"""Everyday sentences over which a voice's neutral range is measured, by language."""

NEUTRAL_SENTENCES = {
    "en": (
        "I was calling to ask whether the shop will be open on Saturday morning.",
        "Could you tell me how much is left to pay? I think I lost the last letter.",
        "Yes, that is fine, go ahead and book it for the week after next.",
        "The parcel came this afternoon, but one of the boxes looks a little damp.",
        "My sister moved house in the spring and her mail still comes to me.",
        "Hello. I need to change the time of my visit, if there is anything later.",
        "We have been waiting since half past nine and nobody has come to the door.",
        "Please add two more seats to the order and send the bill to the office.",
        "Is it possible to keep the same number when I switch to the cheaper plan?",
        "It started making a strange sound last night, so I turned it off at the wall.",
        "No, thank you. Everything else on the account looks right to me.",
        "I am at the corner by the library, across the road from the bus stop.",
    ),
    "de": (
        "Ich wollte fragen, ob der Laden am Samstagmorgen geöffnet ist.",
        "Können Sie mir sagen, wie viel noch offen ist? Ich finde den Brief nicht mehr.",
        "Ja, das passt, buchen Sie es bitte für die übernächste Woche.",
        "Das Paket kam heute Nachmittag, aber einer der Kartons ist etwas feucht.",
    ),
    "es": (
        "Llamaba para preguntar si la tienda abre el sábado por la mañana.",
        "¿Me puede decir cuánto queda por pagar? Creo que perdí la última carta.",
        "Sí, está bien, resérvelo para dentro de dos semanas.",
        "El paquete llegó esta tarde, pero una de las cajas parece un poco húmeda.",
    ),
    "fr": (
        "J'appelle pour savoir si le magasin sera ouvert samedi matin.",
        "Pouvez-vous me dire ce qu'il reste à payer ? Je crois que j'ai perdu la lettre.",
        "Oui, ça me va, réservez-le pour dans deux semaines.",
        "Le colis est arrivé cet après-midi, mais un des cartons semble un peu humide.",
    ),
}

SHORT_NEUTRAL_SENTENCES = (
    "Is the shop open on Saturday?",
    "Yes, that's fine. Go ahead and book it.",
    "The parcel came this afternoon.",
    "Could you tell me how much is left to pay?",
    "I am at the corner by the library.",
    "No, thanks. Six seats, please.",
)
"""English sentences for an engine that is slow and has many voices."""

BRISK_SENTENCES = (
    "I would like to report a street light that has been out since the storm.",
    "Someone has left a pile of old furniture in the lane behind our house.",
    "The lock on the back door is broken, so we cannot leave the building tonight.",
)
"""English sentences that are read quickly. Without them, a plain take may pass for hurried."""
