# Builds the app and deploys it to GitHub Pages. Files in club/ become the site's ranking.
# They are public, and stay in the repository's history: games, or a feed, and never the club file.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages

jobs:
  deploy:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/cache@v6
        with:
          path: |
            ~/.cache/escalafon
            ~/.cargo/registry
            target
          key: ${{ runner.os }}-${{ hashFiles('Cargo.lock', 'scripts/setup.sh') }}
      - run: make dist
      - if: hashFiles('club/*') != ''
        run: cargo run --release --locked -- publish club/* --lang "$LANGUAGE" --out dist
        env:
          LANGUAGE: ${{ vars.ESCALAFON_LANGUAGE || 'es' }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - id: deployment
        uses: actions/deploy-pages@v5
