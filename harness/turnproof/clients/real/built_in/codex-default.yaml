# Codex as it is with its default model, whose tools are in the history and are called from a script.
title: Codex with its default model
npm: ["@openai/codex@0.177.4"]
command: [sh, $HERE/programs/codex.sh]
protocols: [responses]
model: gpt-6.3-astra
call:
  name: exec
  namespace: functions
  input: 'text(await tools.exec_command({cmd: "echo $TEXT"}))'
