title: An image in a result reaches the model as an image
tags: [extended, heavy]
modes: [plain]
tools:
  screenshot: {description: Take a picture of the screen.}
turns:
  - user: Take a screenshot.
    model:
      - call: screenshot
  - results:
      - {call: screenshot, output: "", images: ["data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAACAAAAAgAQMAAABJtOi3AAAAA1BMVEUePNxNVFSgAAAADElEQVR42mNgGNwAAACgAAGO+7G0AAAAAElFTkSuQmCC"]}
    model:
      - say: The screen is blue.
