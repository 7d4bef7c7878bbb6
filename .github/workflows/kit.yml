# Checks every change. For a release, it also attaches the downloads and publishes the pages.
# It has not been run on GitHub. Under Settings, Pages, choose GitHub Actions as the source, and
# let the github-pages environment be deployed from tags.
name: Kit

on:
  push:
    branches: [main]
  pull_request:
  release:
    types: [published]

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    container:
      image: python:3.11-bookworm # .ci/run installs Debian's browsers.
      options: --init --shm-size=2g
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: .ci/run

  downloads:
    if: github.event_name == 'release'
    needs: checks
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - uses: mamba-org/setup-micromamba@v2
      - run: pip install -c constraints.txt . uv
      - run: uv build --wheel
      - run: .ci/windows-zip
      - run: gh release upload "$GITHUB_REF_NAME" dist/*.whl dist/*.zip --clobber
        env:
          GH_TOKEN: ${{ github.token }}

  pages:
    if: github.event_name == 'release'
    needs: checks
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: pip install -c constraints.txt ".[manual]"
      # The site goes under the manual, since its service worker answers for all below it.
      - run: sphinx-build --fail-on-warning --doctree-dir "$RUNNER_TEMP/trees" docs public
      - run: shutbox site --python --to public/play
      - uses: actions/upload-pages-artifact@v3
        with:
          path: public
      - id: publish
        uses: actions/deploy-pages@v4
