# The routine tasks. A learner needs only cargo.

# The tasks look for what they build here, whatever cargo is set to do elsewhere.
export CARGO_TARGET_DIR := justfile_directory() / "target"

# Cargo gives this selection the same features as `cargo test --workspace`, so they share one build.
programs := "--workspace --bins --examples"

# What `just bench` times. CI checks only what it prints, and so uses the build of the tests.
bench_build := env("BENCH_BUILD", "--release -p sudoku-cli")
bench_folder := if bench_build =~ "--release" { "target/release" } else { "target/debug" }

# List the tasks
default:
    @just --list --unsorted

# Run every quick test
test:
    cargo test --workspace

# Check formatting, lints and documentation
lint:
    cargo fmt --all --check
    cargo clippy --workspace --all-targets --all-features -- -D warnings
    RUSTDOCFLAGS="-D warnings" cargo doc --workspace --no-deps

# Run the slow tests that need nothing from outside, and the library's properties with all their cases
slow:
    cargo test -p solver-core --lib
    THOROUGH=1 cargo test --workspace --test library --test reader -- --include-ignored --skip corpus
    cargo test --workspace --bin book-tools --test lesson --test command --test tries --test tutor --test grader -- --ignored --skip corpus

# Put every listed mistake and every other right answer before the tutor; run it after changing a lesson
answers:
    cargo test --workspace --test answers -- --ignored

# Check the library and the command against the public lists and samples in FOLDER
corpus folder:
    SUDOKU_CORPUS="$(cd {{quote(folder)}} && pwd)" cargo test --workspace --test library --test reader --test command -- --ignored corpus

# Time the engines and any peers on some files; `just bench --help` says how
[positional-arguments]
bench *arguments:
    cargo build --quiet {{bench_build}} --bin sudoku --example bench
    @{{bench_folder}}/examples/bench --sudoku {{bench_folder}}/sudoku "$@"

# Make an archive of the command, with its man pages and completions, in target/dist
dist:
    bash .ci/dist

# Check that the command installs, that the archive works, and that the crates package; --verify builds each package too
installs *options: dist
    bash .ci/installs {{options}}

# The checks that rarely break, and that take too long for every change; run them before a release
release-check: answers generate (installs "--verify")
    git diff --exit-code

# Lint the shell scripts, and try the tasks that the manual shows and no other check runs
tasks:
    shellcheck .ci/* cli/grader/kit/setup.sh cli/grader/kit/run_autograder
    bash .ci/tasks

# Rewrite a package's snapshots from its output; then check each change by other means
snapshots package:
    INSTA_UPDATE=always cargo test -p {{package}}

# Rewrite the book's listings, output and figures, the test vectors, and the map of the lessons
generate:
    cargo build --quiet {{programs}}
    target/debug/book-tools

# Build the book into target/book, and check its links
book: (serve "--build")

# Open the book in a browser, and rebuild it on each change; `just serve --help` has the options
[positional-arguments]
serve *options:
    cargo tutor book "$@"

# Test the book's command, lint and type-check its JavaScript, and test its pages in Chromium
browser: book
    cargo test -p book-site --features mdbook
    cd book && npm ci --silent && npm run --silent check && npm test

# Lint the workflows, hold them against their schema, and run the first lesson as they do
workflows:
    actionlint .github/workflows/*.yml cli/grader/kit/student.yml
    check-jsonschema --builtin-schema vendor.github-workflows .github/workflows/*.yml cli/grader/kit/student.yml
    python3 -m json.tool .devcontainer/devcontainer.json >/dev/null
    bash .ci/first-lesson

# Lint and type-check the Python solver, and hold it against the test vectors
python:
    test -x target/python/bin/pip || python3 -m venv target/python
    target/python/bin/pip install --quiet --disable-pip-version-check -r book/python/requirements.txt
    cd book/python && ../../target/python/bin/ruff format --check && ../../target/python/bin/ruff check
    cd book/python && ../../target/python/bin/mypy
    cd book/python && ../../target/python/bin/python -B -m unittest

# Build the Python package, and lint, type-check and test it
binding:
    bash .ci/binding

# Check that each lesson's own tests catch every mutant of it; status 3 means that some ran for ever, which is caught too
mutants:
    env -u CARGO_TARGET_DIR cargo mutants --workspace --jobs 2 --output target || { test $? -eq 3 && test ! -s target/mutants.out/missed.txt; }

# Everything that CI runs
ci:
    bash .ci/run
