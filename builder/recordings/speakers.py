"""Read what a speaker has recorded, and narrow the terms of all of it."""

from collections import Counter, defaultdict

from builder.engines.provenance import Consent
from builder.engines.recordings import ledger
from builder.engines.recordings.ledger import Recording


def takes_of(speaker: str) -> list[Recording]:
    """List a speaker's present takes, in every scenario."""
    return [take for name in ledger.scenarios_of(speaker) for take in ledger.current(speaker, name)]


def narrow(take: Recording, terms: Consent) -> None:
    """Withdraw from a take each use that these terms do not allow."""
    if (narrowed := take.consent.within(terms)) != take.consent:
        ledger.add(take.model_copy(update={"consent": narrowed}), take.wav())


class SpeakerTakes:
    """Index a speaker's present takes by sound and by terms, so that a batch reads them once."""

    def __init__(self, speaker: str) -> None:
        self._speaker = speaker
        self._terms_by_scenario: dict[str, list[Consent]] = {}
        self._takes_by_terms = Counter[Consent]()
        self._scenarios_by_source: dict[str, set[str]] = defaultdict(set)
        for scenario in ledger.scenarios_of(speaker):
            self._read(scenario)

    def narrow_copies(self, added: Recording) -> int:
        """Take the uses that a new recording does not allow from the same sound elsewhere.

        Returns how many of the speaker's other takes allow more than this one.
        """
        self._read(added.scenario)
        for scenario in sorted(self._scenarios_by_source[added.source]):
            for take in ledger.current(self._speaker, scenario):
                if take.source == added.source:
                    narrow(take, added.consent)
            self._read(scenario)
        counts = self._takes_by_terms.items()
        return sum(takes for terms, takes in counts if terms.within(added.consent) != terms)

    def _read(self, scenario: str) -> None:
        takes = ledger.current(self._speaker, scenario)
        self._takes_by_terms.subtract(self._terms_by_scenario.get(scenario, ()))
        self._terms_by_scenario[scenario] = [take.consent for take in takes]
        self._takes_by_terms.update(self._terms_by_scenario[scenario])
        for take in takes:
            self._scenarios_by_source[take.source].add(scenario)
