#!/usr/bin/env bash
# Runs every example: on the toy encyclopedia, or as `run-all.sh INDEX NORMS` on real ones.
set -euo pipefail
here="$(dirname "$0")"
run() { cargo run --quiet --manifest-path "$here/../Cargo.toml" "$@"; }

for source in "$here"/*.rs; do
    name="$(basename "$source" .rs)"
    printf '\n== %s\n' "$name"
    run -p w3c3-examples --example "$name" -- "$@"
done

printf '\n== embedding, without default features\n'
scratch="$(mktemp -d)"
trap 'rm -r "$scratch"' EXIT
[ $# -gt 0 ] || run -p w3c3-cli -- demo -o "$scratch/demo.w3c3" > /dev/null
run -p w3c3-examples --no-default-features --example embedding -- "${1:-$scratch/demo.w3c3}"
