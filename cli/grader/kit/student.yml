# Copy this file into a student's repository as .github/workflows/check.yml.
# The workflow runs on each push, and succeeds when every lesson passes.
name: Check

on:
  push:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Install Rust
        run: |
          rustup toolchain install stable --profile minimal --no-self-update
          rustup default stable
      - name: Make the archive to hand in
        run: cargo tutor submit
      - uses: actions/upload-artifact@v4
        with:
          name: submission
          path: submission.zip
      - name: Check the lessons
        run: cargo tutor check
