# What the check scripts share. Sourcing it moves to the root of the checkout.
# shellcheck shell=bash
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

export CARGO_INCREMENTAL=0
export CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-$PWD/target}"
export PIP_DISABLE_PIP_VERSION_CHECK=1

step() {
    printf '\n==> %s %s\n' "$(date +%T)" "$*"
    "$@"
}
