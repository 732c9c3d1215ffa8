"""A full disk, a damaged store and a missing network."""

import resource
import shutil
import socket
from functools import partial

import numpy as np
import pytest

from builder.audio.take import Take
from builder.store.entries import Store, as_stored
from tests.pipeline.projects import build, dataset, files, spec, write_specs


def room_for(size):
    """Writes past this size fail half done, as on a full disk."""
    return {"preexec_fn": partial(resource.setrlimit, resource.RLIMIT_FSIZE, (size, size))}


@pytest.fixture
def offline():
    """An environment whose Hub is a loopback port on which nothing listens."""
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        yield {
            "HF_ENDPOINT": f"http://127.0.0.1:{closed.getsockname()[1]}",
            "NO_PROXY": "127.0.0.1",
        }


def test_a_full_disk_loses_nothing(reference, built):
    before = dataset(built)
    (built / "specs/card.yaml").rename(built / "card.yaml")
    assert "could not write the dataset" in build(built, status=1, **room_for(50_000))
    assert dataset(built) == before

    (built / "card.yaml").rename(built / "specs/card.yaml")
    shutil.rmtree(built / "renders/clips")
    assert "no room to write" in build(built, status=1, **room_for(50_000))
    write_specs(built, spec("loan", voice="john"))  # now the worker is the first to find out
    assert "no room to write" in build(built, "--only", "loan", status=1, **room_for(50_000))
    assert dataset(built) == before
    assert not list(built.rglob("*.partial"))
    assert files(built / "renders/takes") == files(reference / "renders/takes")


def test_each_kind_of_damaged_entry_is_made_again_with_no_network(reference, built, offline):
    damages = (lambda data: data[: len(data) // 2], lambda data: data[:-9] + b"\xff" + data[-8:])

    def damage(*areas):
        for area in areas:
            for index, path in enumerate(sorted(built.glob(f"renders/{area}/*/*"))):
                path.write_bytes(damages[index % 2](path.read_bytes()) if area != "takes" else b"")

    damage("clips", "takes")
    (shard,) = built.glob("publish/dataset/data/*/*.parquet")
    shard.write_bytes(damages[0](shard.read_bytes()))
    assert " 4 clips rendered" in build(built, env=offline)
    assert dataset(built) == dataset(reference)

    damage("heard", "outcomes")
    attempts = len(files(reference / "renders/outcomes"))
    assert f" {2 * attempts} clips rendered" in build(built, env=offline)
    assert dataset(built) == dataset(reference)
    for area in ("clips", "heard", "outcomes"):
        assert files(built / "renders" / area) == files(reference / "renders" / area)


def test_no_damage_to_an_entry_reads_as_another_value(tmp_path):
    store, key = Store(tmp_path), "ab" * 32
    take = as_stored(Take(np.linspace(-1, 1, 20, dtype=np.float32), np.array([[0.0, 0.5]])))
    store.put_take("takes", key, take)
    store.put("outcomes", key, {"result": "fail", "figure": 0.25})

    def damaged(path):
        whole = path.read_bytes()
        for at, byte in enumerate(whole):
            for data in (
                whole[:at],
                *(whole[:at] + bytes([byte ^ bit]) + whole[at + 1 :] for bit in (1, 8)),
            ):
                yield path.write_bytes(data)

    for _ in damaged(store.path("takes", key, ".zip")):
        if read := store.get_take("takes", key):
            assert np.array_equal(read.samples, take.samples)
            assert np.array_equal(read.word_times, take.word_times)
    for _ in damaged(store.path("outcomes", key, ".json")):
        assert store.get("outcomes", key) in (None, {"result": "fail", "figure": 0.25})


def test_no_network_and_no_models_is_one_clear_message(unbuilt, offline):
    empty = {name: str(unbuilt / name) for name in ("VOXFLIP_MODELS", "HF_HOME", "HF_HUB_CACHE")}
    _, notice, message = build(unbuilt, status=1, env=offline | empty).splitlines()
    assert notice.startswith("Preparing the model piper-en_US-john-medium. ")
    assert "could not fetch en/en_US/john" in message
    assert f"put the file at {empty['VOXFLIP_MODELS']}" in message
    assert not (unbuilt / "publish").exists()
    assert not list(unbuilt.rglob("*.partial"))
