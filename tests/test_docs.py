import doctest
import re
import shlex
from pathlib import Path

import pytest

import kingfisher as kf
from kingfisher.cli import main

ROOT = Path(__file__).parents[1]
README = ROOT / "README.md"
PAGES = [README, *sorted((ROOT / "docs").glob("*.md"))]


def text_of(page):
    return page.read_text("utf-8")


@pytest.mark.parametrize(
    "page", [page for page in PAGES if "```python" in text_of(page)], ids=lambda page: page.name
)
def test_python_examples_give_what_they_show(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    failed, attempted = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert attempted
    assert not failed


@pytest.mark.parametrize("line", re.findall(r"^kingfisher-cli (.*)", text_of(README), re.MULTILINE))
def test_the_readme_commands_run(line, capsys):
    assert not main(shlex.split(line))
    assert capsys.readouterr().out


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", text_of(page)):
        target = page.parent / path if path else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", text_of(target).lower(), re.MULTILINE)
            assert anchor in [heading.replace("'", "").replace(" ", "-") for heading in headings]


def test_every_public_name_is_in_the_manual():
    manual = text_of(ROOT / "docs" / "interface.md")
    assert [name for name in kf.__all__ if not re.search(rf"`{name}\b", manual)] == []
