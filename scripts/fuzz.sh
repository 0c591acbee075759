#!/usr/bin/env bash
# Fuzzes each parser, as many at a time as there are cores, or those that are named: fuzz.sh [sheet pgn ...]
# An input that fails is written to fuzz/artifacts/.
set -euo pipefail
cd "$(dirname "$0")/.."
seconds=${ESCALAFON_FUZZ_SECONDS:-600}

# A format is known by its content, so one program serves all files, and its seeds pick the parser.
seeds() {
  case $1 in
    sheet) echo tests/cases/*.csv tests/cases/*.tsv tests/cases/*.txt tests/files/*.csv ;;
    workbook) echo tests/{cases,files}/*.{xlsx,xls,ods} ;;
    page) echo tests/cases/*.html ;;
    pgn) echo tests/{cases,files}/*.pgn ;;
    trf) echo tests/{cases,files}/*.trf ;;
    game-file) echo tests/cases/match-unrated.json public/games.example.json ;;
    json) echo tests/cases/*.json tests/cases/*.ndjson ;;
    club-file) echo tests/files/club.json tests/files/version-1/{club,erased-and-dated}.json ;;
    feed) echo tests/files/version-1/feed.json ;;
    link) echo fuzz/links/* ;;
    *) echo "There is no parser named $1." >&2 && exit 2 ;;
  esac
}

# The crate has no unsafe code, and a sanitizer would need a nightly compiler.
cargo fuzz build --sanitizer none --debug-assertions --release --codegen-units 16
programs=fuzz/target/$(rustc --print host-tuple)/release

[ $# != 0 ] || set -- sheet workbook page pgn trf game-file json club-file feed link
for parser in "$@"; do
  corpus=fuzz/corpus/$parser
  mkdir -p "$corpus" fuzz/artifacts
  for seed in $(seeds "$parser"); do cp "$seed" "$corpus/${seed//\//-}"; done
done

fuzz() {
  local program='file'
  [ "$1" != link ] || program='link'
  "$programs/$program" "fuzz/corpus/$1" -max_total_time="$seconds" -timeout=20 -rss_limit_mb=2048 \
    -artifact_prefix="fuzz/artifacts/$1-" -verbosity=0 -print_funcs=0 -print_final_stats=1 2>&1 | sed "s/^/$1: /"
}
export -f fuzz
export programs seconds
printf '%s\n' "$@" | xargs -P "$(getconf _NPROCESSORS_ONLN)" -I PARSER bash -o pipefail -c 'fuzz PARSER'
