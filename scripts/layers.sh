#!/usr/bin/env bash
# Fails if an include runs against the layers: app -> widgets -> model, and the order of the model's folders.
set -euo pipefail

status=0

# forbid PATTERN FOLDER...
forbid() {
    local pattern=$1
    shift
    if grep -rsnE "^#include [\"<]($pattern)" "$@"; then
        status=1
    fi
}

forbid 'app/|widgets/|tests/' model
forbid 'app/|tests/|git2|cmark|model/git/repository|model/git/program|QSaveFile|QFile>|QProcess' widgets
forbid 'tests/|git2|cmark|QSaveFile' app

# Views parse no text, start no program and touch no file, even through the model's own functions.
readonly model_work='parseOutline|git::run|QFileInfo(::exists)?|readExisting|readDiskFile|writeFile|loadCanon'
readonly model_plans='planMigration|migrate|undoMigration|planGuards|applyGuards|commitFiles'
if grep -rsnE "\b($model_work|$model_plans)\(" widgets; then
    status=1
fi

# in_order PARENT FOLDER...: each folder includes only those before it, and PARENT has no other folder.
in_order() {
    local parent=$1 folder later
    shift
    for folder in "$parent"/*/; do
        [[ " $* " == *" $(basename "$folder") "* ]] || { echo "$folder has no place in the order" && status=1; }
    done
    while [ $# -gt 0 ]; do
        folder=$1
        shift
        for later; do
            forbid "$parent/$later/" "$parent/$folder"
        done
    done
}

in_order model base text secrets storage git outline formats editing compare agents project canon migration history claims \
    verify verdict creation lint commit brief guards document board
in_order widgets theme syntax controls textedit diff dialogs cards form source panels catchup history migration board
in_order app/editor page window startup

# text/ uses libgit2's diff of plain buffers.
for folder in model/*/; do
    [[ $folder =~ ^model/(base|text|git)/ ]] || forbid git2 "$folder"
done
forbid QSaveFile model

# No two units, a unit being a header with its source, include each other, directly or by way of others.
if ! grep -rE '^#include "' app widgets | sed -E 's/\.(h|cpp):#include "/ /; s/\.h"$//' | tsort >/dev/null; then
    status=1
fi

[ "$status" -eq 0 ] || echo "These lines run against the layers; see docs/architecture.md." >&2
exit "$status"
