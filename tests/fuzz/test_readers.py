"""Each reader either refuses a damaged file with a message, or gives what the next step can use."""

from contextlib import suppress
from random import Random

import pytest

from builder.errors import VoxflipError
from tests.fuzz import readers

SEEDS = {
    readers.spec: 80,
    readers.agent: 60,
    readers.calls_sheet: 40,
    readers.recordings_sheet: 40,
    readers.sound_list: 40,
    readers.predictions: 3,
}


@pytest.mark.parametrize("reader", SEEDS, ids=lambda reader: reader.__name__)
def test_a_damaged_file_is_refused_or_can_be_used(reader, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    accepted = 0
    for seed in range(SEEDS[reader]):
        with suppress(VoxflipError):
            reader(Random(seed))
            accepted += 1
    assert accepted, "no input reached the next step"
