"""Pages for paper and for a browser, saved through the window and read by other programs."""

import itertools
import json
import os
import random
import re
import shutil
import subprocess
import sys
from unicodedata import normalize
from urllib.parse import unquote

import pytest
from pypdf import PdfReader
from PySide6.QtGui import QGuiApplication
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QLineEdit
from screens import paste

import kingfisher as kf
from kingfisher.rules.game import game_after

HOSTILE = "<img src=x onerror=alert(1)></script>$title & co"
GAME = f"""
[Event "Towpath Cup"] [Round "3"] [Annotator "Heron"]
 [Black "<b>Zoë</b>"] [White "Vole"] [Result "1-0"]
1. 11-15 22-18! {{{HOSTILE}}} (1... 23-19 {{quiet}} 2. 8-11 (2. 9-14)) 2. 15x22 25x18 1-0
"""
PROBLEMS = '[Event "Given"] [Result "1-0"] [FEN "B:W14:B9"] 9x18 {the given answer} *\n' * 6 + (
    '[Event "Bare"] [Result "0-1"] [FEN "W:W31,27,19:B17,12,5"] *\n'
    '[Event "Wrong"] [Result "1-0"] [FEN "W:W31,27,19:B17,12,5"] *\n'
    '[Event "No problem"] 11-15 *'
)
# Works the page in a frame as a reader would, and leaves what it saw where --dump-dom finds it.
READER = """<iframe src="game.html"></iframe><pre></pre><script>onload = () => {
  const page = frames[0].document, seen = [];
  const look = () => seen.push([...page.querySelectorAll("[data-piece]")]
    .map((square) => square.dataset.piece).join(""));
  const key = (key) =>
    page.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  look(); key("ArrowRight"); look(); page.getElementById("last").click(); look();
  [...page.querySelectorAll("button")].find((move) => move.innerText.includes("9-14")).click();
  look(); key("ArrowLeft"); look();
  document.querySelector("pre").textContent = encodeURIComponent(JSON.stringify({
    seen, text: page.body.innerText, markup: page.querySelectorAll("img, b").length,
    fetched: frames[0].performance.getEntriesByType("resource").length }));
}</script>"""


def publish(player, text, item, path):
    paste(player, text)
    if player.dialog:
        player.button("Open")
    player.menu(item)
    save(player, path)


def save(player, path):
    player.choose_file(path)
    player.wait_until(lambda: player.message.startswith("Saved") or player.dialog)
    player.wait_until(path.exists)


def page_texts(path):
    texts = (page.extract_text().replace("\u2060", "") for page in PdfReader(path).pages)
    return ["".join(normalize("NFKC", text).split()) for text in texts]


def test_a_game_as_pdf_has_lettered_notes_and_only_the_diagrams_that_are_marked(player, home):
    paste(player, GAME)
    player.keys("Ctrl+PgUp", "PgDown", "Ctrl+Shift+I", "PgDown", "Ctrl+Shift+I", "Ctrl+Shift+I")
    assert player.message == "No diagram will be printed here."
    player.menu("The Game as PDF")
    save(player, home / "game.pdf")
    (text,) = page_texts(home / "game.pdf")
    for words in (
        "<b>Zoë</b> (Black) against Vole (White)",
        "Towpath Cup · Round 3 · Single Corner",
        "Notes by Heron",
        "After 11-15. White to move. 1... 22-18! (A) 2. 15x22 25x18 Black wins.",
        f"A. {HOSTILE} (1... 23-19 quiet 2. 8-11 (2. 9-14))",
    ):
        assert "".join(words.split()) in text
    assert (text.count("After"), "[#]" in text) == (1, False)


def annotated(seed):
    """Of 25 moves, with three notes and two diagrams."""
    game, chance = kf.Game(), random.Random(seed)
    while len(game.moves) < 50:
        game = kf.Game() if game.outcome else game
        game.push(chance.choice(game.legal_moves()))
    note = "{" + "This is the move that the books give, and it holds the draw. " * 4 + "}"
    added = {5: note, 14: "{[#]}", 21: note, 36: f"{note} {{[#]}}"}
    moves = " ".join(f"{move} {added.get(ply, '')}" for ply, move in enumerate(game.moves))
    return f'[Black "Swan {seed}"] [White "Vole"] [Annotator "Heron"] {moves} 1/2-1/2\n'


@pytest.mark.parametrize("columns", [1, 2])
def test_a_newsletter_has_the_chosen_games_and_one_of_them_fits_a_page(player, home, columns):
    paste(player, "".join(map(annotated, range(4))))
    player.button("Open")
    player.menu("A Newsletter from This File")
    player.dialog.title.setText("Towpath News")
    player.dialog.columns.choose(columns)
    player.button("Publish")
    save(player, home / "one.pdf")
    (text,) = page_texts(home / "one.pdf")
    assert (text[:16], text.count("After"), text.count("holdsthedraw")) == (
        "TowpathNewsSwan0",
        2,
        12,
    )
    player.menu("A Newsletter from This File")
    player.keys("Down", "Shift+Down", "Shift+Down", "Return")
    save(player, home / "three.pdf")
    text = "".join(page_texts(home / "three.pdf"))
    assert re.findall("Swan(.)", text) == ["1", "2", "3"]
    assert [text.count(words) for words in ("TowpathNews", "Drawn.", "(C)", "(D)")] == [1, 3, 3, 0]


