"""Prints what a check found. Much of it is a program's own text, so all of it is made harmless."""

import json
from textwrap import indent

from ..check.findings import Finding
from ..check.languages import LANGUAGES
from ..model.words import count
from ..problems import PROBLEMS

_FIELDS = "verdict", "input", "expected", "got", "diagnosis", "pattern", "printed", "line"
_LINES_SHOWN, _COLUMNS_SHOWN = 40, 200
_UNKNOWN = "The cause is unknown: it matches none of the mistakes that check can name."


def _harmless(text: str) -> str:
    return "".join(c if c.isprintable() or c in "\n\t" else "?" for c in text)


def _say(text: str) -> None:
    print(_harmless(text), flush=True)


def as_json(finding: Finding, **more: str) -> str:
    fix = finding.fix and {"line": finding.fix.line, "code": finding.fix.code}
    return json.dumps(
        more
        | {key: getattr(finding, key) for key in _FIELDS}
        | {"cases": finding.cases_run, "fault": finding.fault or None, "fix": fix}
        | {"seconds": round(finding.seconds, 3), "meant": _meant(finding) or None}
    )


def _meant(finding: Finding) -> list[str]:
    """The words to put on the command line instead."""
    if finding.meant_language:
        return ["--language", finding.meant_language]
    return [finding.meant] if finding.meant else []


def show(finding: Finding) -> None:
    _say(finding.summary)
    texts = {"Input": finding.input, "Expected": finding.expected, "Got": finding.got}
    texts |= {"It printed": finding.printed} if finding.printed else {}
    for title, text in texts.items() if finding.input else ():
        lines = (text or "(nothing)").splitlines()
        shown = [line[:_COLUMNS_SHOWN] for line in lines[:_LINES_SHOWN]]
        more = ["… (--json gives all of it)"] * (len(lines) > _LINES_SHOWN)
        _say(f"\n{title}:\n" + indent("\n".join(shown + more), "    "))
    if finding.meant_language:
        title = LANGUAGES[finding.meant_language].title
        _say(f"\nDid you mean {title}? Add --language {finding.meant_language}.")
    elif finding.meant:
        _say(f"\nDid you mean {finding.meant}? ({PROBLEMS[finding.meant].title})")
    if said := " ".join(filter(None, [finding.diagnosis, finding.pattern])):
        _say(f"\n{said}")


def show_cause(finding: Finding, shown: Finding, reveal: str | None) -> None:
    """What the search for a fix has added to what was shown."""
    if finding.diagnosis != shown.diagnosis:
        _say("\n" + (finding.diagnosis or "").removeprefix(f"{shown.diagnosis} "))
    if fix := finding.fix:
        _say("\nA small edit makes it pass every case." + f" {fix.hint}" * bool(reveal))
        more = {None: "Add --reveal line to see where.", "line": "Add --reveal change to see how."}
        _say(more.get(reveal) or indent(fix.change, "    "))
    elif finding.cases and not (finding.diagnosis or finding.meant):
        _say(f"\n{_UNKNOWN}")


def show_table(findings: dict[str, Finding]) -> None:
    """The commonest fault first."""
    groups: dict[str, list[str]] = {}
    for name, finding in findings.items():
        groups.setdefault(_group(finding), []).append(name)
    width = max(map(len, findings))
    for title, names in sorted(groups.items(), key=lambda g: (g[0] == "Accepted", -len(g[1]))):
        _say(f"{title} ({count(len(names), 'file')})")
        for name in names:
            finding = findings[name]
            row = f"  {name:{width}}  {finding.verdict:13}  {_detail(finding)}"
            _say(row.replace("\n", " ").rstrip())


def _group(finding: Finding) -> str:
    if finding.meant or finding.meant_language:
        return "For another problem or language"
    verdict = finding.verdict.replace("-", " ").capitalize()
    return finding.fault or verdict + ", of no known cause" * bool(finding.cases)


def _detail(finding: Finding) -> str:
    if finding.fix:
        return f"an edit at line {finding.fix.line} mends it"
    if finding.verdict == "accepted":
        return f"slowest run {finding.seconds:.2f} s"
    unnamed = "" if finding.fault else finding.pattern or finding.diagnosis or ""
    return " ".join(_meant(finding)) or unnamed[:100]
