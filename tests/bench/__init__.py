"""The benchmark: `python3 build.py bench [PART...]`. docs/performance.md gives the method."""
