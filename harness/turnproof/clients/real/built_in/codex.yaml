# Codex with a model that it does not know, which gets function tools and namespaces.
title: Codex
npm: ["@openai/codex@0.177.4"]
command: [sh, $HERE/programs/codex.sh]
protocols: [responses]
call: {name: exec_command, arguments: {cmd: echo $TEXT}}
failing_call: {name: exec_command, arguments: {cmd: cat $TEXT}}
image_call: {name: view_image, arguments: {path: picture.png}}
