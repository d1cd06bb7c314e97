# Builds the web page, and publishes it to GitHub Pages.
# GitHub runs it once it is copied to .github/workflows/, and Pages has "GitHub Actions" as its source.
name: pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - name: Install the tools
        run: |
          rustup toolchain install stable --profile minimal --target wasm32-unknown-unknown --no-self-update
          rustup default stable
          cargo install --locked cargo-bundle-licenses@5.0.0
      - name: Build the page
        run: npm --prefix bindings/web run build
      - name: Add the licences of the crates and fonts in the module
        run: |
          python3 packaging/notices.py write "$RUNNER_TEMP/notices"
          cat "$RUNNER_TEMP/notices/THIRD-PARTY-NOTICES.txt" >> bindings/web/dist/licences.txt
      - uses: actions/upload-pages-artifact@v4
        with:
          path: bindings/web/dist

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
