# Tools that the built-in scenarios share. They are small, so that a real model's prompt stays short.
get_status:
  description: Get the current state of a job.
  parameters: {type: object, properties: {job: {type: integer}}, required: [job]}
get_logs:
  description: Get the error log of a job.
  parameters: {type: object, properties: {job: {type: integer}}, required: [job]}
search_docs:
  description: Search the runbook.
  parameters: {type: object, properties: {query: {type: string}}, required: [query]}
restart_job:
  description: Restart a job.
  parameters: {type: object, properties: {job: {type: integer}}, required: [job]}
notify:
  description: Send a note to the team.
  parameters: {type: object, properties: {text: {type: string}}, required: [text]}
get_weather:
  description: Get the weather in a city.
  parameters: {type: object, properties: {city: {type: string}}, required: [city]}
get_time:
  description: Get the current time.
  parameters: {type: object, properties: {}}
