#!/usr/bin/env bash
# Installs the peers under the target folder, then times them beside w3c3. See --help.
set -euo pipefail

root="$(cd "$(dirname "$0")/.." && pwd)"
export CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-$root/target}"
venv="$CARGO_TARGET_DIR/peers/venv"
module="$CARGO_TARGET_DIR/peers/module"

install() {
    if ! command -v lbzip2; then
        # Only root on Debian or Ubuntu gets it without asking.
        { apt-get update && apt-get install -y lbzip2; } || { echo "install lbzip2 first"; exit 1; }
    fi
    [ -d "$venv" ] || python3 -m venv "$venv"
    "$venv/bin/pip" install -q --disable-pip-version-check \
        gensim matplotlib numpy scipy threadpoolctl
    [ -x "$venv/bin/wikrs" ] || cargo install wikrs --version 0.4.0 --locked --root "$venv"

    # One build gives the command, the stopwatch and the module, so that all are the same code.
    cargo build --release --workspace --manifest-path "$root/Cargo.toml"
    rm -rf "$module"
    cp -R "$root/crates/w3c3-py/python" "$module"
    [ "$(uname)" = Darwin ] && suffix=dylib || suffix=so
    cp "$CARGO_TARGET_DIR/release/libw3c3_py.$suffix" "$module/w3c3/_w3c3.abi3.so"
}
install >&2

# These pin OpenBLAS to an older processor's kernels, which would slow NumPy and gensim.
unset OPENBLAS_CORETYPE OPENBLAS_L2_SIZE
PYTHONPATH="$module" exec "$venv/bin/python" "$root/benches/scripts/peers.py" "$@"
