#!/usr/bin/env bash
# Makes board.png, review.png and game.gif by playing seed 580 in a real xterm.
# Needs Debian's xvfb, xauth, xterm, xdotool, imagemagick and fonts-dejavu-core.
set -euo pipefail

if [[ ${1:-} != --has-display ]]; then
  exec xvfb-run --auto-servernum --server-args='-screen 0 1600x1200x24' "$0" --has-display
fi
cd "$(dirname "$0")"
cargo build --release --locked

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
declare -a frames=()

# open_game COLSxROWS: starts the game with an empty home.
open_game() {
  env -u NO_COLOR MASTERMIND_HOME="$(mktemp -d -p "$scratch")" LANG=C.UTF-8 \
    xterm -geometry "$1" -fa 'DejaVu Sans Mono' -fs 12 -bg '#121212' -fg '#d0d0d0' -b 10 \
    -tn xterm-256color -e ../target/release/mastermind &
  window=$(xdotool search --sync --onlyvisible --class xterm)
  xdotool windowfocus --sync "$window"
  sleep 1
}

close_game() {
  xdotool key ctrl+c
  wait
}

# press KEY...: X key names.
press() {
  xdotool key --delay 100 "$@"
  sleep 0.3
}

photograph() {
  import -window "$window" -strip "$1"
}

# keep_frame HUNDREDTHS
keep_frame() {
  local frame="$scratch/${#frames[@]}.png"
  photograph "$frame"
  frames+=(-delay "$1" "$frame")
}

# film HUNDREDTHS KEY...: a frame of that length after each key.
film() {
  for key in "${@:2}"; do
    press "$key"
    keep_frame "$1"
  done
}

open_game 120x35
press 5 8 0 Return g b y b Return c b w b Return g c y r Return g r
photograph board.png
close_game

open_game 120x35
film 40 5 8 0
film 60 Return
film 20 g b y b
film 90 Return
film 20 c b w b
film 90 Return
film 20 g c y r
film 90 Return
film 20 g r y c
xdotool key Return
for _ in {1..5}; do
  keep_frame 15
  sleep 0.08
done
sleep 0.5
keep_frame 400
film 600 v
close_game

open_game 80x24
press 5 8 0 Return w w r g Return y g w c Return g y w y Return r y g c Return g r y c Return
sleep 1
press v
photograph review.png
close_game
convert -loop 0 "${frames[@]}" -layers Optimize game.gif
