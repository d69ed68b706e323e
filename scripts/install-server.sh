#!/bin/sh
# Installs a real gateway where its built-in target looks for it, unless that version is there already.
set -eu
case ${1:-} in
agentic-api) package=agentic-api version=0.9.0 extra='' minor=11 ;;
ogx) package=ogx version=1.5.0 extra='' minor=12 ;;
litellm) package=litellm version=1.108.22 extra='[proxy]' minor=11 ;;
*) echo "usage: $0 agentic-api|ogx|litellm" >&2 && exit 2 ;;
esac
folder=${TURNPROOF_SERVERS:-$HOME/.cache/turnproof/servers}/$1
[ "$(cat "$folder/installed" 2>/dev/null)" = "$version" ] && exit 0

for python in "${PYTHON:-python3}" python3.12 python3.13 python3.14 "${PYENV_ROOT:-$HOME/.pyenv}"/versions/3.1[2-9]*/bin/python; do
  if "$python" -c "import sys; sys.exit(sys.version_info < (3, $minor))" 2>/dev/null; then
    echo "Installing $package $version in $folder"
    "$python" -m venv "$folder"
    "$folder/bin/python" -m pip install -q "$package$extra==$version"
    echo "$version" >"$folder/installed"
    exit 0
  fi
done
echo "$package needs Python 3.$minor or newer. Name one with: make PYTHON=... server-$1" >&2
exit 1
