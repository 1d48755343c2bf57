#!/usr/bin/env bash
# Gradescope runs this once, as root, to make the image in which every submission is graded.
set -euo pipefail
export PATH="$PATH:$HOME/.cargo/bin"

if ! command -v cargo >/dev/null; then
    apt-get update
    apt-get install --yes build-essential ca-certificates curl
    curl --proto '=https' --tlsv1.2 --silent --show-error --fail https://sh.rustup.rs |
        sh -s -- -y --profile minimal --default-toolchain 1.95.0
fi

# Grade the course itself once, to download and build everything that a submission will need.
cd "${AUTOGRADER:-/autograder}/source/course"
mapfile -t options <../options
cargo tutor grade "${options[@]}" .
