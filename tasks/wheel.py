"""Hatch's build hook: puts the built site into the wheel, where Node can build it."""

import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# Without Clang, which would more than double the wheel.
BUILD = """
import pathlib, sys
from tasks import site
site.build(pathlib.Path(sys.argv[1]), with_clang=False)
"""


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        site = Path(self.root, "_build/wheel-site")
        if subprocess.run([sys.executable, "-c", BUILD, site], cwd=self.root).returncode:
            self.app.display_warning("Installing the library and the terminal, without the page.")
            return
        licences = f"mazewalk-{self.metadata.version}.dist-info/licenses"
        build_data["force_include"] |= {
            str(site): "mazewalk/site",
            # This has the licences of the npm packages too, which only the build knows.
            str(site / "notices.txt"): f"{licences}/notices.txt",
        }
