#!/usr/bin/env bash
# Gradescope runs this as root when it builds the image.
set -euo pipefail
umask 022
root=${AUTOGRADER_ROOT:-/autograder}
# Student code runs as another user, who may read this folder and nothing under $root.
home=$root-python

# The image's own Python if it is new enough, and otherwise one of ours beside it.
python=
for candidate in /usr/bin/python3.1[1-4]; do
    if "$candidate" -I -c "import ensurepip" 2>/dev/null; then
        python=$candidate
    fi
done
if [ -z "$python" ]; then
    if ! /usr/bin/python3 -I -m pip --version >/dev/null 2>&1; then
        apt-get update
        DEBIAN_FRONTEND=noninteractive apt-get install --yes python3-pip
    fi
    /usr/bin/python3 -I -m pip install --quiet --upgrade --target "$home/uv" uv==0.14.0
    export UV_PYTHON_INSTALL_DIR=$home/pythons
    "$home/uv/bin/uv" python install --no-bin 3.14
    python=$("$home/uv/bin/uv" python find --managed-python --system 3.14)
fi
"$python" -I "$root/source/install.py" "$home/venv"

# The upload is unpacked from here, and holds the solution.
if [ -f "${TMPDIR:-/tmp}/autograder.zip" ]; then
    chmod 600 "${TMPDIR:-/tmp}/autograder.zip"
fi
bash "$root/source/run_autograder" --try
