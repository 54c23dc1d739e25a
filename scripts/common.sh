# What ./run, ./test, ./package and .ci/run share. Source it; it changes to the repository's root.
# shellcheck shell=bash

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit

window_packages=(
  gcc libc6-dev pkg-config libgl-dev libx11-dev libxcursor-dev libxi-dev libxinerama-dev
  libxrandr-dev libxxf86vm-dev libasound2-dev libgl1 libx11-6 libgl1-mesa-dri
)
test_packages=("${window_packages[@]}" xvfb xdotool imagemagick x11-utils x11-xkb-utils openssh-client)

# On Linux the OpenGL ES binding draws the same, and compiles in a third of the time.
go_tags=
[[ $(uname -s) != Linux ]] || go_tags=gles

assume_yes=false
[[ ${CI:-} != true ]] || assume_yes=true

say() { printf '%s\n' "$*" >&2; }

die() {
  say "$*"
  exit 1
}

# read_arguments takes --yes for itself, and leaves the rest in $arguments.
read_arguments() {
  arguments=()
  local argument
  for argument; do
    if [[ $argument == --yes ]]; then assume_yes=true; else arguments+=("$argument"); fi
  done
}

# need_go also leaves build paths out of all that is built. Every script does, so that they share one build cache.
need_go() {
  command -v go >/dev/null || die "Emberdeep is built with Go 1.26.8 or later, and there is no go on the PATH: see https://go.dev/dl/"
  GOFLAGS="-trimpath $(go env GOFLAGS)"
  export GOFLAGS
}

# need_packages installs those of the named Debian packages that are missing, once the user agrees.
# Other systems are left alone; the README says what they need.
need_packages() {
  command -v apt-get >/dev/null && command -v dpkg-query >/dev/null || return 0
  local missing=() package answer
  for package; do
    [[ $(dpkg-query -W -f='${Status}' "$package" 2>/dev/null) == *'ok installed'* ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0

  local by_hand="apt-get install --no-install-recommends ${missing[*]}"
  say "These packages are missing: ${missing[*]}"
  if ! $assume_yes; then
    [[ -t 0 ]] || die "There is no terminal to ask on. Run this again with --yes, or as root run: $by_hand"
    read -r -p "Install them with apt-get? [Y/n] " answer || answer=no
    [[ $answer =~ ^([Yy]([Ee][Ss])?)?$ ]] || die "Nothing was installed. To do it yourself, as root run: $by_hand"
  fi

  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  if ((EUID != 0)); then
    command -v sudo >/dev/null || die "There is no sudo here. As root, run: $by_hand"
    as_root=(sudo "${as_root[@]}")
  fi
  "${as_root[@]}" apt-get update -qq >&2 || say "The package lists could not all be updated; trying with those at hand."
  "${as_root[@]}" apt-get install -y -q --no-install-recommends "${missing[@]}" >&2
}

# build_window builds bin/emberdeep. Unless that is over at once, it says why and shows how far it is.
build_window() {
  local log ticker status=0
  log=$(mktemp)
  show_progress "$log" &
  ticker=$!
  go build -v -tags "$go_tags" -o bin/ ./app/emberdeep 2>"$log" || status=$?
  # Go lists each package as it starts on it; all else in the log is for the user.
  ((status == 0)) || grep -Ev '^[[:alnum:]_./~-]+$' "$log" >&2 || true
  rm -f "$log"
  wait "$ticker" || true
  return "$status"
}

# show_progress reports on a build for as long as its log exists.
show_progress() {
  local log=$1 started=$SECONDS next=3 every=10 latest
  while [[ -e $log ]] && kill -0 $$ 2>/dev/null; do
    if ((SECONDS - started >= next)); then
      ((next > 3)) || say "Building Emberdeep. The first build takes about two minutes; later ones take seconds."
      latest=$(tail -n 1 "$log" 2>/dev/null) || break
      say "  $((SECONDS - started)) s: ${latest:-linking}"
      next=$((next + every))
    fi
    sleep 0.1
  done
}
