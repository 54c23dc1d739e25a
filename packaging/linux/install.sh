#!/bin/sh
# Puts Emberdeep in this user's menu, or with --remove takes it out. The save is left alone.
set -eu
cd "$(dirname "$0")"
program=$HOME/.local/bin/emberdeep
data=${XDG_DATA_HOME:-$HOME/.local/share}

case $* in
  '')
    install -D bin/emberdeep "$program"
    for icon in share/icons/hicolor/*/apps/*; do
      install -D -m 644 "$icon" "$data/${icon#share/}"
    done
    # A menu may not search ~/.local/bin, so the entry gives the whole path, escaped as its format asks.
    escaped=$(printf '%s' "$program" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
    mkdir -p "$data/applications"
    for entry in share/applications/*; do
      { grep -v '^Exec=' "$entry" && printf 'Exec="%s"\n' "$escaped"; } >"$data/${entry#share/}"
    done
    printf 'Emberdeep is in your menu, and at %s.\n' "$program"
    ;;
  --remove)
    rm -f "$program"
    for file in share/icons/hicolor/*/apps/* share/applications/*; do
      rm -f "$data/${file#share/}"
    done
    echo "Emberdeep is removed. Your save is kept."
    ;;
  *)
    echo "Usage: install.sh [--remove]" >&2
    exit 2
    ;;
esac
