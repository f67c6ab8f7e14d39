"""The whole window in a pseudo-language, made with Qt's own tools: longer, and all accented."""

import ast
import os
import re
import shutil
import string
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from canal.friends.rig import CODE
from inspection import clipped, show, words
from PySide6.QtCore import QTranslator
from PySide6.QtGui import QAccessible, QAction
from screens import SCREENS

from kingfisher import i18n
from kingfisher.app.translation import install_translation
from kingfisher.lab.catalogue import qt_tool, update_catalogue

ACCENTED = "àƀçđèƒğħìĵķłɱñòƥɋřšţùʋŵχýž"
ACCENTS = str.maketrans(string.ascii_letters, ACCENTED + ACCENTED.upper())
# Names and paths from the tests' own files, and the names of keys, which Qt translates.
NOT_OURS = re.compile(
    r"Heron|Moorhen|Vole|Swan|Coot|Towpath Cup|Lock Keepers|[/\\]a[/\\]folder|no room|1\.pdn"
    r"|Ctrl|Shift|Alt|Num|Home|End|PgUp|PgDown|Del|Up"
    rf"|ws://\S+|{CODE}"
)


def pseudo(text):
    """Fields and mnemonics stay. Most vowels are doubled, for length."""
    parts = re.split(r"(\{[^}]*\}|&\w)", text)
    parts[::2] = [re.sub("[aeo]", r"\g<0>\g<0>", part).translate(ACCENTS) for part in parts[::2]]
    return "".join(parts)


@pytest.fixture(scope="module")
def compiled(tmp_path_factory):
    catalogue = tmp_path_factory.mktemp("translation") / "kingfisher_eo.ts"
    update_catalogue(catalogue)
    tree = ElementTree.parse(catalogue)
    for message in tree.iter("message"):
        translation = message.find("translation")
        translation.clear()
        source = pseudo(message.find("source").text)
        if message.get("numerus"):
            for form in source.split("|"):
                ElementTree.SubElement(translation, "numerusform").text = form
        else:
            translation.text = source
    tree.write(catalogue, "utf-8")
    # On Windows, lrelease reads its arguments in the code page, which the folder may not fit.
    command = [qt_tool("lrelease"), "-silent", catalogue.name]
    subprocess.run(command, cwd=catalogue.parent, check=True)
    return catalogue.with_suffix(".qm")


@pytest.fixture
def translated(qapp, compiled, monkeypatch):
    monkeypatch.setenv("KINGFISHER_TRANSLATION", str(compiled))
    install_translation(qapp)
    yield
    i18n.use_translator(None)
    for translator in qapp.findChildren(QTranslator):
        qapp.removeTranslator(translator)


def test_lupdate_finds_every_literal(compiled):
    """It cannot see inside an f-string, for one."""
    found = {
        source.text for source in ElementTree.parse(compiled.with_suffix(".ts")).iter("source")
    }
    literals = {
        node.args[0].value
        for path in Path(i18n.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Call)
        and getattr(node.func, "id", "") == "tr"
        and isinstance(node.args[0], ast.Constant)
    }
    assert len(literals) > 500
    assert literals - found == set()


@pytest.mark.parametrize("screen", SCREENS)
def test_nothing_is_left_in_english_and_nothing_clips(translated, player, screen):
    player.window.resize(800, 600)
    top = show(player, SCREENS[screen])
    texts = [*words(QAccessible.queryAccessibleInterface(top)), player.heard()]
    texts += [action.text() for action in top.findChildren(QAction)]
    assert any(letter in "".join(texts) for letter in ACCENTED)
    assert [text for text in texts if re.search("[A-Za-z]{2}", NOT_OURS.sub("", text))] == []
    assert list(clipped(top)) == []


def test_a_count_picks_the_form_of_the_language(translated):
    forms = "man on {at}|men on {at}"
    assert [i18n.tr(forms, "", count) for count in (1, 2)] == pseudo(forms).split("|")


@pytest.mark.skipif(sys.platform != "linux", reason="only there does LANGUAGE list the languages")
@pytest.mark.parametrize(("languages", "english"), [("en_GB:eo", True), ("fr:eo:en", False)])
def test_english_as_a_first_language_is_not_passed_over(compiled, tmp_path, languages, english):
    shutil.copytree(compiled.parent, tmp_path / "translations")
    script = f"""
import importlib.resources, pathlib
from PySide6.QtCore import QCoreApplication
from kingfisher.i18n import tr
from kingfisher.app.translation import install_translation
importlib.resources.files = lambda package: pathlib.Path({str(tmp_path)!r})
install_translation(application := QCoreApplication())
print(tr("New game.") == "New game.")
"""
    locale = {"LANGUAGE": languages, "LC_ALL": "en_GB.UTF-8"}
    said = subprocess.check_output([sys.executable, "-c", script], env=os.environ | locale)
    assert said.split() == [str(english).encode()]
