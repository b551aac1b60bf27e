#!/usr/bin/env bash
# Installs Debian packages, by way of sudo for anyone but root.
set -euo pipefail
command -v apt-get >/dev/null || { echo "Install these first: $*" >&2; exit 1; }
sudo=$([ "$(id -u)" = 0 ] || echo sudo)
$sudo apt-get update -qq
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
