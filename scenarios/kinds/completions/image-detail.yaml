title: An image keeps its detail, and its place between two texts
tags: [kinds]
mock: required
turns:
  - items:
      - chat:
          role: user
          content:
            - {type: text, text: Look at this square.}
            - {type: image_url, image_url: {detail: high, url: "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGP4z8AAAAMBAQDJ/pLvAAAAAElFTkSuQmCC"}}
            - {type: text, text: What colour is it?}
    model:
      - say: It is red.
  - user: Is there more to do?
    model:
      - say: No, that is all.
