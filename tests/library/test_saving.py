import os
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

import kingfisher as kf
from kingfisher.desk.study.document import Document
from kingfisher.library import Changes, GameFile, saving
from kingfisher.library.rereading import reread
from kingfisher.pdn import PdnError, write_tree
from kingfisher.pdn.decoding import UnfitError

GAMES = [f'[Event "Caf\u00e9 {n}"]\n1. 11x15 {{na\u00efve}} 22-18 1-0\n\n' for n in range(3)]
BROKEN = '[Event "Club night"]\n1. 11-15 22-18 2. 9-13 {lost?} 18x11 0-1'
RUSSIAN = "Ход"


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "games.pdn"
    path.write_text("".join(GAMES), "utf-8")
    return path


def noted(file, index, note):
    tree = file.records[index].read().tree
    tree.root.children[0].comment = note
    return Changes(file, {index: write_tree(tree)})


def notes(path, **options):
    return [each.read().tree.root.children[0].comment for each in kf.read_pdn(path, **options)]


def played(*moves):
    game = kf.Game()
    for move in moves:
        game.push(move)
    return game


@pytest.mark.parametrize("index", range(3))
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [("", "utf-8"), ("\ufeff", "utf-8"), ("", "cp1252"), ("\ufeff", "utf-16-be"), ("", "utf-16-le"),
     ("\ufeff", "utf-32-le")],
)  # fmt: skip
def test_untouched_games_keep_their_bytes(path, mark, encoding, line_end, index):
    def encoded(*texts):
        return "".join(texts).replace("\n", line_end).encode(encoding)

    path.write_bytes(encoded(mark, *GAMES))
    note, named = "\u00bd" if encoding == "cp1252" else RUSSIAN, None if mark else encoding
    saving.update(path, noted(GameFile.open(path, named), index, note))
    data = path.read_bytes()
    assert data.startswith(encoded(mark, *GAMES[:index], f'[Event "Caf\u00e9 {index}"]'))
    assert data.endswith(encoded(*GAMES[index + 1 :]))
    assert notes(path, encoding=named) == [note if n == index else "na\u00efve" for n in range(3)]
    assert data.count(encoded("\n")) == 11  # The edited game has gained two tags.


@pytest.mark.parametrize("name", [RUSSIAN, "\u00c3\u00a9"])
def test_write_pdn_refuses_a_second_encoding_and_says_how_to_convert(path, name):
    path.write_text(f'[Black "{name}"]\n9-14 *', "utf-8")
    games = list(kf.read_pdn(path))
    path.write_bytes(before := GAMES[0].encode("cp1252"))
    with pytest.raises(ValueError, match=rf"{name}.*write_pdn\(path, read_pdn\(path, encoding="):
        kf.write_pdn(path, games, append=True)
    assert path.read_bytes() == before
    kf.write_pdn(path, kf.read_pdn(path, encoding="cp1252"))
    kf.write_pdn(path, games, append=True)
    assert path.read_text("utf-8") == f'{GAMES[0]}[Black "{name}"]\n9-14 *\n'


@pytest.mark.parametrize(
    ("codec", "name"),
    [("cp1251", "Иванов, Пётр"), ("cp1250", "Šťastný"), ("cp932", "山田、リュウ")],
)
def test_misread_letters_are_put_right_in_an_edit_and_typed_ones_stay(path, codec, name):
    path.write_bytes(f'[Black "{name}"]\n1. 11-15 *\n'.encode(codec))
    document = Document(GameFile.open(path), path)
    document.set_comment(document.tree.root.children[0], f"{RUSSIAN} café")
    document.read_as(reread(document.file, codec))
    saving.update(path, document.changes(), convert=True)
    assert f'[Black "{name}"]' in path.read_text("utf-8")
    assert notes(path) == [f"{RUSSIAN} café"]


def test_changes_to_different_games_merge_wherever_they_have_moved(path):
    mine = noted(GameFile.open(path), 2, "mine")
    saving.update(path, noted(GameFile.open(path), 0, "theirs"))
    path.write_bytes(b"1. 9-14 {first} *\n\n" + path.read_bytes())
    for _ in range(2):  # As when a save was cancelled too late to stop it.
        saved = saving.update(path, mine)
        assert notes(path) == ["first", "theirs", "na\u00efve", "mine"]
        assert (saved.places, saved.clashes) == ({2: 3}, [])


def test_a_clash_keeps_both_versions(path):
    mine = noted(GameFile.open(path), 1, "mine")
    saving.update(path, noted(GameFile.open(path), 1, "theirs"))
    assert saving.update(path, mine).clashes == [3]
    assert notes(path) == ["na\u00efve", "theirs", "na\u00efve", "mine"]


def test_what_was_replaced_outlasts_any_number_of_saves(path):
    original = path.read_bytes()
    path.chmod(0o600)
    kf.write_pdn(path, [played("9-14")])
    for note in "abc":
        backup = saving.update(path, noted(GameFile.open(path), 0, note)).backup
    kf.write_pdn(path, [played("9-13")])
    assert path.with_name("games.pdn.backup-1").read_bytes() == original
    assert (notes(backup), notes(path.with_name("games.pdn.backup-2"))) == (["b"], ["c"])
    assert {each.stat().st_mode for each in path.parent.iterdir()} == {path.stat().st_mode}


