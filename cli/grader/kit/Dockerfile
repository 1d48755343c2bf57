# An image for grading in a container. book/src/reference/grading-kit.md shows how to use it.
FROM rust:1.95-slim

# Students may write Python, Java or C. For another language, add its package here.
RUN apt-get update && apt-get install --yes --no-install-recommends default-jdk-headless python3

RUN useradd --create-home grader
USER grader
ENV CARGO_HOME=/home/grader/.cargo
COPY --chown=grader . /course
WORKDIR /course

# Grade the course itself once, to download and build everything that a submission will need.
# The machine that builds the image may not support the sandbox. It is safe to turn the sandbox
# off here, because no student's code runs.
RUN cargo tutor grade --no-sandbox --track cover --track logic --track census --track speed --track program .
RUN cargo tutor grade --no-sandbox lessons/languages/python || echo 'Python cannot be graded.'

ENV CARGO_NET_OFFLINE=true
ENTRYPOINT ["cargo", "--quiet", "tutor", "grade"]
