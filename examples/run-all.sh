#!/usr/bin/env bash
# Runs every example: on the toy encyclopedia, or as `run-all.sh INDEX NORMS` on real ones.
set -euo pipefail
here="$(dirname "$0")"
built="${CARGO_TARGET_DIR:-$here/../target}"
build() { cargo build --quiet --manifest-path "$here/../Cargo.toml" --profile "$profile" "$@"; }

if [ $# -gt 0 ]; then
    # Real norms take minutes without optimisation.
    profile=release built+=/release
    build -p w3c3-examples --examples
else
    # With the whole workspace's features, this reuses what `cargo test --workspace` compiled.
    profile=dev built+=/debug
    build --workspace --examples --bins
fi
for source in "$here"/*.rs; do
    name="$(basename "$source" .rs)"
    printf '\n== %s\n' "$name"
    "$built/examples/$name" "$@"
done

printf '\n== embedding, without default features\n'
scratch="$(mktemp -d)"
trap 'rm -r "$scratch"' EXIT
[ $# -gt 0 ] || "$built/w3c3" demo -o "$scratch/demo.w3c3" > /dev/null
build -p w3c3-examples --no-default-features --example embedding
"$built/examples/embedding" "${1:-$scratch/demo.w3c3}"
