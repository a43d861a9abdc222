# Sourced by the other scripts: goes to the repository's root and defines `need`.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
export PATH="$PWD/.venv/bin:$PATH" PYTHONPATH="$PWD/src${PYTHONPATH:+:$PYTHONPATH}"

fail() {
  echo "$1" >&2
  exit 1
}

# Makes sure that .venv has one of pyproject.toml's dependency groups.
need() {
  local stamp=".venv/$1.installed"
  cmp -s pyproject.toml "$stamp" && return
  if [ ! -x .venv/bin/pip ]; then
    "${PYTHON:-python3}" -c 'import ensurepip, sys; sys.exit(sys.version_info < (3, 10))' 2>/dev/null ||
      fail "Python 3.10 or later with venv is missing: install it (on Debian or Ubuntu: apt install python3-venv), or set PYTHON"
    "${PYTHON:-python3}" -m venv .venv
  fi
  echo "installing the '$1' dependencies into .venv"
  python -m pip install --quiet 'pip>=25.1'
  python -m pip install --quiet --group "$1"
  # Lets .venv/bin/python import the in-place build from anywhere.
  echo "$(dirname "$(realpath .venv)")/src" >"$(python -c 'import site; print(site.getsitepackages()[0])')/opsmith.pth"
  cp pyproject.toml "$stamp"
}
