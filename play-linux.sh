#!/bin/sh
# Double-click to play. The first time, this asks, and then sets La Boca up with uv.
cd "$(dirname "$0")" || exit
if [ ! -t 0 ] && [ ! -p /dev/stdin ]; then
    for terminal in x-terminal-emulator ptyxis gnome-terminal konsole xterm; do
        case $terminal in ptyxis | gnome-terminal) run=-- ;; *) run=-e ;; esac
        command -v $terminal >/dev/null && exec $terminal $run "$PWD/play-linux.sh"
    done
fi
PATH="$PWD/build/uv:$PATH"
# Hard links fail in a folder that is synced to a cloud.
export UV_LINK_MODE=copy
if [ ! -d build/play ]; then
    printf 'La Boca needs to download uv, Python and some libraries, where they are missing. Go on? [y/N] '
    read -r answer
    case $answer in [yYjJsS]*) ;; *) exit 1 ;; esac
    [ "$(uname)" != Darwin ] || echo 'If your Mac offers to install developer tools, press Cancel. They are not needed.'
fi
installer=https://astral.sh/uv/install.sh
if ! command -v uv >/dev/null; then
    echo '[1/3] Getting uv...'
    { curl -LsSf $installer || wget -qO- $installer; } | UV_UNMANAGED_INSTALL="$PWD/build/uv" sh
fi
if [ ! -x build/play/bin/python ]; then
    echo '[2/3] Setting up Python...'
    uv venv --clear --python '>=3.11,<3.14' build/play
fi
echo '[3/3] Checking the libraries. The first time, this takes a minute or two...'
uv pip install --python build/play --requirements requirements.txt &&
    echo 'Starting La Boca...' &&
    exec build/play/bin/python -m app open
printf 'That did not work. Check your internet connection. Press Enter to close. '
read -r answer
exit 1
