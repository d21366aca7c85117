"""The languages that a solution can be written in. The page imports this too, so only the modules
that check/compiled.py imports may start a process."""

import re
from pathlib import PurePath

from ...problems.signature import Signature
from ..trials import Report
from . import c, cpp, java, javascript, python
from .exchange import calls_in, standard_input
from .language import Language, Program
from .reports import read_run
from .source import bare, replaced

__all__ = [
    "LANGUAGES",
    "Language",
    "Program",
    "detect",
    "failure_of",
    "language_of_file",
    "program",
    "report_of",
    "standard_input",
]

LANGUAGES: dict[str, Language] = {
    file.LANGUAGE.name: file.LANGUAGE for file in (python, c, cpp, java, javascript)
}
_HASH_COMMENT = re.compile(r"#(?!\s*include\s*<|define\s).*")
_ODD_SPACE = "[\xa0\u200b\u3000\ufeff]"  # copying from a web page leaves these
_ENOUGH = 30_000  # characters to tell a language by


def detect(code: str) -> Language:
    """The one with the most signs; of equals, the first."""
    lines = _HASH_COMMENT.sub("", bare(code[:_ENOUGH])).splitlines()
    text = "\n".join(filter(None, map(str.strip, lines)))

    def signs(language: Language) -> int:
        return sum(bool(re.search(sign, text, re.M)) for sign in language.signs)

    return max(LANGUAGES.values(), key=signs)


def language_of_file(name: str) -> Language | None:
    suffix = PurePath(name).suffix.lower()
    return next((one for one in LANGUAGES.values() if suffix in one.suffixes), None)


def program(language: Language, signature: Signature | None, code: str) -> Program:
    """The site's usual imports, the user's code and, for a function, a driver."""
    code = re.sub("\r\n?", "\n", code.removeprefix("\ufeff"))
    return language.program(signature, replaced(code, _ODD_SPACE, " "))


def report_of(language: Language, signature: Signature | None, raw: Report) -> Report:
    """What a run of `program`, or the failure to compile it, comes to."""
    is_compiled = not isinstance(raw, dict) or raw.get("stopped") != "compile-error"
    readers = [language.fault] if is_compiled else [language.compile_fault, language.fault]
    report = read_run(raw, readers)
    if signature is None:
        return report | {"calls": []}
    return report | calls_in(signature, report["output"])


def failure_of(raw: Report) -> Report:
    """The same for a command in any language."""
    return read_run(raw, [language.fault for language in LANGUAGES.values()]) | {"calls": []}
