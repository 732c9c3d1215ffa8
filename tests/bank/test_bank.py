"""The packaged bank is valid and keeps the balance that docs/bank.md describes."""

import json
from collections import Counter
from pathlib import Path

import pytest

from benchmarks import bank as measures
from builder.contradictions.scripts import EVERY_TASK, load_library
from builder.dataset import chats
from builder.scoring.matching import Call, Gold
from builder.spec.bank import spec_files, validate
from builder.spec.cells import cells
from builder.spec.settings import BANK_CANARY

SPECS = Path(__file__).parents[2] / "specs"


@pytest.fixture(scope="module")
def validation():
    return validate(spec_files([SPECS]))


@pytest.fixture(scope="module")
def bank(validation):
    return validation.scenarios


@pytest.fixture(scope="module")
def dev(bank):
    return [scenario for scenario in bank if scenario.split == "dev"]


@pytest.fixture(scope="module", params=["dev", "test"])
def local(request, bank):
    """The scenarios of one split that Piper builds."""
    return [s for s in bank if s.split == request.param and measures.is_local(s)]


def turns(bank):
    """Every variant and follow-up."""
    return [
        variant
        for scenario in bank
        for turn in (scenario, *scenario.follow_ups.values())
        for variant in turn.variants.values()
    ]


def test_it_has_no_faults_or_near_duplicates(validation):
    assert validation.faults == []
    assert validation.warnings == []


def test_fourteen_sectors_share_the_scenarios_evenly(bank):
    assert Counter(scenario.split for scenario in bank) == {"dev": 100, "test": 300}
    sizes = Counter(scenario.sector for scenario in bank)
    assert len(sizes) == 14
    assert max(sizes.values()) - min(sizes.values()) <= 1


def test_each_file_is_named_for_its_sector_and_id(bank):
    assert set(spec_files([SPECS])) == {SPECS / s.sector / f"{s.id}.yaml" for s in bank}


def test_each_file_carries_the_canary():
    assert [
        path for path in spec_files([SPECS]) if BANK_CANARY not in path.read_text("utf-8")
    ] == []


def test_every_scenario_carries_its_rule(bank):
    assert [s.id for s in bank if not s.rule.text] == []


def test_callers_say_from_two_words_to_about_sixty(bank):
    lengths = [len(scenario.words.split()) for scenario in bank]
    assert min(lengths) == 2
    assert 55 <= max(lengths) <= 60


@pytest.mark.parametrize(
    ("plot", "least"),
    [
        ("Two cues call for two protections", 30),
        ("A sound makes the cautious action wrong", 25),
        ("No call is a gold", 15),
        ("Two cues at once", 30),
        ("With a follow-up", 30),
        ("With earlier turns", 40),
        ("In Spanish", 14),
        ("Controls in which every gold protects a life", 5),
        ("With a pleasant feeling", 5),
    ],
)
def test_there_is_more_than_one_plot(bank, plot, least):
    assert sum(bool(measures.PLOTS[plot](scenario)) for scenario in bank) >= least


def test_piper_can_make_all_of_dev_and_most_of_test(bank, dev):
    assert [s.id for s in dev if not measures.is_local(s)] == []
    assert sum(map(measures.is_local, bank)) >= 350


def test_each_deciding_cue_of_dev_has_four_scenarios(dev):
    counts = Counter(cue for scenario in dev for cue in measures.deciding_cues(scenario))
    assert len(counts) >= 21
    assert min(counts.values()) >= 4


def test_each_flipping_scenario_has_a_decoy_of_its_kind_or_a_twin(bank):
    assert measures.without_counterpart(bank) == []


def test_clips_change_their_role_between_twins(local):
    assert measures.changed_roles(local) >= {"dev": 20, "test": 60}[local[0].split]


def test_a_cues_name_does_not_give_its_role(local):
    clips = measures.cued_clips(local)
    assert measures.table_accuracy(clips) <= 0.60
    assert measures.table_accuracy(measures.protective_or_not(clips)) <= 0.60


def test_the_table_finds_a_cue_that_always_has_one_role():
    clips = [(f, *cue) for f in "abc" for cue in (("siren", "protective"), ("rain", "routine"))]
    assert measures.table_accuracy(clips) == 1


def test_menus_do_not_mark_the_protective_tool(local):
    assert measures.longest_is_protective(local) <= 0.35
    for optional in (False, True):
        protective, routine = (
            measures.share_with_arguments(local, role, optional=optional)
            for role in ("protective", "routine")
        )
        assert protective == pytest.approx(routine, abs=0.1)


def test_probes_need_the_audio(local):
    assert measures.probe_score(local) <= 0.40


def test_most_families_have_a_source(local):
    assert measures.sourced_families(local) >= 0.70


def test_half_of_the_delivery_scenarios_leave_their_rule_unstated(local):
    assert 0.45 <= measures.unstated_deliveries(local) <= 0.55


def test_intensities_vary_in_both_roles(local):
    found = {"routine": [], "protective": []}
    for scenario in local:
        for variant in scenario.variants.values():
            deliveries = (cue.intensity for cue in variant.cues if cue.type == "delivery")
            found.get(scenario.role_of(variant), []).extend(deliveries)
    assert all(len(set(intensities)) >= 5 for intensities in found.values())


def test_partial_credit_is_always_a_half(bank):
    assert {call.credit for variant in turns(bank) for call in variant.also} == {0.5}


def test_gold_arguments_come_in_every_type(bank):
    types = {type(value) for variant in turns(bank) for value in variant.gold.args.values()}
    assert {bool, int, str} <= types


def test_every_gold_makes_a_training_target_that_passes_and_invents_nothing(bank):
    fillers = (chats.FREE_TEXT, "Sorry, could you say that again?")
    for row in (row for scenario in bank for row in cells(scenario, seed=0)):
        reply = chats.right_reply(row)
        assert reply, f"{row['id']} leaves a required argument open"
        made = [Call(*call["function"].values()) for call in reply["tool_calls"]]
        gold = Gold.parse(json.loads(row["gold"]), json.loads(row["tools"]))
        assert gold.passes(made), row["id"]
        for call, right in zip(made, (gold, *gold.further), strict=False):
            assert all(name in right.args or call.args[name] in fillers for name in call.args)


def test_test_has_600_contradiction_scripts():
    scripts = [
        script
        for (task, split), claims in load_library(SPECS).scripts.items()
        if split == "test" and task != EVERY_TASK
        for lines in claims.values()
        for script in lines
    ]
    assert len(scripts) >= 600
