"""The text that tells the reader of a bug report how to start the server."""

import json

from turnproof.target.loading import resolve_target
from turnproof.target.setup import setup_of


def test_a_built_in_target_has_its_install_line_its_configuration_and_its_command():
    text = setup_of(resolve_target("llm-rosetta"))
    assert "pip install 'llm-rosetta[gateway]==" in text
    assert '"base_url": "$UPSTREAM_URL/v1", "api_key": "not-a-key"' in text
    assert '\nllm-rosetta-gateway --no-banner --config "$SCRATCH/llm-rosetta.json"' in text
    assert "# $UPSTREAM_URL is the upstream" in text
    assert "# Save this as configs/litellm.yaml:" in setup_of(resolve_target("litellm"))


def test_a_server_that_turnproof_does_not_start_has_none():
    assert setup_of(resolve_target("openai")) == ""


def test_a_target_of_ones_own_shows_neither_secrets_nor_local_folders(tmp_path, monkeypatch):
    monkeypatch.setenv("OTHER_TOKEN", "inherited-7c1d99")
    config = 'api_key: in-file-5a2f\n"password": "two words"\nkey: ${OTHER_TOKEN}\nurl: $UPSTREAM_URL/v1/chat\n'
    (tmp_path / "config.yaml").write_text(config + "route: /v1/models\ndb: postgres://me:hunter2-91b@127.0.0.1/db")
    start = {
        "command": f"{tmp_path}/bin/serve --api-key on-line-3e8b --port $PORT inherited-7c1d99",
        "templates": ["config.yaml"],
        "env": {"MASTER_KEY": "in-env-0b6c41", "MADE_UP_KEY": "sk-$SECRET", "PYTHONPATH": f"{tmp_path}/lib"},
    }
    (tmp_path / "own.yaml").write_text(json.dumps({"start": start}))
    text = setup_of(resolve_target(str(tmp_path / "own.yaml")))
    hidden = [
        "in-file-5a2f",
        "two words",
        "hunter2",
        "on-line-3e8b",
        "in-env-0b6c41",
        "inherited-7c1d99",
        tmp_path.name,
    ]
    assert [each for each in hidden if each in text] == []
    shown = ["${OTHER_TOKEN}", "$UPSTREAM_URL/v1/chat", "/v1/models", ".../serve --api-key", "$PORT", "sk-$SECRET"]
    assert [each for each in shown if each not in text] == []
