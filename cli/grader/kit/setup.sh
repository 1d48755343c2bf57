#!/usr/bin/env bash
# Gradescope runs this once, as root, to make the image in which every submission is graded.
set -euo pipefail
export PATH="$PATH:$HOME/.cargo/bin"

# Students may write Python, Java or C. For another language, add its package here.
if ! type cc curl javac python3 >/dev/null 2>&1; then
    apt-get update
    apt-get install --yes build-essential ca-certificates curl openjdk-17-jdk-headless python3
fi
if ! command -v cargo >/dev/null; then
    curl --proto '=https' --tlsv1.2 --silent --show-error --fail https://sh.rustup.rs |
        sh -s -- -y --profile minimal --default-toolchain 1.95.0
fi

# Grade the course itself once, to download and build everything that a submission will need.
cd "${AUTOGRADER:-/autograder}/source/course"
mapfile -t options <../options
cargo tutor grade "${options[@]}" .
# A course that has been changed only in Rust can still grade Rust.
cargo tutor grade "${options[@]}" lessons/languages/python || echo 'Python cannot be graded.'
