#!/bin/sh
# Puts Emberdeep in this user's menu, or with --remove takes it out. The save is left alone.
set -eu
cd "$(dirname "$0")"
program=$HOME/.local/bin/emberdeep
data=${XDG_DATA_HOME:-$HOME/.local/share}

# finish removes the menu entry of 0.1.0, which had another name, and has the desktop read its file types again.
finish() {
  rm -f "$data/applications/game.emberdeep.desktop" "$data/icons/hicolor/256x256/apps/game.emberdeep.png"
  update-mime-database "$data/mime" 2>/dev/null || true
  update-desktop-database "$data/applications" 2>/dev/null || true
}

case $* in
  '')
    # From a menu, nobody would see which library is missing.
    bin/emberdeep --version >/dev/null || {
      echo "Nothing was installed, because the game cannot start here. README.txt says what it needs." >&2
      exit 1
    }
    install -D bin/emberdeep "$program"
    find share -type f | while read -r file; do
      install -D -m 644 "$file" "$data/${file#share/}"
    done
    # A menu may not search ~/.local/bin, so the entry gives the whole path, escaped as its format asks.
    escaped=$(printf '%s' "$program" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
    for entry in share/applications/*; do
      { grep -v '^Exec=' "$entry" && printf 'Exec="%s" %%f\n' "$escaped"; } >"$data/${entry#share/}"
    done
    finish
    printf 'Emberdeep is in your menu, and at %s.\n' "$program"
    ;;
  --remove)
    rm -f "$program"
    find share -type f | while read -r file; do
      rm -f "$data/${file#share/}"
    done
    finish
    echo "Emberdeep is removed. Your save is kept."
    ;;
  *)
    echo "Usage: install.sh [--remove]" >&2
    exit 2
    ;;
esac
