#!/bin/sh
# Undoes install.sh. Saved matches, statistics and settings stay.
set -eu

target=$HOME/.local/lib/shithead
link=$HOME/.local/bin/shithead
data=${XDG_DATA_HOME:-$HOME/.local/share}

if [ "$(readlink "$link")" = "$target/shithead" ]; then
    rm "$link"
fi
rm -f "$data/applications/shithead.desktop" "$data/mime/packages/shithead.xml" \
    "$data/icons/hicolor/scalable/apps/shithead.svg" "$data/icons/hicolor/256x256/apps/shithead.png"
rm -rf "$target"

update-mime-database "$data/mime" >/dev/null 2>&1 || true
update-desktop-database "$data/applications" >/dev/null 2>&1 || true

echo "Shithead is removed. Your matches and settings are still in your home folder."