def test_editing_a_broken_game_keeps_the_moves_that_could_not_be_read(path):
    path.write_text(BROKEN)
    for note in "ab":
        saving.update(path, noted(GameFile.open(path), 0, note))
        (record,) = kf.read_pdn(path)
        assert record.read().tree.root.end().comment.endswith(BROKEN)


@pytest.mark.parametrize(
    "text",
    [
        "11-15 22-18\n\n9-14 22-17 11-15",
        "11 15 22 18 1-0\n\n9 14 22 17 0-1",
        "11-15 1-0 9-14 0-1 10-15 *",
    ],
)
def test_games_without_tags_stay_apart(path, text):
    path.write_text(text)
    before = [record.game.moves for record in kf.read_pdn(path)]
    saving.update(path, noted(GameFile.open(path), 0, "new"))
    assert [record.game.moves for record in kf.read_pdn(path)] == before


def test_write_pdn_takes_games_and_records(path):
    path.write_text("".join(GAMES) + f"{BROKEN}\n\n1. 9-14 22-17", "utf-8")
    records = list(kf.read_pdn(path))
    records[1].tags["Event"] = "Renamed"
    kf.write_pdn(str(path), iter([*records, played("12-16")]))
    *again, added = kf.read_pdn(path)
    assert [each.tags.get("Event") for each in again] == [
        each.tags.get("Event") for each in records
    ]
    assert [each.game and each.game.moves for each in again] == [
        each.game and each.game.moves for each in records
    ]
    assert (BROKEN in path.read_text("utf-8"), str(added.game.moves[0])) == (True, "12-16")


def test_a_broken_game_without_tags_is_not_passed_off_as_sound(path):
    path.write_text("11-15 22-18 9-13 18x11")
    kf.write_pdn(path, kf.read_pdn(path))
    (record,) = kf.read_pdn(path)
    assert "9-13" in record.error


@pytest.mark.parametrize("append", [False, True])
def test_write_pdn_is_all_or_nothing(path, append):
    before = path.read_bytes()
    with pytest.raises(TypeError, match="not str"):
        kf.write_pdn(path, [kf.Game(), "11-15"], append=append)
    assert (list(path.parent.iterdir()), path.read_bytes()) == ([path], before)


UNFINISHED = [
    b'[Black "Ann"]',
    b"11-15 22-18",
    b"1. 11-15 {caf\xe9\r\n",
    b"11-15 (9-14",
    b"B:W14:B9",
]
FINISHED = [b"11-15 * % end", "11-15 1-0".encode("utf-16")]


@pytest.mark.parametrize("data", [b"", b"\xef\xbb\xbf", *UNFINISHED, *FINISHED])
def test_appending_leaves_the_bytes_that_are_there(path, data):
    path.write_bytes(data)
    count = len(list(kf.read_pdn(path)))
    kf.write_pdn(path, [played("12-16")], append=True)
    records = list(kf.read_pdn(path))
    assert path.read_bytes().startswith(data)
    assert (len(records), str(records[-1].game.moves[0])) == (count + 1, "12-16")


def test_games_are_not_appended_to_a_letter(path):
    path.write_text("Dear Ann,")
    with pytest.raises(ValueError, match="no game"):
        kf.write_pdn(path, [kf.Game()], append=True)
    assert path.read_text() == "Dear Ann,"


def test_a_change_that_would_run_games_together_is_refused(path):
    path.write_text(text := 'B:W14:B9\n\nB:W14:B9\n{%[Black "Bo"]\n\nTitle %')
    with pytest.raises(ValueError, match="run together"):
        kf.write_pdn(path, [kf.Game()], append=True)
    assert path.read_text() == text


def test_appends_at_the_same_time_all_arrive(path):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: kf.write_pdn(path, [kf.Game()], append=True), range(12)))
    assert len(list(kf.read_pdn(path))) == 15


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_name_that_is_not_unicode(tmp_path):
    kf.write_pdn(tmp_path / os.fsdecode(b"caf\xe9.pdn"), [kf.Game()])
    assert os.listdir(bytes(tmp_path)) == [b"caf\xe9.pdn"]  # noqa: PTH208


SCRAPS = [b'[Event "x"]', b"1. 11-15 ", b"22-18 ", b"9-14", b"*", b"1-0", b"{", b"}", b"(", b"%"]
SCRAPS += [b"\n", b"\r\n", b"\r", b" ", b"\xe9", b"\xc3\xa9", b"\xef\xbb\xbf", b"\x81", b"\x1a"]


@given(st.lists(st.sampled_from(SCRAPS), max_size=30).map(b"".join), st.integers(0, 9))
def test_any_file_can_be_cut_into_its_games_and_changed(data, index):
    try:
        file = GameFile.parse(data)
    except PdnError:
        return
    assert file.data == data
    edits = (
        {index: write_tree(file.records[index].read().tree)} if index < len(file.records) else {}
    )
    additions = ['[Event "new"]\n1. 12-16 *\n']
    try:
        changed = file.changed(edits, additions)
    except UnfitError:  # As at the byte 0x81, which Windows-1252 has no letter for.
        changed = file.in_utf_8().changed(edits, additions)
    assert len(GameFile.parse(changed.data).records) == len(file.records) + 1
