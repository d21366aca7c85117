"""Reads what GCC, Clang, their sanitizers and their libraries complain of."""

import re

from ..trials import Report
from .exchange import REFUSAL

_OWN_LINE = re.compile(r"\bsolution\.c(?:pp)?:(\d+)")
_ERROR = re.compile(r"^(.*?): (?:fatal )?error: (.*)", re.M)
_JUDGES_HEADER = re.compile(r"'?((?:atcoder|boost|bits|ext)/[\w/+.]+)(?:: No such|' file not)")
_UNDEFINED = " That is undefined behaviour: a judge may accept it by luck, or may not."
_OUTSIDE = "IndexError"
_FAULTS = (  # the pattern, the cause, and what to say
    (r"runtime error: (index -?\d+ out of bounds for type '.*?')", _OUTSIDE, "{}."),
    (r"runtime error: (signed integer overflow.*?'.*?')", "OverflowError", "{}."),
    (r"runtime error: execution reached the end", "return", "a function ends without a return."),
    (
        r"Assertion '!(?:this->)?empty\(\)'|called on an empty",
        "empty",
        "it takes from an empty container.",
    ),
    (r"Assertion '__(?:n|pos|i\w*) <|index out of bounds", _OUTSIDE, "an index is out of bounds."),
    (
        r"Sanitizer: [\w-]+-buffer-(?:over|under)flow",
        _OUTSIDE,
        "it reads or writes outside an array.",
    ),
    (r"Sanitizer: (?:SEGV|BUS)", _OUTSIDE, "a bad index or pointer leads outside its memory."),
    # libc++ stops a program without a word.
    (r"Sanitizer: (?:ILL|TRAP)", _OUTSIDE, "an index is out of bounds, or a container is empty."),
    (r"Sanitizer: \w+-use-after", "dangling", "it uses memory that was freed, or has moved."),
)


def fault(complaint: str) -> Report:
    own = _OWN_LINE.search(re.sub("defined in '.*?'", "", complaint))  # where an array is declared
    at = {"line": int(own[1][:9])} if own else {}
    if re.search("bad_alloc|Sanitizer: (?:out.of.memory|alloca|requested alloca)", complaint):
        return at | {"stopped": "memory-limit"}
    if "Sanitizer: stack-overflow" in complaint:
        # The topmost frame is wherever the stack happened to end; the commonest is the recursion.
        lines = _OWN_LINE.findall(complaint)
        at = {"line": int(max(lines, key=lines.count)[:9])} if lines else {}
        return at | {"error": "The stack overflowed.", "cause": "RecursionError"}
    for pattern, cause, words in _FAULTS:
        if found := re.search(pattern, complaint):
            return at | {"error": words.format(*found.groups()) + _UNDEFINED, "cause": cause}
    if unread := re.search("freopen cannot open .*", complaint):
        error = f"{unread[0]}. The input is in no file: read it from standard input"
        return at | {"error": error, "cause": "freopen"}
    if thrown := re.search(r"an instance of '(.*)'(?:\s+what\(\): +(.*))?", complaint):
        return at | {"error": ": ".join(filter(None, thrown.groups())), "cause": thrown[1]}
    other = re.search(
        r"(?:runtime error: |ERROR: \w+Sanitizer: )(.*?)(?: on |\(0x|$)", complaint, re.M
    )
    if other := re.search(r"(Assertion .* failed)", complaint) or other:
        return at | {"error": other[1], "cause": re.sub(r"[^a-zA-Z ]", "", other[1])[:24]}
    return {}


def compile_fault(complaint: str) -> Report:
    complaint = re.sub(r"(?<=\w)_mw\b|\bmw_(?:own_)?", "", complaint)
    # A fault in the user's code comes before ours with it, though GCC reports #error first.
    errors = sorted(_ERROR.finditer(complaint), key=lambda error: error[1].startswith("driver"))
    first = errors[0] if errors else None
    if re.search(r"undefined (?:reference to|symbol:) \W?(?:__)?main|\"_main\", ref", complaint):
        return {"error": "There is no main function: this problem's solution is a whole program."}
    if symbol := re.search(r"undefined (?:reference to|symbol:) \W?([^'\n]*)", complaint):
        return {"error": f"{symbol[1]} is used, but never defined."}
    if not first:
        return {}
    if header := _JUDGES_HEADER.match(first[2]):
        return {"stopped": "inconclusive", "error": f"<{header[1]}> is not installed."}
    if REFUSAL in first[2]:
        return {"error": first[2].partition(REFUSAL)[2].rstrip('"')}
    # An error inside a template is followed, or preceded, by the line that used it.
    own = _OWN_LINE.search(first[1]) or re.search(
        _OWN_LINE.pattern + r":\d+: +(?:required from|note: in instantiation)", complaint
    )
    if own:
        return {"error": first[2], "line": int(own[1][:9])}
    if first[1].startswith("driver"):
        return {"error": f"The function cannot be called as the judge calls it: {first[2]}"}
    return {"error": first[2]}
