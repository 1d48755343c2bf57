# An image for grading in a container. book/src/reference/grading-kit.md shows how to use it.
FROM rust:1.95-slim

RUN useradd --create-home grader
USER grader
ENV CARGO_HOME=/home/grader/.cargo
COPY --chown=grader . /course
WORKDIR /course

# Grade the course itself once, to download and build everything that a submission will need.
# The machine that builds the image may not support the sandbox. It is safe to turn the sandbox
# off here, because no student's code runs.
RUN cargo tutor grade --no-sandbox --track cover --track logic --track census --track speed --track program .

ENV CARGO_NET_OFFLINE=true
ENTRYPOINT ["cargo", "--quiet", "tutor", "grade"]
