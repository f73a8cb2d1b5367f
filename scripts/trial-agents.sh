#!/usr/bin/env bash
# trial-agents.sh BIN SCRATCH [NAME...]: tries the guards with the makers' own clients and hook managers.
# Run through ./dev. Linux only.
#
# The programs are installed into SCRATCH, and nowhere else. They then run with no network but the loopback, an empty
# environment, a scratch home and a made-up key, so the scripted model is all that they can reach.
set -euo pipefail

readonly bin=$1 scratch=$2 model=http://127.0.0.1:8099
shift 2
readonly tools=$scratch/node_modules/.bin:$scratch/env/bin:/usr/bin:/bin
failures=0

install_programs() {
    local program
    for program in micromamba unshare ip jq; do
        command -v "$program" >/dev/null || { echo "The trial needs $program." >&2 && exit 2; }
    done
    [ -d "$scratch/env" ] || micromamba create --yes --quiet --prefix "$scratch/env" --channel conda-forge 'nodejs>=22' pre-commit
    [ -d "$scratch/node_modules" ] || PATH=$tools npm install --prefix "$scratch" --no-audit --no-fund \
        @anthropic-ai/claude-code @openai/codex @google/gemini-cli @github/copilot husky lefthook
}

# expect WHAT COMMAND...
expect() {
    if "${@:2}" >>"$work/output" 2>&1; then
        echo "  ok      $1"
    else
        echo "  FAILED  $1"
        failures=$((failures + 1))
    fi
}

fails() { ! "$@"; }

# In two halves, so that no scanner takes this script for a leak.
token() { printf '%s%s' gh p_R8wq3LmZ0xTb5VnK2cYd7HsJ9fUa4EgP6oBi; }

# A repository whose capsule is one commit behind.
make_project() {
    work=$scratch/runs/$1
    export HOME=$work/home
    rm -rf "$work"
    mkdir -p "$HOME" "$work/project"
    cd "$work/project"
    git config --global user.name Trial
    git config --global user.email trial@example.invalid
    git init --quiet --initial-branch=main
    git commit --quiet --allow-empty --message Start
    printf '# Handoff\n\nCurrent as of commit %s.\n\n## Dead ends\n\n- Glue lets go in the rain\n- Nails split the post\n\n## Next steps\n\n- Paint the gate\n' \
        "$(git rev-parse --short HEAD)" >HANDOFF.md
    git add . && git commit --quiet --message Handoff
    echo 1 >gate.c
    git add . && git commit --quiet --message Work
}

# edit AGENT OLD_LINE NEW_LINES: the step with which that agent changes HANDOFF.md.
edit() {
    jq --null-input --arg agent "$1" --arg old "$2" --arg new "$3" --arg file "$PWD/HANDOFF.md" '{
        claude: ["Edit", {file_path: $file, old_string: $old, new_string: $new}],
        codex: ["apply_patch", "*** Begin Patch\n*** Update File: HANDOFF.md\n@@\n-\($old)\n+\($new)\n*** End Patch\n"],
        gemini: ["replace", {file_path: $file, old_string: $old, new_string: $new, instruction: "Change it"}],
        copilot: ["edit", {path: $file, old_str: $old, new_str: $new}]}[$agent]'
}

shell() {
    jq --null-input --arg agent "$1" --arg command "$2" '{
        claude: ["Bash", {command: $command}],
        codex: ["exec_command", {cmd: $command}],
        gemini: ["run_shell_command", {command: $command}],
        copilot: ["bash", {command: $command, description: "Run it"}]}[$agent]'
}

# Claude Code edits only what it has read.
first_steps() {
    [ "$1" != claude ] || jq --null-input --arg file "$PWD/HANDOFF.md" '["Read", {file_path: $file}]'
}

run_claude() {
    env ANTHROPIC_BASE_URL=$model ANTHROPIC_API_KEY=dummy CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC=1 DISABLE_AUTOUPDATER=1 \
        timeout 60 claude -p go --permission-mode acceptEdits --allowedTools Bash,Write,Edit,Read
}

run_codex() {
    mkdir -p "$HOME/.codex"
    cat >"$HOME/.codex/config.toml" <<TOML
model_provider = "mock"
check_for_update_on_startup = false
analytics.enabled = false
model_providers.mock = { name = "mock", base_url = "$model/v1", env_key = "MOCK_KEY", wire_api = "responses" }
projects."$work/project".trust_level = "trusted"
TOML
    env MOCK_KEY=dummy timeout 60 codex exec -s workspace-write --dangerously-bypass-hook-trust go
}

