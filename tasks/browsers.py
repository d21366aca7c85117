"""Finds or installs the browsers that the tests drive."""

import os
import shutil
import subprocess
import sys

from .tools import PYTHON

_ASK_PLAYWRIGHT = """
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright: print(playwright.chromium.executable_path)
"""


def chromium() -> str:
    """A setting, then PATH, then Playwright's download, then Debian's package."""
    names = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
    found = _setting("MAZEWALK_CHROMIUM") or _on_path(*names) or _downloaded() or _apt("chromium")
    return found or sys.exit(
        "The browser tests need Chromium or Chrome: install one, or set MAZEWALK_CHROMIUM to it."
    )


def firefox() -> str:
    """Empty where it cannot be had: its tests then skip, and say so."""
    return _setting("MAZEWALK_FIREFOX") or _on_path("firefox-esr") or _apt("firefox-esr") or ""


def _setting(name: str) -> str | None:
    value = os.environ.get(name)
    return value and (shutil.which(value) or sys.exit(f"{name} is {value}, which is no program."))


def _on_path(*names: str) -> str | None:
    return next(filter(None, map(shutil.which, names)), None)


def _downloaded() -> str | None:
    try:
        install = [str(PYTHON), "-m", "playwright", "install", "--no-shell", "chromium"]
        subprocess.run(install, capture_output=True, check=True, timeout=300)
        return shutil.which(
            subprocess.check_output([PYTHON, "-c", _ASK_PLAYWRIGHT], text=True).strip()
        )
    except subprocess.SubprocessError:
        return None


def _apt(package: str) -> str | None:
    if not (hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get")):
        return None
    print(f"Installing Debian's {package}", flush=True)
    env = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    for command in (["update"], ["install", "--yes", "--no-install-recommends", package]):
        subprocess.run(["apt-get", "-qq", *command], env=env, stdout=subprocess.DEVNULL)
    return shutil.which(package)
