# Sourced by the other scripts: moves to the checkout, makes .venv, and installs into it when the requirements change.

cd "$(dirname "${BASH_SOURCE[0]}")/.."

find_python() {
  for candidate in ${PYTHON:-} python3 python py python3.14 python3.13 python3.12 python3.11; do
    if "$candidate" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
      echo "$candidate"
      return
    fi
  done
  echo "Mesa Aberta needs Python 3.11 or later, and none was found. Install it, or set PYTHON to its path." >&2
  return 1
}

# Windows, under Git Bash, has Scripts where the others have bin.
venv_programs() {
  if [ -d .venv/Scripts ]; then echo .venv/Scripts; else echo .venv/bin; fi
}

# install_requirements FILE
install_requirements() {
  if ! "$(venv_programs)/python" -c 'import importlib.util as u, sys; sys.exit(not u.find_spec("pip"))' 2>/dev/null; then
    local python
    python=$(find_python)
    echo "Making .venv..." >&2
    "$python" -m venv --clear .venv >&2
  fi
  local stamp=".venv/installed-$1"
  if ! cat requirements.txt "$1" | cmp -s - "$stamp"; then
    echo "Installing $1 (a minute, the first time)..." >&2
    "$(venv_programs)/python" -m pip install --quiet --prefer-binary --disable-pip-version-check -r "$1" >&2
    cat requirements.txt "$1" >"$stamp"
  fi
  export PATH="$PWD/$(venv_programs):$PATH"
}
