"""Edits, saves and kills over a collection of mixed encodings. `--kills N` sets how often."""

import random
import subprocess
import sys
import time

import kingfisher as kf

NAMES = {"cp1252": "Ren\u00e9e \u201cO\u201d", "utf-8": "Иванов", "utf-8-sig": "\u5c71\u7530"}
GAMES, EDITABLE = 60, 40
SUFFIXES = ["", "\u00e9", "\u0142", "\U0001f36a"]

# Two studies of one file edit it by turns, so most saves must merge and some clash.
EDIT = f"""
import random, sys
from pathlib import Path
import kingfisher as kf
from kingfisher.library import GameFile, saving
from kingfisher.play.study.document import Document

path, chance = Path(sys.argv[1]), random.Random(sys.argv[2])
studies = [Document(GameFile.open(path), path) for _ in range(2)]
for step in range(10**6):
    study, notes = chance.choice(studies), []
    for part in range(chance.randint(1, 3)):
        study.select(chance.randrange({EDITABLE}))
        node = chance.choice([study.tree.root, *study.tree.root.line()])
        if chance.random() < 0.3:
            node = study.add_move(node, chance.choice(node.position.legal_moves()))
        letter = chance.choice({SUFFIXES!a})
        notes.append(f"<{{sys.argv[2]}}.{{step}}.{{part}}{{letter}}>")
        study.set_comment(node, node.comment + notes[-1])
        if chance.random() < 0.3:
            study.remove(study.tree.root.children[0])
            study.undo()
    changes, finish = study.begin_saving()
    finish(path, saving.update(path, changes))
    if chance.random() < 0.2:
        kf.write_pdn(path, [kf.Game()], append=True)
        notes.append("added")
    sys.stdout.buffer.write(" ".join(notes).encode() + b"\\n")
    sys.stdout.flush()
"""


def test_no_game_and_no_saved_letter_is_lost(tmp_path, request):
    chance, path = random.Random(1), tmp_path / "games.pdn"
    encodings = [chance.choice(list(NAMES)) for _ in range(GAMES)]
    pieces = [
        f'[Round "{n}"]\n[Black "{NAMES[encoding]}"]\n1. 11x15 23-19 2. 8-11 22-17 1-0\n\n'.replace(
            "\n", chance.choice(["\n", "\r\n"])
        ).encode(encoding)
        for n, encoding in enumerate(encodings)
    ]
    path.write_bytes(b"".join(pieces))
    saved = []
    for seed in range(request.config.getoption("--kills")):
        command = [sys.executable, "-c", EDIT, path, str(seed)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as program:
            lines = [program.stdout.readline() for _ in range(3)]
            time.sleep(chance.uniform(0, 0.1))
            program.kill()
            lines += program.stdout.readlines()
            assert program.stderr.read() == b""
        saved += b"".join(line for line in lines if line.endswith(b"\n")).decode().split()

        records = list(kf.read_pdn(path))
        for n, (record, encoding) in enumerate(zip(records[:GAMES], encodings, strict=True)):
            assert (record.tags["Round"], record.tags["Black"]) == (str(n), NAMES[encoding])
            assert list(map(str, record.game.moves[:4])) == ["11-15", "23-19", "8-11", "22-17"]
        assert b"".join(pieces[EDITABLE:]) in path.read_bytes()
        text = "".join(record.text for record in records)
        assert [note for note in saved if note != "added" and note not in text] == []
        assert sum("Round" not in record.tags for record in records) >= saved.count("added")
