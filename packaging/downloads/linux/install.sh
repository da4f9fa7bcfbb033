#!/bin/sh
# Installs Shithead for this user: a menu entry, the `shithead` command, and *.shithead files.
set -eu

here=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
# Not under the data folder, where the game keeps its saves.
target=$HOME/.local/lib/shithead
link=$HOME/.local/bin/shithead
data=${XDG_DATA_HOME:-$HOME/.local/share}
icons=$data/icons/hicolor

mkdir -p "${target%/*}" "${link%/*}" "$data/applications" "$data/mime/packages" \
    "$icons/scalable/apps" "$icons/256x256/apps"

# Copy first and swap after, so that a full disk does not cost the version already installed.
rm -rf "$target.new"
mkdir "$target.new"
for name in shithead _internal shithead.desktop shithead.xml shithead.svg shithead.png \
    LICENCES.txt install.sh uninstall.sh; do
    cp -RP "$here/$name" "$target.new/"
done
chmod -R u+w "$target.new"
rm -rf "$target"
mv "$target.new" "$target"

if [ ! -e "$link" ]; then
    ln -sf "$target/shithead" "$link"
elif [ "$(readlink "$link")" != "$target/shithead" ]; then
    echo "Left $link as it is: something else put it there."
fi

cp "$target/shithead.svg" "$icons/scalable/apps/"
cp "$target/shithead.png" "$icons/256x256/apps/"
cp "$target/shithead.xml" "$data/mime/packages/"
# A desktop entry is unescaped twice: once as a string, and once as a command line.
quoted=$(printf '%s\n' "$target/shithead" | sed -e 's/["`$\\]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
{
    grep -v '^Exec=' "$target/shithead.desktop"
    printf 'Exec="%s" %%f\n' "$quoted"
} >"$data/applications/shithead.desktop"

# Not every desktop has these, and the game runs without them.
update-mime-database "$data/mime" >/dev/null 2>&1 || true
update-desktop-database "$data/applications" >/dev/null 2>&1 || true
touch "$icons"

echo "Shithead is in your menu. To remove it, run $target/uninstall.sh"
