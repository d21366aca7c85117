name: Test and publish

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v7
        with:
          node-version: "20"
      - run: python3 build.py test
      - run: python3 build.py site
        env:
          MAZEWALK_URL: ${{ vars.MAZEWALK_URL }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: _site

  newest-python:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps: &core
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.14"
      - run: python -m pip install --requirement requirements-dev.txt
      - run: python -m pytest --numprocesses=2 tests/core
        env:
          PYTHONUTF8: "1" # the tests read the docs and their samples, whatever the locale

  # The site does not wait for these: it runs on neither system's Python.
  other-systems:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps: *core

  publish:
    if: github.event_name == 'push'
    needs: [test, newest-python]
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
