import json

import pytest

import kingfisher as kf
from kingfisher.cli import main

WESTERN = [
    "Jos\u00e9", "M\u00fcller", "S\u00f8ren", "Mu\u00f1oz", "\u201cgood\u201d", "\u00bd",
    "it\u2019s",
    "\u00c0\u00c9\u00ce", "\u2013 \u2014", "\u20ac5", "na\u00efve caf\u00e9\u2026", "\u00d7",
    "\u00abtr\u00e8s\u00bb", "\u0160imon",
]  # fmt: skip
OTHERS = {
    "cp1250": "\u0160\u0165astn\u00fd",
    "cp1251": "Иванов",
    "cp932": "\u8868\u3001\u5c71\u7530",
}
SHAPES = [
    "11-15 {%s}",
    "11-15 {%s} ",
    '[Black "Ann"]\r\n1. 11-15 {%s} *\r\n',
    "1. 9-14 22-18 *\n" * 300 + "1. 11-15 {%s} *",
]


def last_game(path, data, **options):
    path.write_bytes(data)
    return list(kf.read_pdn(path, **options))[-1]


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_small_files_and_single_letters_read_right(tmp_path, encoding):
    words = WESTERN + ([] if encoding == "cp1252" else [*OTHERS.values(), "\u2192 \u221e \u00b1"])
    for text, word in ((shape % word, word) for shape in SHAPES for word in words):
        record = last_game(tmp_path / "games.pdn", text.encode(encoding))
        assert record.read().tree.root.end().comment == word
        assert ["Windows-1252" in each for each in record.warnings] == [True] * (
            encoding == "cp1252"
        )


@pytest.mark.parametrize("encoding", OTHERS)
def test_another_alphabet_is_warned_of_and_can_be_named(tmp_path, capsys, encoding):
    path, data = tmp_path / "games.pdn", f'[Black "{OTHERS[encoding]}"]\n11-15 *\n'.encode(encoding)
    assert "cp1252" in last_game(path, data * 2).warnings[0]
    record = last_game(path, data * 2, encoding=encoding)
    assert (record.tags["Black"], record.warnings) == (OTHERS[encoding], [])
    for options, warnings in (([], 1), (["--encoding", encoding], 0)):
        assert main(["check", "--json", str(path), *options]) == 0
        assert len(json.loads(capsys.readouterr().out)[0]["warnings"]) == warnings
    assert main(["review", "--pdn", str(path), "--game", "1", "--encoding", encoding]) == 0
    assert OTHERS[encoding] in capsys.readouterr().out


@pytest.mark.parametrize(
    ("name", "cause"),
    [("klingon", "not an encoding"), ("zip", "not an"), ("utf-8", "Line 2 is not")],
)
def test_a_wrong_encoding_is_named(tmp_path, name, cause):
    with pytest.raises(ValueError, match=cause):
        last_game(tmp_path / "games.pdn", b"11-15\n{caf\xe9}", encoding=name)


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("name", ["Ann", "Иванов"])
def test_utf_16_without_a_mark_says_which_encoding_to_name(tmp_path, encoding, name):
    path, data = tmp_path / "games.pdn", f'[Black "{name}"]\n11-15 *\n'.encode(encoding)
    with pytest.raises(ValueError, match=f"name its encoding: {encoding}"):
        last_game(path, data)
    assert last_game(path, data, encoding=encoding).tags["Black"] == name


@pytest.mark.parametrize(("encoding", "name"), [(None, "André"), ("cp1251", "юя Иванов")])
def test_a_file_left_in_two_encodings_opens_whole(tmp_path, encoding, name):
    old = f'[White "{name}"]\0\n11-15 {{\n{name}}} *'.encode(encoding or "cp1252")
    record = last_game(tmp_path / "a.pdn", '[Black "Zoë 山"]\n'.encode() + old, encoding=encoding)
    assert (record.tags["Black"], record.tags["White"]) == ("Zoë 山", name)
    assert record.read().tree.root.end().comment == name
