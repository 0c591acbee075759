# Attaches the site that a club can host, escalafon-site.zip, to the release of each tag.
name: Release

on:
  push:
    tags: ["*"]

permissions:
  contents: write

jobs:
  package:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - run: make package
      - run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --notes "See CHANGELOG.md."
          gh release upload "$GITHUB_REF_NAME" escalafon-site.zip --clobber
        env:
          GH_TOKEN: ${{ github.token }}
