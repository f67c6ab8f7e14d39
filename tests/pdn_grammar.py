"""A check of the PDN 3.0 writing grammar that shares no code with the reader or the writer."""

import re

SQUARE = "[1-9][0-9]?"
LEXER = re.compile(
    r'(?P<T>\[[A-Z][a-zA-Z0-9_]* "(?:[^\\"]|\\.)*"\])|(?P<N>[0-9]+\.(?:\.\.)?)'
    rf"|(?P<M>{SQUARE}(?:-{SQUARE}|(?:x{SQUARE})+)[!?]*)|(?P<C>\{{[^}}]*\}}|\$[0-9]+)"
    r"|(?P<L>\()|(?P<R>\))|(?P<S>\*)|[ \t\r\n]+|(?P<E>.)"
)


def follows_writing_grammar(text):
    kinds = "".join(token.lastgroup or "" for token in LEXER.finditer(text))
    kinds = re.sub("N?M|C", "B", kinds)
    while (reduced := re.sub("LB+R", "B", kinds)) != kinds:
        kinds = reduced
    return bool(re.fullmatch("(?:(?:T+B*|B+)S)+", kinds))
