"""The index's SQLite file. It is only a cache: whatever is wrong with it, it is made afresh."""

import contextlib
import sqlite3
import unicodedata
import zlib
from collections.abc import Iterator
from pathlib import Path

from kingfisher.pdn.tags import BLACK_WON, DRAWN, UNFINISHED, WHITE_WON

FORMAT = 3
# A game's id is its file's id and then its index there. A row of postings has its bucket, and
# then its batch's first game. So whatever is read or deleted together is a range of ids.
GAME_BITS, BUCKET_SHIFT = 18, 50
RESULTS = (UNFINISHED, BLACK_WON, DRAWN, WHITE_WON)
PATIENCE_SECONDS = 600  # for another program that is indexing

_TABLES = (
    "files (id INTEGER PRIMARY KEY AUTOINCREMENT, path BLOB UNIQUE, stamp TEXT, games INTEGER,"
    " codec TEXT, named TEXT)",
    "games (id INTEGER PRIMARY KEY, black TEXT, white TEXT, result INTEGER, year INTEGER,"
    " event TEXT, opening TEXT, plies INTEGER,"
    " black_key TEXT, white_key TEXT, event_key TEXT, materials TEXT,"
    " identity INTEGER, is_copy INTEGER)",
    "names (id INTEGER PRIMARY KEY, name TEXT UNIQUE, key TEXT)",
    # What a filter asks of a batch's games, as arrays: SQL's rows are several times as slow.
    "arrays (id INTEGER PRIMARY KEY, checksum INTEGER, data BLOB)",
    "lines (id INTEGER PRIMARY KEY, squares BLOB)",
    "batches (id INTEGER PRIMARY KEY, digest BLOB)",
    "texts (id INTEGER PRIMARY KEY, text TEXT)",
    "comments (id INTEGER PRIMARY KEY, key TEXT)",
    "troubles (id INTEGER PRIMARY KEY, cause TEXT)",
    "postings (id INTEGER PRIMARY KEY, checksum INTEGER, data BLOB)",
)
_FIRST_LIKE = "(SELECT min(id) FROM games WHERE identity = {0}.identity AND id != {0}.id)"
_SCHEMA = (
    *(f"TABLE {table}" for table in _TABLES),
    "INDEX by_black ON games (black)",
    "INDEX by_white ON games (white)",
    "INDEX copies ON games (id) WHERE is_copy",
    "INDEX by_identity ON games (identity)",
    # Of the games with one identity, all but the first are copies.
    "TRIGGER added AFTER INSERT ON games BEGIN UPDATE games SET is_copy = 1"
    f" WHERE id = max(NEW.id, {_FIRST_LIKE.format('NEW')}); END",
    "TRIGGER deleted AFTER DELETE ON games BEGIN UPDATE games SET is_copy = 0"
    f" WHERE id = {_FIRST_LIKE.format('OLD')} AND is_copy; END",
)


class UnusableIndexError(Exception):
    """The index is missing, damaged or of another format, or cannot be written."""


def checked(checksum: int, data: object) -> bytes:
    if not isinstance(data, bytes) or zlib.crc32(data) != checksum:
        raise UnusableIndexError("a damaged row")
    return data


@contextlib.contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """One state of the index, whatever is written meanwhile."""
    with _connected(path, "rw") as database:
        database.execute("BEGIN")
        _check_format(database)
        yield database


@contextlib.contextmanager
def writing(path: Path) -> Iterator[sqlite3.Connection]:
    """All or nothing."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with _connected(path, "rwc") as database:
        database.execute("PRAGMA journal_mode = WAL")
        database.execute("PRAGMA synchronous = NORMAL")
        database.execute("PRAGMA journal_size_limit = 0")
        database.execute("BEGIN IMMEDIATE")
        if not database.execute("SELECT 1 FROM sqlite_master").fetchone():
            for part in _SCHEMA:
                database.execute(f"CREATE {part}")
            database.execute(f"PRAGMA user_version = {FORMAT}")
        _check_format(database)
        yield database
        database.execute("COMMIT")


def discard(path: Path) -> None:
    for ending in ("", "-wal", "-shm"):
        with contextlib.suppress(OSError):
            path.with_name(path.name + ending).unlink()


def search_key(text: str) -> str:
    """Without case, accents or line breaks, so that `renee` finds Renée."""
    if not text.isascii():
        letters = unicodedata.normalize("NFKD", text.replace("\u2019", "'"))
        text = "".join(each for each in letters if unicodedata.category(each) not in ("Mn", "Cs"))
    return " ".join(text.casefold().split())


@contextlib.contextmanager
def _connected(path: Path, mode: str) -> Iterator[sqlite3.Connection]:
    address = f"{path.absolute().as_uri()}?mode={mode}"
    try:
        database = sqlite3.connect(
            address, timeout=PATIENCE_SECONDS, isolation_level=None, uri=True
        )
        with contextlib.closing(database):
            yield database
    except sqlite3.DatabaseError as error:
        raise UnusableIndexError(str(error)) from error


def _check_format(database: sqlite3.Connection) -> None:
    if database.execute("PRAGMA user_version").fetchone() != (FORMAT,):
        raise UnusableIndexError("another format")