def test_a_newsletter_has_the_game_of_each_tab_even_after_a_restart(start, home):
    player = start()
    for name in ("Coot", "Swan"):
        paste(player, f'[Black "{name}"] [White "Vole"] 11-15 *')
        player.wait_until(lambda name=name: name in player.header.title.text())
    player.quit()
    player = start()
    player.go_to_desk()
    player.wait_until(lambda: "Swan" in player.header.title.text())
    player.type_move("{unsaved}")
    player.menu("A Newsletter from the Tabs")
    player.wait_until(lambda: hasattr(player.dialog, "games"))
    player.button("Publish")
    save(player, home / "tabs.pdf")
    (text,) = page_texts(home / "tabs.pdf")
    assert re.findall("Coot|Swan|unsaved", text) == ["Coot", "Swan", "unsaved"]


def test_the_copied_diagram_is_the_position_without_colour(player):
    def copied():
        player.menu("Copy Diagram")
        return QGuiApplication.clipboard().image()

    paste(player, GAME)
    first, points = copied(), list(itertools.product(range(5, 816, 9), repeat=2))
    colours = [first.pixelColor(*point) for point in points]
    assert {colour.saturation() for colour in colours} == {0}
    assert {"#000000", "#ffffff"} <= {colour.name() for colour in colours}
    player.type_move("11-15" if not player.moves else "8-11")
    assert copied() != first


def test_each_page_of_problems_has_its_answers_overleaf(player, home):
    publish(player, PROBLEMS, "A Sheet of Problems as PDF", home / "sheet.pdf")
    front, back, second_front, second_back = page_texts(home / "sheet.pdf")
    assert (front.count("Blacktomoveandwin"), "9x18" in front) == (6, False)
    assert back.count("9x18thegivenanswer") == 6
    assert "7.BareWhitetomoveandwin" in re.sub("[0-9]{30,}(?=[0-9]\\.)", "", second_front)
    assert "7.Bare.Otis'sline:1...19-16" in second_back
    assert second_back.endswith("8.Wrong.Thefilegivesnoanswer,andOtisdoesnotfinditsresult.")


def test_a_printed_answer_says_if_it_is_unproved_or_cut_short(player, home):
    long_win, textbook_draw = "W:WK6,K9:BK15", "W:WK32,K31,30:BK28,K23,K22,21"
    text = f'[Event "Long"] [FEN "{long_win}"] 0-1\n[Event "Drawn"] [FEN "{textbook_draw}"] *'
    publish(player, text, "A Sheet of Problems as PDF", home / "sheet.pdf")
    first, second = page_texts(home / "sheet.pdf")[1].split("2.Drawn.")
    assert ("Otis'sline:" in first, first.endswith("Thelineiscutshorthere.")) == (True, True)
    assert second.startswith("Otis'sline,byhisjudgementandwithnoproof:")


def test_games_that_are_no_problems_are_refused(player, home):
    paste(player, GAME)
    player.menu("A Sheet of Problems as PDF")
    player.choose_file(home / "sheet.pdf")
    player.wait_until(lambda: hasattr(player.dialog, "text"))
    assert "None of these games starts from a set-up position." in player.dialog.text()
    assert not (home / "sheet.pdf").exists()


@pytest.mark.skipif(sys.platform != "linux", reason="the dialog is the system's, and not Qt's")
def test_printing_goes_through_the_print_dialog(player, home):
    paste(player, GAME)
    player.keys("Ctrl+Shift+P")
    dialog = player.window.findChild(QPrintDialog)
    names = [field for field in dialog.findChildren(QLineEdit) if field.objectName() == "filename"]
    names[0].setText(str(home / "printed.pdf"))
    dialog.accept()
    player.wait_until(lambda: player.message == "Sent to the printer.")
    assert "(Black)againstVole" in page_texts(home / "printed.pdf")[0]


def test_printing_on_windows_says_when_there_is_no_printer(player, monkeypatch):
    paste(player, GAME)
    monkeypatch.setattr(QPrinter, "printerName", lambda _: "")
    monkeypatch.setattr(sys, "platform", "win32")
    player.keys("Ctrl+Shift+P")
    assert "no printer" in player.dialog.text()


def test_the_web_page_replays_in_chromium_and_its_text_stays_text(player, home):
    if not shutil.which("chromium"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("this test needs Chromium")
    publish(player, GAME, "The Game as a Web Page", home / "game.html")
    (home / "reader.html").write_text(READER)
    flags = [
        *("--headless", "--disable-gpu", "--no-first-run", "--disable-background-networking"),
        *("--disable-component-update", "--disable-sync", "--disable-quic"),
        *("--allow-file-access-from-files", f"--user-data-dir={home / 'browser'}", "--dump-dom"),
        *["--no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0),
    ]
    line = ["chromium", *flags, (home / "reader.html").as_uri()]
    dom = subprocess.run(line, capture_output=True, text=True, timeout=180).stdout
    found = json.loads(unquote(re.search("<pre>(.*)</pre>", dom)[1]))
    lines = ("", "11-15", "11-15 22-18 15x22 25x18", "11-15 23-19 9-14", "11-15 23-19")
    assert found["seen"] == [signs(game_after(line.split()).position) for line in lines]
    assert (HOSTILE in found["text"], "<b>Zoë</b>" in found["text"]) == (True, True)
    assert (found["markup"], found["fetched"]) == (0, 0)


def signs(position):
    pieces = (position.piece_at(square) for square in range(1, 33))
    return "".join(piece.side.value[0] if piece else "-" for piece in pieces)
