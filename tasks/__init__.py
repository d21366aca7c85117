"""The steps behind build.py. They use the package straight from its source."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "py_src"))
