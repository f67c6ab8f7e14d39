"""Adding, deleting and moving games, held against a plain list."""

import random
import re
from dataclasses import dataclass

import pytest

import kingfisher as kf
from kingfisher.desk.files.record import UnsavedFile
from kingfisher.desk.files.recovery import Safekeeper, restore
from kingfisher.desk.study.document import Document
from kingfisher.library import Changes, GameFile, indexing, saving
from kingfisher.library.game_file import portable_text
from kingfisher.library.index import Index
from kingfisher.library.query import LibraryQuery
from kingfisher.library.sources import survey
from kingfisher.storage.notices import Notices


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


@dataclass(eq=False)
class Seen:
    """A game as the player knows it. Twins are equal in all but identity."""

    name: str
    note: str = ""
    as_written: bool = True


def named_and_noted(records):
    return [(r.tags["Event"], "".join(re.findall(r"\{(.*)\}", r.text))) for r in records]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_any_changes_with_undo_saves_and_crashes_give_the_list_that_was_seen(qapp, path, encoding):
    def write(text):
        path.write_bytes(text.replace("\n", "\r\n").encode(encoding))

    def with_the_outsiders():
        """Games that another program has added, wherever the merge has put them."""
        now = events(document.collection.records)
        ours, earlier[:] = iter(games), [] if outsiders else earlier
        assert [name for name in now if name in outsiders] == outsiders
        merged = [Seen(name) if name in outsiders else next(ours, None) for name in now]
        outsiders.clear()
        return [*filter(None, merged), *ours]

    chance, games = random.Random(encoding), [Seen(f"\u00e9{n}") for n in (0, 0, 1, 2, 0, 1, 1, 3)]
    write("\n".join(game(each.name) for each in games))
    kept = UnsavedFile(path.with_name("unsaved.json"), Notices())
    Safekeeper(document := Document(GameFile.open(path), path), kept)
    earlier, outsiders = [], []
    for step in range(300):
        some = chance.sample(range(len(games)), min(chance.randint(1, 3), len(games) - 1))
        rest = [each for index, each in enumerate(games) if index not in some]
        action = chance.choice("addmmuuscnnxxpo")
        if action == "a":
            earlier.append(games)
            games = [*games, Seen(f"new{step}", as_written=False)]
            document.add_games([game(games[-1].name)])
        elif action in "dxp" and some:  # delete, cut and paste, or paste a copy
            texts = [portable_text(document.collection.records[index]) for index in some]
            copies = [Seen(games[index].name, games[index].note, False) for index in some]
            if action != "p":
                earlier.append(games)
                for index in some:
                    games[index].as_written = False
                games = rest
                document.delete_games(some)
            if action != "d":
                earlier.append(games)
                games = games + copies
                document.add_games(texts)
        elif action == "m" and some:
            earlier.append(games)
            to = chance.randint(0, len(rest))
            games = rest[:to] + [games[index] for index in some] + rest[to:]
            document.move_games(some, to)
        elif action == "u" and earlier:
            games = earlier.pop()
            document.undo_in_list()
        elif action == "n":
            document.select(index := chance.randrange(len(games)))
            games[index].note, games[index].as_written = str(step), False
            document.set_comment(document.tree.root, str(step))
        elif action == "o":
            outsiders.insert(0, f"theirs{step}")
            write(game(outsiders[0]) + "\n" + path.read_text(encoding))
        elif action == "s":
            save(document)
            games = with_the_outsiders()
            assert named_and_noted(kf.read_pdn(path)) == [(g.name, g.note) for g in games]
            text = path.read_bytes().decode(encoding)
            assert all(game(g.name).replace("\n", "\r\n") in text for g in games if g.as_written)
            assert ("\ufeff" in text, document.unsaved) == (False, False)
        elif action == "c" and (study := kept.load()):
            Safekeeper(document := restore(study), kept)
            games, earlier[:] = with_the_outsiders(), []
        assert named_and_noted(document.collection.records) == [(g.name, g.note) for g in games]


@pytest.mark.parametrize("crash", [False, True])
@pytest.mark.parametrize(
    ("theirs", "expected"),
    [("xaba", "x a b a!"), ("abaa", "a b a! a"), ("ba", "b a!"), ("abz", "a b z a!")],
)
def test_an_edit_finds_its_own_twin_or_none(qapp, path, theirs, expected, crash):
    path.write_text("".join(map(game, "aba")))
    kept = UnsavedFile(path.with_name("unsaved.json"), Notices())
    Safekeeper(document := Document(GameFile.open(path), path), kept)
    document.select(2)
    document.set_comment(document.tree.root, "!")
    path.write_text("".join(map(game, theirs)))
    save(restore(kept.load()) if crash else document)
    assert list(map("".join, named_and_noted(kf.read_pdn(path)))) == expected.split()


@pytest.mark.parametrize("crash", [False, True])
def test_a_library_game_is_told_from_its_twin_and_keeps_the_copies_added_to_it(qapp, path, crash):
    path.write_text("".join(map(game, "aaab")))
    indexing.update(path.with_name("index"), survey([path]).files)
    index = Index(path.with_name("index"))
    first, _ = index.search(LibraryQuery())
    _, file = index.excerpt(first + 1)
    kept = UnsavedFile(path.with_name("unsaved.json"), Notices())
    Safekeeper(document := Document(file, path), kept)
    document.set_comment(document.tree.root, "!")
    document.add_games([game("b"), game("a")])
    path.write_text("".join(map(game, "xaaab")))
    save(restore(kept.load()) if crash else document)
    assert "".join(map("".join, named_and_noted(kf.read_pdn(path)))) == "xaa!abba"


def test_a_save_that_was_killed_once_it_had_written_adds_nothing_twice(qapp, path):
    path.write_text("".join(map(game, "aaab")))
    kept = UnsavedFile(path.with_name("unsaved.json"), Notices())
    Safekeeper(document := Document(GameFile.open(path), path), kept)
    document.set_comment(document.tree.root, "!")
    document.add_games([game("b"), game("c")])
    saving.update(path, document.changes())
    save(restore(kept.load()))
    assert "".join(map("".join, named_and_noted(kf.read_pdn(path)))) == "a!aabbc"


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
    document = Document(GameFile.open(path).excerpt(1), path)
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
