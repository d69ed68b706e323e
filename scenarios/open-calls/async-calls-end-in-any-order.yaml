title: Two async calls that were made beside an ordinary one are answered one at a time, the later one first
tags: [extended]
mock: required
tools:
  build:
    responses: {type: custom, name: build, description: Build the named branch., async: true}
  get_time: {from: ../_tools.yaml}
turns:
  - user: Build both branches, and note the time.
    model:
      - {call: build, as: main, raw_arguments: main}
      - {call: build, as: release, raw_arguments: release}
      - call: get_time
  - results: {get_time: "12:30"}
    model:
      - say: Both builds began at half past twelve.
  - results: {release: the release branch is built}
    user: Is anything done?
    model:
      - say: The release branch is.
  - results: {main: the main branch does not compile}
    model:
      - say: The main branch is broken.
