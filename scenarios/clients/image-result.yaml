title: The image of the first of two tools does not come between their results
tags: [trouble]
history: [resent]
instructions: Answer briefly.
tools:
  get_status: {from: ../_tools.yaml}
  screenshot: {description: Take a picture of the screen.}
turns:
  - user: Take a screenshot, and get the status of job 382.
    model:
      - call: screenshot
      - {call: get_status, arguments: {job: 382}}
  - results:
      - {call: screenshot, output: the whole screen, images: ["data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAACAAAAAgAQMAAABJtOi3AAAAA1BMVEUePNxNVFSgAAAADElEQVR42mNgGNwAAACgAAGO+7G0AAAAAElFTkSuQmCC"]}
      - {call: get_status, output: the job is running}
    model:
      - say: The screen is blue, and the job is running.
