<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en">
<context>
    <name>capsule::Tr</name>
    <message>
        <source>“capsule” is not on the PATH. Until it is, the hooks cannot run and commits are stopped.</source>
        <translation>„capsule“ ist nicht im PATH. Solange das so ist, laufen die Hooks nicht und Commits werden gestoppt.</translation>
    </message>
    <message>
        <source>“capsule” is not on the PATH, so the hooks name %1, which works only on this machine.</source>
        <translation>„capsule“ ist nicht im PATH. Die Hooks nennen daher %1, was nur auf diesem Rechner funktioniert.</translation>
    </message>
    <message>
        <source>%1 is not a folder.</source>
        <translation>%1 ist kein Ordner.</translation>
    </message>
    <message>
        <source>%1 leads outside the project, to %2.</source>
        <translation>%1 führt aus dem Projekt hinaus, nach %2.</translation>
    </message>
    <message>
        <source>Cannot rename %1: %2.</source>
        <translation>%1 kann nicht umbenannt werden: %2.</translation>
    </message>
    <message>
        <source>Cannot make %1 executable.</source>
        <translation>%1 kann nicht ausführbar gemacht werden.</translation>
    </message>
    <message>
        <source>This folder is not in a git repository, so there is no pre-commit hook.</source>
        <translation>Dieser Ordner liegt in keinem Git-Repository, daher gibt es keinen pre-commit-Hook.</translation>
    </message>
    <message>
        <source>%1 is in the way.</source>
        <translation>%1 ist im Weg.</translation>
    </message>
    <message>
        <source>Other repositories may share the present hook, and it is not a plain shell script.</source>
        <translation>Der vorhandene Hook wird vielleicht auch von anderen Repositorys genutzt und ist kein einfaches Shell-Skript.</translation>
    </message>
    <message>
        <source>The present hook is not a plain shell script, and would not work under another name.</source>
        <translation>Der vorhandene Hook ist kein einfaches Shell-Skript und würde unter anderem Namen nicht funktionieren.</translation>
    </message>
    <message>
        <source>core.hooksPath names %1, which is not a folder.</source>
        <translation>core.hooksPath nennt %1, doch das ist kein Ordner.</translation>
    </message>
    <message>
        <source>The hooks folder is outside this repository, and others may share it. The check runs only for this one.</source>
        <translation>Der Hook-Ordner liegt außerhalb dieses Repositorys und wird vielleicht auch von anderen genutzt. Die Prüfung läuft nur für dieses.</translation>
    </message>
    <message>
        <source>The pre-commit hook is in the work tree. Once it is committed, everyone who runs it needs “capsule”.</source>
        <translation>Der pre-commit-Hook liegt im Arbeitsverzeichnis. Sobald er committet ist, brauchen alle, die ihn ausführen, „capsule“.</translation>
    </message>
    <message>
        <source>The pre-commit hook serves all work trees of this repository.</source>
        <translation>Der pre-commit-Hook gilt für alle Arbeitsverzeichnisse dieses Repositorys.</translation>
    </message>
    <message>
        <source>%1 is not valid JSON (line %2: %3). Mend it first; nothing was changed.</source>
        <translation>%1 ist kein gültiges JSON (Zeile %2: %3). Korrigieren Sie zuerst die Datei; nichts wurde geändert.</translation>
    </message>
    <message>
        <source>It is too large: the limit is 8 MiB.</source>
        <translation>Die Datei ist zu groß: Das Limit liegt bei 8 MiB.</translation>
    </message>
    <message>
        <source>Cannot open %1. %2</source>
        <translation>%1 kann nicht geöffnet werden. %2</translation>
    </message>
    <message>
        <source>This folder is not in a git repository.</source>
        <translation>Dieser Ordner liegt in keinem Git-Repository.</translation>
    </message>
    <message>
        <source>The file is gone.</source>
        <translation>Die Datei existiert nicht mehr.</translation>
    </message>
    <message>
        <source>Line %1 of %2 already holds a secret (%3). Take it out, and rotate it.</source>
        <translation>Zeile %1 von %2 enthält bereits ein Secret (%3). Entfernen und rotieren Sie es.</translation>
    </message>
    <message>
        <source>The rules are still in the capsule; migrating again adds none twice.</source>
        <translation>Die Regeln stehen noch in der Kapsel; erneutes Migrieren fügt keine doppelt ein.</translation>
    </message>
    <message>
        <source>%1 has changed since the migration, and undoing it would overwrite that change.</source>
        <translation>%1 wurde seit der Migration geändert. Rückgängigmachen würde diese Änderung überschreiben.</translation>
    </message>
    <message>
        <source>A rule cannot move into the file that it comes from.</source>
        <translation>Eine Regel kann nicht in die Datei verschoben werden, aus der sie stammt.</translation>
    </message>
    <message>
        <source>%1 is outside the project. Pick it as the target to write there.</source>
        <translation>%1 liegt außerhalb des Projekts. Wählen Sie die Datei als Ziel, um dorthin zu schreiben.</translation>
    </message>
    <message>
        <source>%1 is generated, so a rule written there would be lost. Line %2 says: %3</source>
        <translation>%1 wird generiert; eine dort eingetragene Regel ginge verloren. In Zeile %2 steht: %3</translation>
    </message>
    <message>
        <source>May contradict %1, line %2: “%3”</source>
        <translation>Möglicher Widerspruch zu %1, Zeile %2: „%3“</translation>
    </message>
    <message>
        <source>Close to %1, line %2: “%3”</source>
        <translation>Ähnelt %1, Zeile %2: „%3“</translation>
    </message>
    <message>
        <source>The item is empty.</source>
        <translation>Der Eintrag ist leer.</translation>
    </message>
    <message>
        <source>%1 has no safe place: it is all inside a block that another tool manages, or one that is never closed.</source>
        <translation>In %1 gibt es keine sichere Stelle: Alles liegt in einem Block, den ein anderes Werkzeug verwaltet oder der nie geschlossen wird.</translation>
    </message>
    <message>
        <source>Mission</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>Entscheidungen</translation>
    </message>
    <message>
        <source>Open loops</source>
        <translation>Offene Punkte</translation>
    </message>
    <message>
        <source>Dead ends</source>
        <translation>Sackgassen</translation>
    </message>
    <message>
        <source>Convention deltas</source>
        <translation>Konventionsdeltas</translation>
    </message>
    <message>
        <source>State facts</source>
        <translation>Fakten zum Stand</translation>
    </message>
    <message>
        <source>Next actions</source>
        <translation>Nächste Schritte</translation>
    </message>
    <message>
        <source>Standing rules</source>
        <translation>Dauerhafte Regeln</translation>
    </message>
    <message>
        <source>Changes to the canon</source>
        <translation>Änderungen am Kanon</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>Metadaten</translation>
    </message>
    <message>
        <source>Deferred work</source>
        <translation>Zurückgestelltes</translation>
    </message>
    <message>
        <source>Verified claims</source>
        <translation>Geprüfte Aussagen</translation>
    </message>
    <message>
        <source>Turn counter</source>
        <translation>Rundenzähler</translation>
    </message>
    <message>
        <source>Finished work</source>
        <translation>Erledigtes</translation>
    </message>
    <message>
        <source>Blockers</source>
        <translation>Hindernisse</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Discoveries</source>
        <translation>Erkenntnisse</translation>
    </message>
    <message>
        <source>Working style</source>
        <translation>Arbeitsweise</translation>
    </message>
    <message>
        <source>Gotchas</source>
        <translation>Fallstricke</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>References</source>
        <translation>Verweise</translation>
    </message>
    <message>
        <source>Plain notes</source>
        <translation>Einfache Notizen</translation>
    </message>
    <message>
        <source>In one sentence, what is this project driving toward?</source>
        <translation>In einem Satz: Worauf arbeitet dieses Projekt hin?</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Entscheidung</translation>
    </message>
    <message>
        <source>What was settled?</source>
        <translation>Was wurde festgelegt?</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>Arbeit</translation>
    </message>
    <message>
        <source>What is in flight?</source>
        <translation>Was ist in Arbeit?</translation>
    </message>
    <message>
        <source>What was put off?</source>
        <translation>Was wurde zurückgestellt?</translation>
    </message>
    <message>
        <source>Approach</source>
        <translation>Ansatz</translation>
    </message>
    <message>
        <source>What was tried and ruled out?</source>
        <translation>Was wurde versucht und verworfen?</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>A rule that should hold from now on</source>
        <translation>Eine Regel, die ab jetzt gelten soll</translation>
    </message>
    <message>
        <source>Fact</source>
        <translation>Fakt</translation>
    </message>
    <message>
        <source>A fact that cannot be found out in seconds</source>
        <translation>Ein Fakt, der sich nicht in Sekunden herausfinden lässt</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>What to do, naming the file or command</source>
        <translation>Was zu tun ist, mit Datei oder Befehl</translation>
    </message>
    <message>
        <source>Claim</source>
        <translation>Aussage</translation>
    </message>
    <message>
        <source>What was checked?</source>
        <translation>Was wurde geprüft?</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Eintrag</translation>
    </message>
    <message>
        <source>Write here</source>
        <translation>Hier schreiben</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Why not now?</source>
        <translation>Warum nicht jetzt?</translation>
    </message>
    <message>
        <source>Why this, and not the alternative?</source>
        <translation>Warum dies und nicht die Alternative?</translation>
    </message>
    <message>
        <source>Alternatives</source>
        <translation>Alternativen</translation>
    </message>
    <message>
        <source>What else was considered? (optional)</source>
        <translation>Was wurde noch erwogen? (optional)</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Erledigt</translation>
    </message>
    <message>
        <source>What works already?</source>
        <translation>Was funktioniert schon?</translation>
    </message>
    <message>
        <source>Not done</source>
        <translation>Offen</translation>
    </message>
    <message>
        <source>What is left?</source>
        <translation>Was fehlt noch?</translation>
    </message>
    <message>
        <source>Where exactly does the work stop?</source>
        <translation>Wo genau hört die Arbeit auf?</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Beleg</translation>
    </message>
    <message>
        <source>The command, error or figure that shows it</source>
        <translation>Befehl, Fehler oder Messwert, der es zeigt</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Blockiert</translation>
    </message>
    <message>
        <source>What must happen first? (optional)</source>
        <translation>Was muss zuerst geschehen? (optional)</translation>
    </message>
    <message>
        <source>No mark</source>
        <translation>Keine Markierung</translation>
    </message>
    <message>
        <source>Observation</source>
        <translation>Beobachtung</translation>
    </message>
    <message>
        <source>Instruction</source>
        <translation>Anweisung</translation>
    </message>
    <message>
        <source>Authorization</source>
        <translation>Erlaubnis</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>Kopfbereich</translation>
    </message>
    <message>
        <source>Untitled section</source>
        <translation>Abschnitt ohne Titel</translation>
    </message>
    <message>
        <source>it must be a JSON object</source>
        <translation>der Inhalt muss ein JSON-Objekt sein</translation>
    </message>
    <message>
        <source>this program knows only version 1</source>
        <translation>dieses Programm kennt nur Version 1</translation>
    </message>
    <message>
        <source>%1, line %2: %3.</source>
        <translation>%1, Zeile %2: %3.</translation>
    </message>
    <message>
        <source>“%1” must be an object</source>
        <translation>„%1“ muss ein Objekt sein</translation>
    </message>
    <message>
        <source>“%1” is not a known format; use one of %2</source>
        <translation>„%1“ ist kein Format; möglich sind %2</translation>
    </message>
    <message>
        <source>“%1” is not a kind of section</source>
        <translation>„%1“ ist keine Abschnittsart</translation>
    </message>
    <message>
        <source>“%1” is not a severity; use off, hint, warning or error</source>
        <translation>„%1“ ist kein Schweregrad; möglich sind off, hint, warning und error</translation>
    </message>
    <message>
        <source>lines and columns must be whole numbers above 0</source>
        <translation>lines und columns müssen ganze Zahlen über 0 sein</translation>
    </message>
    <message>
        <source>the canon must be a Markdown file inside the project</source>
        <translation>der Kanon muss eine Markdown-Datei im Projekt sein</translation>
    </message>
    <message>
        <source>“%1” must be a list</source>
        <translation>„%1“ muss eine Liste sein</translation>
    </message>
    <message>
        <source>Mend it first; it was left as it is.</source>
        <translation>Korrigieren Sie zuerst die Datei; sie blieb unverändert.</translation>
    </message>
    <message>
        <source>This heading has no words to remember it by.</source>
        <translation>Diese Überschrift enthält keine Wörter, an denen sie sich wiedererkennen ließe.</translation>
    </message>
    <message>
        <source>This value has the exact shape of a credential, so it cannot be marked as harmless.</source>
        <translation>Dieser Wert hat genau die Form von Zugangsdaten und kann daher nicht als harmlos markiert werden.</translation>
    </message>
    <message>
        <source>Work as normal.</source>
        <translation>Normal weiterarbeiten.</translation>
    </message>
    <message>
        <source>One more change, then hand off and stop.</source>
        <translation>Noch eine Änderung, dann übergeben und aufhören.</translation>
    </message>
    <message>
        <source>Hard stop: hand off now, and fix nothing.</source>
        <translation>Sofort aufhören: jetzt übergeben und nichts mehr beheben.</translation>
    </message>
    <message>
        <source>Unsaved edits</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>File on disk</source>
        <translation>Gespeicherte Datei</translation>
    </message>
    <message>
        <source>Overwritten, never committed</source>
        <translation>Überschrieben, nie committet</translation>
    </message>
    <message>
        <source>Stopped. Older versions were not read.</source>
        <translation>Angehalten. Ältere Versionen wurden nicht gelesen.</translation>
    </message>
    <message>
        <source>The repository&apos;s history cannot be read: %1.</source>
        <translation>Der Verlauf des Repositorys kann nicht gelesen werden: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the full hash of a commit.</source>
        <translation>„%1“ ist nicht der vollständige Hash eines Commits.</translation>
    </message>
    <message>
        <source>Git object %1 cannot be read: %2.</source>
        <translation>Das Git-Objekt %1 kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>This partial clone has not downloaded git object %1.</source>
        <translation>Dieser partielle Klon hat das Git-Objekt %1 nicht heruntergeladen.</translation>
    </message>
    <message>
        <source>Git object %1 is missing from the repository.</source>
        <translation>Das Git-Objekt %1 fehlt im Repository.</translation>
    </message>
    <message>
        <source>Reading the history was cancelled.</source>
        <translation>Das Lesen des Verlaufs wurde abgebrochen.</translation>
    </message>
    <message>
        <source>The repository&apos;s HEAD cannot be read: %1.</source>
        <translation>HEAD des Repositorys kann nicht gelesen werden: %1.</translation>
    </message>
    <message>
        <source>Git object %1 is not a file.</source>
        <translation>Das Git-Objekt %1 ist keine Datei.</translation>
    </message>
    <message>
        <source>This version of the file is larger than 8 MiB.</source>
        <translation>Diese Version der Datei ist größer als 8 MiB.</translation>
    </message>
    <message>
        <source>Git is not installed, or is not on the PATH.</source>
        <translation>Git ist nicht installiert oder nicht im PATH.</translation>
    </message>
    <message>
        <source>Git cannot be started: %1.</source>
        <translation>Git kann nicht gestartet werden: %1.</translation>
    </message>
    <message>
        <source>Git was stopped.</source>
        <translation>Git wurde gestoppt.</translation>
    </message>
    <message>
        <source>Git crashed.</source>
        <translation>Git ist abgestürzt.</translation>
    </message>
    <message>
        <source>Git failed: %1</source>
        <translation>Git ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>The repository belongs to another user, and git&apos;s safe.directory setting does not list it.</source>
        <translation>Das Repository gehört einem anderen Benutzer und steht nicht in der Git-Einstellung safe.directory.</translation>
    </message>
    <message>
        <source>The repository uses SHA-256 hashes, which Capsule Editor cannot read.</source>
        <translation>Das Repository verwendet SHA-256-Hashes, die Capsule Editor nicht lesen kann.</translation>
    </message>
    <message>
        <source>The repository keeps its branches in the reftable format, which Capsule Editor cannot read.</source>
        <translation>Das Repository speichert seine Branches im reftable-Format, das Capsule Editor nicht lesen kann.</translation>
    </message>
    <message>
        <source>The repository is damaged or in an unknown format: %1.</source>
        <translation>Das Repository ist beschädigt oder hat ein unbekanntes Format: %1.</translation>
    </message>
    <message>
        <source>The repository is bare, so it has no work tree.</source>
        <translation>Dies ist ein Bare-Repository; es hat kein Arbeitsverzeichnis.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the id of a git object.</source>
        <translation>„%1“ ist nicht die ID eines Git-Objekts.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names no commit in this shallow clone.</source>
        <translation>„%1“ bezeichnet keinen Commit in diesem flachen Klon.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names no commit in this repository.</source>
        <translation>„%1“ bezeichnet keinen Commit in diesem Repository.</translation>
    </message>
    <message>
        <source>Git&apos;s index cannot be read; it may be sparse or split: %1.</source>
        <translation>Der Git-Index kann nicht gelesen werden; vielleicht ist es ein Sparse- oder Split-Index: %1.</translation>
    </message>
    <message>
        <source>The state of the work tree cannot be read: %1.</source>
        <translation>Der Zustand des Arbeitsverzeichnisses kann nicht gelesen werden: %1.</translation>
    </message>
    <message>
        <source>The folders of a commit are nested too deeply to be read.</source>
        <translation>Die Ordner eines Commits sind zu tief verschachtelt, um gelesen zu werden.</translation>
    </message>
    <message numerus="yes">
        <source>%n commit(s) since %1.</source>
        <translation>
            <numerusform>%n Commit seit %1.</numerusform>
            <numerusform>%n Commits seit %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Branch %1 is gone.</source>
        <translation>Branch %1 existiert nicht mehr.</translation>
    </message>
    <message>
        <source>The anchor %1 is beyond the history of this shallow clone.</source>
        <translation>Der Anker %1 liegt außerhalb des Verlaufs dieses flachen Klons.</translation>
    </message>
    <message>
        <source>The milestone %1 is not a tag in this repository.</source>
        <translation>Der Meilenstein %1 ist kein Tag in diesem Repository.</translation>
    </message>
    <message numerus="yes">
        <source>It names no commit. %n commit(s) since it was last committed.</source>
        <translation>
            <numerusform>Die Datei nennt keinen Commit. %n Commit seit sie zuletzt committet wurde.</numerusform>
            <numerusform>Die Datei nennt keinen Commit. %n Commits seit sie zuletzt committet wurde.</numerusform>
        </translation>
    </message>
    <message>
        <source>It names no commit that it was written against.</source>
        <translation>Die Datei nennt keinen Commit, auf den sie sich bezieht.</translation>
    </message>
    <message>
        <source>This repository has no commit %1. Treat the file as a hypothesis.</source>
        <translation>Dieses Repository hat keinen Commit %1. Betrachten Sie die Datei als Hypothese.</translation>
    </message>
    <message>
        <source>%1 is not in the history of HEAD: rebased, squashed or on another branch. Treat the file as a hypothesis.</source>
        <translation>%1 ist nicht im Verlauf von HEAD: durch Rebase oder Squash ersetzt oder auf einem anderen Branch. Betrachten Sie die Datei als Hypothese.</translation>
    </message>
    <message>
        <source>No work has been committed since %1.</source>
        <translation>Seit %1 wurde keine Arbeit committet.</translation>
    </message>
    <message>
        <source>Unverifiable</source>
        <translation>Nicht prüfbar</translation>
    </message>
    <message>
        <source>Unanchored</source>
        <translation>Ohne Anker</translation>
    </message>
    <message>
        <source>Contradicted</source>
        <translation>Widerlegt</translation>
    </message>
    <message>
        <source>Drifted</source>
        <translation>Veraltet</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>Aktuell</translation>
    </message>
    <message>
        <source>The file is not in a git repository.</source>
        <translation>Die Datei liegt in keinem Git-Repository.</translation>
    </message>
    <message>
        <source>This is a shallow clone, so older versions are missing. “git fetch --unshallow” brings them.</source>
        <translation>Dies ist ein flacher Klon, daher fehlen ältere Versionen. „git fetch --unshallow“ holt sie.</translation>
    </message>
    <message>
        <source>Rule is already in the canon</source>
        <translation>Delta ist im Kanon</translation>
    </message>
    <message>
        <source>%1 has this rule on line %2, so it can go from here.</source>
        <translation>%1 enthält diese Regel in Zeile %2, daher kann sie hier entfallen.</translation>
    </message>
    <message>
        <source>Rule is waiting to be moved</source>
        <translation>Delta ist überfällig</translation>
    </message>
    <message>
        <source>This rule has stayed through two versions. Move it to the canon.</source>
        <translation>Diese Regel steht seit zwei Versionen hier. Verschieben Sie sie in den Kanon.</translation>
    </message>
    <message>
        <source>Migrate</source>
        <translation>Migrieren</translation>
    </message>
    <message>
        <source>A rule outside the deltas</source>
        <translation>Regel außerhalb der Deltas</translation>
    </message>
    <message>
        <source>This reads as a standing rule. Stage it as a delta, so that it reaches the canon.</source>
        <translation>Das klingt nach einer dauerhaften Regel. Merken Sie sie als Delta vor, damit sie in den Kanon gelangt.</translation>
    </message>
    <message>
        <source>Stage it</source>
        <translation>Vormerken</translation>
    </message>
    <message>
        <source>Mission is more than a sentence</source>
        <translation>Ziel ist länger als ein Satz</translation>
    </message>
    <message>
        <source>Say it in one sentence, and move the rest to the other sections.</source>
        <translation>Sagen Sie es in einem Satz und verschieben Sie den Rest in die anderen Abschnitte.</translation>
    </message>
    <message>
        <source>Claim has no evidence</source>
        <translation>Aussage ohne Beleg</translation>
    </message>
    <message>
        <source>Name the command, result or artifact that shows it, or say “not verified”.</source>
        <translation>Nennen Sie als Beleg einen Befehl, ein Ergebnis oder ein Artefakt, oder schreiben Sie „not verified“.</translation>
    </message>
    <message>
        <source>Mark as not verified</source>
        <translation>Als „not verified“ markieren</translation>
    </message>
    <message>
        <source>Decision has no reason</source>
        <translation>Entscheidung ohne Grund</translation>
    </message>
    <message>
        <source>Add the reason, or this will be debated again.</source>
        <translation>Ergänzen Sie den Grund, sonst wird erneut darüber diskutiert.</translation>
    </message>
    <message>
        <source>Decision is long</source>
        <translation>Entscheidung ist lang</translation>
    </message>
    <message>
        <source>Keep it to three sentences: the choice, the alternatives, the reason.</source>
        <translation>Drei Sätze genügen: die Wahl, die Alternativen, der Grund.</translation>
    </message>
    <message>
        <source>Deferred with no reason</source>
        <translation>Ohne Grund zurückgestellt</translation>
    </message>
    <message>
        <source>Say why it was put off, or it will be redone or dropped.</source>
        <translation>Sagen Sie, warum es zurückgestellt wurde, sonst wird es neu begonnen oder fallen gelassen.</translation>
    </message>
    <message>
        <source>Open work does not say where it stands</source>
        <translation>Offener Punkt ohne genauen Stand</translation>
    </message>
    <message>
        <source>Say what is done, what is not, and where the work stops.</source>
        <translation>Sagen Sie, was erledigt ist, was nicht und wo die Arbeit aufhört.</translation>
    </message>
    <message>
        <source>Dead end has no evidence</source>
        <translation>Sackgasse ohne Beleg</translation>
    </message>
    <message>
        <source>Add what ruled it out, or it will be tried again.</source>
        <translation>Ergänzen Sie, woran es scheiterte, sonst wird es erneut versucht.</translation>
    </message>
    <message>
        <source>First action is vague</source>
        <translation>Erster Schritt ist vage</translation>
    </message>
    <message>
        <source>Name the file, command or target to start with, or what blocks it.</source>
        <translation>Nennen Sie Datei, Befehl oder Ziel für den Anfang, oder was den Schritt blockiert.</translation>
    </message>
    <message numerus="yes">
        <source>The same goes for %n more place(s).</source>
        <translation>
            <numerusform>Dasselbe gilt für %n weitere Stelle.</numerusform>
            <numerusform>Dasselbe gilt für %n weitere Stellen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not scanned for secrets</source>
        <translation>Nicht auf Secrets geprüft</translation>
    </message>
    <message>
        <source>Secret: %1</source>
        <translation>Secret: %1</translation>
    </message>
    <message>
        <source>This looks like a secret (%1). Say who holds it, never what it is.</source>
        <translation>Das sieht nach einem Secret aus (%1). Nennen Sie, wer es verwahrt, nie den Wert.</translation>
    </message>
    <message>
        <source>This is a secret (%1). Say who holds it, never what it is.</source>
        <translation>Das ist ein Secret (%1). Nennen Sie, wer es verwahrt, nie den Wert.</translation>
    </message>
    <message>
        <source>Redact</source>
        <translation>Schwärzen</translation>
    </message>
    <message>
        <source>Redact and name the holder…</source>
        <translation>Schwärzen und Verwahrer nennen…</translation>
    </message>
    <message>
        <source>Not a secret</source>
        <translation>Kein Secret</translation>
    </message>
    <message>
        <source>It is already in commit %1, so it must be rotated.</source>
        <translation>Es steht bereits in Commit %1 und muss daher rotiert werden.</translation>
    </message>
    <message>
        <source>Open MEMORY.md</source>
        <translation>MEMORY.md öffnen</translation>
    </message>
    <message>
        <source>MEMORY.md is too long</source>
        <translation>MEMORY.md ist zu lang</translation>
    </message>
    <message>
        <source>MEMORY.md is above 200 lines or 20 KB. Merge its facts, and drop those that no longer hold.</source>
        <translation>MEMORY.md hat mehr als 200 Zeilen oder 20 KB. Fassen Sie die Fakten zusammen und streichen Sie, was nicht mehr gilt.</translation>
    </message>
    <message>
        <source>Short-lived status in MEMORY.md</source>
        <translation>Kurzlebiger Stand in MEMORY.md</translation>
    </message>
    <message>
        <source>MEMORY.md, line %1, holds branch or test status. That belongs in this file.</source>
        <translation>MEMORY.md, Zeile %1, enthält einen Branch- oder Teststatus. Der gehört in diese Datei.</translation>
    </message>
    <message>
        <source>MEMORY.md repeats a fact</source>
        <translation>MEMORY.md wiederholt einen Fakt</translation>
    </message>
    <message>
        <source>MEMORY.md, line %1, repeats line %2. Keep one.</source>
        <translation>MEMORY.md, Zeile %1, wiederholt Zeile %2. Behalten Sie nur eine.</translation>
    </message>
    <message>
        <source>Also in MEMORY.md</source>
        <translation>Auch in MEMORY.md</translation>
    </message>
    <message>
        <source>MEMORY.md says this on line %1. Keep it in one place.</source>
        <translation>Das steht in MEMORY.md in Zeile %1. Behalten Sie es nur an einer Stelle.</translation>
    </message>
    <message>
        <source>No next step</source>
        <translation>Kein nächster Schritt</translation>
    </message>
    <message>
        <source>Write the one action to take first.</source>
        <translation>Nennen Sie den einen Schritt, der zuerst ansteht.</translation>
    </message>
    <message>
        <source>More than one next step</source>
        <translation>Mehr als ein nächster Schritt</translation>
    </message>
    <message>
        <source>Keep the one action to take first; the others are work for later.</source>
        <translation>Behalten Sie den einen Schritt, der zuerst ansteht; die übrigen sind Arbeit für später.</translation>
    </message>
    <message>
        <source>Move the others to “%1”</source>
        <translation>Übrige nach „%1“ verschieben</translation>
    </message>
    <message>
        <source>Fill from git</source>
        <translation>Aus Git ausfüllen</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>%1 fehlt</translation>
    </message>
    <message>
        <source>Add “%1”; “n/a” or “not verified” will do.</source>
        <translation>Ergänzen Sie „%1“; „n/a“ oder „not verified“ genügt.</translation>
    </message>
    <message>
        <source>%1 is not usable</source>
        <translation>%1 ist nicht verwendbar</translation>
    </message>
    <message>
        <source>Write the date and time with its zone, as in 2026-01-31T14:00:00+01:00.</source>
        <translation>Geben Sie Datum und Uhrzeit mit Zeitzone an, etwa 2026-01-31T14:00:00+01:00.</translation>
    </message>
    <message>
        <source>Give “%1” a real value; “n/a” or “not verified” will do.</source>
        <translation>Geben Sie für „%1“ einen echten Wert an; „n/a“ oder „not verified“ genügt.</translation>
    </message>
    <message>
        <source>The tree is not clean</source>
        <translation>Arbeitsverzeichnis ist nicht sauber</translation>
    </message>
    <message numerus="yes">
        <source>The tree has uncommitted changes in %n file(s), such as %1. Say so here.</source>
        <translation>
            <numerusform>Das Arbeitsverzeichnis hat nicht committete Änderungen in %n Datei: %1. Vermerken Sie das hier.</numerusform>
            <numerusform>Das Arbeitsverzeichnis hat nicht committete Änderungen in %n Dateien, etwa %1. Vermerken Sie das hier.</numerusform>
        </translation>
    </message>
    <message>
        <source>Permission was carried over</source>
        <translation>Erlaubnis wurde übernommen</translation>
    </message>
    <message>
        <source>A permission holds for one session. Have it granted again, or remove it.</source>
        <translation>Eine Erlaubnis gilt für eine Sitzung. Lassen Sie sie neu erteilen oder entfernen Sie sie.</translation>
    </message>
    <message>
        <source>Permission has no grantor</source>
        <translation>Erlaubnis ohne Urheber</translation>
    </message>
    <message>
        <source>Say who granted this: “granted by …”.</source>
        <translation>Geben Sie an, wer sie erteilt hat: „granted by …“.</translation>
    </message>
    <message>
        <source>Canon change is not noted</source>
        <translation>Kanonänderung ist nicht vermerkt</translation>
    </message>
    <message>
        <source>The canon changed since the version before. Say what changed, and why.</source>
        <translation>Der Kanon wurde seit der vorherigen Version geändert. Sagen Sie, was sich geändert hat und warum.</translation>
    </message>
    <message>
        <source>Add it</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Counter cannot be read</source>
        <translation>Zähler ist nicht lesbar</translation>
    </message>
    <message>
        <source>Write “turns_on_file: N” on a line of its own, with no bullet or backticks.</source>
        <translation>Schreiben Sie „turns_on_file: N“ in eine eigene Zeile, ohne Aufzählungszeichen oder Backticks.</translation>
    </message>
    <message>
        <source>Write it plainly</source>
        <translation>Unformatiert schreiben</translation>
    </message>
    <message>
        <source>Counter is at %1</source>
        <translation>Zähler steht auf %1</translation>
    </message>
    <message>
        <source>Start next file</source>
        <translation>Nächste Datei beginnen</translation>
    </message>
    <message>
        <source>First instruction is missing</source>
        <translation>Erste Anweisung fehlt</translation>
    </message>
    <message>
        <source>Start the instructions with skill_view(&quot;session-handoff&quot;), or the chain breaks.</source>
        <translation>Beginnen Sie die Anweisungen mit skill_view(&quot;session-handoff&quot;), sonst reißt die Kette ab.</translation>
    </message>
    <message>
        <source>Counter&apos;s rules are missing</source>
        <translation>Regeln des Zählers fehlen</translation>
    </message>
    <message>
        <source>State what counts 0 to 3 mean here, for a session that has not loaded the skill.</source>
        <translation>Erklären Sie hier, was die Zählerstände 0 bis 3 bedeuten, für eine Sitzung, die den Skill nicht geladen hat.</translation>
    </message>
    <message>
        <source>Anchor to HEAD</source>
        <translation>An HEAD verankern</translation>
    </message>
    <message>
        <source>A date is not an anchor</source>
        <translation>Ein Datum ist kein Anker</translation>
    </message>
    <message>
        <source>No anchor</source>
        <translation>Kein Anker</translation>
    </message>
    <message>
        <source>Name the commit that this was written against: “Current as of commit …”.</source>
        <translation>Nennen Sie den Commit, auf den sich die Datei bezieht: „Current as of commit …“.</translation>
    </message>
    <message>
        <source>Anchor is contradicted</source>
        <translation>Anker ist widerlegt</translation>
    </message>
    <message>
        <source>Check each item, then anchor it again.</source>
        <translation>Prüfen Sie jeden Eintrag und verankern Sie die Datei dann neu.</translation>
    </message>
    <message numerus="yes">
        <source>Anchor is %n commit(s) behind</source>
        <translation>
            <numerusform>Anker liegt %n Commit zurück</numerusform>
            <numerusform>Anker liegt %n Commits zurück</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The anchor is %n commit(s) behind. Bring the file up to date, then anchor it again.</source>
        <translation>
            <numerusform>Der Anker liegt %n Commit zurück. Aktualisieren Sie die Datei und verankern Sie sie dann neu.</numerusform>
            <numerusform>Der Anker liegt %n Commits zurück. Aktualisieren Sie die Datei und verankern Sie sie dann neu.</numerusform>
        </translation>
    </message>
    <message>
        <source>Write “%1”</source>
        <translation>„%1“ eintragen</translation>
    </message>
    <message>
        <source>Branch is gone</source>
        <translation>Branch existiert nicht mehr</translation>
    </message>
    <message>
        <source>There is no branch %1, here or on a remote. Say where that work is now.</source>
        <translation>Es gibt keinen Branch %1, weder hier noch auf einem Remote. Sagen Sie, wo diese Arbeit jetzt liegt.</translation>
    </message>
    <message>
        <source>Another branch is checked out</source>
        <translation>Anderer Branch ist ausgecheckt</translation>
    </message>
    <message>
        <source>The file is about %1, but %2 is checked out. Switch, or update the file.</source>
        <translation>Die Datei betrifft %1, aber %2 ist ausgecheckt. Wechseln Sie den Branch oder aktualisieren Sie die Datei.</translation>
    </message>
    <message>
        <source>File is gone</source>
        <translation>Datei existiert nicht mehr</translation>
    </message>
    <message>
        <source>File has moved</source>
        <translation>Datei wurde verschoben</translation>
    </message>
    <message>
        <source>More than one capsule</source>
        <translation>Mehr als eine Kapsel</translation>
    </message>
    <message>
        <source>The project also has %1. Keep one, or agents may read the other.</source>
        <translation>Das Projekt enthält auch %1. Behalten Sie nur eine Kapsel, sonst lesen Agenten womöglich die andere.</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Not in git</source>
        <translation>Nicht in Git</translation>
    </message>
    <message>
        <source>Commit this file, or other machines and agents will not have it.</source>
        <translation>Committen Sie diese Datei, sonst fehlt sie anderen Rechnern und Agenten.</translation>
    </message>
    <message>
        <source>Ignored by git</source>
        <translation>Von Git ignoriert</translation>
    </message>
    <message>
        <source>Take this file out of .gitignore and commit it, or it has no history.</source>
        <translation>Nehmen Sie diese Datei aus .gitignore heraus und committen Sie sie, sonst hat sie keinen Verlauf.</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Merge markers are left in</source>
        <translation>Konfliktmarker sind übrig</translation>
    </message>
    <message>
        <source>Keep the side that is true now, and delete the marker lines.</source>
        <translation>Behalten Sie die Seite, die jetzt stimmt, und löschen Sie die Markerzeilen.</translation>
    </message>
    <message>
        <source>Project settings have a fault</source>
        <translation>Projekteinstellungen sind fehlerhaft</translation>
    </message>
    <message>
        <source>Open .capsule.json</source>
        <translation>.capsule.json öffnen</translation>
    </message>
    <message>
        <source>The defaults apply until it is mended.</source>
        <translation>Bis zur Korrektur gelten die Standardwerte.</translation>
    </message>
    <message>
        <source>.capsule.json sets a severity for “%1”, which is not a rule.</source>
        <translation>.capsule.json legt einen Schweregrad für „%1“ fest, doch diese Regel gibt es nicht.</translation>
    </message>
    <message>
        <source>Personal: %1</source>
        <translation>Persönlich: %1</translation>
    </message>
    <message>
        <source>This is a personal detail (%1), and the file is shared. Leave it out, or name a role.</source>
        <translation>Das ist eine persönliche Angabe (%1), und die Datei wird geteilt. Lassen Sie die Angabe weg oder nennen Sie eine Rolle.</translation>
    </message>
    <message>
        <source>Add a “%1” section; “None.” will do if there is nothing to say.</source>
        <translation>Fügen Sie einen Abschnitt „%1“ hinzu; „None.“ genügt, wenn es nichts zu sagen gibt.</translation>
    </message>
    <message>
        <source>Add the section</source>
        <translation>Abschnitt hinzufügen</translation>
    </message>
    <message>
        <source>%1 is there twice</source>
        <translation>„%1“ kommt doppelt vor</translation>
    </message>
    <message>
        <source>Keep one “%1” section, with all its items.</source>
        <translation>Behalten Sie nur einen Abschnitt „%1“, mit allen Einträgen.</translation>
    </message>
    <message>
        <source>Merge into the first</source>
        <translation>Mit dem ersten zusammenführen</translation>
    </message>
    <message>
        <source>%1 is empty</source>
        <translation>„%1“ ist leer</translation>
    </message>
    <message>
        <source>Fill this in; an agent starts from it.</source>
        <translation>Füllen Sie dies aus; ein Agent beginnt damit.</translation>
    </message>
    <message>
        <source>Fill this in, or write “None.” to show that it was considered.</source>
        <translation>Füllen Sie dies aus oder schreiben Sie „None.“, um zu zeigen, dass es bedacht wurde.</translation>
    </message>
    <message>
        <source>Write “None.”</source>
        <translation>„None.“ eintragen</translation>
    </message>
    <message>
        <source>Template text is left in</source>
        <translation>Vorlagentext ist übrig</translation>
    </message>
    <message>
        <source>Replace the template text with the real thing.</source>
        <translation>Ersetzen Sie den Vorlagentext durch echten Inhalt.</translation>
    </message>
    <message>
        <source>The file takes %1 lines, and the limit is %2.</source>
        <translation>Die Datei hat %1 Zeilen, das Limit liegt bei %2.</translation>
    </message>
    <message>
        <source>The file takes %1 bytes, and the limit is %2.</source>
        <translation>Die Datei hat %1 Bytes, das Limit liegt bei %2.</translation>
    </message>
    <message>
        <source>Longer than one screen</source>
        <translation>Länger als eine Bildschirmseite</translation>
    </message>
    <message>
        <source>Too long</source>
        <translation>Zu lang</translation>
    </message>
    <message>
        <source>Migrate rules, delete history, and cut the rest.</source>
        <translation>Migrieren Sie Regeln, löschen Sie Vergangenes und kürzen Sie den Rest.</translation>
    </message>
    <message>
        <source>Trim…</source>
        <translation>Kürzen…</translation>
    </message>
    <message>
        <source>Old entries pile up</source>
        <translation>Alte Einträge häufen sich</translation>
    </message>
    <message numerus="yes">
        <source>The file keeps %n older dated block(s). Overwrite it instead; git holds the history.</source>
        <translation>
            <numerusform>Die Datei enthält %n älteren datierten Block. Überschreiben Sie sie stattdessen; den Verlauf bewahrt Git.</numerusform>
            <numerusform>Die Datei enthält %n ältere datierte Blöcke. Überschreiben Sie sie stattdessen; den Verlauf bewahrt Git.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep the newest</source>
        <translation>Neuesten behalten</translation>
    </message>
    <message>
        <source>More than one anchor</source>
        <translation>Mehr als ein Anker</translation>
    </message>
    <message>
        <source>Keep one anchor: the commit that the file is true of now.</source>
        <translation>Behalten Sie nur einen Anker: den Commit, für den die Datei jetzt stimmt.</translation>
    </message>
    <message>
        <source>Remove this line</source>
        <translation>Diese Zeile entfernen</translation>
    </message>
    <message>
        <source>Points to what no agent can open</source>
        <translation>Verweis, den kein Agent öffnen kann</translation>
    </message>
    <message>
        <source>The next agent cannot see that. Write the point here, or name a file.</source>
        <translation>Der nächste Agent kann das nicht sehen. Schreiben Sie das Wesentliche hierher oder nennen Sie eine Datei.</translation>
    </message>
    <message>
        <source>Status says nothing</source>
        <translation>Status sagt nichts aus</translation>
    </message>
    <message>
        <source>Name what was run, what passes and what fails.</source>
        <translation>Nennen Sie, was ausgeführt wurde, was besteht und was fehlschlägt.</translation>
    </message>
    <message>
        <source>History, not state</source>
        <translation>Verlauf statt Stand</translation>
    </message>
    <message>
        <source>Write what is true now; git holds what happened.</source>
        <translation>Schreiben Sie, was jetzt gilt; was geschehen ist, steht in Git.</translation>
    </message>
    <message>
        <source>An apology</source>
        <translation>Eine Entschuldigung</translation>
    </message>
    <message>
        <source>Write the rule that prevents it, and leave the regret out.</source>
        <translation>Schreiben Sie die Regel auf, die es verhindert, und lassen Sie das Bedauern weg.</translation>
    </message>
    <message>
        <source>Pasted output</source>
        <translation>Eingefügte Ausgabe</translation>
    </message>
    <message>
        <source>Keep the one line that matters, and the command that gives the rest.</source>
        <translation>Behalten Sie die eine wichtige Zeile und den Befehl, der den Rest liefert.</translation>
    </message>
    <message>
        <source>The text could not be checked for secrets: a pattern gave up on it.</source>
        <translation>Der Text konnte nicht auf Secrets geprüft werden: Ein Suchmuster ist daran gescheitert.</translation>
    </message>
    <message>
        <source>token</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>OAuth token</source>
        <translation>OAuth-Token</translation>
    </message>
    <message>
        <source>API key</source>
        <translation>API-Schlüssel</translation>
    </message>
    <message>
        <source>admin key</source>
        <translation>Admin-Schlüssel</translation>
    </message>
    <message>
        <source>access key</source>
        <translation>Zugriffsschlüssel</translation>
    </message>
    <message>
        <source>private key</source>
        <translation>Privatschlüssel</translation>
    </message>
    <message>
        <source>secret</source>
        <translation>Secret</translation>
    </message>
    <message>
        <source>webhook URL</source>
        <translation>Webhook-URL</translation>
    </message>
    <message>
        <source>JSON Web Token</source>
        <translation>JSON Web Token</translation>
    </message>
    <message>
        <source>password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>passphrase</source>
        <translation>Passphrase</translation>
    </message>
    <message>
        <source>PIN</source>
        <translation>PIN</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a vendor and its credential: GitHub token</comment>
        <translation>%1-%2</translation>
    </message>
    <message>
        <source>e-mail address</source>
        <translation>E-Mail-Adresse</translation>
    </message>
    <message>
        <source>phone number</source>
        <translation>Telefonnummer</translation>
    </message>
    <message>
        <source>card number</source>
        <translation>Kartennummer</translation>
    </message>
    <message>
        <source>home folder</source>
        <translation>Benutzerordner</translation>
    </message>
    <message>
        <source>%1, held by %2</source>
        <translation>%1, verwahrt von %2</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>Das ist ein Ordner.</translation>
    </message>
    <message>
        <source>It is a device or a pipe, not a file.</source>
        <translation>Das ist ein Gerät oder eine Pipe, keine Datei.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Diese Datei existiert nicht.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>%1 kann nicht geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>Line %1 of %2 holds a secret (%3).</source>
        <translation>Zeile %1 von %2 enthält ein Secret (%3).</translation>
    </message>
    <message numerus="yes">
        <source>The file holds %n more.</source>
        <translation>
            <numerusform>Die Datei enthält %n weiteres.</numerusform>
            <numerusform>Die Datei enthält %n weitere.</numerusform>
        </translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>Der Ordner existiert nicht</translation>
    </message>
    <message>
        <source>its folder cannot be made</source>
        <translation>Der Ordner kann nicht angelegt werden</translation>
    </message>
    <message>
        <source>%1 has changed on disk since it was read.</source>
        <translation>%1 wurde seit dem Einlesen auf dem Datenträger geändert.</translation>
    </message>
    <message>
        <source>%1 already exists.</source>
        <translation>%1 existiert bereits.</translation>
    </message>
    <message>
        <source>it would pass the limit of 8 MiB</source>
        <translation>Die Datei würde das Limit von 8 MiB überschreiten</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>Die Datei ist schreibgeschützt</translation>
    </message>
    <message>
        <source>%1 on line %2</source>
        <translation>%1 in Zeile %2</translation>
    </message>
    <message>
        <source>Windows-1252 cannot hold “%1”.</source>
        <translation>Windows-1252 kann „%1“ nicht darstellen.</translation>
    </message>
    <message>
        <source>It is a binary file, not text.</source>
        <translation>Das ist eine Binärdatei, kein Text.</translation>
    </message>
    <message>
        <source>mixed endings</source>
        <translation>gemischte Zeilenenden</translation>
    </message>
    <message>
        <source>Another commit was made in the meantime. Look at the changes again.</source>
        <translation>Inzwischen wurde ein anderer Commit erstellt. Sehen Sie sich die Änderungen erneut an.</translation>
    </message>
    <message>
        <source>%1 was changed in the meantime. Look at the changes again.</source>
        <translation>%1 wurde inzwischen geändert. Sehen Sie sich die Änderungen erneut an.</translation>
    </message>
    <message>
        <source>The message</source>
        <translation>Commit-Nachricht</translation>
    </message>
    <message>
        <source>A “git %1” is in progress. Finish or abort it first.</source>
        <translation>Ein „git %1“ ist im Gange. Schließen Sie es zuerst ab oder brechen Sie es ab.</translation>
    </message>
    <message>
        <source>%1 holds a secret on line %2 (%3).</source>
        <translation>%1 enthält in Zeile %2 ein Secret (%3).</translation>
    </message>
    <message>
        <source>Git does not know who you are. Set user.name and user.email.</source>
        <translation>Git weiß nicht, wer Sie sind. Setzen Sie user.name und user.email.</translation>
    </message>
    <message>
        <source>A git hook rejected the commit.</source>
        <translation>Ein Git-Hook hat den Commit abgelehnt.</translation>
    </message>
    <message>
        <source>Git refused the commit.</source>
        <translation>Git hat den Commit verweigert.</translation>
    </message>
    <message numerus="yes">
        <source>%n added</source>
        <translation>
            <numerusform>%n hinzugefügt</numerusform>
            <numerusform>%n hinzugefügt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n changed</source>
        <translation>
            <numerusform>%n geändert</numerusform>
            <numerusform>%n geändert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n removed</source>
        <translation>
            <numerusform>%n entfernt</numerusform>
            <numerusform>%n entfernt</numerusform>
        </translation>
    </message>
    <message>
        <source>The file is a link that leads out of the repository.</source>
        <translation>Die Datei ist ein Link, der aus dem Repository hinausführt.</translation>
    </message>
    <message>
        <source>Git is told to ignore %1.</source>
        <translation>Git ist angewiesen, %1 zu ignorieren.</translation>
    </message>
    <message>
        <source>Update %1</source>
        <translation>Aktualisiere %1</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Füge %1 hinzu</translation>
    </message>
    <message>
        <source>Move rules from %1 to %2</source>
        <translation>Verschiebe Regeln von %1 nach %2</translation>
    </message>
    <message>
        <source>Anchor %1 to %2</source>
        <translation>Verankere %1 an %2</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Als Nächstes: %1</translation>
    </message>
    <message>
        <source>The file&apos;s name has no number. Save it as TASK-handoff-1.md first.</source>
        <translation>Der Dateiname enthält keine Nummer. Speichern Sie die Datei zuerst als TASK-handoff-1.md.</translation>
    </message>
    <message>
        <source>There is no capsule in %1.</source>
        <translation>In %1 gibt es keine Kapsel.</translation>
    </message>
    <message>
        <source>There is no such file as %1, on disk or in the index.</source>
        <translation>Die Datei %1 existiert weder auf dem Datenträger noch im Index.</translation>
    </message>
    <message>
        <source>not verified</source>
        <translation>nicht geprüft</translation>
    </message>
    <message>
        <source>unchanged</source>
        <translation>unverändert</translation>
    </message>
    <message>
        <source>updated</source>
        <translation>aktualisiert</translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n Problem</numerusform>
            <numerusform>%n Probleme</numerusform>
        </translation>
    </message>
    <message>
        <source>clean</source>
        <translation>sauber</translation>
    </message>
    <message numerus="yes">
        <source>%n changed file(s)</source>
        <translation>
            <numerusform>%n geänderte Datei</numerusform>
            <numerusform>%n geänderte Dateien</numerusform>
        </translation>
    </message>
    <message>
        <source>Durable memory</source>
        <translation>Dauerhaftes Gedächtnis</translation>
    </message>
    <message>
        <source>Decision records</source>
        <translation>Entscheidungsprotokolle</translation>
    </message>
    <message>
        <source>Git snapshot</source>
        <translation>Git-Snapshot</translation>
    </message>
    <message>
        <source>Open PRs</source>
        <translation>Offene PRs</translation>
    </message>
    <message>
        <source>Resume anchor</source>
        <translation>Anker zum Fortsetzen</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>worktree</source>
        <translation>Worktree</translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n Fehler</numerusform>
            <numerusform>%n Fehler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n Warnung</numerusform>
            <numerusform>%n Warnungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>Next action</source>
        <translation>Nächster Schritt</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Verifying…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>Nicht lesbar</translation>
    </message>
    <message numerus="yes">
        <source>%n commit(s) since it was last committed.</source>
        <translation>
            <numerusform>%n Commit seit dem letzten Commit der Datei.</numerusform>
            <numerusform>%n Commits seit dem letzten Commit der Datei.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add folder…</source>
        <translation>Ordner hinzufügen…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>New capsule…</source>
        <translation>Neue Kapsel…</translation>
    </message>
    <message>
        <source>See at a glance which capsules can be trusted</source>
        <translation>Auf einen Blick sehen, auf welche Kapseln Verlass ist</translation>
    </message>
    <message>
        <source>A capsule is the short Markdown file that carries a project&apos;s state from one agent to the next. Add the folder that holds your repositories, and each one is listed here.</source>
        <translation>Eine Kapsel ist die kurze Markdown-Datei, die den Stand eines Projekts von einem Agenten zum nächsten trägt. Fügen Sie den Ordner mit Ihren Repositorys hinzu, dann erscheint jede Kapsel hier.</translation>
    </message>
    <message>
        <source>Try the demo</source>
        <translation>Demo ausprobieren</translation>
    </message>
    <message numerus="yes">
        <source>%n folder(s)</source>
        <translation>
            <numerusform>%n Ordner</numerusform>
            <numerusform>%n Ordner</numerusform>
        </translation>
    </message>
    <message>
        <source>Verified %1 of %2.</source>
        <translation>%1 von %2 geprüft.</translation>
    </message>
    <message>
        <source>Looking for capsules…</source>
        <translation>Kapseln werden gesucht…</translation>
    </message>
    <message numerus="yes">
        <source>%n capsule(s) found.</source>
        <translation>
            <numerusform>%n Kapsel gefunden.</numerusform>
            <numerusform>%n Kapseln gefunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>The folder %1 is gone.</source>
        <translation>Der Ordner %1 existiert nicht mehr.</translation>
    </message>
    <message>
        <source>Search the folders again</source>
        <translation>Erneut durchsuchen</translation>
    </message>
    <message>
        <source>Take %1 off the board</source>
        <translation>%1 aus der Übersicht entfernen</translation>
    </message>
    <message>
        <source>Unsaved edits to %1 (%2)</source>
        <translation>Ungespeicherte Änderungen an %1 (%2)</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) ago</source>
        <translation>
            <numerusform>vor %n Minute</numerusform>
            <numerusform>vor %n Minuten</numerusform>
        </translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Unterschiede</translation>
    </message>
    <message numerus="yes">
        <source>%n unchanged line(s)</source>
        <translation>
            <numerusform>%n unveränderte Zeile</numerusform>
            <numerusform>%n unveränderte Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>Close this notice</source>
        <translation>Diese Meldung schließen</translation>
    </message>
    <message>
        <source>now</source>
        <translation>gerade eben</translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s) ago</source>
        <translation>
            <numerusform>vor %n Stunde</numerusform>
            <numerusform>vor %n Stunden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) ago</source>
        <translation>
            <numerusform>vor %n Tag</numerusform>
            <numerusform>vor %n Tagen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n week(s) ago</source>
        <translation>
            <numerusform>vor %n Woche</numerusform>
            <numerusform>vor %n Wochen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n month(s) ago</source>
        <translation>
            <numerusform>vor %n Monat</numerusform>
            <numerusform>vor %n Monaten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n year(s) ago</source>
        <translation>
            <numerusform>vor %n Jahr</numerusform>
            <numerusform>vor %n Jahren</numerusform>
        </translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>%1 (new file)</source>
        <translation>%1 (neue Datei)</translation>
    </message>
    <message>
        <source>Commit</source>
        <translation>Committen</translation>
    </message>
    <message>
        <source>Only the files below are saved and committed. Other staged work stays staged.</source>
        <translation>Nur die folgenden Dateien werden gespeichert und committet. Andere vorgemerkte Änderungen bleiben vorgemerkt.</translation>
    </message>
    <message>
        <source>Commit message</source>
        <translation>Commit-Nachricht</translation>
    </message>
    <message>
        <source>What git printed</source>
        <translation>Ausgabe von Git</translation>
    </message>
    <message>
        <source>&amp;Anchor it to HEAD (%1)</source>
        <translation>An HEAD &amp;verankern (%1)</translation>
    </message>
    <message>
        <source>Include %1, which rules were migrated to</source>
        <translation>%1 einbeziehen (dorthin wurden Regeln migriert)</translation>
    </message>
    <message>
        <source>Include %1, which has other changes</source>
        <translation>%1 einbeziehen (enthält andere Änderungen)</translation>
    </message>
    <message>
        <source>Nothing differs from the last commit.</source>
        <translation>Keine Unterschiede zum letzten Commit.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stoppen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Git and its hooks are running…</source>
        <translation>Git und seine Hooks laufen…</translation>
    </message>
    <message>
        <source>Not committed: %1</source>
        <translation>Nicht committet: %1</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Auswählen…</translation>
    </message>
    <message>
        <source>Drop it</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Convert to capsule</source>
        <translation>In Kapsel umwandeln</translation>
    </message>
    <message>
        <source>Say where each section goes. Nothing is dropped unless you choose that, and Undo brings the old text back.</source>
        <translation>Legen Sie fest, wohin jeder Abschnitt kommt. Verworfen wird nur, was Sie dafür wählen, und „Rückgängig“ holt den alten Text zurück.</translation>
    </message>
    <message>
        <source>Convert</source>
        <translation>Umwandeln</translation>
    </message>
    <message>
        <source>Drop these</source>
        <translation>Diese verwerfen</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n item(s))</source>
        <translation>
            <numerusform>%1 (%n Eintrag)</numerusform>
            <numerusform>%1 (%n Einträge)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n section(s) with no place yet will be kept at the end.</source>
        <translation>
            <numerusform>%n Abschnitt hat noch keinen Platz und bleibt am Ende erhalten.</numerusform>
            <numerusform>%n Abschnitte haben noch keinen Platz und bleiben am Ende erhalten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Set up guards</source>
        <translation>Wächter einrichten</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>Einrichten</translation>
    </message>
    <message>
        <source>&amp;Ask the agent for an update when work has moved on</source>
        <translation>&amp;Agenten um Aktualisierung bitten, wenn die Arbeit fortgeschritten ist</translation>
    </message>
    <message>
        <source>Stop a commit for any &amp;error, not only a secret</source>
        <translation>Commit bei jedem &amp;Fehler stoppen, nicht nur bei Secrets</translation>
    </message>
    <message>
        <source>&amp;Remove the guards</source>
        <translation>Wächter &amp;entfernen</translation>
    </message>
    <message>
        <source>The guards are set up like this already.</source>
        <translation>Die Wächter sind bereits so eingerichtet.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Who holds this value, or where is it kept? The next agent will know whom to ask.</source>
        <translation>Wer verwahrt diesen Wert, oder wo liegt er? So weiß der nächste Agent, wen er fragen muss.</translation>
    </message>
    <message>
        <source>Holder</source>
        <translation>Verwahrer</translation>
    </message>
    <message>
        <source>the operator</source>
        <translation>Operator</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Entfernt</translation>
    </message>
    <message>
        <source>Both changed the same item</source>
        <translation>Beide haben denselben Eintrag geändert</translation>
    </message>
    <message>
        <source>All other changes, yours and theirs, are kept. Nothing is written until you save.</source>
        <translation>Alle übrigen Änderungen beider Seiten bleiben erhalten. Geschrieben wird erst, wenn Sie speichern.</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Zusammenführen</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Meine</translation>
    </message>
    <message>
        <source>Theirs</source>
        <translation>Fremde</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Beide</translation>
    </message>
    <message>
        <source>Theirs, on disk</source>
        <translation>Fremde, auf dem Datenträger</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>New capsule</source>
        <translation>Neue Kapsel</translation>
    </message>
    <message>
        <source>It is anchored to the project&apos;s present commit, and written when you first save.</source>
        <translation>Sie wird am aktuellen Commit des Projekts verankert und beim ersten Speichern geschrieben.</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>Project folder</source>
        <translation>Projektordner</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Format</translation>
    </message>
    <message>
        <source>File &amp;name</source>
        <translation>Datei&amp;name</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>Dieser Ordner existiert nicht.</translation>
    </message>
    <message>
        <source>Give the file a name.</source>
        <translation>Geben Sie der Datei einen Namen.</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>A new language or font opens the window again, with its tabs.</source>
        <translation>Bei neuer Sprache oder Schrift wird das Fenster samt Tabs neu geöffnet.</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>%1 (machine-translated)</source>
        <translation>%1 (maschinell übersetzt)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>&amp;Font</source>
        <translation>S&amp;chrift</translation>
    </message>
    <message>
        <source>Font for &amp;source</source>
        <translation>Schrift für &amp;Quelltext</translation>
    </message>
    <message>
        <source>Font si&amp;ze</source>
        <translation>Schrift&amp;größe</translation>
    </message>
    <message>
        <source>One screen</source>
        <translation>Eine Bildschirmseite</translation>
    </message>
    <message>
        <source>Each project has its own size. Open one of its files to change it.</source>
        <translation>Jedes Projekt hat seine eigene Größe. Öffnen Sie eine seiner Dateien, um sie zu ändern.</translation>
    </message>
    <message>
        <source>Li&amp;nes</source>
        <translation>&amp;Zeilen</translation>
    </message>
    <message>
        <source>&amp;Columns</source>
        <translation>S&amp;palten</translation>
    </message>
    <message>
        <source>Commits</source>
        <translation>Commits</translation>
    </message>
    <message>
        <source>In the form</source>
        <translation>Im Formular</translation>
    </message>
    <message>
        <source>Start a line within the item</source>
        <translation>Neue Zeile im Eintrag beginnen</translation>
    </message>
    <message>
        <source>Move the item up</source>
        <translation>Eintrag nach oben verschieben</translation>
    </message>
    <message>
        <source>Move the item down</source>
        <translation>Eintrag nach unten verschieben</translation>
    </message>
    <message>
        <source>Open the item&apos;s menu</source>
        <translation>Menü des Eintrags öffnen</translation>
    </message>
    <message>
        <source>In Migrate and Commit</source>
        <translation>Beim Migrieren und Committen</translation>
    </message>
    <message>
        <source>Go ahead</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Tab reaches every control, and Space presses it.</source>
        <translation>Die Tabulatortaste erreicht jedes Bedienelement, die Leertaste betätigt es.</translation>
    </message>
    <message>
        <source>Trim the file</source>
        <translation>Datei kürzen</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>Kürzen</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Einträge</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>This section is missing.</source>
        <translation>Dieser Abschnitt fehlt.</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>Ein&amp;fügen</translation>
    </message>
    <message>
        <source>T&amp;ick</source>
        <translation>Ab&amp;haken</translation>
    </message>
    <message>
        <source>Move &amp;up	Alt+Up</source>
        <translation>Nach &amp;oben	Alt+Hoch</translation>
    </message>
    <message>
        <source>Move &amp;down	Alt+Down</source>
        <translation>Nach &amp;unten	Alt+Runter</translation>
    </message>
    <message>
        <source>&amp;Move to</source>
        <translation>&amp;Verschieben nach</translation>
    </message>
    <message>
        <source>Mar&amp;k as</source>
        <translation>&amp;Markieren als</translation>
    </message>
    <message>
        <source>&amp;Send to the canon…</source>
        <translation>An den Kanon &amp;senden…</translation>
    </message>
    <message>
        <source>Show the &amp;version that added it</source>
        <translation>Ve&amp;rsion zeigen, in der er hinzukam</translation>
    </message>
    <message>
        <source>De&amp;lete the item</source>
        <translation>Eintrag &amp;löschen</translation>
    </message>
    <message>
        <source>&amp;Add an item</source>
        <translation>&amp;Eintrag hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Renumber the list</source>
        <translation>Liste &amp;neu nummerieren</translation>
    </message>
    <message>
        <source>&amp;Fill from git</source>
        <translation>Aus &amp;Git ausfüllen</translation>
    </message>
    <message>
        <source>This &amp;heading means</source>
        <translation>Diese Überschrift &amp;bedeutet</translation>
    </message>
    <message>
        <source>+ Add a section</source>
        <translation>+ Abschnitt hinzufügen</translation>
    </message>
    <message>
        <source>%1 versions old</source>
        <translation>%1 Versionen alt</translation>
    </message>
    <message>
        <source>new</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>unchanged for %1 versions</source>
        <translation>seit %1 Versionen unverändert</translation>
    </message>
    <message>
        <source>since %1 or before</source>
        <translation>seit %1 oder früher</translation>
    </message>
    <message>
        <source>since %1</source>
        <translation>seit %1</translation>
    </message>
    <message>
        <source>Item menu</source>
        <translation>Eintragsmenü</translation>
    </message>
    <message>
        <source>Click for the item&apos;s menu, or drag to move it</source>
        <translation>Klicken öffnet das Menü des Eintrags, Ziehen verschiebt ihn</translation>
    </message>
    <message>
        <source>Here since “%1”, %2. Click to see that version.</source>
        <translation>Hier seit „%1“, %2. Klicken Sie, um diese Version zu sehen.</translation>
    </message>
    <message>
        <source>+ Add</source>
        <translation>+ Hinzufügen</translation>
    </message>
    <message>
        <source>Section menu</source>
        <translation>Abschnittsmenü</translation>
    </message>
    <message>
        <source>older entry</source>
        <translation>älterer Eintrag</translation>
    </message>
    <message>
        <source>Turns spent on this file</source>
        <translation>Runden mit dieser Datei</translation>
    </message>
    <message>
        <source>Status, not part of the file</source>
        <translation>Status, nicht Teil der Datei</translation>
    </message>
    <message>
        <source>Copy as a table</source>
        <translation>Als Tabelle kopieren</translation>
    </message>
    <message>
        <source>Changes by item</source>
        <translation>Änderungen nach Eintrag</translation>
    </message>
    <message>
        <source>Show more (%1 left)</source>
        <translation>Mehr anzeigen (noch %1)</translation>
    </message>
    <message>
        <source>The mission changed</source>
        <translation>Das Ziel wurde geändert</translation>
    </message>
    <message>
        <source>Restore the section</source>
        <translation>Abschnitt wiederherstellen</translation>
    </message>
    <message>
        <source>Put this section in the editor as it was in the older version</source>
        <translation>Diesen Abschnitt so in den Editor übernehmen, wie er in der älteren Version war</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Now the first action</source>
        <translation>Jetzt der erste Schritt</translation>
    </message>
    <message>
        <source>Moved from %1</source>
        <translation>Verschoben aus %1</translation>
    </message>
    <message>
        <source>A lost dead end gets tried again</source>
        <translation>Eine verlorene Sackgasse wird erneut versucht</translation>
    </message>
    <message>
        <source>A lost decision gets debated again</source>
        <translation>Eine verlorene Entscheidung wird erneut diskutiert</translation>
    </message>
    <message>
        <source>Lost: not in the canon</source>
        <translation>Verloren: nicht im Kanon</translation>
    </message>
    <message>
        <source>Moved to %1</source>
        <translation>In %1 übernommen</translation>
    </message>
    <message>
        <source>The two are the same.</source>
        <translation>Beide sind gleich.</translation>
    </message>
    <message>
        <source>No item changed: only order, layout or headings did.</source>
        <translation>Kein Eintrag wurde geändert, nur Reihenfolge, Layout oder Überschriften.</translation>
    </message>
    <message numerus="yes">
        <source>%n section(s) unchanged</source>
        <translation>
            <numerusform>%n Abschnitt unverändert</numerusform>
            <numerusform>%n Abschnitte unverändert</numerusform>
        </translation>
    </message>
    <message>
        <source>By item</source>
        <translation>Nach Eintrag</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Nebeneinander</translation>
    </message>
    <message>
        <source>Unified</source>
        <translation>Untereinander</translation>
    </message>
    <message>
        <source>Restore this version</source>
        <translation>Diese Version wiederherstellen</translation>
    </message>
    <message>
        <source>The editor now holds the text of %1.</source>
        <translation>Der Editor enthält jetzt den Text von %1.</translation>
    </message>
    <message>
        <source>“%1” is back in the editor.</source>
        <translation>„%1“ ist wieder im Editor.</translation>
    </message>
    <message>
        <source>“%1” is back in the editor as it was.</source>
        <translation>„%1“ ist wieder wie zuvor im Editor.</translation>
    </message>
    <message>
        <source>Compared with</source>
        <translation>Verglichen mit</translation>
    </message>
    <message>
        <source>the version before</source>
        <translation>der vorherigen Version</translation>
    </message>
    <message>
        <source>the present text</source>
        <translation>dem aktuellen Text</translation>
    </message>
    <message>
        <source>↑ Previous change</source>
        <translation>↑ Zurück</translation>
    </message>
    <message>
        <source>↓ Next change</source>
        <translation>↓ Weiter</translation>
    </message>
    <message>
        <source>%1, compared with</source>
        <translation>%1, verglichen mit</translation>
    </message>
    <message>
        <source>The editor already holds that.</source>
        <translation>Das steht bereits im Editor.</translation>
    </message>
    <message>
        <source>Size of each version</source>
        <translation>Größe jeder Version</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n Zeile</numerusform>
            <numerusform>%n Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versionen</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>Suchergebnisse</translation>
    </message>
    <message>
        <source>Size by section, oldest first</source>
        <translation>Umfang je Abschnitt, älteste zuerst</translation>
    </message>
    <message>
        <source>Search every version…</source>
        <translation>Alle Versionen durchsuchen…</translation>
    </message>
    <message>
        <source>Search every version</source>
        <translation>Alle Versionen durchsuchen</translation>
    </message>
    <message>
        <source>deleted</source>
        <translation>gelöscht</translation>
    </message>
    <message>
        <source>renamed</source>
        <translation>umbenannt</translation>
    </message>
    <message>
        <source>Reading the history: %1 so far…</source>
        <translation>Verlauf wird gelesen: bisher %1…</translation>
    </message>
    <message>
        <source>came in %1, went in %2</source>
        <translation>hinzugefügt in %1, entfernt in %2</translation>
    </message>
    <message>
        <source>came in %1, still there</source>
        <translation>hinzugefügt in %1, noch vorhanden</translation>
    </message>
    <message>
        <source>Came: %1</source>
        <translation>Hinzugefügt: %1</translation>
    </message>
    <message>
        <source>Went: %1</source>
        <translation>Entfernt: %1</translation>
    </message>
    <message>
        <source>No version holds that.</source>
        <translation>Das steht in keiner Version.</translation>
    </message>
    <message>
        <source>More rules follow once these have moved.</source>
        <translation>Weitere Regeln folgen, sobald diese verschoben sind.</translation>
    </message>
    <message numerus="yes">
        <source>Save and migrate %n rule(s)</source>
        <translation>
            <numerusform>Speichern und %n Regel migrieren</numerusform>
            <numerusform>Speichern und %n Regeln migrieren</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Migrate %n rule(s)</source>
        <translation>
            <numerusform>%n Regel migrieren</numerusform>
            <numerusform>%n Regeln migrieren</numerusform>
        </translation>
    </message>
    <message>
        <source>You can undo the migration.</source>
        <translation>Sie können die Migration rückgängig machen.</translation>
    </message>
    <message numerus="yes">
        <source>%n rule(s) will stay until you choose.</source>
        <translation>
            <numerusform>%n Regel bleibt, bis Sie entscheiden.</numerusform>
            <numerusform>%n Regeln bleiben, bis Sie entscheiden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing would be written.</source>
        <translation>Es würde nichts geschrieben.</translation>
    </message>
    <message>
        <source>Click to open %1</source>
        <translation>Klicken, um %1 zu öffnen</translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation>nicht lesbar</translation>
    </message>
    <message>
        <source>Move to</source>
        <translation>Verschieben nach</translation>
    </message>
    <message>
        <source>under</source>
        <translation>unter</translation>
    </message>
    <message>
        <source>Under the heading</source>
        <translation>Unter der Überschrift</translation>
    </message>
    <message>
        <source>Migrate this rule</source>
        <translation>Diese Regel migrieren</translation>
    </message>
    <message>
        <source>Wording in the canon</source>
        <translation>Wortlaut im Kanon</translation>
    </message>
    <message>
        <source>Replace that rule</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>Beide behalten</translation>
    </message>
    <message>
        <source>Drop this one</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>New rule file</source>
        <translation>Neue Regeldatei</translation>
    </message>
    <message>
        <source>&amp;Name in .claude/rules/</source>
        <translation>&amp;Name in .claude/rules/</translation>
    </message>
    <message>
        <source>Only for these &amp;paths</source>
        <translation>Nur für diese &amp;Pfade</translation>
    </message>
    <message>
        <source>Separate patterns with spaces. With none, the file is always loaded.</source>
        <translation>Trennen Sie Muster durch Leerzeichen. Ohne Muster wird die Datei immer geladen.</translation>
    </message>
    <message>
        <source>A decision record</source>
        <translation>Ein Entscheidungsprotokoll</translation>
    </message>
    <message>
        <source>New rule file…</source>
        <translation>Neue Regeldatei…</translation>
    </message>
    <message>
        <source>%1 has this on line %2, so it is only cleared from the capsule.</source>
        <translation>%1 enthält dies in Zeile %2, daher wird es nur aus der Kapsel entfernt.</translation>
    </message>
    <message>
        <source>Close to %1, line %2:</source>
        <translation>Ähnelt %1, Zeile %2:</translation>
    </message>
    <message>
        <source>May contradict %1, line %2:</source>
        <translation>Möglicher Widerspruch zu %1, Zeile %2:</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Abschnitte</translation>
    </message>
    <message>
        <source>Checklist</source>
        <translation>Checkliste</translation>
    </message>
    <message>
        <source>Nothing to mend.</source>
        <translation>Nichts zu beheben.</translation>
    </message>
    <message>
        <source>%1 (not checkable)</source>
        <translation>%1 (nicht prüfbar)</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>%1 of %2 bytes</source>
        <translation>%1 von %2 Bytes</translation>
    </message>
    <message>
        <source>%1 of %2 lines</source>
        <translation>%1 von %2 Zeilen</translation>
    </message>
    <message>
        <source>Format: %1, pinned</source>
        <translation>Format: %1, festgelegt</translation>
    </message>
    <message>
        <source>Format: %1</source>
        <translation>Format: %1</translation>
    </message>
    <message>
        <source>Canon</source>
        <translation>Kanon</translation>
    </message>
    <message>
        <source>no git</source>
        <translation>kein Git</translation>
    </message>
    <message>
        <source>committed</source>
        <translation>committet</translation>
    </message>
    <message>
        <source>modified</source>
        <translation>geändert</translation>
    </message>
    <message>
        <source>untracked</source>
        <translation>unversioniert</translation>
    </message>
    <message>
        <source>ignored</source>
        <translation>ignoriert</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelltext</translation>
    </message>
    <message>
        <source>One screen ends here</source>
        <translation>Hier endet eine Bildschirmseite</translation>
    </message>
    <message>
        <source>The size limit is here</source>
        <translation>Hier liegt das Größenlimit</translation>
    </message>
    <message>
        <source>Right-click for the fix.</source>
        <translation>Rechtsklick zeigt die Korrektur.</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>Alles a&amp;uswählen</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Ersetzen durch</translation>
    </message>
    <message>
        <source>Line number</source>
        <translation>Zeilennummer</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>Groß/klein beachten</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>Alle ersetzen</translation>
    </message>
    <message>
        <source>Go to line</source>
        <translation>Gehe zu Zeile</translation>
    </message>
    <message>
        <source>%1 found</source>
        <translation>%1 Treffer</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Make these changes? [y/N]</source>
        <translation>Diese Änderungen vornehmen? [y/N]</translation>
    </message>
    <message>
        <source>There is nothing to change.</source>
        <translation>Es gibt nichts zu ändern.</translation>
    </message>
    <message>
        <source>Nothing was changed. With --yes, the question is not asked.</source>
        <translation>Nichts wurde geändert. Mit --yes entfällt die Rückfrage.</translation>
    </message>
    <message>
        <source>The guards are removed.</source>
        <translation>Die Wächter sind entfernt.</translation>
    </message>
    <message>
        <source>The guards are set up.</source>
        <translation>Die Wächter sind eingerichtet.</translation>
    </message>
    <message>
        <source>Ask the agent, once, to update a capsule that its commits have moved past.</source>
        <translation>Den Agenten einmal bitten, eine Kapsel zu aktualisieren, die durch seine Commits veraltet ist.</translation>
    </message>
    <message>
        <source>Print the text that an agent should start from.</source>
        <translation>Den Text ausgeben, mit dem ein Agent beginnen soll.</translation>
    </message>
    <message>
        <source>For an agent that takes over from one that was cut off.</source>
        <translation>Für einen Agenten, der von einem unterbrochenen übernimmt.</translation>
    </message>
    <message>
        <source>Print only the one-line pointer for /compact.</source>
        <translation>Nur den einzeiligen Verweis für /compact ausgeben.</translation>
    </message>
    <message>
        <source>Stop a commit for any error in a capsule, not only for secrets.</source>
        <translation>Einen Commit bei jedem Fehler in einer Kapsel stoppen, nicht nur bei Secrets.</translation>
    </message>
    <message>
        <source>Take the guards out again.</source>
        <translation>Die Wächter wieder entfernen.</translation>
    </message>
    <message>
        <source>Print what would be written, and write nothing.</source>
        <translation>Ausgeben, was geschrieben würde, und nichts schreiben.</translation>
    </message>
    <message>
        <source>Do not ask first.</source>
        <translation>Nicht vorher nachfragen.</translation>
    </message>
    <message>
        <source>Line %1 of %2 holds a secret that is committed already (%3). Rotate it, and take it out.</source>
        <translation>Zeile %1 von %2 enthält ein bereits committetes Secret (%3). Rotieren und entfernen Sie es.</translation>
    </message>
    <message>
        <source>--changed finds its files itself, and takes none.</source>
        <translation>--changed findet seine Dateien selbst und nimmt keine entgegen.</translation>
    </message>
    <message>
        <source>Print the verdict and the findings.</source>
        <translation>Das Urteil und die Befunde ausgeben.</translation>
    </message>
    <message>
        <source>Fail on warnings too.</source>
        <translation>Auch bei Warnungen fehlschlagen.</translation>
    </message>
    <message>
        <source>Check what is staged in git, not what is on disk.</source>
        <translation>Den in Git vorgemerkten Stand prüfen, nicht den auf dem Datenträger.</translation>
    </message>
    <message>
        <source>Check only the capsules and canon files that the next commit changes.</source>
        <translation>Nur die Kapseln und Kanondateien prüfen, die der nächste Commit ändert.</translation>
    </message>
    <message>
        <source>Report, and fail for, nothing but secrets.</source>
        <translation>Nur Secrets melden und nur bei ihnen fehlschlagen.</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>JSON ausgeben.</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>Mögliche Werte: %1.</translation>
    </message>
    <message>
        <source>“%1” is not a known format. Use one of: %2.</source>
        <translation>„%1“ ist kein Format. Möglich sind: %2.</translation>
    </message>
    <message>
        <source>There is no such file as %1, on disk or in the history.</source>
        <translation>Die Datei %1 existiert weder auf dem Datenträger noch im Verlauf.</translation>
    </message>
    <message>
        <source>--limit takes a whole number above 0, not “%1”.</source>
        <translation>--limit erwartet eine ganze Zahl über 0, nicht „%1“.</translation>
    </message>
    <message>
        <source>lost: not in the canon</source>
        <translation>verloren: nicht im Kanon</translation>
    </message>
    <message>
        <source>landed in %1</source>
        <translation>in %1 übernommen</translation>
    </message>
    <message>
        <source>now the first action</source>
        <translation>jetzt der erste Schritt</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>aus %1</translation>
    </message>
    <message>
        <source>was: %1</source>
        <translation>vorher: %1</translation>
    </message>
    <message>
        <source>No item changed.</source>
        <translation>Kein Eintrag wurde geändert.</translation>
    </message>
    <message>
        <source>List the committed versions, newest first.</source>
        <translation>Die committeten Versionen auflisten, neueste zuerst.</translation>
    </message>
    <message>
        <source>List at most N versions.</source>
        <translation>Höchstens N Versionen auflisten.</translation>
    </message>
    <message>
        <source>Print the changes by item.</source>
        <translation>Die Änderungen nach Eintrag ausgeben.</translation>
    </message>
    <message>
        <source>The newer side. Default: the file on disk.</source>
        <translation>Die neuere Seite. Standard: die gespeicherte Datei.</translation>
    </message>
    <message>
        <source>Usage: capsule COMMAND [FILE] [OPTIONS]</source>
        <translation>Aufruf: capsule BEFEHL [FILE] [OPTIONEN]</translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation>Beispiele:</translation>
    </message>
    <message>
        <source>FILE defaults to the capsule found from the current folder. “capsule COMMAND --help” lists the options.</source>
        <translation>Ohne FILE gilt die vom aktuellen Ordner aus gefundene Kapsel. „capsule BEFEHL --help“ listet die Optionen auf.</translation>
    </message>
    <message>
        <source>Exit status: 0 done; 1 errors found, or the change was refused; 2 could not do it.</source>
        <translation>Exit-Status: 0 erledigt; 1 Fehler gefunden oder Änderung abgelehnt; 2 nicht durchführbar.</translation>
    </message>
    <message>
        <source>“capsule --version” prints the version.</source>
        <translation>„capsule --version“ gibt die Version aus.</translation>
    </message>
    <message>
        <source>Usage: capsule %1 [OPTIONS]</source>
        <translation>Aufruf: capsule %1 [OPTIONEN]</translation>
    </message>
    <message>
        <source>Name a command. “capsule --help” lists them.</source>
        <translation>Geben Sie einen Befehl an. „capsule --help“ listet alle auf.</translation>
    </message>
    <message>
        <source>“%1” is not a command. “capsule --help” lists them.</source>
        <translation>„%1“ ist kein Befehl. „capsule --help“ listet alle auf.</translation>
    </message>
    <message>
        <source>“capsule %1” takes no file.</source>
        <translation>„capsule %1“ erwartet keine Datei.</translation>
    </message>
    <message>
        <source>“capsule %1” takes one file.</source>
        <translation>„capsule %1“ erwartet nur eine Datei.</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>nach %1</translation>
    </message>
    <message>
        <source>to %1, under “%2”</source>
        <translation>nach %1, unter „%2“</translation>
    </message>
    <message>
        <source>cleared: %1 has it on line %2</source>
        <translation>entfernt: steht in %1 in Zeile %2</translation>
    </message>
    <message>
        <source>stays staged. %1</source>
        <translation>bleibt vorgemerkt. %1</translation>
    </message>
    <message>
        <source>No convention delta is staged.</source>
        <translation>Kein Konventionsdelta ist vorgemerkt.</translation>
    </message>
    <message numerus="yes">
        <source>Left in the capsule: %n rule(s). The editor&apos;s Migrate view offers the choices.</source>
        <translation>
            <numerusform>In der Kapsel verblieben: %n Regel. Entscheiden können Sie in der Ansicht „Migrieren“ des Editors.</numerusform>
            <numerusform>In der Kapsel verblieben: %n Regeln. Entscheiden können Sie in der Ansicht „Migrieren“ des Editors.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file to move them to.</source>
        <translation>Die Datei, in die sie verschoben werden.</translation>
    </message>
    <message>
        <source>The heading to put them under.</source>
        <translation>Die Überschrift, unter die sie kommen.</translation>
    </message>
    <message>
        <source>Created %1</source>
        <translation>%1 erstellt</translation>
    </message>
    <message>
        <source>Write a new capsule, anchored to HEAD. Never overwrites.</source>
        <translation>Eine neue, an HEAD verankerte Kapsel schreiben. Überschreibt nie.</translation>
    </message>
    <message>
        <source>Anchor: %1</source>
        <translation>Anker: %1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keiner</translation>
    </message>
    <message>
        <source>Print the outline, as the form sees it.</source>
        <translation>Die Gliederung ausgeben, wie das Formular sie sieht.</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message numerus="yes">
        <source>The brief, %n character(s) long, is ready to paste to an agent.</source>
        <translation>
            <numerusform>Das Briefing (%n Zeichen) kann jetzt bei einem Agenten eingefügt werden.</numerusform>
            <numerusform>Das Briefing (%n Zeichen) kann jetzt bei einem Agenten eingefügt werden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Guards removed</source>
        <translation>Wächter entfernt</translation>
    </message>
    <message>
        <source>Other hooks and settings were left as they are.</source>
        <translation>Andere Hooks und Einstellungen blieben unverändert.</translation>
    </message>
    <message>
        <source>Guards set up</source>
        <translation>Wächter eingerichtet</translation>
    </message>
    <message>
        <source>Add a folder to the board</source>
        <translation>Ordner zur Übersicht hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>Ö&amp;ffnen</translation>
    </message>
    <message>
        <source>Copy &amp;brief</source>
        <translation>&amp;Briefing kopieren</translation>
    </message>
    <message>
        <source>Not opened</source>
        <translation>Nicht geöffnet</translation>
    </message>
    <message>
        <source>Set up g&amp;uards…</source>
        <translation>&amp;Wächter einrichten…</translation>
    </message>
    <message>
        <source>&amp;Take off the board</source>
        <translation>Aus der Übersicht &amp;entfernen</translation>
    </message>
    <message>
        <source>The repository is still being read.</source>
        <translation>Das Repository wird noch gelesen.</translation>
    </message>
    <message>
        <source>No commit</source>
        <translation>Kein Commit</translation>
    </message>
    <message>
        <source>The repository has no commit yet.</source>
        <translation>Das Repository hat noch keinen Commit.</translation>
    </message>
    <message>
        <source>No fix here</source>
        <translation>Hier gibt es keine Korrektur</translation>
    </message>
    <message>
        <source>No next file</source>
        <translation>Keine nächste Datei</translation>
    </message>
    <message>
        <source>Not committed</source>
        <translation>Nicht committet</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Formular</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Copy brief</source>
        <translation>Briefing kopieren</translation>
    </message>
    <message>
        <source>Commit…</source>
        <translation>Committen…</translation>
    </message>
    <message>
        <source>Restored</source>
        <translation>Wiederhergestellt</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>Large file</source>
        <translation>Große Datei</translation>
    </message>
    <message>
        <source>Above 1 MiB there is only plain source, and only secrets are looked for.</source>
        <translation>Über 1 MiB gibt es nur einfachen Quelltext, und es wird nur nach Secrets gesucht.</translation>
    </message>
    <message>
        <source>Migrate · %1</source>
        <translation>Migrieren · %1</translation>
    </message>
    <message>
        <source>No recovery copy</source>
        <translation>Keine Wiederherstellungskopie</translation>
    </message>
    <message>
        <source>Committed</source>
        <translation>Committet</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Nicht gespeichert</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>Markdown (*.md);;All files (*)</source>
        <translation>Markdown (*.md);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>%1 has unsaved edits in another tab. Save or close that first.</source>
        <translation>%1 hat ungespeicherte Änderungen in einem anderen Tab. Speichern oder schließen Sie diesen zuerst.</translation>
    </message>
    <message>
        <source>Your edits are still here.</source>
        <translation>Ihre Änderungen sind noch da.</translation>
    </message>
    <message>
        <source>Redact and save</source>
        <translation>Schwärzen und speichern</translation>
    </message>
    <message>
        <source>Convert to UTF-8 and save</source>
        <translation>In UTF-8 umwandeln und speichern</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Write there</source>
        <translation>Dorthin schreiben</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Line %1 holds a secret (%2).</source>
        <translation>Zeile %1 enthält ein Secret (%2).</translation>
    </message>
    <message>
        <source>Reloaded</source>
        <translation>Neu geladen</translation>
    </message>
    <message>
        <source>Another program changed the file.</source>
        <translation>Ein anderes Programm hat die Datei geändert.</translation>
    </message>
    <message>
        <source>Show what changed</source>
        <translation>Änderungen anzeigen</translation>
    </message>
    <message>
        <source>Merged</source>
        <translation>Zusammengeführt</translation>
    </message>
    <message>
        <source>Another program changed the file. Its changes are now merged with yours, which are not saved yet.</source>
        <translation>Ein anderes Programm hat die Datei geändert. Seine Änderungen wurden mit Ihren zusammengeführt, die noch nicht gespeichert sind.</translation>
    </message>
    <message>
        <source>Conflict</source>
        <translation>Konflikt</translation>
    </message>
    <message>
        <source>Deleted on disk</source>
        <translation>Auf dem Datenträger gelöscht</translation>
    </message>
    <message>
        <source>The file is gone or emptied, perhaps with a switch of branch. Its text is still here.</source>
        <translation>Die Datei wurde entfernt oder geleert, vielleicht durch einen Branch-Wechsel. Ihr Text ist noch da.</translation>
    </message>
    <message>
        <source>Write it again</source>
        <translation>Erneut schreiben</translation>
    </message>
    <message>
        <source>Its last text is still here.</source>
        <translation>Der letzte Text ist noch da.</translation>
    </message>
    <message>
        <source>Another program changed an item that you changed too. Nothing is saved until you choose.</source>
        <translation>Ein anderes Programm hat einen Eintrag geändert, den auch Sie geändert haben. Gespeichert wird erst, wenn Sie entschieden haben.</translation>
    </message>
    <message>
        <source>%1 has unsaved edits in another tab. Save it first.</source>
        <translation>%1 hat ungespeicherte Änderungen in einem anderen Tab. Speichern Sie diese zuerst.</translation>
    </message>
    <message>
        <source>Not migrated</source>
        <translation>Nicht migriert</translation>
    </message>
    <message>
        <source>The preview is planned again; look at it, then migrate.</source>
        <translation>Die Vorschau wurde neu erstellt; prüfen Sie sie und migrieren Sie dann.</translation>
    </message>
    <message>
        <source>Migrated</source>
        <translation>Migriert</translation>
    </message>
    <message>
        <source>Undo migration</source>
        <translation>Migration rückgängig machen</translation>
    </message>
    <message>
        <source>Not undone</source>
        <translation>Nicht rückgängig gemacht</translation>
    </message>
    <message>
        <source>The capsule has been edited since the migration. Undo those edits first.</source>
        <translation>Die Kapsel wurde seit der Migration bearbeitet. Machen Sie zuerst diese Änderungen rückgängig.</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>Rückgängig gemacht</translation>
    </message>
    <message>
        <source>The capsule and the canon are as they were before the migration.</source>
        <translation>Kapsel und Kanon sind wieder wie vor der Migration.</translation>
    </message>
    <message>
        <source>These are your unsaved edits.</source>
        <translation>Dies sind Ihre ungespeicherten Änderungen.</translation>
    </message>
    <message>
        <source>Secrets were left out of the recovery copy: %1.</source>
        <translation>In der Wiederherstellungskopie wurden Secrets ausgelassen: %1.</translation>
    </message>
    <message>
        <source>The file had changed since, and those changes are merged in.</source>
        <translation>Die Datei wurde seither geändert; diese Änderungen sind eingearbeitet.</translation>
    </message>
    <message>
        <source>Recovered</source>
        <translation>Wiederhergestellt</translation>
    </message>
    <message>
        <source>Not applied yet</source>
        <translation>Noch nicht angewendet</translation>
    </message>
    <message>
        <source>Edit the handoff files that carry a project&apos;s state between AI coding sessions.</source>
        <translation>Übergabedateien bearbeiten, die den Stand eines Projekts von einer KI-Programmiersitzung zur nächsten tragen.</translation>
    </message>
    <message>
        <source>Open this project&apos;s capsule.</source>
        <translation>Die Kapsel dieses Projekts öffnen.</translation>
    </message>
    <message>
        <source>See what changed in it.</source>
        <translation>Sehen, was sich darin geändert hat.</translation>
    </message>
    <message>
        <source>There is no display. “--screenshot FILE.png” draws the window without one.</source>
        <translation>Es gibt kein Display. „--screenshot FILE.png“ zeichnet das Fenster auch ohne.</translation>
    </message>
    <message>
        <source>Open a demo project, made in a temporary folder.</source>
        <translation>Ein Demoprojekt öffnen, das in einem temporären Ordner angelegt wird.</translation>
    </message>
    <message>
        <source>Start in this view: %1.</source>
        <translation>In dieser Ansicht starten: %1.</translation>
    </message>
    <message>
        <source>Use this theme for now: %1.</source>
        <translation>Vorübergehend dieses Design verwenden: %1.</translation>
    </message>
    <message>
        <source>Draw the window once loaded, and exit. Needs no display.</source>
        <translation>Das Fenster nach dem Laden zeichnen und beenden. Braucht kein Display.</translation>
    </message>
    <message>
        <source>With --screenshot, print the findings too.</source>
        <translation>Mit --screenshot auch die Befunde ausgeben.</translation>
    </message>
    <message>
        <source>Open another window, even if one is running.</source>
        <translation>Ein weiteres Fenster öffnen, auch wenn schon eines offen ist.</translation>
    </message>
    <message>
        <source>Files, or project folders.</source>
        <translation>Dateien oder Projektordner.</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not “%3”.</source>
        <translation>--%1 erwartet einen der Werte %2, nicht „%3“.</translation>
    </message>
    <message>
        <source>Open files</source>
        <translation>Geöffnete Dateien</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>No capsule</source>
        <translation>Keine Kapsel</translation>
    </message>
    <message>
        <source>Create one…</source>
        <translation>Kapsel erstellen…</translation>
    </message>
    <message>
        <source>No demo</source>
        <translation>Keine Demo</translation>
    </message>
    <message>
        <source>Close the tab</source>
        <translation>Tab schließen</translation>
    </message>
    <message>
        <source>The editor stopped before your edits to %1 were saved.</source>
        <translation>Der Editor wurde beendet, bevor Ihre Änderungen an %1 gespeichert waren.</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Alle anzeigen</translation>
    </message>
    <message>
        <source>Not recovered</source>
        <translation>Nicht wiederhergestellt</translation>
    </message>
    <message>
        <source>%1 is open with other unsaved edits. Save or close it first.</source>
        <translation>%1 ist mit anderen ungespeicherten Änderungen geöffnet. Speichern oder schließen Sie die Datei zuerst.</translation>
    </message>
    <message>
        <source>Save the edits to %1 before closing?</source>
        <translation>Änderungen an %1 vor dem Schließen speichern?</translation>
    </message>
    <message>
        <source>&amp;Discard the edits</source>
        <translation>Änderungen &amp;verwerfen</translation>
    </message>
    <message>
        <source>%1[*] — Capsule Editor</source>
        <translation>%1[*] — Capsule Editor</translation>
    </message>
    <message>
        <source>Capsule Editor</source>
        <translation>Capsule Editor</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New capsule…</source>
        <translation>&amp;Neue Kapsel…</translation>
    </message>
    <message>
        <source>&amp;Open a file…</source>
        <translation>Datei ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open a project &amp;folder…</source>
        <translation>&amp;Projektordner öffnen…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Add a folder to the &amp;board…</source>
        <translation>&amp;Ordner zur Übersicht hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Co&amp;mmit…</source>
        <translation>Co&amp;mmitten…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>&amp;Suchen…</translation>
    </message>
    <message>
        <source>Find &amp;next</source>
        <translation>Wei&amp;tersuchen</translation>
    </message>
    <message>
        <source>Find pre&amp;vious</source>
        <translation>Rü&amp;ckwärts suchen</translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation>&amp;Ersetzen…</translation>
    </message>
    <message>
        <source>&amp;Go to line…</source>
        <translation>Gehe zu &amp;Zeile…</translation>
    </message>
    <message>
        <source>Next &amp;problem</source>
        <translation>&amp;Nächstes Problem</translation>
    </message>
    <message>
        <source>Previous pro&amp;blem</source>
        <translation>&amp;Vorheriges Problem</translation>
    </message>
    <message>
        <source>&amp;Quick fix…</source>
        <translation>Schnell&amp;korrektur…</translation>
    </message>
    <message>
        <source>Preference&amp;s…</source>
        <translation>E&amp;instellungen…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Form</source>
        <translation>&amp;Formular</translation>
    </message>
    <message>
        <source>&amp;Source</source>
        <translation>&amp;Quelltext</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Verlauf</translation>
    </message>
    <message>
        <source>&amp;Migrate</source>
        <translation>&amp;Migrieren</translation>
    </message>
    <message>
        <source>Go to the &amp;bar</source>
        <translation>Zur &amp;Leiste</translation>
    </message>
    <message>
        <source>B&amp;oard</source>
        <translation>Ü&amp;bersicht</translation>
    </message>
    <message>
        <source>&amp;Next tab</source>
        <translation>&amp;Nächster Tab</translation>
    </message>
    <message>
        <source>&amp;Previous tab</source>
        <translation>Vorheriger &amp;Tab</translation>
    </message>
    <message>
        <source>&amp;Refresh</source>
        <translation>&amp;Aktualisieren</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom o&amp;ut</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Actual size</source>
        <translation>&amp;Originalgröße</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>&amp;System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;Capsule</source>
        <translation>&amp;Kapsel</translation>
    </message>
    <message>
        <source>&amp;Anchor to HEAD</source>
        <translation>An HEAD &amp;verankern</translation>
    </message>
    <message>
        <source>Fill from &amp;git</source>
        <translation>Aus &amp;Git ausfüllen</translation>
    </message>
    <message>
        <source>Start &amp;next file</source>
        <translation>&amp;Nächste Datei beginnen</translation>
    </message>
    <message>
        <source>&amp;Convert to capsule…</source>
        <translation>In &amp;Kapsel umwandeln…</translation>
    </message>
    <message>
        <source>&amp;Undo migration</source>
        <translation>&amp;Migration rückgängig machen</translation>
    </message>
    <message>
        <source>Copy brief for an &amp;interrupted session</source>
        <translation>Briefing für &amp;unterbrochene Sitzung kopieren</translation>
    </message>
    <message>
        <source>Copy the /compact &amp;line</source>
        <translation>/compact-&amp;Zeile kopieren</translation>
    </message>
    <message>
        <source>&amp;Set up guards…</source>
        <translation>&amp;Wächter einrichten…</translation>
    </message>
    <message>
        <source>Detect from the headings</source>
        <translation>An den Überschriften erkennen</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Open the &amp;demo</source>
        <translation>&amp;Demo öffnen</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>&amp;About Capsule Editor</source>
        <translation>Ü&amp;ber Capsule Editor</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Datei öffnen</translation>
    </message>
    <message>
        <source>Open a project folder</source>
        <translation>Projektordner öffnen</translation>
    </message>
    <message>
        <source>Capsule Editor %1, under the MIT licence.</source>
        <translation>Capsule Editor %1, unter der MIT-Lizenz.</translation>
    </message>
    <message>
        <source>The capsule format follows the Session Handoff Protocol of YourVisionYourCreation LLC (CC BY 4.0).</source>
        <translation>Das Kapselformat folgt dem Session Handoff Protocol von YourVisionYourCreation LLC (CC BY 4.0).</translation>
    </message>
    <message>
        <source>The Chinese, Spanish and German texts are machine-translated.</source>
        <translation>Die chinesischen, spanischen und deutschen Texte sind maschinell übersetzt.</translation>
    </message>
    <message>
        <source>About Capsule Editor</source>
        <translation>Über Capsule Editor</translation>
    </message>
    <message>
        <source>Agent handoff</source>
        <translation>Agentenübergabe</translation>
    </message>
    <message>
        <source>Branch, commit and tests named</source>
        <translation>Branch, Commit und Tests sind genannt</translation>
    </message>
    <message>
        <source>State says what is broken</source>
        <translation>Stand nennt, was defekt ist</translation>
    </message>
    <message>
        <source>Decisions carry reasons</source>
        <translation>Entscheidungen sind begründet</translation>
    </message>
    <message>
        <source>Deferred work has reasons</source>
        <translation>Zurückgestelltes ist begründet</translation>
    </message>
    <message>
        <source>One specific next step</source>
        <translation>Ein konkreter nächster Schritt</translation>
    </message>
    <message>
        <source>File is committed</source>
        <translation>Datei ist committet</translation>
    </message>
    <message>
        <source>CLAUDE.md changes are noted</source>
        <translation>Änderungen an CLAUDE.md sind vermerkt</translation>
    </message>
    <message>
        <source>References can be opened</source>
        <translation>Verweise lassen sich öffnen</translation>
    </message>
    <message>
        <source>Capsule</source>
        <translation>Kapsel</translation>
    </message>
    <message>
        <source>Anchor is verified</source>
        <translation>Anker ist geprüft</translation>
    </message>
    <message>
        <source>Dead ends carry evidence</source>
        <translation>Sackgassen sind belegt</translation>
    </message>
    <message>
        <source>First action is startable</source>
        <translation>Erster Schritt ist sofort machbar</translation>
    </message>
    <message>
        <source>Fits one screen</source>
        <translation>Passt auf eine Bildschirmseite</translation>
    </message>
    <message>
        <source>Loaded first</source>
        <translation>Wird zuerst geladen</translation>
    </message>
    <message>
        <source>Continuity</source>
        <translation>Kontinuität</translation>
    </message>
    <message>
        <source>Position is stated</source>
        <translation>Stand ist angegeben</translation>
    </message>
    <message>
        <source>Subtleties are written down</source>
        <translation>Feinheiten sind notiert</translation>
    </message>
    <message>
        <source>Working style is carried</source>
        <translation>Arbeitsweise wird weitergegeben</translation>
    </message>
    <message>
        <source>Agrees with the repository</source>
        <translation>Stimmt mit dem Repository überein</translation>
    </message>
    <message>
        <source>Nothing said twice</source>
        <translation>Nichts steht doppelt</translation>
    </message>
    <message>
        <source>Freeform</source>
        <translation>Freiform</translation>
    </message>
    <message>
        <source>Named files are still there</source>
        <translation>Genannte Dateien existieren noch</translation>
    </message>
    <message>
        <source>Short enough to be read</source>
        <translation>Kurz genug zum Lesen</translation>
    </message>
    <message>
        <source>Holds nothing private</source>
        <translation>Enthält nichts Privates</translation>
    </message>
    <message>
        <source>Matches branch and commit</source>
        <translation>Passt zu Branch und Commit</translation>
    </message>
    <message>
        <source>No old anchor is appended</source>
        <translation>Kein alter Anker ist angehängt</translation>
    </message>
    <message>
        <source>MEMORY.md holds lasting facts</source>
        <translation>MEMORY.md enthält dauerhafte Fakten</translation>
    </message>
    <message>
        <source>Header is complete</source>
        <translation>Kopfbereich ist vollständig</translation>
    </message>
    <message>
        <source>Claims carry evidence</source>
        <translation>Aussagen sind belegt</translation>
    </message>
    <message>
        <source>One executable next action</source>
        <translation>Ein ausführbarer nächster Schritt</translation>
    </message>
    <message>
        <source>Within the size limits</source>
        <translation>Innerhalb der Größenlimits</translation>
    </message>
    <message>
        <source>Open PRs are all listed</source>
        <translation>Alle offenen PRs sind aufgeführt</translation>
    </message>
    <message>
        <source>Task chain</source>
        <translation>Aufgabenkette</translation>
    </message>
    <message>
        <source>Instruction and rules are there</source>
        <translation>Anweisung und Regeln sind vorhanden</translation>
    </message>
    <message>
        <source>Counter is a plain line</source>
        <translation>Zähler ist eine unformatierte Zeile</translation>
    </message>
    <message>
        <source>Counter is below its limit</source>
        <translation>Zähler liegt unter seinem Limit</translation>
    </message>
    <message>
        <source>What is left is exact</source>
        <translation>Restarbeit ist genau benannt</translation>
    </message>
    <message>
        <source>The specification is at hand</source>
        <translation>Spezifikation ist zur Hand</translation>
    </message>
    <message>
        <source>Queue cleared first</source>
        <translation>Warteschlange zuerst abgearbeitet</translation>
    </message>
    <message>
        <source>Line %1 of %2 has more than a million characters, which the window cannot show.</source>
        <translation>Zeile %1 von %2 hat mehr als eine Million Zeichen; das kann das Fenster nicht anzeigen.</translation>
    </message>
    <message numerus="yes">
        <source>One migration takes at most %n rule(s).</source>
        <translation>
            <numerusform>Eine Migration nimmt höchstens %n Regel auf.</numerusform>
            <numerusform>Eine Migration nimmt höchstens %n Regeln auf.</numerusform>
        </translation>
    </message>
    <message>
        <source>The limit for files in the capsule format; other formats have their own. It is kept in %1, so that hooks and CI use it too.</source>
        <translation>Die Grenze für Dateien im Kapselformat; andere Formate haben ihre eigene. Sie steht in %1, damit auch Hooks und CI sie verwenden.</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>The output could not be written: %1.</source>
        <translation>Die Ausgabe konnte nicht geschrieben werden: %1.</translation>
    </message>
    <message>
        <source>A file above 1 MiB cannot be previewed. Commit it with git.</source>
        <translation>Für eine Datei über 1 MiB gibt es keine Vorschau. Committen Sie sie mit git.</translation>
    </message>
    <message>
        <source>Discarded</source>
        <translation>Verworfen</translation>
    </message>
    <message>
        <source>The unsaved edits to %1 are gone once this bar closes.</source>
        <translation>Die ungespeicherten Änderungen an %1 sind weg, sobald diese Leiste schließt.</translation>
    </message>
    <message>
        <source>%1 has more than %2 lines, which the window cannot show.</source>
        <translation>%1 hat mehr als %2 Zeilen; das kann das Fenster nicht anzeigen.</translation>
    </message>
    <message>
        <source>Still open: %1</source>
        <translation>Noch offen: %1</translation>
    </message>
    <message>
        <source>%1 replaced</source>
        <translation>%1 ersetzt</translation>
    </message>
    <message>
        <source>The new language or font comes with the next start. To have it now, save all edits.</source>
        <translation>Die neue Sprache oder Schrift gilt ab dem nächsten Start. Für sofort müssen alle Änderungen gespeichert werden.</translation>
    </message>
    <message>
        <source>Save all and apply</source>
        <translation>Alle speichern und anwenden</translation>
    </message>
    <message>
        <source>It is too long: the limit is %1 lines of text.</source>
        <translation>Die Datei ist zu lang: Das Limit liegt bei %1 Textzeilen.</translation>
    </message>
    <message>
        <source>All tabs</source>
        <translation>Alle Tabs</translation>
    </message>
    <message>
        <source>In the editor</source>
        <translation>Im Editor</translation>
    </message>
    <message>
        <source>The older side. Default: HEAD or the version before; with --to, its parent.</source>
        <translation>Die ältere Seite. Standard: HEAD oder die Version davor; mit --to dessen Vorgänger.</translation>
    </message>
    <message>
        <source>%1 is marked skip-worktree, so git leaves its changes out. Clear that with “git update-index --no-skip-worktree”.</source>
        <translation>%1 ist als skip-worktree markiert, daher lässt Git die Änderungen aus. Heben Sie das mit „git update-index --no-skip-worktree“ auf.</translation>
    </message>
    <message>
        <source>This is a binary file.</source>
        <translation>Dies ist eine Binärdatei.</translation>
    </message>
    <message>
        <source>The commit is too large to show this file&apos;s changes.</source>
        <translation>Der Commit ist zu groß, um die Änderungen dieser Datei zu zeigen.</translation>
    </message>
    <message numerus="yes">
        <source>%n more line(s) not shown.</source>
        <translation>
            <numerusform>%n weitere Zeile wird nicht gezeigt.</numerusform>
            <numerusform>%n weitere Zeilen werden nicht gezeigt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Catch up</source>
        <translation>Aufholen</translation>
    </message>
    <message>
        <source>Changes are not committed</source>
        <translation>Änderungen sind nicht committet</translation>
    </message>
    <message>
        <source>Commit this file, or other machines and agents will read the older text.</source>
        <translation>Committen Sie diese Datei, sonst lesen andere Rechner und Agenten den älteren Text.</translation>
    </message>
    <message>
        <source>Tick off</source>
        <translation>Abhaken</translation>
    </message>
    <message>
        <source>Show the evidence</source>
        <translation>Beleg zeigen</translation>
    </message>
    <message>
        <source>Still true</source>
        <translation>Gilt noch</translation>
    </message>
    <message>
        <source>Text is left out</source>
        <translation>Text ist ausgelassen</translation>
    </message>
    <message>
        <source>The next agent sees only this version. Write out what these words stand for.</source>
        <translation>Der nächste Agent sieht nur diese Version. Schreiben Sie aus, wofür diese Worte stehen.</translation>
    </message>
    <message>
        <source>Where to resume</source>
        <translation>Wo es weitergeht</translation>
    </message>
    <message>
        <source>Another program is still writing %1. Try again when it has finished.</source>
        <translation>Ein anderes Programm schreibt %1 noch. Versuchen Sie es erneut, wenn es fertig ist.</translation>
    </message>
    <message>
        <source>Its text is kept in %1.</source>
        <translation>Sein Text liegt in %1.</translation>
    </message>
    <message>
        <source>%1 was written, but another program wrote it in the same instant.</source>
        <translation>%1 wurde geschrieben, aber ein anderes Programm schrieb die Datei im selben Augenblick.</translation>
    </message>
    <message numerus="yes">
        <source>Of these, %n older commit(s) were counted but not read.</source>
        <translation>
            <numerusform>Davon wurde %n älterer Commit gezählt, aber nicht gelesen.</numerusform>
            <numerusform>Davon wurden %n ältere Commits gezählt, aber nicht gelesen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n statement(s) could not be checked.</source>
        <translation>
            <numerusform>%n Aussage konnte nicht geprüft werden.</numerusform>
            <numerusform>%n Aussagen konnten nicht geprüft werden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Commit %1, which wrote the anchor, also changed %n file(s): %2.</source>
        <translation>
            <numerusform>Commit %1, der den Anker schrieb, änderte auch %n Datei: %2.</numerusform>
            <numerusform>Commit %1, der den Anker schrieb, änderte auch %n Dateien: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was rebased or squashed, and %2 has its content.</source>
        <translation>%1 wurde per Rebase oder Squash ersetzt, und %2 hat seinen Inhalt.</translation>
    </message>
    <message>
        <source>No later commit holds work.</source>
        <translation>Kein späterer Commit enthält Arbeit.</translation>
    </message>
    <message>
        <source>1 statement looks out of date</source>
        <translation>1 Aussage wirkt veraltet</translation>
    </message>
    <message numerus="yes">
        <source>%n statement(s) look out of date</source>
        <translation>
            <numerusform>%n Aussage wirkt veraltet</numerusform>
            <numerusform>%n Aussagen wirken veraltet</numerusform>
        </translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Too many files have changed to compare every statement with its own commit.</source>
        <translation>Es haben sich zu viele Dateien geändert, um jede Aussage mit ihrem eigenen Commit zu vergleichen.</translation>
    </message>
    <message numerus="yes">
        <source>Only %1 of the %n commit(s) since %2 were read.</source>
        <translation>
            <numerusform>Nur %1 von %n Commit seit %2 wurde gelesen.</numerusform>
            <numerusform>Nur %1 der %n Commits seit %2 wurden gelesen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 did not exist when this was written, and does now.</source>
        <translation>%1 gab es nicht, als dies geschrieben wurde, jetzt aber schon.</translation>
    </message>
    <message>
        <source>%1 was not there when this was written, and is now in %2.</source>
        <translation>%1 gab es nicht, als dies geschrieben wurde, und steht jetzt in %2.</translation>
    </message>
    <message>
        <source>%1 is already defined in %2.</source>
        <translation>%1 ist bereits in %2 definiert.</translation>
    </message>
    <message>
        <source>%1 has been removed since this was written.</source>
        <translation>%1 wurde entfernt, seit dies geschrieben wurde.</translation>
    </message>
    <message>
        <source>A later commit describes this, with the words %1.</source>
        <translation>Ein späterer Commit beschreibt dies mit den Wörtern %1.</translation>
    </message>
    <message>
        <source>A later commit names %1.</source>
        <translation>Ein späterer Commit nennt %1.</translation>
    </message>
    <message>
        <source>%1 no longer exists.</source>
        <translation>%1 gibt es nicht mehr.</translation>
    </message>
    <message>
        <source>%1 is now %2.</source>
        <translation>%1 heißt jetzt %2.</translation>
    </message>
    <message>
        <source>%1 does not exist, and was not in git when this was written.</source>
        <translation>%1 gibt es nicht und war nicht in Git, als dies geschrieben wurde.</translation>
    </message>
    <message>
        <source>%1 was in %2 when this was written, and is in no code now.</source>
        <translation>%1 stand in %2, als dies geschrieben wurde, und kommt jetzt in keinem Code vor.</translation>
    </message>
    <message>
        <source>%1 no longer defines “%2”.</source>
        <translation>%1 definiert „%2“ nicht mehr.</translation>
    </message>
    <message>
        <source>%1 does not define “%2”.</source>
        <translation>%1 definiert „%2“ nicht.</translation>
    </message>
    <message>
        <source>What stood at %1 is now at line %2.</source>
        <translation>Was bei %1 stand, steht jetzt in Zeile %2.</translation>
    </message>
    <message>
        <source>What stood at %1 has been rewritten or removed.</source>
        <translation>Was bei %1 stand, wurde umgeschrieben oder entfernt.</translation>
    </message>
    <message>
        <source>%1 has %2, not %3.</source>
        <translation>In %1 steht %2, nicht %3.</translation>
    </message>
    <message>
        <source>That work has been committed.</source>
        <translation>Diese Arbeit wurde committet.</translation>
    </message>
    <message>
        <source>This very statement has been pushed, and so has the work before it.</source>
        <translation>Diese Aussage selbst wurde gepusht, und damit auch die Arbeit davor.</translation>
    </message>
    <message>
        <source>%1 has been merged.</source>
        <translation>%1 wurde gemergt.</translation>
    </message>
    <message>
        <source>%1 is no longer the latest commit.</source>
        <translation>%1 ist nicht mehr der neueste Commit.</translation>
    </message>
    <message>
        <source>Perhaps done</source>
        <translation>Vielleicht erledigt</translation>
    </message>
    <message>
        <source>Probably done</source>
        <translation>Wohl erledigt</translation>
    </message>
    <message>
        <source>Name is gone</source>
        <translation>Name ist weg</translation>
    </message>
    <message>
        <source>Command is missing</source>
        <translation>Befehl fehlt</translation>
    </message>
    <message>
        <source>Line has moved</source>
        <translation>Zeile ist verschoben</translation>
    </message>
    <message>
        <source>Version has changed</source>
        <translation>Version geändert</translation>
    </message>
    <message>
        <source>Status has changed</source>
        <translation>Status geändert</translation>
    </message>
    <message>
        <source>Unknown path</source>
        <translation>Unbekannter Pfad</translation>
    </message>
    <message>
        <source>See %1, “%2”.</source>
        <translation>Siehe %1, „%2“.</translation>
    </message>
    <message numerus="yes">
        <source>Only %1 of the project&apos;s %n manifest(s) were read.</source>
        <translation>
            <numerusform>Nur %1 von %n Manifest des Projekts wurde gelesen.</numerusform>
            <numerusform>Nur %1 der %n Manifeste des Projekts wurden gelesen.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is too much code to search all of it for names.</source>
        <translation>Es gibt zu viel Code, um ihn ganz nach Namen zu durchsuchen.</translation>
    </message>
    <message>
        <source>It may be older than the history of this shallow clone. “git fetch --unshallow” brings the rest.</source>
        <translation>Sie ist vielleicht älter als der Verlauf dieses flachen Klons. „git fetch --unshallow“ holt den Rest.</translation>
    </message>
    <message numerus="yes">
        <source>It is older than the %n version(s) of the file that were read.</source>
        <translation>
            <numerusform>Sie ist älter als die %n gelesene Version der Datei.</numerusform>
            <numerusform>Sie ist älter als die %n gelesenen Versionen der Datei.</numerusform>
        </translation>
    </message>
    <message>
        <source>Read it again</source>
        <translation>Erneut lesen</translation>
    </message>
    <message>
        <source>Changed since it was written: %1</source>
        <translation>Seit dem Schreiben geändert: %1</translation>
    </message>
    <message>
        <source>The file is too long to check all of it.</source>
        <translation>Die Datei ist zu lang, um sie ganz zu prüfen.</translation>
    </message>
    <message numerus="yes">
        <source>%n out of date</source>
        <translation>
            <numerusform>%n veraltet</numerusform>
            <numerusform>%n veraltet</numerusform>
        </translation>
    </message>
    <message>
        <source>No next action</source>
        <translation>Kein nächster Schritt</translation>
    </message>
    <message>
        <source>Anchor and commit…</source>
        <translation>Verankern und committen…</translation>
    </message>
    <message>
        <source>Copy update prompt</source>
        <translation>Update-Prompt kopieren</translation>
    </message>
    <message>
        <source>Git shows nothing here to be out of date. Read the rest, or have your agent do that, before you anchor the file.</source>
        <translation>Laut Git ist hier nichts veraltet. Lesen Sie den Rest, oder lassen Sie das Ihren Agenten tun, bevor Sie die Datei verankern.</translation>
    </message>
    <message>
        <source>Git could not check this file in full. Read it yourself, or have your agent do that.</source>
        <translation>Git konnte diese Datei nicht ganz prüfen. Lesen Sie sie selbst, oder lassen Sie das Ihren Agenten tun.</translation>
    </message>
    <message numerus="yes">
        <source>%n more to read again</source>
        <translation>
            <numerusform>%n weitere zum Nachlesen</numerusform>
            <numerusform>%n weitere zum Nachlesen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>What is named in %n statement(s) is unchanged.</source>
        <translation>
            <numerusform>Was %n Aussage nennt, ist unverändert.</numerusform>
            <numerusform>Was %n Aussagen nennen, ist unverändert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Git cannot judge %n statement(s).</source>
        <translation>
            <numerusform>Git kann %n Aussage nicht beurteilen.</numerusform>
            <numerusform>Git kann %n Aussagen nicht beurteilen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Commit %1</source>
        <translation>Commit %1</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message numerus="yes">
        <source>%n more file(s) not shown.</source>
        <translation>
            <numerusform>%n weitere Datei wird nicht gezeigt.</numerusform>
            <numerusform>%n weitere Dateien werden nicht gezeigt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n Datei</numerusform>
            <numerusform>%n Dateien</numerusform>
        </translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Anpassen</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Open commit %1</source>
        <translation>Commit %1 öffnen</translation>
    </message>
    <message>
        <source>Open this commit (%1)</source>
        <translation>Diesen Commit öffnen (%1)</translation>
    </message>
    <message>
        <source>Anchoring is off by default, because the capsule may not cover all the work. Turn it on once you have checked that the capsule is still true.</source>
        <translation>Das Verankern ist zunächst aus, weil die Kapsel vielleicht nicht die ganze Arbeit abdeckt. Schalten Sie es ein, wenn Sie geprüft haben, dass die Kapsel noch stimmt.</translation>
    </message>
    <message>
        <source>Include %1, which says what is still true</source>
        <translation>%1 einschließen, wo steht, was noch gilt</translation>
    </message>
    <message>
        <source>This removes the lines below. Undo brings them back.</source>
        <translation>Das entfernt die Zeilen unten. Rückgängig holt sie zurück.</translation>
    </message>
    <message>
        <source>Another program wrote these changes.</source>
        <translation>Ein anderes Programm hat diese Änderungen geschrieben.</translation>
    </message>
    <message>
        <source>Undo all these changes</source>
        <translation>Aus dem Editor entfernen</translation>
    </message>
    <message>
        <source>In Catch up</source>
        <translation>Beim Aufholen</translation>
    </message>
    <message>
        <source>Next statement</source>
        <translation>Nächste Aussage</translation>
    </message>
    <message>
        <source>Open the commit</source>
        <translation>Commit öffnen</translation>
    </message>
    <message>
        <source>Give only one of --interrupted, --compact and --update.</source>
        <translation>Geben Sie nur eines von --interrupted, --compact und --update an.</translation>
    </message>
    <message>
        <source>Print a prompt that asks an agent to bring the file up to date.</source>
        <translation>Einen Prompt ausgeben, der einen Agenten bittet, die Datei zu aktualisieren.</translation>
    </message>
    <message>
        <source>Paste the prompt to your agent. What it writes will show here.</source>
        <translation>Fügen Sie den Prompt bei Ihrem Agenten ein. Was er schreibt, erscheint hier.</translation>
    </message>
    <message>
        <source>Last written %1.</source>
        <translation>Zuletzt geschrieben: %1.</translation>
    </message>
    <message>
        <source>Not converted</source>
        <translation>Nicht umgewandelt</translation>
    </message>
    <message>
        <source>Ca&amp;tch up</source>
        <translation>Auf&amp;holen</translation>
    </message>
    <message>
        <source>Copy u&amp;pdate prompt</source>
        <translation>Update-&amp;Prompt kopieren</translation>
    </message>
    <message>
        <source>Search this folder</source>
        <translation>Diesen Ordner durchsuchen</translation>
    </message>
    <message>
        <source>Copy a prompt to write one</source>
        <translation>Prompt zum Schreiben kopieren</translation>
    </message>
    <message>
        <source>Rules are moved to the canon</source>
        <translation>Regeln sind in den Kanon verschoben</translation>
    </message>
    <message>
        <source>Line %1 is not valid JSON (%2), so these settings were passed over.</source>
        <translation>Zeile %1 ist kein gültiges JSON (%2); diese Einstellungen wurden übergangen.</translation>
    </message>
    <message>
        <source>cut off</source>
        <translation>abgeschnitten</translation>
    </message>
    <message>
        <source>cut at line %1</source>
        <translation>ab Zeile %1 abgeschnitten</translation>
    </message>
    <message>
        <source>always</source>
        <translation>immer</translation>
    </message>
    <message>
        <source>imported</source>
        <translation>importiert</translation>
    </message>
    <message>
        <source>on demand</source>
        <translation>bei Bedarf</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>in %1</translation>
    </message>
    <message>
        <source>only if approved</source>
        <translation>nur nach Freigabe</translation>
    </message>
    <message>
        <source>excluded</source>
        <translation>ausgeschlossen</translation>
    </message>
    <message>
        <source>%1 (untested)</source>
        <translation>%1 (ungetestet)</translation>
    </message>
    <message>
        <source>Its import of %1 runs in a circle, and is passed over.</source>
        <translation>Der Import von %1 führt im Kreis und wird übergangen.</translation>
    </message>
    <message>
        <source>It has %1.</source>
        <translation>Sie hat %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n byte(s)</source>
        <translation>
            <numerusform>%n Byte</numerusform>
            <numerusform>%n Bytes</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 KB</source>
        <translation>%1 KB</translation>
    </message>
    <message>
        <source>%1 (%2 bytes), and %3 reads only its first %4 bytes, up to line %5</source>
        <translation>%1 (%2 Bytes), und %3 liest nur die ersten %4 Bytes, bis Zeile %5</translation>
    </message>
    <message>
        <source>%1 (%2 bytes), and %3 follows files of up to %4 bytes best</source>
        <translation>%1 (%2 Bytes), und %3 befolgt Dateien bis %4 Bytes am besten</translation>
    </message>
    <message>
        <source>%1 lines; %2 works best with at most %3</source>
        <translation>%1 Zeilen, und %2 befolgt Dateien bis %3 Zeilen am besten</translation>
    </message>
    <message>
        <source>The repository has no commit %1.</source>
        <translation>Das Repository hat keinen Commit %1.</translation>
    </message>
    <message>
        <source>Import is missing</source>
        <translation>Import fehlt</translation>
    </message>
    <message>
        <source>There is no “%1” beside this file, so nothing is imported. Mend the path, or remove it.</source>
        <translation>Neben dieser Datei gibt es kein „%1“, also wird nichts importiert. Korrigieren oder entfernen Sie den Pfad.</translation>
    </message>
    <message>
        <source>Cut off for %1</source>
        <translation>Für %1 abgeschnitten</translation>
    </message>
    <message>
        <source>This file has %1. Shorten it, or move up what matters.</source>
        <translation>Diese Datei hat %1. Kürzen Sie sie, oder rücken Sie Wichtiges nach oben.</translation>
    </message>
    <message>
        <source>This file has %1. Move sections to files that load only where they are needed.</source>
        <translation>Diese Datei hat %1. Verschieben Sie Abschnitte in Dateien, die nur bei Bedarf geladen werden.</translation>
    </message>
    <message>
        <source>Said twice</source>
        <translation>Doppelt gesagt</translation>
    </message>
    <message>
        <source>Rules conflict</source>
        <translation>Regeln widersprechen sich</translation>
    </message>
    <message>
        <source>This rule speaks against the one at %1. Keep one, or say when each holds.</source>
        <translation>Diese Regel widerspricht der in %1. Behalten Sie eine, oder sagen Sie, wann welche gilt.</translation>
    </message>
    <message>
        <source>This rule is at %1 too, in other words. Merge the two.</source>
        <translation>Diese Regel steht mit anderen Worten auch in %1. Führen Sie beide zusammen.</translation>
    </message>
    <message>
        <source>This rule is at %1 too. Keep one.</source>
        <translation>Diese Regel steht auch in %1. Behalten Sie eine.</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>%1 öffnen</translation>
    </message>
    <message>
        <source>This is in a block that another tool manages, or one that is never closed.</source>
        <translation>Das steht in einem Block, den ein anderes Werkzeug verwaltet oder der nie geschlossen wird.</translation>
    </message>
    <message>
        <source>%1 would lose this: it is loaded from %2, and would not be from %3.</source>
        <translation>%1 würde das verlieren: Es wird aus %2 geladen, aus %3 aber nicht.</translation>
    </message>
    <message>
        <source>%1 has it on line %2, but %3 would not load that copy.</source>
        <translation>%1 enthält es in Zeile %2, aber %3 würde diese Kopie nicht laden.</translation>
    </message>
    <message>
        <source>Under this heading, the section&apos;s bans would read as things to do.</source>
        <translation>Unter dieser Überschrift läsen sich die Verbote des Abschnitts wie Aufgaben.</translation>
    </message>
    <message>
        <source>The section is empty.</source>
        <translation>Der Abschnitt ist leer.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>Pick its source, %1, as the target.</source>
        <translation>Wählen Sie ihre Quelle, %1, als Ziel.</translation>
    </message>
    <message>
        <source>Generate %1 again, or no agent will see what moves to %2.</source>
        <translation>Erzeugen Sie %1 neu, sonst sieht kein Agent, was nach %2 verschoben wird.</translation>
    </message>
    <message>
        <source>Writing %1 would stop %2 from loading %3 here. Pick that file as the target instead.</source>
        <translation>Würde %1 geschrieben, lüde %2 hier %3 nicht mehr. Wählen Sie stattdessen diese Datei als Ziel.</translation>
    </message>
    <message>
        <source>%1 will not see a rule in %2: it stands beyond the place where the file is cut.</source>
        <translation>%1 wird eine Regel in %2 nicht sehen: Sie steht hinter der Stelle, an der die Datei abgeschnitten wird.</translation>
    </message>
    <message>
        <source>%1 does not load %2: “%3” in its settings excludes it.</source>
        <translation>%1 lädt %2 nicht: „%3“ in seinen Einstellungen schließt die Datei aus.</translation>
    </message>
    <message>
        <source>%1 does not load %2 until you approve its import from outside the start folder.</source>
        <translation>%1 lädt %2 erst, wenn Sie den Import von außerhalb des Startordners freigeben.</translation>
    </message>
    <message>
        <source>%1 does not load %2, so it will not see the rules there.</source>
        <translation>%1 lädt %2 nicht und wird die Regeln dort nicht sehen.</translation>
    </message>
    <message>
        <source>It reads %1.</source>
        <translation>Er liest %1.</translation>
    </message>
    <message>
        <source>%1 will have %2.</source>
        <translation>%1 hat danach %2.</translation>
    </message>
    <message>
        <source>staged as a delta</source>
        <translation>als Delta vorgemerkt</translation>
    </message>
    <message>
        <source>by its heading</source>
        <translation>wegen der Überschrift</translation>
    </message>
    <message>
        <source>worded as a rule</source>
        <translation>als Regel formuliert</translation>
    </message>
    <message numerus="yes">
        <source>kept for %n version(s)</source>
        <translation>
            <numerusform>seit %n Version enthalten</numerusform>
            <numerusform>seit %n Versionen enthalten</numerusform>
        </translation>
    </message>
    <message>
        <source>the whole section</source>
        <translation>der ganze Abschnitt</translation>
    </message>
    <message>
        <source>sent by you</source>
        <translation>von Ihnen gesendet</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>erledigt</translation>
    </message>
    <message>
        <source>a rule for the canon</source>
        <translation>eine Regel für den Kanon</translation>
    </message>
    <message>
        <source>%1 is too large to show.</source>
        <translation>%1 ist zu groß zum Anzeigen.</translation>
    </message>
    <message>
        <source>The project has no file %1.</source>
        <translation>Das Projekt hat keine Datei %1.</translation>
    </message>
    <message>
        <source>“%1” is not a known agent; use any of %2</source>
        <translation>„%1“ ist kein Agent; möglich sind %2</translation>
    </message>
    <message numerus="yes">
        <source>%n item(s)</source>
        <translation>
            <numerusform>%n Eintrag</numerusform>
            <numerusform>%n Einträge</numerusform>
        </translation>
    </message>
    <message>
        <source>Work that was begun and is not finished</source>
        <translation>Begonnene Arbeit, die nicht fertig ist</translation>
    </message>
    <message>
        <source>What was tried and ruled out, so that nobody tries it again</source>
        <translation>Was versucht und verworfen wurde, damit es niemand erneut versucht</translation>
    </message>
    <message>
        <source>New rules that wait to be moved to the standing instructions, such as CLAUDE.md</source>
        <translation>Neue Regeln, die noch in die dauerhaften Anweisungen wie CLAUDE.md verschoben werden sollen</translation>
    </message>
    <message>
        <source>What is true now, and cannot be found out in seconds</source>
        <translation>Was jetzt gilt und sich nicht in Sekunden herausfinden lässt</translation>
    </message>
    <message>
        <source>Unfold</source>
        <translation>Ausklappen</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>Einklappen</translation>
    </message>
    <message>
        <source>%1, row %2</source>
        <translation>%1, Zeile %2</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, Zeile %2</translation>
    </message>
    <message>
        <source>Go to anything</source>
        <translation>Zu allem springen</translation>
    </message>
    <message>
        <source>Type a few letters of a command, a section or a file.</source>
        <translation>Tippen Sie einige Buchstaben eines Befehls, eines Abschnitts oder einer Datei.</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>Los</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Add an item or a row, or split the item</source>
        <translation>Eintrag oder Zeile hinzufügen oder den Eintrag teilen</translation>
    </message>
    <message>
        <source>Join with the item above, or remove an empty one</source>
        <translation>Mit dem Eintrag darüber verbinden oder einen leeren entfernen</translation>
    </message>
    <message>
        <source>Select several items</source>
        <translation>Mehrere Einträge auswählen</translation>
    </message>
    <message>
        <source>Tick the selected items</source>
        <translation>Ausgewählte Einträge abhaken</translation>
    </message>
    <message>
        <source>Open the path, commit or address</source>
        <translation>Pfad, Commit oder Adresse öffnen</translation>
    </message>
    <message>
        <source>In the form and the source</source>
        <translation>Im Formular und im Quelltext</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>Fett</translation>
    </message>
    <message>
        <source>Italics</source>
        <translation>Kursiv</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Indent</source>
        <translation>Einrücken</translation>
    </message>
    <message>
        <source>Outdent</source>
        <translation>Ausrücken</translation>
    </message>
    <message>
        <source>Leave the source</source>
        <translation>Quelltext verlassen</translation>
    </message>
    <message>
        <source>Finished work and older entries are ticked for deleting, since git keeps what was committed. Rules go on to a preview in Migrate.</source>
        <translation>Erledigtes und ältere Einträge sind zum Löschen angehakt, da Git behält, was committet wurde. Regeln gehen weiter zu einer Vorschau in „Migrieren“.</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Warum</translation>
    </message>
    <message>
        <source>From %1 lines to %2. The limit is %3.</source>
        <translation>Von %1 auf %2 Zeilen. Die Grenze liegt bei %3.</translation>
    </message>
    <message>
        <source>&amp;Open the link	Alt+Enter</source>
        <translation>Link ö&amp;ffnen	Alt+Eingabe</translation>
    </message>
    <message>
        <source>S&amp;ection</source>
        <translation>Abschn&amp;itt</translation>
    </message>
    <message>
        <source>T&amp;ick or untick	Space</source>
        <translation>Ab&amp;haken oder Haken entfernen	Leertaste</translation>
    </message>
    <message>
        <source>De&amp;lete the items</source>
        <translation>Einträge &amp;löschen</translation>
    </message>
    <message>
        <source>Add a &amp;row below	Enter</source>
        <translation>&amp;Zeile darunter einfügen	Eingabe</translation>
    </message>
    <message>
        <source>Move the row &amp;up	Alt+Up</source>
        <translation>Zeile nach &amp;oben	Alt+Hoch</translation>
    </message>
    <message>
        <source>Move the row &amp;down	Alt+Down</source>
        <translation>Zeile nach &amp;unten	Alt+Runter</translation>
    </message>
    <message>
        <source>Delete the ro&amp;w</source>
        <translation>Z&amp;eile löschen</translation>
    </message>
    <message>
        <source>U&amp;ntick</source>
        <translation>&amp;Haken entfernen</translation>
    </message>
    <message>
        <source>Indent	Ctrl+]</source>
        <translation>Einrücken	Strg+]</translation>
    </message>
    <message>
        <source>Outdent	Ctrl+[</source>
        <translation>Ausrücken	Strg+[</translation>
    </message>
    <message>
        <source>Add “%1”</source>
        <translation>„%1“ hinzufügen</translation>
    </message>
    <message>
        <source>De&amp;lete the table</source>
        <translation>Tabelle &amp;löschen</translation>
    </message>
    <message>
        <source>Re&amp;name…	F2</source>
        <translation>U&amp;mbenennen…	F2</translation>
    </message>
    <message>
        <source>Add a section &amp;below…</source>
        <translation>Abschnitt &amp;darunter einfügen…</translation>
    </message>
    <message>
        <source>Move the section &amp;up</source>
        <translation>Abschnitt nach &amp;oben</translation>
    </message>
    <message>
        <source>Move the section &amp;down</source>
        <translation>Abschnitt nach &amp;unten</translation>
    </message>
    <message>
        <source>De&amp;lete the section</source>
        <translation>Abschnitt &amp;löschen</translation>
    </message>
    <message>
        <source>Under another name…</source>
        <translation>Unter anderem Namen…</translation>
    </message>
    <message>
        <source>The section&apos;s heading:</source>
        <translation>Überschrift des Abschnitts:</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Überschrift</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message numerus="yes">
        <source>%n item(s) selected</source>
        <translation>
            <numerusform>%n Eintrag ausgewählt</numerusform>
            <numerusform>%n Einträge ausgewählt</numerusform>
        </translation>
    </message>
    <message>
        <source>Agents…</source>
        <translation>Agenten…</translation>
    </message>
    <message>
        <source>Who reads what</source>
        <translation>Wer liest was</translation>
    </message>
    <message>
        <source>Tick what should move, to see what would be written.</source>
        <translation>Haken Sie an, was verschoben werden soll, um zu sehen, was geschrieben würde.</translation>
    </message>
    <message>
        <source>Rules go to AGENTS.md, and the other agents&apos; files import it.</source>
        <translation>Regeln kommen in AGENTS.md, und die Dateien der anderen Agenten importieren sie.</translation>
    </message>
    <message>
        <source>Reach all agents</source>
        <translation>Alle Agenten erreichen</translation>
    </message>
    <message>
        <source>Back to the usual file</source>
        <translation>Zurück zur üblichen Datei</translation>
    </message>
    <message>
        <source>Migrate this section</source>
        <translation>Diesen Abschnitt migrieren</translation>
    </message>
    <message>
        <source>already in %1</source>
        <translation>schon in %1</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Loaded at each start</source>
        <translation>Bei jedem Start geladen</translation>
    </message>
    <message>
        <source>Whole section</source>
        <translation>Ganzer Abschnitt</translation>
    </message>
    <message>
        <source>Move the section as it is written, under its own heading</source>
        <translation>Den Abschnitt unverändert unter seiner eigenen Überschrift verschieben</translation>
    </message>
    <message>
        <source>Migrate all rules of “%1”</source>
        <translation>Alle Regeln aus „%1“ migrieren</translation>
    </message>
    <message>
        <source>Rules found in this file</source>
        <translation>Regeln in dieser Datei</translation>
    </message>
    <message>
        <source>Untick all</source>
        <translation>Alle abwählen</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>Alle anhaken</translation>
    </message>
    <message>
        <source>Nothing here looks like a rule. In the form, any item&apos;s menu has “Send to the canon”.</source>
        <translation>Nichts hier sieht wie eine Regel aus. Im Formular hat das Menü jedes Eintrags „An den Kanon senden“.</translation>
    </message>
    <message>
        <source>Tab indents. Press Escape first to leave with Tab.</source>
        <translation>Tab rückt ein. Drücken Sie erst Escape, um das Feld mit Tab zu verlassen.</translation>
    </message>
    <message>
        <source>No agent finds any instructions here.</source>
        <translation>Kein Agent findet hier Anweisungen.</translation>
    </message>
    <message>
        <source>Show which agent reads which instructions.</source>
        <translation>Zeigen, welcher Agent welche Anweisungen liest.</translation>
    </message>
    <message>
        <source>--all takes one folder, and checks what is on disk.</source>
        <translation>--all nimmt einen Ordner und prüft, was auf dem Datenträger liegt.</translation>
    </message>
    <message>
        <source>Check a folder&apos;s capsule, its companions and the canon.</source>
        <translation>Die Kapsel eines Ordners, ihre Begleitdateien und den Kanon prüfen.</translation>
    </message>
    <message>
        <source>--suggest lists other rules.</source>
        <translation>--suggest listet weitere Regeln auf.</translation>
    </message>
    <message>
        <source>Line %1 holds no item, table row or section heading.</source>
        <translation>Zeile %1 enthält keinen Eintrag, keine Tabellenzeile und keine Überschrift.</translation>
    </message>
    <message>
        <source>The file has changed meanwhile, so those lines may hold something else now.</source>
        <translation>Die Datei hat sich inzwischen geändert; in diesen Zeilen kann jetzt etwas anderes stehen.</translation>
    </message>
    <message>
        <source>With --reach-all, rules go to AGENTS.md, and the other agents&apos; files import it.</source>
        <translation>Mit --reach-all kommen Regeln in AGENTS.md, und die Dateien der anderen Agenten importieren sie.</translation>
    </message>
    <message>
        <source>--suggest only lists. Leave it out to move lines.</source>
        <translation>--suggest listet nur auf. Lassen Sie es weg, um Zeilen zu verschieben.</translation>
    </message>
    <message>
        <source>Move the convention deltas, or other rules, to the canon.</source>
        <translation>Die Konventionsdeltas oder andere Regeln in den Kanon verschieben.</translation>
    </message>
    <message>
        <source>List the items that look like standing rules, and write nothing.</source>
        <translation>Einträge auflisten, die wie dauerhafte Regeln aussehen, und nichts schreiben.</translation>
    </message>
    <message>
        <source>Move the items, table rows or sections on these lines.</source>
        <translation>Die Einträge, Tabellenzeilen oder Abschnitte in diesen Zeilen verschieben.</translation>
    </message>
    <message>
        <source>Load a new rule file only for these paths.</source>
        <translation>Eine neue Regeldatei nur für diese Pfade laden.</translation>
    </message>
    <message>
        <source>Move them to AGENTS.md, and import that for the other agents in use.</source>
        <translation>Sie nach AGENTS.md verschieben und diese Datei für die anderen verwendeten Agenten importieren.</translation>
    </message>
    <message>
        <source>Nothing here looks like a standing rule.</source>
        <translation>Nichts hier sieht wie eine dauerhafte Regel aus.</translation>
    </message>
    <message>
        <source>Move any of them with “capsule migrate --line N...”.</source>
        <translation>Verschieben Sie beliebige davon mit „capsule migrate --line N...“.</translation>
    </message>
    <message>
        <source>No browser could be started.</source>
        <translation>Es ließ sich kein Browser starten.</translation>
    </message>
    <message numerus="yes">
        <source>%n rule(s) cleared from this file.</source>
        <translation>
            <numerusform>%n Regel aus dieser Datei entfernt.</numerusform>
            <numerusform>%n Regeln aus dieser Datei entfernt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rule(s) left this file. Written: %1.</source>
        <translation>
            <numerusform>%n Regel hat diese Datei verlassen. Geschrieben: %1.</numerusform>
            <numerusform>%n Regeln haben diese Datei verlassen. Geschrieben: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rena&amp;me the section…</source>
        <translation>Abschnitt u&amp;mbenennen…</translation>
    </message>
    <message>
        <source>&amp;Go to anything…</source>
        <translation>&amp;Zu allem springen…</translation>
    </message>
    <message>
        <source>Tri&amp;m…</source>
        <translation>Kü&amp;rzen…</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>Abschnitt</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>The present hook is kept as %1, and runs after the check.</source>
        <translation>Der bisherige Hook bleibt als %1 erhalten und läuft nach der Prüfung.</translation>
    </message>
    <message>
        <source>The %1 hook is left as it is. %2 To guard it, have it run: %3</source>
        <translation>Der Hook %1 bleibt, wie er ist. %2 Um ihn abzusichern, lassen Sie ihn ausführen: %3</translation>
    </message>
    <message>
        <source>%1 becomes the %2 hook again.</source>
        <translation>%1 wird wieder zum Hook %2.</translation>
    </message>
    <message>
        <source>Git&apos;s hooks could not be looked at. %1</source>
        <translation>Die Hooks von Git ließen sich nicht prüfen. %1</translation>
    </message>
    <message>
        <source>The check is listed for %1. Once that is committed, everyone who runs it needs “capsule”.</source>
        <translation>Die Prüfung ist für %1 eingetragen. Sobald das committet ist, braucht jeder, der es ausführt, „capsule“.</translation>
    </message>
    <message>
        <source>Codex skips new hooks until you trust them: start it here, and review them under /hooks.</source>
        <translation>Codex übergeht neue Hooks, bis Sie ihnen vertrauen: Starten Sie es hier und prüfen Sie sie unter /hooks.</translation>
    </message>
    <message>
        <source>Trust this folder in %1, or the hooks do not run there.</source>
        <translation>Vertrauen Sie diesem Ordner in %1, sonst laufen die Hooks dort nicht.</translation>
    </message>
    <message>
        <source>“capsule” is not on the PATH.</source>
        <translation>„capsule“ ist nicht im PATH.</translation>
    </message>
    <message>
        <source>The hook runs %1, which is gone.</source>
        <translation>Der Hook startet %1, das es nicht mehr gibt.</translation>
    </message>
    <message>
        <source>Started in this folder, it does not read the hooks at the root.</source>
        <translation>In diesem Ordner gestartet, liest es die Hooks im Stammordner nicht.</translation>
    </message>
    <message>
        <source>The hooks in %1 cannot be read.</source>
        <translation>Die Hooks in %1 sind nicht lesbar.</translation>
    </message>
    <message>
        <source>Not set up.</source>
        <translation>Nicht eingerichtet.</translation>
    </message>
    <message>
        <source>One of the hooks has been taken out of %1.</source>
        <translation>Einer der Hooks wurde aus %1 entfernt.</translation>
    </message>
    <message>
        <source>%1 turns all hooks off.</source>
        <translation>%1 schaltet alle Hooks ab.</translation>
    </message>
    <message>
        <source>Set up, but it runs the hooks only once you trust them, under /hooks.</source>
        <translation>Eingerichtet, aber die Hooks laufen erst, wenn Sie ihnen unter /hooks vertrauen.</translation>
    </message>
    <message>
        <source>The hook is lefthook&apos;s, and lefthook is not installed.</source>
        <translation>Der Hook gehört lefthook, und lefthook ist nicht installiert.</translation>
    </message>
    <message>
        <source>lefthook will erase the guard, which its configuration does not list.</source>
        <translation>lefthook wird den Wächter löschen, da er nicht in seiner Konfiguration steht.</translation>
    </message>
    <message>
        <source>Git runs no hook here, since Husky is not installed in this work tree. Run “npx husky”.</source>
        <translation>Git führt hier keinen Hook aus, da Husky in diesem Arbeitsverzeichnis nicht installiert ist. Führen Sie „npx husky“ aus.</translation>
    </message>
    <message>
        <source>Git skips %1, which is not executable.</source>
        <translation>Git übergeht %1, da die Datei nicht ausführbar ist.</translation>
    </message>
    <message>
        <source>Merges</source>
        <translation>Merges</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>On.</source>
        <translation>Aktiv.</translation>
    </message>
    <message>
        <source>%1 is left as it is, since lines cannot safely be added to it. Add these yourself:</source>
        <translation>%1 bleibt unverändert, da sich keine Zeilen sicher einfügen lassen. Fügen Sie diese selbst ein:</translation>
    </message>
    <message>
        <source>%1 does not have the shape of an agent&apos;s settings. Mend it first; nothing was changed.</source>
        <translation>%1 hat nicht die Form der Einstellungen eines Agenten. Korrigieren Sie die Datei zuerst; nichts wurde geändert.</translation>
    </message>
    <message numerus="yes">
        <source>%n dead end(s) dropped</source>
        <translation>
            <numerusform>%n Sackgasse entfallen</numerusform>
            <numerusform>%n Sackgassen entfallen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n decision(s) dropped</source>
        <translation>
            <numerusform>%n Entscheidung entfallen</numerusform>
            <numerusform>%n Entscheidungen entfallen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n item(s) removed</source>
        <translation>
            <numerusform>%n Eintrag entfernt</numerusform>
            <numerusform>%n Einträge entfernt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n item(s) added</source>
        <translation>
            <numerusform>%n Eintrag hinzugefügt</numerusform>
            <numerusform>%n Einträge hinzugefügt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n item(s) edited</source>
        <translation>
            <numerusform>%n Eintrag bearbeitet</numerusform>
            <numerusform>%n Einträge bearbeitet</numerusform>
        </translation>
    </message>
    <message>
        <source>What you last saw</source>
        <translation>Zuletzt gesehen</translation>
    </message>
    <message>
        <source>%1 is taken for the capsule, since .capsule.json names it. The project also has %2.</source>
        <translation>%1 gilt als Kapsel, da .capsule.json die Datei nennt. Das Projekt hat auch %2.</translation>
    </message>
    <message>
        <source>%1 is taken for the capsule, since it was written last. The project also has %2.</source>
        <translation>%1 gilt als Kapsel, da die Datei zuletzt geschrieben wurde. Das Projekt hat auch %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s) in the canon</source>
        <translation>
            <numerusform>%n Problem im Kanon</numerusform>
            <numerusform>%n Probleme im Kanon</numerusform>
        </translation>
    </message>
    <message>
        <source>Since you last looked</source>
        <translation>Seit Ihrem letzten Blick</translation>
    </message>
    <message>
        <source>Guards</source>
        <translation>Wächter</translation>
    </message>
    <message>
        <source>%1/ (newest of %2)</source>
        <translation>%1/ (neueste von %2)</translation>
    </message>
    <message>
        <source>Holds a secret</source>
        <translation>Enthält ein Secret</translation>
    </message>
    <message>
        <source>Deleted %1.</source>
        <translation>Gelöscht %1.</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Aktiv</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Reparieren</translation>
    </message>
    <message>
        <source>Not opened yet</source>
        <translation>Noch nicht geöffnet</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>Keine Änderung</translation>
    </message>
    <message>
        <source>Your projects</source>
        <translation>Ihre Projekte</translation>
    </message>
    <message>
        <source>Search every capsule and canon…</source>
        <translation>Alle Kapseln und Kanons durchsuchen…</translation>
    </message>
    <message>
        <source>Search every capsule and canon</source>
        <translation>Alle Kapseln und Kanons durchsuchen</translation>
    </message>
    <message>
        <source>The search finds %1 of %2.</source>
        <translation>Die Suche findet %1 von %2.</translation>
    </message>
    <message>
        <source>Recover it</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>the format of a date, in Qt&apos;s letters</comment>
        <translation>d. MMM yyyy</translation>
    </message>
    <message>
        <source>Guards work where the editor cannot. Agents start from the brief and cannot write a secret into a capsule or the canon, and git refuses to commit one.</source>
        <translation>Wächter wirken dort, wo der Editor es nicht kann. Agenten starten mit dem Briefing und können kein Secret in eine Kapsel oder den Kanon schreiben, und Git verweigert den Commit eines Secrets.</translation>
    </message>
    <message>
        <source>&amp;Tell the agent when its write drops or breaks something</source>
        <translation>Dem Agenten &amp;sagen, wenn beim Schreiben etwas entfällt oder kaputtgeht</translation>
    </message>
    <message>
        <source>For &amp;me only, outside git</source>
        <translation>Nur für &amp;mich, außerhalb von Git</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>Entfallen</translation>
    </message>
    <message>
        <source>These decisions, dead ends and rules left the file, and are not in the canon either.</source>
        <translation>Diese Entscheidungen, Sackgassen und Regeln haben die Datei verlassen und stehen auch nicht im Kanon.</translation>
    </message>
    <message>
        <source>%1 · dropped %2, in %3</source>
        <translation>%1 · entfallen am %2, in %3</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>a branch, tag or worktree…</source>
        <translation>einem Branch, Tag oder Worktree…</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Branch</source>
        <translation>Branch</translation>
    </message>
    <message>
        <source>Worktree</source>
        <translation>Worktree</translation>
    </message>
    <message>
        <source>Type a few letters of a branch, a tag or a worktree.</source>
        <translation>Tippen Sie einige Buchstaben eines Branches, Tags oder Worktrees.</translation>
    </message>
    <message>
        <source>Reading every version…</source>
        <translation>Alle Versionen werden gelesen…</translation>
    </message>
    <message>
        <source>Removed · %1</source>
        <translation>Entfernt · %1</translation>
    </message>
    <message>
        <source>Edited · %1</source>
        <translation>Bearbeitet · %1</translation>
    </message>
    <message>
        <source>Added · %1</source>
        <translation>Hinzugefügt · %1</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Legende</translation>
    </message>
    <message>
        <source>Read with it</source>
        <translation>Dazu lesen</translation>
    </message>
    <message>
        <source>Other capsules</source>
        <translation>Weitere Kapseln</translation>
    </message>
    <message>
        <source>Companion</source>
        <translation>Begleitdatei</translation>
    </message>
    <message>
        <source>To set up what is missing, run this in that folder: %1</source>
        <translation>Um Fehlendes einzurichten, führen Sie in diesem Ordner aus: %1</translation>
    </message>
    <message>
        <source>Not every guard would run.</source>
        <translation>Nicht jeder Wächter würde laufen.</translation>
    </message>
    <message>
        <source>One or more of: %1.</source>
        <translation>Einer oder mehrere von: %1.</translation>
    </message>
    <message>
        <source>Tell the agent, once, what is wrong with a capsule that it has written.</source>
        <translation>Dem Agenten einmal sagen, was an einer von ihm geschriebenen Kapsel falsch ist.</translation>
    </message>
    <message>
        <source>Answer an agent&apos;s hook event on standard input.</source>
        <translation>Ein Hook-Ereignis eines Agenten auf der Standardeingabe beantworten.</translation>
    </message>
    <message>
        <source>Set up hooks for agents and for git, or see whether they would run.</source>
        <translation>Hooks für Agenten und Git einrichten oder prüfen, ob sie laufen würden.</translation>
    </message>
    <message>
        <source>Keep the agents&apos; hooks out of git.</source>
        <translation>Die Hooks der Agenten aus Git heraushalten.</translation>
    </message>
    <message>
        <source>Say whether each guard would run, and change nothing.</source>
        <translation>Sagen, ob jeder Wächter laufen würde, und nichts ändern.</translation>
    </message>
    <message>
        <source>To pin another, name it as “capsule” in .capsule.json.</source>
        <translation>Um eine andere festzulegen, nennen Sie sie als „capsule“ in .capsule.json.</translation>
    </message>
    <message>
        <source>Give only one of --json and --sarif.</source>
        <translation>Geben Sie nur eines von --json und --sarif an.</translation>
    </message>
    <message>
        <source>Of the files given, check only those that agents read. For the pre-commit framework.</source>
        <translation>Von den angegebenen Dateien nur die prüfen, die Agenten lesen. Für das pre-commit-Framework.</translation>
    </message>
    <message>
        <source>Print SARIF 2.1.0.</source>
        <translation>SARIF 2.1.0 ausgeben.</translation>
    </message>
    <message>
        <source>Layout: %1</source>
        <translation>Ablage: %1</translation>
    </message>
    <message>
        <source>Git uses them now, and each agent from its next session.</source>
        <translation>Git nutzt sie ab sofort, jeder Agent ab seiner nächsten Sitzung.</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Festgelegt</translation>
    </message>
    <message>
        <source>The board, the brief and the checks now take this file for the project&apos;s capsule.</source>
        <translation>Übersicht, Briefing und Prüfungen nehmen jetzt diese Datei als Kapsel des Projekts.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Open the ca&amp;non</source>
        <translation>&amp;Kanon öffnen</translation>
    </message>
    <message>
        <source>&amp;Copy the path</source>
        <translation>&amp;Pfad kopieren</translation>
    </message>
    <message>
        <source>Show the &amp;folder</source>
        <translation>&amp;Ordner zeigen</translation>
    </message>
    <message>
        <source>Pin as the p&amp;roject&apos;s capsule</source>
        <translation>&amp;Als Kapsel des Projekts festlegen</translation>
    </message>
    <message>
        <source>Take th&amp;e pin out</source>
        <translation>Fest&amp;legung aufheben</translation>
    </message>
    <message>
        <source>Open its memories</source>
        <translation>Seine Erinnerungen öffnen</translation>
    </message>
    <message>
        <source>%1 was deleted. Git still has its last text.</source>
        <translation>%1 wurde gelöscht. Git hat noch den letzten Text.</translation>
    </message>
    <message>
        <source>Pin this one</source>
        <translation>Diese festlegen</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>Erste Schritte</translation>
    </message>
    <message>
        <source>The manual is in English.</source>
        <translation>Das Handbuch ist auf Englisch.</translation>
    </message>
    <message>
        <source>&amp;First steps</source>
        <translation>&amp;Erste Schritte</translation>
    </message>
    <message>
        <source>The hook in %1 does not see every write. Its matcher must be “%2”.</source>
        <translation>Der Hook in %1 sieht nicht jeden Schreibvorgang. Sein Matcher muss „%2“ lauten.</translation>
    </message>
    <message>
        <source>No decision, dead end or rule was found missing. “By item” shows all other removals.</source>
        <translation>Es fehlt keine erkannte Entscheidung, Sackgasse oder Regel. „Nach Eintrag“ zeigt alles andere, was entfernt wurde.</translation>
    </message>
    <message>
        <source>Not committed yet</source>
        <translation>Noch nicht committet</translation>
    </message>
    <message>
        <source>The change that speaks against this is not committed. Commit it, then mark the statement again.</source>
        <translation>Die Änderung, die dagegen spricht, ist nicht committet. Committen Sie sie und markieren Sie die Aussage dann erneut.</translation>
    </message>
    <message>
        <source>Setting not saved</source>
        <translation>Einstellung nicht gespeichert</translation>
    </message>
</context>
</TS>
