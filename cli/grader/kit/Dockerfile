# Grading in isolation. The guide for instructors has the commands to build and run it.
FROM rust:1.95-slim

RUN useradd --create-home grader
USER grader
ENV CARGO_HOME=/home/grader/.cargo
COPY --chown=grader . /course
WORKDIR /course

# Grading the course itself fetches and builds all that a submission will need. It runs
# nobody else's code, and the machine that builds the image may have no sandbox.
RUN cargo tutor grade --no-sandbox --track cover --track logic --track census --track speed --track program .

ENV CARGO_NET_OFFLINE=true
ENTRYPOINT ["cargo", "--quiet", "tutor", "grade"]
