"""Of the one-line slips that the page catches, how many does it mend, and how soon?"""

from collections import Counter, defaultdict

from support.site import App

from . import report
from .checks import on_the_page
from .chromium import lab
from .mutants import seeded

SOON = 10  # seconds


def run():
    counts = defaultdict(Counter)
    with lab() as (visit, site, _), visit(site) as page:
        app = App(page).ready()
        app.click("Check")
        for problem, kind, line, code in seeded():
            verdict, seconds, said = on_the_page(app, problem.name, code)
            is_mended = "A small edit" in said
            facts = {
                "mutants": True,
                "caught": not said.startswith("Accepted"),
                "mended": is_mended,
                f"within {SOON} s of the verdict": is_mended and seconds - verdict <= SOON,
                f"within {SOON} s of Run": is_mended and seconds <= SOON,
            }
            counts[kind].update({fact: int(holds) for fact, holds in facts.items()})
            times = f"{verdict:.1f} and {seconds:.1f} s"
            print(f"{problem.name}:{line}, {kind}: {said[:12]}, {is_mended=}, {times}", flush=True)
    counts["all"] = sum(counts.values(), Counter())
    rows = [[kind, *(found[fact] for fact in facts)] for kind, found in counts.items()]
    report.table("Fixes on the page", ["slip", *facts], rows)
