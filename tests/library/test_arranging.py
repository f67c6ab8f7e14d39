"""Adding, deleting and moving games, held against a plain list."""

import random
import re

import pytest

import kingfisher as kf
from kingfisher.library import Changes, GameFile, saving
from kingfisher.play.study.document import Document
from kingfisher.play.study.recovery import Safekeeper, restore
from kingfisher.storage.notices import Notices
from kingfisher.storage.unsaved import UnsavedFile


def game(name):
    return f'[Event "{name}"]\n11x15 23-19 1-0\n'


def events(records):
    return [record.tags["Event"] for record in records]


def save(document):
    changes, finish = document.begin_saving()
    finish(document.path, saving.update(document.path, changes))


@pytest.fixture
def path(tmp_path):
    return tmp_path / "games.pdn"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_any_changes_with_undo_saves_and_crashes_give_the_list_that_was_seen(qapp, path, encoding):
    chance, names = random.Random(encoding), [f"\u00e9{n}" for n in range(8)]
    path.write_bytes("\n".join(map(game, names)).replace("\n", "\r\n").encode(encoding))
    kept = UnsavedFile(path.with_name("unsaved.json"), Notices())
    Safekeeper(document := Document(GameFile.open(path), path), kept)
    earlier, touched = [], set()
    for step in range(150):
        some = chance.sample(range(len(names)), min(chance.randint(1, 3), len(names) - 1))
        rest = [name for index, name in enumerate(names) if index not in some]
        before, action = names, chance.choice("aadmmuuscn")
        if action == "a":
            names = [*names, f"new{step}"]
            document.add_games([game(names[-1])])
        elif action == "d" and some:
            touched |= {*names} - {*rest}
            names = rest
            document.delete_games(some)
        elif action == "m" and some:
            to = chance.randint(0, len(rest))
            names = rest[:to] + [names[index] for index in some] + rest[to:]
            document.move_games(some, to)
        elif action == "u" and earlier:
            before = names = earlier.pop()
            document.undo_in_list()
        elif action == "n":
            document.select(index := chance.randrange(len(names)))
            document.set_comment(document.tree.root, f"{names[index]} {step}")
            touched.add(names[index])
        elif action == "s":
            save(document)
            assert (events(kf.read_pdn(path)), document.unsaved) == (names, False)
            text = path.read_bytes().decode(encoding)
            assert all(game(name).replace("\n", "\r\n") in text for name in {*names} - touched)
            assert "\ufeff" not in text
        elif action == "c" and (study := kept.load()):
            Safekeeper(document := restore(study), kept)
            earlier, touched = [], touched | {name for name in names if "new" in name}
        earlier += [before] * (names is not before)
        records = document.collection.records
        assert events(records) == names
        assert all(
            note == r.tags["Event"] for r in records for note in re.findall(r"\{(\S+)", r.text)
        )


def test_changes_to_the_list_merge_with_another_programs(path):
    path.write_text("".join(map(game, "abcde")))
    document = Document(GameFile.open(path), path)
    document.move_games([4], 1)
    document.delete_games([2, 3])
    path.write_text("".join(map(game, "xabcdey")).replace('"c"]', '"c"] {theirs}'))
    save(document)
    assert events(kf.read_pdn(path)) == events(document.collection.records) == list("xaecdy")


def test_one_game_of_a_large_file_is_merged_by_another_process(path, monkeypatch):
    monkeypatch.setattr(saving, "LARGE_FILE", 10)
    monkeypatch.setattr(saving, "update", None)  # This process cannot do it.
    path.write_text("".join(map(game, "abc")))
    document = Document(GameFile.open(path).excerpt(1), path, excerpt=True)
    document.set_comment(document.tree.root, "mine")
    changes, finish = document.begin_saving()
    finish(path, saving.update_excerpt(path, changes))
    assert ["{mine}" in record.text for record in kf.read_pdn(path)] == [False, True, False]
    assert (document.count, document.excerpt, document.unsaved) == (1, True, False)


def test_of_twins_one_is_left_though_the_deletion_is_made_twice(qapp, path):
    path.write_text("".join(map(game, "aab")))
    kept = UnsavedFile(path.with_name("unsaved.json"), Notices())
    Safekeeper(document := Document(GameFile.open(path), path), kept)
    document.delete_games([0])
    for _ in range(2):
        saving.update(path, document.changes())
    assert (
        events(kf.read_pdn(path)) == events(restore(kept.load()).collection.records) == ["a", "b"]
    )


def test_a_change_to_the_list_during_a_save_stays_unsaved(path):
    path.write_text("".join(map(game, "abc")))
    document = Document(GameFile.open(path), path)
    document.delete_games([0])
    changes, finish = document.begin_saving()
    document.undo()
    finish(path, saving.update(path, changes))
    assert (events(document.collection.records), document.unsaved) == (list("abc"), True)


@pytest.mark.parametrize(
    "text",
    [
        "1. 11-15 23-19\n\n1. 9-13 22-18\n\n1. 10-14 24-20",
        '11-15 23-19 *\n[Event "e"]\n9-13 22-18\n[Event "f"]\n10-14 24-20',
    ],
)
def test_games_without_tags_or_endings_stay_apart_in_any_order(path, text):
    path.write_text(text)
    saving.update(path, Changes(GameFile.open(path), moved={2: 0, 0: 2}))
    assert [str(record.game.moves[0]) for record in kf.read_pdn(path)] == ["10-14", "9-13", "11-15"]
