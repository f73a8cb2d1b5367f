#!/usr/bin/env bash
# screenshots.sh EDITOR: remakes docs/images from the demo project and three small repositories. Run through ./dev.
set -euo pipefail

readonly editor=$PWD/$1 images=$PWD/docs/images
HOME=$(mktemp -d)
trap 'rm -rf "$HOME"' EXIT
export HOME CAPSULE_LANGUAGE=en GIT_CONFIG_NOSYSTEM=1 GIT_CONFIG_GLOBAL=$HOME/.gitconfig
unset XDG_CONFIG_HOME XDG_DATA_HOME
cd "$HOME"
git config --global user.name Demo
git config --global user.email demo@example.invalid

# commit FOLDER DAYS_AGO
commit() {
    git -C "$1" add --all
    git -C "$1" commit --quiet --allow-empty --message Work --date "$2 days ago"
}

# project NAME FILE ANCHOR DAYS_AGO NEXT_ACTION. The anchor HEAD stands for the first commit.
project() {
    git init --quiet --initial-branch=main "code/$1"
    commit "code/$1" 90
    mkdir -p "$(dirname "code/$1/$2")"
    printf '# Handoff\n\n%s\n\n## Next steps\n\n1. %s\n' \
        "${3/HEAD/$(git -C "code/$1" rev-parse --short HEAD)}" "$5" >"code/$1/$2"
    commit "code/$1" "$4"
}

project atlas .agent/handoff.md "Current as of commit 4be71c0." 40 "Run the tile import again with \`--resume\`."
project field-notes docs/HANDOFF.md "Offline sync is half done." 20 "Queue photos in \`sync/upload.ts\`."
project tally HANDOFF.md "Current as of commit HEAD." 1 "Add the reverse-charge case to \`tax.test.ts\`."
git -C code/tally worktree add --quiet -b feat/tax ../tally-tax

"$editor" --theme light --demo --view board code --screenshot "$images/board.png"
"$editor" --theme light --demo --view form --screenshot "$images/form.png"
"$editor" --theme dark --demo --view source --screenshot "$images/catch-up-dark.png"
"$editor" --theme dark --demo --view history --screenshot "$images/history.png"
"$editor" --theme light --demo --view migrate --screenshot "$images/migrate.png"
