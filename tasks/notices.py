"""Collects the licences of everything that the site bundles."""

import json
import re
import zipfile
from pathlib import Path

from .tools import ROOT


def _wheel_notice(path: Path) -> str:
    name, version, *_ = path.name.split("-")
    with zipfile.ZipFile(path) as wheel:
        licence = next(file for file in wheel.namelist() if re.search(r"-info/.*LICEN[CS]E", file))
        return f"{name} {version}\n\n{wheel.read(licence).decode()}"


def notices(metafile: Path, wheels: Path) -> str:
    inputs = json.loads(metafile.read_text(encoding="utf-8"))["inputs"]
    found = (re.match(r".*node_modules/(?:@[^/]+/)?[^/]+", name) for name in inputs)
    parts = ["Mazewalk\n\n" + (ROOT / "LICENSE").read_text(encoding="utf-8")]
    for folder in sorted({ROOT / match[0] for match in found if match}):
        package = json.loads((folder / "package.json").read_text(encoding="utf-8"))
        licence = max(folder.glob("LICENSE*")).read_text(encoding="utf-8")
        parts.append(f"{package['name']} {package['version']}\n\n{licence}")
    parts += [_wheel_notice(wheel) for wheel in sorted(wheels.glob("*.whl"))]
    parts += [path.read_text(encoding="utf-8") for path in sorted((ROOT / "web/notices").iterdir())]
    return f"\n\n{'=' * 78}\n\n".join(parts)
