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
readonly model_work='parseOutline|git::run|QFileInfo(::exists)?|readExisting|readSnapshot|writeFile|loadCanon'
readonly model_plans='planMigration|migrate|undoMigration|planGuards|applyGuards|commitFiles'
if grep -rsnE "\b($model_work|$model_plans)\(" widgets; then
    status=1
fi

readonly order=(text secrets storage git capsule canon history lint workspace agents document board)
for index in "${!order[@]}"; do
    folder=${order[index]}
    for later in "${order[@]:index+1}"; do
        forbid "model/$later/" "model/$folder"
    done
    # text/ uses libgit2's diff and merge of plain buffers.
    [[ $folder =~ ^(text|git)$ ]] || forbid git2 "model/$folder"
    [ "$folder" = storage ] || forbid QSaveFile "model/$folder"
done

[ "$status" -eq 0 ] || echo "These lines run against the layers; see docs/architecture.md." >&2
exit "$status"
