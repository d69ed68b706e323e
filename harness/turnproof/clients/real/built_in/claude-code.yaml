# Claude Code is proprietary, and whoever runs it does so under Anthropic's terms.
title: Claude Code
only_by_name: true
npm: ["@anthropic-ai/claude-code@2.1.358"]
# Without the package's install script, the program is only in the package for this platform.
command: >-
  set -- "$CLIENT_FOLDER"/node_modules/@anthropic-ai/claude-code-*/claude;
  exec "$1" --allowedTools 'Bash(echo:*)' --print -- "$TASK"
protocols: [messages]
call: {name: Bash, arguments: {command: echo $TEXT}}
env:
  CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1
  DISABLE_TELEMETRY: 1
  DISABLE_ERROR_REPORTING: 1
  DISABLE_AUTOUPDATER: 1
  CLAUDE_CODE_MAX_RETRIES: 3 # it would try for minutes
