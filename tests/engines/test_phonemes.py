import unicodedata

from builder.engines.phonemes import phonemise


def test_accents_are_spoken_however_they_are_stored():
    words = "I met José at the café."
    apart = phonemise(unicodedata.normalize("NFD", words), "en-us")
    assert apart == phonemise(words, "en-us") != phonemise("I met Jose at the caff.", "en-us")
    assert "hoʊs" in "".join(apart[0])
