"""Hatch's build hook: puts the built site into the wheel, where Node can build it."""

import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        if subprocess.run([sys.executable, "build.py", "site"], cwd=self.root).returncode:
            self.app.display_warning("Installing the library and the terminal, without the page.")
        else:
            build_data["force_include"][str(Path(self.root, "_site"))] = "mazewalk/site"
