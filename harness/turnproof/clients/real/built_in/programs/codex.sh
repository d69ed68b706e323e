# Codex with its telemetry, updates and plugins off, and with the model at $BASE_URL.
exec codex exec --skip-git-repo-check --ephemeral --model "$MODEL" \
  -c check_for_update_on_startup=false -c analytics.enabled=false -c feedback.enabled=false \
  -c 'otel={exporter="none", metrics_exporter="none"}' \
  -c 'features={plugins=false, remote_plugin=false, apps=false, daemon_auto_start=false, daemon_updates=false}' \
  -c model_provider=mock \
  -c "model_providers.mock={name='mock', base_url='$BASE_URL', env_key='API_KEY', wire_api='responses'}" \
  -- "$TASK"
