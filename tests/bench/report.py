"""Checks that costs agree, prints tables, and draws the chart."""

import math
from statistics import geometric_mean, median


def table(title, headings, rows):
    print(f"\n### {title}\n")
    for row in (headings, ["---"] * len(headings), *rows):
        print("| " + " | ".join(map(str, row)) + " |", flush=True)


def figure(value):
    return "" if value is None else f"{value:,.0f}" if value >= 10 else f"{value:.2g}"


def ms(seconds):
    return figure(1000 * seconds)


def agree(ours, theirs):
    pairs = zip(ours["costs"], theirs["costs"], strict=True)
    return all(math.isclose(a, b, abs_tol=1e-6) for a, b in pairs)


def ratio(ours, theirs, who):
    """How many times as fast we are over all of a map's queries, our preparation included."""
    if not agree(ours, theirs):
        raise SystemExit(f"Our costs differ from those of {who}.")
    return sum(theirs["times"]) / sum(ours["times"])


OUR_HEADINGS = ["load, ms", "first query, ms", "later median, ms"]


def our_columns(run):
    return [ms(run["load"]), ms(run["times"][0]), ms(median(run["times"][1:]))]


def against(theirs, times_as_fast):
    return f"{figure(times_as_fast)}× ({ms(median(theirs['times']))})"


def summary(who, ratios):
    values = ratios.values()
    print(
        f"\n{who}: geometric mean {figure(geometric_mean(values))}×, least {figure(min(values))}×"
    )


def chart(series):
    """Bars on a logarithmic scale, from {title: {map: ratio}}; those left of 1× are losses."""
    names = list(dict.fromkeys(name for ratios in series.values() for name in ratios))
    parts, bottom = [], 70 + 30 * len(names)

    def x(value):
        return round(220 + 170 * math.log10(value))

    for tick in (1, 10, 100):
        parts.append(f'<path d="M{x(tick)} 56V{bottom}" stroke="#bbb"/>')
        parts.append(f'<text x="{x(tick)}" y="{bottom + 16}" text-anchor="middle">{tick}×</text>')
    parts += [f'<text x="10" y="{80 + 30 * row}">{name}</text>' for row, name in enumerate(names)]
    for lane, ((title, ratios), colour) in enumerate(
        zip(series.items(), ("#3049c9", "#c2410c"), strict=True)
    ):
        parts.append(f'<text x="10" y="{20 + 18 * lane}" fill="{colour}">■ {title}</text>')
        for name, value in ratios.items():
            y, (left, right) = 64 + 30 * names.index(name) + 12 * lane, sorted((x(1), x(value)))
            parts.append(
                f'<rect x="{left}" y="{y}" width="{right - left}" height="11" fill="{colour}"/>'
            )
            parts.append(
                f'<text x="{right + 4}" y="{y + 10}" font-size="11">{figure(value)}×</text>'
            )
    frame = f'viewBox="0 0 720 {bottom + 26}" font-family="sans-serif" font-size="13"'
    paper = '<rect width="100%" height="100%" fill="#fff"/>'
    return "\n".join(
        [f'<svg xmlns="http://www.w3.org/2000/svg" {frame}>', paper, *parts, "</svg>\n"]
    )
