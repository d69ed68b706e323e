#!/bin/sh
# Installs a real gateway where its built-in target looks for it, unless that version is there already.
set -eu
minor=11 # of the oldest Python 3 that will do
case ${1:-} in
agentic-api) packages='agentic-api==0.9.0' ;;
litellm) packages='litellm[proxy]==1.108.22' ;;
llm-rosetta) packages='llm-rosetta[gateway]==0.13.0' ;;
nemo-switchyard) packages='nemo-switchyard==0.3.0' minor=12 ;;
ogx) packages='ogx==1.5.0' minor=12 ;;
portkey) packages='@portkey-ai/gateway@1.15.2 @hono/node-server@1.13.8' ;; # with a newer Hono, every stream is a 500
tensorzero) packages='tensorzero==2026.6.0' ;;
*) echo "usage: $0 agentic-api|litellm|llm-rosetta|nemo-switchyard|ogx|portkey|tensorzero" >&2 && exit 2 ;;
esac
folder=${TURNPROOF_SERVERS:-$HOME/.cache/turnproof/servers}/$1
[ "$(cat "$folder/installed" 2>/dev/null)" = "$packages" ] && exit 0

find_python() {
  for python in "${PYTHON:-python3}" python3.12 python3.13 python3.14 "${PYENV_ROOT:-$HOME/.pyenv}"/versions/3.1[2-9]*/bin/python; do
    "$python" -c "import sys; sys.exit(sys.version_info < (3, $minor))" 2>/dev/null && return
  done
  echo "$1 needs Python 3.$minor or newer. Name one with: make PYTHON=... server-$1" >&2
  exit 1
}

echo "Installing $packages in $folder"
case $packages in
@*) npm install --silent --ignore-scripts --legacy-peer-deps --no-audit --no-fund --prefix "$folder" $packages ;;
*)
  find_python "$1"
  "$python" -m venv "$folder"
  "$folder/bin/python" -m pip install -q "$packages"
  ;;
esac
echo "$packages" >"$folder/installed"
