<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>capsule::Tr</name>
    <message>
        <source>“capsule” is not on the PATH. Until it is, the hooks cannot run and commits are stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“capsule” is not on the PATH, so the hooks name %1, which works only on this machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is no folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 leads outside the project, to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot rename %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot make %1 executable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This folder is not in a git repository, so there is no pre-commit hook.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in the way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other repositories may share the present hook, and it is no plain shell script.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The present hook is no plain shell script, and would not work under another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>core.hooksPath names %1, which is no folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The present pre-commit hook is kept as %1, and runs after the check.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hooks folder is outside this repository, and others may share it. The check runs only for this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pre-commit hook is in the work tree. Once it is committed, everyone who runs it needs “capsule”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pre-commit hook serves all work trees of this repository.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pre-commit hook is left as it is. %1 To guard commits, have it run: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pre-commit hook could not be looked at. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 becomes the pre-commit hook again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not valid JSON (line %2: %3). Mend it first; nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not have the shape of Claude Code&apos;s settings. Mend it first; nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is too large: the limit is 8 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot open %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This folder is not in a git repository.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is gone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 of %2 already holds a secret (%3). Take it out, and rotate it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rules are still in the capsule; migrating again adds none twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has changed since the migration, and undoing it would overwrite that change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 will have %2 lines. Agents follow files of up to 200 lines best.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Claude Code does not load %1 here. Import it from CLAUDE.md with “@”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rule cannot move into the file that it comes from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is outside the project. Pick it as the target to write there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is generated, so a rule written there would be lost. Line %2 says: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>May contradict %1, line %2: “%3”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close to %1, line %2: “%3”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The item is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no safe place: it is all inside a block that another tool manages, or one that is never closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mission</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open loops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dead ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convention deltas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State facts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next actions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standing rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes to the canon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deferred work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verified claims</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn counter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blockers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Questions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discoveries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working style</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gotchas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>References</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plain notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In one sentence, what is this project driving toward?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What was settled?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is in flight?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What was put off?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What was tried and ruled out?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rule that should hold from now on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fact that cannot be found out in seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to do, naming the file or command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Claim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What was checked?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reason</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why not now?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why this, and not the alternative?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alternatives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What else was considered? (optional)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What works already?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is left?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seam</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where exactly does the work stop?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command, error or figure that shows it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What must happen first? (optional)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Observation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instruction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Authorization</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untitled section</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it must be a JSON object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this program knows only version 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” must be an object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is no format; use one of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is no kind of section</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is no severity; use off, hint, warning or error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lines and columns must be whole numbers above 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the canon must be a Markdown file inside the project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” must be a list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mend it first; it was left as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This heading has no words to remember it by.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This value has the exact shape of a credential, so it cannot be marked as harmless.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work as normal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One more change, then hand off and stop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard stop: hand off now, and fix nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved edits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File on disk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overwritten, never committed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped. Older versions were not read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The repository&apos;s history cannot be read: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the full hash of a commit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Git object %1 cannot be read: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This partial clone has not downloaded git object %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Git object %1 is missing from the repository.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the history was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The repository&apos;s HEAD cannot be read: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Git object %1 is not a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This version of the file is larger than 8 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Git is not installed, or is not on the PATH.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Git cannot be started: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Git was stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Git crashed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Git failed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The repository belongs to another user, and git&apos;s safe.directory setting does not list it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The repository uses SHA-256 hashes, which Capsule Editor cannot read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The repository keeps its branches in the reftable format, which Capsule Editor cannot read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The repository is damaged or in an unknown format: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The repository is bare, so it has no work tree.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the id of a git object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; names no commit in this shallow clone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; names no commit in this repository.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The index cannot be read; it may be sparse or split.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Git&apos;s index cannot be read; it may be sparse or split: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The state of the work tree cannot be read: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folders of a commit are nested too deeply to be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n commit(s) since %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Branch %1 is gone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n named file(s) moved or went.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is gone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has moved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The anchor %1 is beyond the history of this shallow clone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The milestone %1 is not a tag in this repository.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>It names no commit. %n commit(s) since it last changed.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>It names no commit that it was written against.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This repository has no commit %1. Treat the file as a hypothesis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not in the history of HEAD: rebased, squashed or on another branch. Treat the file as a hypothesis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No work has been committed since %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unverifiable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unanchored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contradicted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drifted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Current</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is not in a git repository.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a shallow clone, so older versions are missing. “git fetch --unshallow” brings them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delta has landed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has this rule on line %2, so it can go from here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delta is overdue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This rule has stayed through two versions. Move it to the canon.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Migrate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rule outside the deltas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This reads as a standing rule. Stage it as a delta, so that it reaches the canon.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stage it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mission is more than a sentence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say it in one sentence, and move the rest to the other sections.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Claim has no evidence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the command, result or artifact that shows it, or say “not verified”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark as not verified</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decision has no reason</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the reason, or this will be debated again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decision is long</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep it to three sentences: the choice, the alternatives, the reason.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deferred with no reason</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say why it was put off, or it will be redone or dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loop has no exact state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say what is done, what is not, and where the work stops.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dead end has no evidence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add what ruled it out, or it will be tried again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First action is vague</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the file, command or target to start with, or what blocks it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The same goes for %n more place(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Not scanned for secrets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Secret: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This looks like a secret (%1). Say who holds it, never what it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a secret (%1). Say who holds it, never what it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redact and name the holder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not a secret</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is already in commit %1, so it must be rotated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open MEMORY.md</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MEMORY.md is too long</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MEMORY.md is above 200 lines or 20 KB. Merge its facts, and drop those that no longer hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passing state in MEMORY.md</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MEMORY.md, line %1, holds branch or test status. That belongs in this file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MEMORY.md repeats a fact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MEMORY.md, line %1, repeats line %2. Keep one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also in MEMORY.md</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MEMORY.md says this on line %1. Keep it in one place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No next step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the one action to take first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More than one next step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the one action to take first; the others are work for later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the others to “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill from git</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add “%1”; “n/a” or “not verified” will do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not usable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the date and time with its zone, as in 2026-01-31T14:00:00+01:00.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give “%1” a real value; “n/a” or “not verified” will do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tree is not clean</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The tree has uncommitted changes in %n file(s), such as %1. Say so here.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Permission was carried over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A permission holds for one session. Have it granted again, or remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Permission has no grantor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say who granted this: “granted by …”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Canon change is not noted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The canon changed since the version before. Say what changed, and why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counter cannot be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write “turns_on_file: N” on a line of its own, with no bullet or backticks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write it plainly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counter is at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start next file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First instruction is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the instructions with skill_view(&quot;session-handoff&quot;), or the chain breaks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counter&apos;s rules are missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State what counts 0 to 3 mean here, for a session that has not loaded the skill.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anchor to HEAD</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A date is no anchor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No anchor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the commit that this was written against: “Current as of commit …”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anchor is contradicted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check each item, then anchor it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Anchor is %n commit(s) behind</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The anchor is %n commit(s) behind. Bring the file up to date, then anchor it again.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Review commits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Branch is gone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no branch %1, here or on a remote. Say where that work is now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another branch is checked out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is about %1, but %2 is checked out. Switch, or update the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File is gone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 no longer exists. Name what replaced it, or drop the item.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File has moved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file is now %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update the path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More than one capsule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project also has %1. Keep one, or agents may read the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not in git</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commit this file, or other machines and agents will not have it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ignored by git</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take this file out of .gitignore and commit it, or it has no history.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge markers are left in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the side that is true now, and delete the marker lines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Project settings have a fault</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open .capsule.json</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The defaults apply until it is mended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>.capsule.json sets a severity for “%1”, which is no rule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Personal: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a personal detail (%1), and the file is shared. Leave it out, or name a role.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a “%1” section; “None.” will do if there is nothing to say.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the section</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is there twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep one “%1” section, with all its items.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge into the first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill this in; an agent starts from it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill this in, or write “None.” to show that it was considered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write “None.”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Template text is left in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace the template text with the real thing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file takes %1 lines, and the limit is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file takes %1 bytes, and the limit is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longer than one screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too long</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Migrate rules, delete history, and cut the rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trim…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Old entries pile up</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The file keeps %n older dated block(s). Overwrite it instead; git holds the history.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Keep the newest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More than one anchor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep one anchor: the commit that the file is true of now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points to what no agent can open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next agent cannot see that. Write the point here, or name a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Status says nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name what was run, what passes and what fails.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History, not state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write what is true now; git holds what happened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An apology</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the rule that prevents it, and leave the regret out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pasted output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the one line that matters, and the command that gives the rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text could not be checked for secrets: a pattern gave up on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OAuth token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>API key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>admin key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>access key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>private key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>secret</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>webhook URL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON Web Token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>password</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>passphrase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PIN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a vendor and its credential: GitHub token</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>e-mail address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>phone number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>card number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>home folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, held by %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a device or a pipe, not a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 of %2 holds a secret (%3).</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The file holds %n more.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its folder cannot be made</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has changed on disk since it was read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 already exists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it would pass the limit of 8 MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on line %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Windows-1252 cannot hold “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a binary file, not text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mixed endings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another commit was made in the meantime. Look at the changes again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was changed in the meantime. Look at the changes again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A “git %1” is in progress. Finish or abort it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds a secret on line %2 (%3).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Git does not know who you are. Set user.name and user.email.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A git hook rejected the commit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Git refused the commit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n added</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n changed</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n removed</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The file is a link that leads out of the repository.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Git is told to ignore %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move rules from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anchor %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file&apos;s name has no number. Save it as TASK-handoff-1.md first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no capsule in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such file as %1, on disk or in the index.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not verified</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unchanged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>updated</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>clean</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n changed file(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Durable memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decision records</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Git snapshot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open PRs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume anchor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>worktree</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed</source>
        <comment>heading of a column of dates</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verifying…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n commit(s) since it last changed.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Add folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your capsules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter the capsules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New capsule…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See at a glance which capsules can be trusted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A capsule is the short Markdown file that carries a project&apos;s state from one agent to the next. Add the folder that holds your repositories, and each one is listed here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try the demo</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n folder(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Verified %1 of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for capsules…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The filter leaves %1 of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n capsule(s) found.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The folder %1 is gone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look through them again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take %1 off the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved edits to %1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recover</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) ago</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Differences</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n unchanged line(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Close this notice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>now</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s) ago</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) ago</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n week(s) ago</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n month(s) ago</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n year(s) ago</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (new file)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the files below are saved and committed. Other staged work stays staged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commit message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What git printed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Anchor it to HEAD (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anchoring tells the next agent that the capsule is still true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Include %1, which rules were migrated to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Include %1, which has other changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing differs from the last commit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Git and its hooks are running…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not committed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert to capsule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say where each section goes. Nothing is dropped unless you choose that, and Undo brings the old text back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop these</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n item(s))</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n section(s) with no place yet will be kept at the end.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Set up guards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guards work where the editor cannot. Claude Code starts from the brief and cannot write a secret into a capsule or the canon, and git refuses to commit one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Ask the agent for an update when work has moved on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop a commit for any &amp;error, not only a secret</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For &amp;me only (settings.local.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Remove the guards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The guards are set up like this already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who holds this value, or where is it kept? The next agent will know whom to ask.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the operator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both changed the same item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All other changes, yours and theirs, are kept. Nothing is written until you save.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Theirs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Theirs, on disk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program wrote these changes. Undo takes them out of the editor again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New capsule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is anchored to the project&apos;s present commit, and written when you first save.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Project folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File &amp;name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the file a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new language or font opens the window again, with its tabs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (machine-translated)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Font</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Font for &amp;source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Font si&amp;ze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size that a capsule must fit in. It is kept in %1, so that hooks and CI use it too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each project has its own size. Open one of its files to change it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Li&amp;nes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This work came after the capsule. Anchor it again only when it is still true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Items to read again</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n commit(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No item names a file that these commits touched.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the form</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a line within the item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove an empty item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the item up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the item down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the item&apos;s menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In Migrate and Commit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go ahead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tab reaches every control, and Space presses it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trim the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lasting rules belong in the canon. History and padding can go: git keeps what was committed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Items</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That leaves %1 of %2 lines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This section is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Untick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T&amp;ick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move &amp;up	Alt+Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move &amp;down	Alt+Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Move to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mar&amp;k as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Send to the canon…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the &amp;version that added it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>De&amp;lete the item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add an item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Renumber the list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fill from git</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This &amp;heading means</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ Add a section</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 versions old</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>new</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unchanged for %1 versions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>since %1 or before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>since %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Item menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click for the item&apos;s menu, or drag to move it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here since “%1”, %2. Click to see that version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>re-read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A commit since the anchor touched a file that this item names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Section menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>older entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns on this file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Status, not part of the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy as a table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes by item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show more (%1 left)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mission changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore the section</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put this section in the editor as it was in the older version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now the first action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moved from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lost dead end gets tried again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lost decision gets debated again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost: not in the canon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Landed in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two are the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No item changed: only order, layout or headings did.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n section(s) unchanged</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>By item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unified</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore this version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The editor now holds the text of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is back in the editor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is back in the editor as it was.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compared with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the version before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the present text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>↑ Previous change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>↓ Next change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, compared with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The editor already holds that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size of each version</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Versions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size by section, oldest first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search every version…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search every version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>deleted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>renamed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the history: %1 so far…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>came in %1, went in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>came in %1, still there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Came: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Went: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No version holds that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the agent loads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Staged in this capsule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rule is staged. In the form, any item&apos;s menu has “Send to the canon”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More rules follow once these have moved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Save and migrate %n rule(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Migrate %n rule(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>You can undo the migration.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n rule(s) will stay until you choose.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing would be written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to open %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not loaded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing yet: this project has no canon.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>under</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under the heading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Migrate this rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wording in the canon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace that rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop this one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New rule file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Name in .claude/rules/</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only for these &amp;paths</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Separate patterns with spaces. With none, the file is always loaded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A decision record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New rule file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has this on line %2, so it is only cleared from the capsule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close to %1, line %2:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>May contradict %1, line %2:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sections</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checklist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing to mend.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (not checkable)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems · %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Format: %1, pinned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Format: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Canon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no git</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>committed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>modified</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>untracked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ignored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One screen ends here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size limit is here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right-click for the fix.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Match case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give either --interrupted or --compact.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make these changes? [y/N]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was changed. With --yes, the question is not asked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The guards are removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The guards are set up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask the agent, once, to update a capsule that its commits have moved past.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the text that an agent should start from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For an agent that takes over from one that was cut off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print only the one-line pointer for /compact.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer a Claude Code hook event on standard input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set up the Claude Code hooks and a git pre-commit hook.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop a commit for any error in a capsule, not only for secrets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use .claude/settings.local.json, which is not shared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the guards out again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print what would be written, and write nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not ask first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 of %2 holds a secret that is committed already (%3). Rotate it, and take it out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--changed finds its files itself, and takes none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the verdict and the findings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fail on warnings too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check what is staged in git, not what is on disk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check only the capsules and canon files that the next commit changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report, and fail for, nothing but secrets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is no format. Use one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such file as %1, on disk or in the history.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--limit takes a whole number above 0, not “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lost: not in the canon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>landed in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>now the first action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>was: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No item changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the committed versions, newest first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List at most N versions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the changes by item.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The older side. Default: HEAD, or the version before if nothing differs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The newer side. Default: the file on disk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: capsule COMMAND [FILE] [OPTIONS]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FILE defaults to the capsule found from the current folder. “capsule COMMAND --help” lists the options.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exit status: 0 done; 1 errors found, or the change was refused; 2 could not do it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“capsule --version” prints the version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: capsule %1 [OPTIONS]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a command. “capsule --help” lists them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is no command. “capsule --help” lists them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“capsule %1” takes no file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“capsule %1” takes one file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to %1, under “%2”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cleared: %1 has it on line %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stays staged. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No convention delta is staged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Left in the capsule: %n rule(s). The editor&apos;s Migrate view offers the choices.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Move every convention delta to the canon.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file to move them to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The heading to put them under.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Created %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a new capsule, anchored to HEAD. Never overwrites.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anchor: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the outline, as the form sees it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The brief, %n character(s) long, is ready to paste to an agent.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Guards removed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other hooks and settings were left as they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guards set up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Git uses them now, and Claude Code from its next session.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a folder to the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy &amp;brief</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set up g&amp;uards…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Take off the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The repository is still being read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No commit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The repository has no commit yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No fix here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No next file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not remembered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not committed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Form</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy brief</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commit…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Large file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Above 1 MiB there is only plain source, and only secrets are looked for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Migrate · %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No recovery copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Committed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Markdown (*.md);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has unsaved edits in another tab. Save or close that first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your edits are still here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redact and save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert to UTF-8 and save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 holds a secret (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reloaded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program changed the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show what changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program changed the file. Its changes are now merged with yours, which are not saved yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conflict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleted on disk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is gone or emptied, perhaps with a switch of branch. Its text is still here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write it again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its last text is still here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program changed an item that you changed too. Nothing is saved until you choose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has unsaved edits in another tab. Save it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not migrated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The preview is planned again; look at it, then migrate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n rule(s) cleared from the capsule.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rule(s) left the capsule. Written: %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Migrated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo migration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not undone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The capsule has been edited since the migration. Undo those edits first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The capsule and the canon are as they were before the migration.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are your unsaved edits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Secrets were left out of the recovery copy: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file had changed since, and those changes are merged in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recovered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not applied yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new language or font needs a new window. Save your edits first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the handoff files that carry a project&apos;s state between AI coding sessions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open this project&apos;s capsule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See what changed in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no display. “--screenshot FILE.png” draws the window without one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a demo project, made in a temporary folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start in this view: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use this theme for now: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw the window once loaded, and exit. Needs no display.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With --screenshot, print the findings too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open another window, even if one is running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files, or project folders.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not “%3”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No capsule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look beneath it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create one…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No demo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The editor stopped before your edits to %1 were saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not recovered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is open with other unsaved edits. Save or close it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the edits to %1 before closing?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Discard the edits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1[*] — Capsule Editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Capsule Editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New capsule…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a project &amp;folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a folder to the &amp;board…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Co&amp;mmit…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find &amp;next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find pre&amp;vious</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Go to line…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next &amp;problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous pro&amp;blem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quick fix…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preference&amp;s…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Form</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Migrate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the &amp;bar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>B&amp;oard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Previous tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Refresh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom o&amp;ut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Actual size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Capsule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Anchor to HEAD</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Review commits…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill from &amp;git</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start &amp;next file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Convert to capsule…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo migration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy brief for an &amp;interrupted session</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the /compact &amp;line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Set up guards…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tell it from the headings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the &amp;demo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Capsule Editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a project folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Capsule Editor %1, under the MIT licence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The capsule format follows the Session Handoff Protocol of YourVisionYourCreation LLC (CC BY 4.0).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Chinese, Spanish and German texts are machine-translated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Capsule Editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agent handoff</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Branch, commit and tests named</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State says what is broken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decisions carry reasons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deferred work has reasons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One specific next step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File is committed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CLAUDE.md changes are noted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>References can be opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Capsule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anchor is verified</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dead ends carry evidence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First action is startable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deltas are migrated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fits one screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loaded first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continuity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position is stated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subtleties are written down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working style is carried</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agrees with the repository</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing said twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Freeform</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Named files are still there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Short enough to be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holds nothing private</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matches branch and commit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No old anchor is appended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MEMORY.md holds lasting facts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Header is complete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Claims carry evidence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One executable next action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Within the size limits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open PRs are all listed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Task chain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instruction and rules are there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counter is a plain line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counter is below its limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is left is exact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The specification is at hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queue cleared first</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
