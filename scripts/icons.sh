#!/usr/bin/env bash
# Remakes every icon file from packaging/icons/capsule-editor.svg. Run through ./dev icons.
set -euo pipefail

readonly icon=packaging/icons/capsule-editor
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Below 32 pixels the lines of text would only be a blur.
for size in 16 24; do
    rsvg-convert --stylesheet <(echo '#lines { display: none }') --width "$size" --height "$size" \
        --output "$scratch/$size.png" "$icon.svg"
done
for size in 32 48 64 128 256 512; do
    rsvg-convert --width "$size" --height "$size" --output "$scratch/$size.png" "$icon.svg"
done
optipng -quiet -strip all "$scratch"/*.png

for size in 16 32 48 128 256; do
    cp "$scratch/$size.png" "resources/icons/capsule-editor-$size.png"
done
icotool --create --output "$icon.ico" "$scratch"/{16,24,32,48,64}.png --raw "$scratch/256.png"
png2icns "$icon.icns" "$scratch"/{16,32,128,256,512}.png >/dev/null
