"""The import contracts in pyproject.toml, where import-linter is blind: in and of Cython files."""

import re
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
SETTINGS = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["importlinter"]
IMPORT = re.compile(r"^ *(?:from (\S+) )?c?import (\([^)]*\)|.*)", re.MULTILINE)


def sources(*suffixes):
    return {
        path: ".".join(path.relative_to(ROOT).with_suffix("").parts)
        for suffix in suffixes
        for path in (ROOT / "kingfisher").rglob(f"*.{suffix}")
    }


def imports_in(text):
    for origin, names in IMPORT.findall(re.sub("#.*", "", text)):
        for name in re.findall(r"([\w.]+)(?: as \w+)?", names):
            yield f"{origin}.{name}" if origin else name


def within(name, packages):
    return any(f"{name}.".startswith(f"{package}.") for package in packages)


def place(name, contract):
    """The height of a name's layer, and its part of that layer."""
    for height, layer in enumerate(reversed(contract["layers"])):
        for part in re.findall(r"\w+", layer):
            if within(name, [f"{container}.{part}" for container in contract["containers"]]):
                return height, part
    return None


def breaks(contract, importer, imported):
    if contract["type"] == "forbidden":
        # import-linter would refuse the name of a module that it cannot see.
        bound = [*contract["source_modules"], "kingfisher._search"]
        return within(importer, bound) and within(imported, contract["forbidden_modules"])
    if contract["type"] != "layers" or not within(imported, contract["containers"]):
        return False
    own, other = place(importer, contract), place(imported, contract)
    if contract["containers"] != ["kingfisher"] and not (own and other):
        return False  # A contract within a package binds only the modules that it names.
    return not (own and other and (own == other or own[0] > other[0]))


def faults(importer, names):
    contracts = SETTINGS["contracts"]
    return [
        name
        for name in names
        if name.startswith(".") or any(breaks(each, importer, name) for each in contracts)
    ]


def test_compiled_modules_keep_to_the_layers():
    compiled = sources("pyx", "pxd")
    assert "kingfisher._search" in compiled.values()
    for path, module in compiled.items():
        assert faults(module, imports_in(path.read_text("utf-8"))) == [], path


def test_no_module_reaches_up_to_a_compiled_one():
    compiled = sources("pyx").values()
    for path, module in sources("py").items():
        names = [name for name in imports_in(path.read_text("utf-8")) if within(name, compiled)]
        assert faults(module, names) == [], path


@pytest.mark.parametrize(
    "line",
    [
        "from kingfisher.engine._searcher cimport Searcher",
        "from kingfisher cimport (\n    core,  # allowed\n    engine,\n)",
        "    import os, kingfisher.ui.window as window",
        "from .engine import scores",
        "from PySide6.QtCore import QThread",
    ],
)
def test_a_wrong_import_in_the_search_would_be_found(line):
    assert len(faults("kingfisher._search", imports_in(line))) == 1


def test_one_builder_of_tables_may_not_use_the_other():
    importer = "kingfisher.endgames.runs_builder._packing"
    assert faults(importer, ["kingfisher.endgames.results_builder._matrices.Matrix"])


def test_no_action_is_asked_for_its_menu():
    """PySide6 6.9 then takes the menu for deleted once it drops the action. Use menuInAction."""
    assert [path for path in sources("py") if ".menu()" in path.read_text("utf-8")] == []
