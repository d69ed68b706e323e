title: A bad tool name, a bad schema and a choice of an undeclared tool never give a 500
tags: [errors]
turns:
  - user: Reply with OK.
    tools:
      "get status!": {description: Its name has a space and a symbol.}
    model: &ok
      - say: OK.
    expect: {rejected: optional}
  - after: null
    user: Reply with OK.
    tools:
      get_status:
        description: Its parameter has a type that does not exist.
        parameters: {type: object, properties: {job: {type: whole-number}}}
    model: *ok
    expect: {rejected: optional}
  - after: null
    user: Reply with OK.
    tools:
      get_status: {from: ../_tools.yaml}
    request: {tool_choice: {name: get_logs}}
    model: *ok
    expect: {rejected: optional}
