#!/usr/bin/env bash
# Installs the peers under the target folder, then times them beside w3c3. See --help.
set -euo pipefail

root="$(cd "$(dirname "$0")/.." && pwd)"
export CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-$root/target}"
venv="$CARGO_TARGET_DIR/peers/venv"

install() {
    if ! command -v lbzip2; then
        # Only root on Debian or Ubuntu gets it without asking.
        { apt-get update && apt-get install -y lbzip2; } || { echo "install lbzip2 first"; exit 1; }
    fi
    [ -d "$venv" ] || python3 -m venv "$venv"
    "$venv/bin/pip" install -q --disable-pip-version-check \
        gensim matplotlib maturin numpy scipy threadpoolctl
    [ -x "$venv/bin/wikrs" ] || cargo install wikrs --version 0.4.0 --locked --root "$venv"
    VIRTUAL_ENV="$venv" PATH="$venv/bin:$PATH" "$venv/bin/pip" install -q \
        --disable-pip-version-check --no-build-isolation --no-deps "$root/crates/w3c3-py"
}
install >&2

# These pin OpenBLAS to an older processor's kernels, which would slow NumPy and gensim.
unset OPENBLAS_CORETYPE OPENBLAS_L2_SIZE
exec "$venv/bin/python" "$root/benches/scripts/peers.py" "$@"