run_gemini() {
    mkdir -p "$HOME/.gemini"
    echo '{"security": {"auth": {"selectedType": "gemini-api-key"}}, "privacy": {"usageStatisticsEnabled": false},
           "general": {"enableAutoUpdate": false}}' >"$HOME/.gemini/settings.json"
    jq --null-input --arg folder "$work/project" '{($folder): "TRUST_FOLDER"}' >"$HOME/.gemini/trustedFolders.json"
    env GEMINI_API_KEY=dummy GOOGLE_GEMINI_BASE_URL=$model \
        timeout 60 gemini -m gemini-2.5-pro --approval-mode auto_edit --allowed-tools run_shell_command -p go
}

run_copilot() {
    mkdir -p "$HOME/.copilot"
    jq --null-input --arg folder "$work/project" '{trustedFolders: [$folder]}' >"$HOME/.copilot/config.json"
    env COPILOT_OFFLINE=true COPILOT_AUTO_UPDATE=false COPILOT_MODEL=claude-sonnet-4.5 COPILOT_PROVIDER_TYPE=anthropic \
        COPILOT_PROVIDER_BASE_URL=$model COPILOT_PROVIDER_API_KEY=dummy timeout 60 copilot -p go --allow-tool=write --allow-tool=shell
}

# session AGENT: runs it against the steps on standard input.
session() {
    local mock
    jq --slurp . >"$work/steps.json"
    : >"$work/requests"
    "$bin/mock-model" "${model##*:}" "$work/steps.json" "$work/requests" &
    mock=$!
    "run_$1" </dev/null >>"$work/output" 2>&1 || true
    kill "$mock"
    wait "$mock" || true
}

