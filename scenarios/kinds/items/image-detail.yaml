title: An image keeps its detail, and its place between two texts
tags: [kinds]
mock: required
turns:
  - items:
      - responses:
          role: user
          content:
            - {type: input_text, text: Look at this square.}
            - {type: input_image, detail: high, image_url: "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGP4z8AAAAMBAQDJ/pLvAAAAAElFTkSuQmCC"}
            - {type: input_text, text: What colour is it?}
    model:
      - say: It is red.
  - user: Is there more to do?
    model:
      - say: No, that is all.
