"""Java."""

import re

from ...problems.problem import Problem
from ...problems.signature import Signature
from ..trials import Report
from .calling import NothingToCall, camel_case, find_call, site_of
from .exchange import REFUSAL
from .java_driver import DRIVER, PAIR, REFUSING
from .language import Language, Program, Toolchain
from .skeletons import block, hint, nothing, script_of, text_of
from .source import Function, bare, functions, outermost, replaced

_PACKAGES = "util", "util.function", "util.stream", "util.concurrent", "io", "math"
_TYPES = {"bool": "boolean", "string": "String", "string[]": "String[]"}
_OWN_FRAME = re.compile(
    r"^[ \t]+at (?!java\.|jdk\.|sun\.|Mazewalk)\S*\(\w+\.java:(\d{1,9})\)", re.M
)


def _program(signature: Signature | None, code: str) -> Program:
    code = replaced(code, r"^[ \t]*package\s+[^;\s]+\s*;", "")
    public = re.search(r"\bpublic\s+(?:\w+\s+)*?class\s+(\w+)", outermost(bare(code)))
    file = f"{public[1] if public else 'Main'}.java"
    if not signature:
        return Program(file, code)
    code = replaced(code, r"\bimport\s+javafx\.[\w.*]+\s*;", "")
    text = bare(code)
    has_pair = re.search(r"\b(?:class|record)\s+Pair\b", outermost(text))
    pair = PAIR if re.search(r"\bPair\b", text) and not has_pair else ""
    imports = "".join(f"import java.{package}.*; " for package in _PACKAGES)
    return Program(file, f"{imports}{code}\n{pair}{_driver(signature, code)}")


def _driver(signature: Signature, code: str) -> str:
    try:
        function, arguments = find_call(signature, code, camel_case(signature.name))
    except NothingToCall as error:
        return REFUSING.replace("WORDS", f"{REFUSAL}{error}")
    blanks = {
        "OWNER": _class_of(function),
        "METHOD": function.name,
        "TABLES": str(len(signature.parameters)),
        "ROLES": ", ".join(f'"{argument.role}"' for argument in arguments),
        "SOURCES": ", ".join(str(argument.of) for argument in arguments),
    }
    return re.sub("|".join(blanks), lambda blank: blanks[blank[0]], DRIVER)


def _class_of(function: Function) -> str:
    return "$".join(name for _, name in function.owners)


def main_class(program: Program) -> str | None:
    """A driver's if there is one, then the one that a judge would start, then any."""
    mains = [_class_of(f) for f in functions(program.source) if f.name == "main"]
    usual = ("MazewalkDriver", "Main", program.file.removesuffix(".java"))
    return next((name for name in (*usual, *mains) if name in mains), None)


def _fault(complaint: str) -> Report:
    thrown = [*re.finditer(r'^(?:Exception in thread ".*?"|Caused by:) (\S.*)', complaint, re.M)]
    if not thrown:
        return {}
    first = next((one for one in thrown if "ExceptionInInitializerError" not in one[1]), thrown[0])
    error = re.sub(r"^(?:[a-z]+\.)+", "", first[1].strip())
    cause = error.partition(":")[0]
    lines = _OWN_FRAME.findall(complaint, first.end())
    if cause == "StackOverflowError":
        cause = "RecursionError"
        lines.sort(key=lines.count, reverse=True)  # the recursion, not where the stack ended
    at = {"line": int(lines[0])} if lines else {}
    if cause == "OutOfMemoryError":
        return at | {"stopped": "memory-limit"}
    if cause in ("FileNotFoundException", "NoSuchFileException"):
        error += ". The input is in no file: read it from System.in"
    return at | {"error": error, "cause": cause}


def _compile_fault(complaint: str) -> Report:
    first = re.search(
        r"\.java:(\d{1,9}): error: (.*)(?:\n.*\n.*\^\s*\n +symbol: +(.*))?", complaint
    )
    return (
        {"error": ": ".join(filter(None, first.groups()[1:])), "line": int(first[1])}
        if first
        else {}
    )


def _skeleton(problem: Problem) -> str:
    if not (signature := problem.signature):
        head = "public static void main(String[] args) throws IOException"
        reader = "BufferedReader in = new BufferedReader(new InputStreamReader(System.in));"
        main = block(head, reader, *_reading(problem))
        imports = "import java.io.*;", "import java.util.*;", ""
        return text_of(*imports, *block("public class Main", *main))
    parameters = ", ".join(
        f"{_TYPES.get(p.type, p.type)} {camel_case(p.name)}" for p in signature.parameters
    )
    returns = (_TYPES | {"string[]": "ArrayList<String>"}).get(signature.returns, "int")
    owner = site_of(signature).java_class
    modifiers = "public" if owner == "Solution" else "static"
    head = f"{modifiers} {returns} {camel_case(signature.name)}({parameters})"
    method = block(head, *hint(problem), nothing(signature, "new ArrayList<>()"))
    return text_of("import java.util.*;", "", *block(f"class {owner}", *method))


def _reading(problem: Problem) -> list[str]:
    script = script_of(problem)
    answer = [*hint(problem), f'System.out.println("{problem.asks.none}");']
    if not script.header:
        return ["String[] grid = in.lines().toArray(String[]::new);", *answer]
    words = [
        'String input = String.join(" ", in.lines().toArray(String[]::new));',
        "StringTokenizer words = new StringTokenizer(input);",
    ]
    number, each_row = "Integer.parseInt(words.nextToken())", "for (int r = 0; r < rows; r++)"
    header = [f"int {name} = {number};" for name in script.header]
    if script.has_levels:
        read = [
            "if (levels == 0) break;",
            "String[][] grid = new String[levels][rows];",
            "for (String[] level : grid)",
            f"    {each_row} level[r] = words.nextToken();",
        ]
        return [*words, *block("while (true)", *header, *read, *answer)]
    read = ["String[] grid = new String[rows];", f"{each_row} grid[r] = words.nextToken();"]
    if script.spaced:
        read = [
            "int[][] grid = new int[rows][columns];",
            "for (int[] row : grid)",
            f"    for (int c = 0; c < columns; c++) row[c] = {number};",
        ]
    return [*words, *header, *read, *answer]


LANGUAGE = Language(
    name="java",
    title="Java",
    suffixes=(".java",),
    runtime="",
    needs="a JDK (javac and java)",
    toolchain=Toolchain("jvm", ("javac",)),
    signs=(
        r"^\s*(?:import\s+(?:static\s+)?javax?\.|package\s+[\w.]+;)",
        r"\b(?:public|private)\s+(?:class|static|final|int|boolean|void|[A-Z])",
        r"\bSystem\.(?:out|in)\b",
        r"\b(?:int|char|boolean|String)\s*(?:\[\s*\]\s*)+\w",
        r"\bnew\s+(?:boolean\s*\[|[A-Z]\w*\s*<)",
        r"\b(?:boolean|String)\s+\w+\s*[=(,;)]",
    ),
    skeleton=_skeleton,
    program=_program,
    fault=_fault,
    compile_fault=_compile_fault,
)
