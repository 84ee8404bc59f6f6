import json

import pytest

from sixmax.cli import run
from sixmax_shared.cards.card import parse_cards
from sixmax_shared.cards.ranking import Category, category_of, strength
from tests.helpers.release_history import RELEASED, install

LABELS = [category.label for category in Category]


@pytest.fixture
def sixmax(home, capsys):
    def output(line):
        assert run(line.split()) == 0
        out, err = capsys.readouterr()
        assert "damaged" not in err
        return out

    install(home)
    return output


@pytest.mark.slow
@pytest.mark.parametrize(
    ("line", "file"),
    [
        ("history --json", "games.json"),
        ("history --filter biggest --json", "hands.json"),
        ("export --practice --out -", "hands.phhs"),
        ("export --practice --format pokerstars --out -", "hands.txt"),
    ],
)
def test_games_hands_and_exports_are_as_the_release_gave_them(sixmax, line, file):
    new, old = sixmax(line), (RELEASED / file).read_text("utf-8")
    if file.endswith(".json"):
        [new], [old] = json.loads(new).values(), json.loads(old).values()
        new = [{field: each[field] for field in old[0]} for each in new]
    assert new == old


@pytest.mark.parametrize("variant", ["holdem", "draw"])
def test_statistics_are_the_release_s_but_that_the_best_hand_and_categories_agree(sixmax, variant):
    old = json.loads((RELEASED / f"{variant}.json").read_text("utf-8"))["players"]
    new = json.loads(sixmax(f"stats --game {variant} --json"))["players"]
    changed = dict.fromkeys(["best_hand", "expected_categories", "site", "money", "sound"])
    changed |= {"many_tables": None}
    changed |= {"categories": None} if variant == "holdem" else {}
    assert [each | changed for each in new] == [each | changed for each in old]
    for before, after in zip(old, new, strict=True):
        assert all(after["categories"][label] >= before["categories"][label] for label in LABELS)
        assert best_category(after) == highest_counted(after)
    assert any(best_category(each) != highest_counted(each) for each in old)


def best_category(player):
    if not (best := player["best_hand"]):
        return None
    return category_of(strength(parse_cards("".join(best["cards"])))).label


def highest_counted(player):
    tables = [player["categories"], *([player["draw"]["dealt"]] if player["draw"] else [])]
    return next((label for label in LABELS[::-1] if any(table[label] for table in tables)), None)


def test_stored_figures_are_put_right_in_the_text_too(sixmax):
    folder, ivy = (sixmax(f"stats --player {name}") for name in ("folder", "ivy"))
    assert "9h 8h 7h 6h 5h" in folder
    assert "Straight flush 1 " in " ".join(folder.split())
    assert "Four of a kind, jacks" in ivy
    assert "Four of a kind 1 " in " ".join(ivy.split())


def test_its_own_export_adds_nothing(sixmax):
    [file] = json.loads(sixmax(f"import --json {RELEASED / 'hands.phhs'}"))["files"]
    assert (file["added"], file["already_there"]) == (0, 41)