# told TIMES WORDS: whether the model's last request, which holds the whole conversation, has the words so often.
told() { [ "$(tail -n 1 "$work/requests" | grep -oF "$2" | wc -l)" -eq "$1" ]; }
heard() { grep -qF -e "$1" "$work/requests"; }
is_kept() { grep -rqF "$1" "$HOME/.local/share"/*/overwritten; }

end_of_brief() {
    echo '{"hook_event_name": "SessionStart"}' | capsule hook --agent "$1" |
        jq --raw-input --raw-output '(fromjson? | .hookSpecificOutput.additionalContext) // .' | tail -n 1 | cut -c 1-40
}

try_agent() {
    local agent=$1 line
    make_project "$agent"
    echo "$agent $("$agent" --version 2>/dev/null | head -n 1)"
    expect "setting up succeeds" capsule guards --agent "$agent" --feedback --ask-at-stop --yes
    echo "- Only on this disk" >>HANDOFF.md
    session "$agent" < <(
        first_steps "$agent"
        edit "$agent" "- Paint the gate" "- Paint it with $(token)"
        edit "$agent" "- Glue lets go in the rain" "- Tape is too weak"
        edit "$agent" "- Only on this disk" "- Hang the latch"
        shell "$agent" "echo '- (same as before)' >>HANDOFF.md"
        shell "$agent" "ls"
    )
    expect "the brief reaches the model" heard "Verdict on HANDOFF.md"
    expect "a secret is not written" fails grep -qF "$(token)" HANDOFF.md
    expect "the model gets the reason" heard "would put a secret into it"
    expect "a dropped dead end is told once" told 1 "It dropped a dead end"
    expect "an elision through the shell is told once" told 1 "Write out what these words stand for"
    expect "Stop asks once" told 1 "Before you stop, update it"
    expect "the replaced text is kept" is_kept "Only on this disk"

    git checkout --quiet HANDOFF.md
    echo "- The key is $(token)" >>HANDOFF.md
    session "$agent" < <(first_steps "$agent" && edit "$agent" "- Paint the gate" "- Paint the fence")
    [ "$agent" = gemini ] || expect "an old secret is pointed out" heard "already holds a secret"

    git checkout --quiet HANDOFF.md
    { echo && for line in {1..400}; do echo "- $line 把门漆成绿色，再装上门闩和新的黄铜合页"; done; } >>HANDOFF.md
    session "$agent" </dev/null
    expect "a long brief arrives whole" heard "$(end_of_brief "$agent")"
    expect "and is not cut in the middle" fails grep -qE "tokens truncated|chars truncated|Output too large" "$work/requests"

    git checkout --quiet HANDOFF.md
    PATH=$tools session "$agent" < <(first_steps "$agent" && edit "$agent" "- Paint the gate" "- Paint the fence")
    expect "without capsule, writes go through" grep -q fence HANDOFF.md
}

try_subfolder() {
    make_project subfolder
    echo "claude, started in a subfolder"
    mkdir pkg && cd pkg
    expect "setting up succeeds" capsule guards --yes
    session claude </dev/null
    expect "the brief reaches the model" heard "Verdict on HANDOFF.md"
}

# Copilot CLI also runs the hooks that were set up for Claude Code alone.
try_shared() {
    make_project shared
    echo "copilot, with Claude Code's hooks"
    expect "setting up succeeds" capsule guards --yes
    session copilot < <(edit copilot "- Paint the gate" "- Paint it with $(token)")
    expect "the brief reaches the model" heard "Verdict on HANDOFF.md"
    expect "the model gets the reason" heard "would put a secret into it"
    expect "a secret is not written" fails grep -qF "$(token)" HANDOFF.md
}

commit_is_stopped() {
    local status=0
    echo "- The key is $(token)" >>HANDOFF.md
    git commit --all --message Leak 2>&1 | tee "$work/commit" || status=$?
    git reset --quiet --hard
    [ "$status" -ne 0 ] && grep -q '\[secret\]' "$work/commit"
}

merge_is_stopped() {
    local status=0
    git switch --quiet --force-create leak
    echo "- The key is $(token)" >>HANDOFF.md
    git commit --quiet --no-verify --all --message Leak
    git switch --quiet -
    git merge --no-ff --no-edit leak 2>&1 | tee "$work/merge" || status=$?
    git reset --quiet --hard
    [ "$status" -ne 0 ] && grep -q '\[secret\]' "$work/merge"
}

# try_manager NAME INSTALL_COMMAND...: its configuration is in the project already.
try_manager() {
    echo "$1"
    "${@:2}" >>"$work/output" 2>&1
    expect "setting up succeeds" capsule guards --yes
    git add --all
    expect "a clean commit passes" git commit --message Guards
    "${@:2}" >>"$work/output" 2>&1
    expect "after another install, a commit of a secret is stopped" commit_is_stopped
    expect "so is a merge" merge_is_stopped
    expect "the status is good" capsule guards --status

    git worktree add --quiet "$work/linked" && cd "$work/linked"
    if [[ $1 = husky* ]]; then
        expect "in a worktree without Husky, the status is bad" fails capsule guards --status
        husky
    fi
    expect "in a worktree, a commit is stopped" commit_is_stopped

    git clone --quiet "$work/project" "$work/clone" && cd "$work/clone"
    expect "in a fresh clone, the status is bad" fails capsule guards --status
    "${@:2}" >>"$work/output" 2>&1
    expect "once the manager is installed there, a commit is stopped" commit_is_stopped
    cd "$work/project"
}

try_husky() {
    make_project husky
    mkdir .husky && echo true >.husky/pre-commit
    try_manager "husky $(jq -r .version "$scratch/node_modules/husky/package.json")" husky
}

try_lefthook() {
    make_project lefthook
    printf 'pre-commit:\n  commands:\n    other:\n      run: "true"\n' >lefthook.yml
    try_manager "lefthook $(lefthook version)" lefthook install
}

try_framework() {
    make_project framework
    printf 'repos:\n- repo: local\n  hooks:\n  - {id: other, name: other, entry: "true", language: system}\n' \
        >.pre-commit-config.yaml
    try_manager "$(pre-commit --version)" pre-commit install
    git merge --quiet --no-verify leak
    expect "--all-files fails for a committed secret" fails pre-commit run --all-files
    expect "removing succeeds" capsule guards --remove --yes
    expect "and leaves nothing" fails grep -rq "capsule check" .git/hooks .pre-commit-config.yaml
}

if [ -z "${TRIAL_IS_ISOLATED:-}" ]; then
    install_programs
    as_root=()
    [ "$(id -u)" -eq 0 ] || as_root=(--map-root-user)
    # shellcheck disable=SC2016 # The inner shell expands these.
    exec unshare "${as_root[@]}" --net sh -c 'ip link set lo up && exec env -i "$@"' sh \
        TRIAL_IS_ISOLATED=1 LC_ALL=C.UTF-8 GIT_CONFIG_NOSYSTEM=1 "PATH=$bin:$tools" bash "$0" "$bin" "$scratch" "$@"
fi

[ $# -gt 0 ] || set -- claude codex gemini copilot subfolder shared husky lefthook framework
for name; do
    case "$name" in
    claude | codex | gemini | copilot) try_agent "$name" ;;
    *) "try_$name" ;;
    esac
done
echo "$failures failed. What each program printed, and what the model was sent, is in $scratch/runs."
[ "$failures" -eq 0 ]
