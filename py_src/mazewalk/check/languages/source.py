"""Just enough reading of C, C++, Java and JavaScript to find declarations and to make small
edits. No edit adds or removes a line."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

_NOT_CODE = re.compile(
    r"//[^\n]*|/\*.*?\*/|\"\"\".*?\"\"\"|'''.*?'''|`(?:\\.|[^`\\])*`"
    r"|\"(?:\\.|[^\"\\\n])*\"|(?<!\d)'(?:\\.|[^'\\\n])*'",
    re.S,
)
_DIRECTIVE = re.compile(r"^[ \t]*#(?:\\\n|[^\n])*", re.M)
_HEAD = re.compile(
    r"\b(\w+)\s*\(([^(){};]*)\)\s*(?:(?:const\b|noexcept\b|throws\b|->)[^(){};]*)?\{"
)
_OWNER = re.compile(r"\b(class|struct|namespace|enum|interface|record)\s+(\w+)[^;={]*$")
_KEYWORDS = ("if", "for", "while", "switch", "catch", "synchronized", "try")


class Declared(NamedTuple):
    """A parameter. For `const int m[N][N]`: "const int", "m" and "[N][N]"."""

    type: str
    name: str
    dimensions: str


class Function(NamedTuple):
    name: str
    returns: str  # with any modifiers
    parameters: list[Declared]
    owners: list[tuple[str, str]]  # the keyword and name of each scope around it, outermost first
    start: int  # of its name
    end: int


def _blank(match: re.Match[str]) -> str:
    return re.sub(r"[^\n]", " ", match[0])


def bare(code: str) -> str:
    """With spaces for comments and strings, so that positions stay."""
    return _NOT_CODE.sub(_blank, code)


def without_directives(code: str) -> str:
    return _DIRECTIVE.sub(_blank, bare(code))


def replaced(code: str, pattern: str, by: str | Callable[[re.Match[str]], str]) -> str:
    """Like re.sub, but not in comments and strings."""
    for match in reversed([*re.finditer(pattern, bare(code), re.M)]):
        text = by(match) if callable(by) else match.expand(by)
        lost = "\n" * (match[0].count("\n") - text.count("\n"))
        code = code[: match.start()] + text + lost + code[match.end() :]
    return code


def outermost(text: str) -> str:
    """Bare code, with spaces for all that is inside braces and parentheses."""
    depth, kept = 0, []
    for piece in re.split(r"([(){}])", text):
        depth -= piece in (")", "}") and depth > 0
        kept.append(" " * len(piece) if depth else piece)
        depth += piece in ("(", "{")
    return "".join(kept)


def is_balanced(code: str) -> bool:
    text = without_directives(code)
    return text.count("{") == text.count("}")


def functions(code: str) -> Iterator[Function]:
    """Those that are defined outside any other function."""
    text = without_directives(code)
    heads = {head.end() - 1: head for head in _HEAD.finditer(text) if head[1] not in _KEYWORDS}
    scopes: list[tuple[int, str]] = []  # where each open brace is, and the statement before it
    last = 0
    for mark in re.finditer(r"[{};]", text):
        if mark[0] == "{":
            scopes.append((mark.start(), text[last : mark.start()]))
        elif mark[0] == "}" and scopes:
            brace, before = scopes.pop()
            if (head := heads.get(brace)) and not any(outer in heads for outer, _ in scopes):
                owners = [(m[1], m[2]) for _, words in scopes if (m := _OWNER.search(words))]
                returns = re.sub(r"\b\w+\s*:(?!:)", "", before[: head.start() - brace])
                parameters = _parameters(head[2])
                yield Function(
                    head[1], returns.strip(), parameters, owners, head.start(), mark.end()
                )
        last = mark.end()


def _parameters(text: str) -> list[Declared]:
    parts: list[str] = []
    for piece in text.split(","):
        if parts and parts[-1].count("<") > parts[-1].count(">"):
            parts[-1] += "," + piece
        else:
            parts.append(piece)
    # One with a default value needs no argument.
    words = [" ".join(part.split()) for part in parts if "=" not in part]
    return [_declared(word) for word in words if word not in ("", "void")]


def _declared(text: str) -> Declared:
    named = re.fullmatch(r"(.*[\s*&>\]])(\w+)\s*((?:\[[^\]]*\]\s*)*)", text)
    return Declared(named[1].strip(), named[2], named[3]) if named else Declared(text, "", "")
