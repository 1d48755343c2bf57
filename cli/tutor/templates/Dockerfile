# The first stage builds the tutor from the course's own source. Only that one program is kept, so
# the container has no Rust. The program is static, and so it runs on any base image.
ARG BASE
FROM rust:1.95-alpine AS tutor
RUN apk add --no-cache musl-dev
COPY .course /course
RUN cargo build --release --manifest-path /course/Cargo.toml --target-dir /built --package tutor

FROM ${BASE}
COPY --from=tutor /built/release/tutor /usr/local/bin/tutor
