"""Builds the static site. Every script and style has its hash in its name."""

import base64
import hashlib
import json
import os
import shutil
from pathlib import Path
from typing import Any

from mazewalk.bridge import Bridge

from . import clang, single
from .icons import icon_png
from .notices import notices
from .tools import ROOT, SITE, WORK, files_in, pip, run, set_up_node, when_changed

BUNDLE, LIBRARY = WORK / "bundle", WORK / "library.zip"
FIRST = WORK / "first.zip"  # the beginning of LIBRARY; the rest is among the packages
WHEELS, PACKAGES = WORK / "wheels", WORK / "packages"
PAGE_REQUIREMENTS = ROOT / "requirements-page.txt"
PYODIDE = ROOT / "node_modules/pyodide"
_IN_PYODIDE = "precompile.mjs", "precompile.py", "sitecustomize.py"
RUNTIME = {
    "worker": BUNDLE / "worker.js",
    "loader": PYODIDE / "pyodide.mjs",
    "glue": PYODIDE / "pyodide.asm.mjs",
    "wasm": PYODIDE / "pyodide.asm.wasm",
    "library": FIRST,
    "lock": WORK / "lock.json",
}


def build(site: Path = SITE, with_clang: bool = True) -> None:
    set_up_node()
    WORK.mkdir(exist_ok=True)
    pins = ROOT / "package-lock.json"
    when_changed(WHEELS / ".stamp", [PAGE_REQUIREMENTS], _download_wheels)
    python = [
        pins,
        PAGE_REQUIREMENTS,
        *files_in("py_src"),
        *(ROOT / "tasks" / name for name in _IN_PYODIDE),
    ]
    when_changed(WORK / "library.stamp", python, _precompile)
    if with_clang:
        clang.build()
    stamp = WORK / f"{site.name.strip('_')}.stamp"
    if not (site / "index.html").exists():
        stamp.unlink(missing_ok=True)
    when_changed(
        stamp,
        [*python, *files_in("web", "tasks"), os.environ.get("MAZEWALK_URL", "")],
        lambda: _assemble(site, with_clang),
    )


def _download_wheels() -> None:
    shutil.rmtree(WHEELS, ignore_errors=True)
    pure = "--only-binary=:all:", "--platform=any", "--implementation=py"
    pip("download", *pure, "--require-hashes", "--requirement", PAGE_REQUIREMENTS, "--dest", WHEELS)


def _precompile() -> None:
    print("Precompiling Python for the browser", flush=True)
    shutil.rmtree(PACKAGES, ignore_errors=True)
    PACKAGES.mkdir()
    run("node", "tasks/precompile.mjs", FIRST, WHEELS, PACKAGES)
    LIBRARY.write_bytes(FIRST.read_bytes() + (PACKAGES / "rest.zip").read_bytes())
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_text(encoding="utf-8"))
    RUNTIME["lock"].write_text(json.dumps({"info": lock["info"], "packages": {}}))


def _assemble(site: Path, with_clang: bool) -> None:
    for folder in (BUNDLE, site):
        shutil.rmtree(folder, ignore_errors=True)
    run("node", "tasks/bundle.mjs", BUNDLE)
    shutil.copytree(BUNDLE / "app", site / "assets")
    groups = {
        "runtime": RUNTIME | {p.stem: p for p in sorted(PACKAGES.iterdir())},
        "workers": {name: BUNDLE / f"{name}.js" for name in ("compiler", "runner")},
    }
    settings: dict[str, object] = {
        group: {role: _publish(site, role, source) for role, source in files.items()}
        for group, files in groups.items()
    }
    settings["modules"] = json.loads((BUNDLE / "modules.json").read_text(encoding="utf-8"))
    if with_clang:
        settings["clang"] = clang.publish(site)
    for name in ("icon.svg", "manifest.webmanifest"):
        shutil.copy(ROOT / "web" / name, site)
    for size in (192, 512):
        (site / f"icon-{size}.png").write_bytes(icon_png(size))
    (site / "notices.txt").write_text(notices(BUNDLE / "meta.json", WHEELS), encoding="utf-8")
    [script], [style] = (list((site / "assets").glob(name)) for name in ("app-*.js", "style-*.css"))
    head = (
        '<link rel="icon" href="icon.svg"><link rel="manifest" href="manifest.webmanifest">'
        '<link rel="apple-touch-icon" href="icon-192.png">'
        f'<link rel="stylesheet" href="assets/{style.name}">'
    )
    body = f'<script type="module" src="assets/{script.name}"></script>'
    (site / "index.html").write_bytes(page(head, body, "'self'", settings).encode())
    (site / single.NAME).write_bytes(single.single_file(page, BUNDLE, groups, site).encode())
    write_service_worker(site)


def _publish(site: Path, role: str, source: Path) -> dict[str, object]:
    data = source.read_bytes()
    url = f"assets/{role}-{hashlib.sha256(data).hexdigest()[:10]}{source.suffix}"
    (site / url).write_bytes(data)
    return {"url": url, "size": len(data)}


def digest(data: bytes) -> str:
    """A hash as the Content-Security-Policy and subresource integrity spell it."""
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()


def page(head: str, body: str, scripts: str, settings: dict[str, object]) -> str:
    reply, buffers = Bridge().handle("catalog", "{}")

    def inline(part: dict[str, Any]) -> dict[str, Any]:
        return part | {"$buffer": list(buffers[part["$buffer"]])} if "$buffer" in part else part

    frame = (BUNDLE / "sandbox-frame.js").read_text(encoding="utf-8").strip()
    sandbox = {"script": frame, "hash": digest(frame.encode())}
    scripts += f" '{sandbox['hash']}'"  # the frame inherits this policy
    catalog = json.loads(reply, object_hook=inline)["value"]
    data = json.dumps(
        {"catalog": catalog, "site": settings | {"sandbox": sandbox}}, separators=(",", ":")
    )
    html = (ROOT / "web/index.html").read_text(encoding="utf-8")
    parts = {
        "SCRIPTS": scripts,
        "HEAD": head,
        "CATALOG": data.replace("<", "\\u003c"),
        "BODY": body,
    }
    for name, part in parts.items():
        html = html.replace(f"<!--{name}-->", part).replace(f"%{name}%", part)
    return html


def write_service_worker(site: Path) -> None:
    """It lists every file with its hash, so that a half-published update fails to install.

    Clang is left out: the page keeps that itself, once it is asked for.
    """
    files = {
        path.relative_to(site).as_posix(): digest(path.read_bytes())
        for path in sorted(site.rglob("*"))
        if path.is_file()
        and path.name not in ("service-worker.js", single.NAME)
        and path.parent != site / clang.FOLDER
    }
    release = {
        "version": hashlib.sha256(json.dumps(files).encode()).hexdigest()[:12],
        "files": files,
    }
    script = (BUNDLE / "service-worker.js").read_text(encoding="utf-8")
    (site / "service-worker.js").write_text(f"const RELEASE = {json.dumps(release)};\n{script}")
