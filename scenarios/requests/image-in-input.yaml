title: An image reaches the model, and stays in the history
tags: [extended, heavy]
modes: [plain]
turns:
  - user: What colour is this square?
    images: ["data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAACAAAAAgAQMAAABJtOi3AAAAA1BMVEXcHh4Np/MyAAAADElEQVR42mNgGNwAAACgAAGO+7G0AAAAAElFTkSuQmCC"]
    model:
      - say: It is red.
  - user: Are you sure?
    model:
      - say: Yes, I am.
