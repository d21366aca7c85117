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
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v4
        with:
          node-version: "20"
      - run: python3 build.py test
      - run: python3 build.py site
        env:
          MAZEWALK_URL: ${{ vars.MAZEWALK_URL }}
      - uses: actions/upload-pages-artifact@v3
        with:
          path: _site

  newest-python:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.14"
      - run: python -m pip install --requirement requirements-dev.txt
      - run: python -m pytest --numprocesses=2 tests/core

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
        uses: actions/deploy-pages@v4
