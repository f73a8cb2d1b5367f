<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es_ES" sourcelanguage="en">
<context>
    <name>capsule::Tr</name>
    <message>
        <source>“capsule” is not on the PATH. Until it is, the hooks cannot run and commits are stopped.</source>
        <translation>“capsule” no está en el PATH. Hasta que lo esté, los hooks no pueden ejecutarse y los commits se bloquean.</translation>
    </message>
    <message>
        <source>“capsule” is not on the PATH, so the hooks name %1, which works only on this machine.</source>
        <translation>“capsule” no está en el PATH, así que los hooks usan %1, que solo funciona en este equipo.</translation>
    </message>
    <message>
        <source>%1 is not a folder.</source>
        <translation>%1 no es una carpeta.</translation>
    </message>
    <message>
        <source>%1 leads outside the project, to %2.</source>
        <translation>%1 apunta fuera del proyecto, a %2.</translation>
    </message>
    <message>
        <source>Cannot rename %1: %2.</source>
        <translation>No se puede renombrar %1: %2.</translation>
    </message>
    <message>
        <source>Cannot make %1 executable.</source>
        <translation>No se puede hacer ejecutable %1.</translation>
    </message>
    <message>
        <source>This folder is not in a git repository, so there is no pre-commit hook.</source>
        <translation>Esta carpeta no está en un repositorio git, así que no hay hook pre-commit.</translation>
    </message>
    <message>
        <source>%1 is in the way.</source>
        <translation>%1 ya ocupa ese lugar.</translation>
    </message>
    <message>
        <source>Other repositories may share the present hook, and it is not a plain shell script.</source>
        <translation>Puede que otros repositorios compartan el hook actual, y no es un script de shell simple.</translation>
    </message>
    <message>
        <source>The present hook is not a plain shell script, and would not work under another name.</source>
        <translation>El hook actual no es un script de shell simple y no funcionaría con otro nombre.</translation>
    </message>
    <message>
        <source>core.hooksPath names %1, which is not a folder.</source>
        <translation>core.hooksPath indica %1, que no es una carpeta.</translation>
    </message>
    <message>
        <source>The hooks folder is outside this repository, and others may share it. The check runs only for this one.</source>
        <translation>La carpeta de hooks está fuera de este repositorio y puede que otros la compartan. La comprobación solo se ejecuta para este.</translation>
    </message>
    <message>
        <source>The pre-commit hook is in the work tree. Once it is committed, everyone who runs it needs “capsule”.</source>
        <translation>El hook pre-commit está en el árbol de trabajo. Una vez incluido en un commit, quien lo ejecute necesitará “capsule”.</translation>
    </message>
    <message>
        <source>The pre-commit hook serves all work trees of this repository.</source>
        <translation>El hook pre-commit se aplica a todos los árboles de trabajo de este repositorio.</translation>
    </message>
    <message>
        <source>%1 is not valid JSON (line %2: %3). Mend it first; nothing was changed.</source>
        <translation>%1 no es JSON válido (línea %2: %3). Corrígelo primero; no se cambió nada.</translation>
    </message>
    <message>
        <source>It is too large: the limit is 8 MiB.</source>
        <translation>Es demasiado grande: el límite es 8 MiB.</translation>
    </message>
    <message>
        <source>Cannot open %1. %2</source>
        <translation>No se puede abrir %1. %2</translation>
    </message>
    <message>
        <source>This folder is not in a git repository.</source>
        <translation>Esta carpeta no está en un repositorio git.</translation>
    </message>
    <message>
        <source>The file is gone.</source>
        <translation>El archivo ya no existe.</translation>
    </message>
    <message>
        <source>Line %1 of %2 already holds a secret (%3). Take it out, and rotate it.</source>
        <translation>La línea %1 de %2 ya contiene un secreto (%3). Quítalo y rótalo.</translation>
    </message>
    <message>
        <source>The rules are still in the capsule; migrating again adds none twice.</source>
        <translation>Las reglas siguen en la cápsula; migrar de nuevo no duplica ninguna.</translation>
    </message>
    <message>
        <source>%1 has changed since the migration, and undoing it would overwrite that change.</source>
        <translation>%1 cambió después de la migración, y deshacerla sobrescribiría ese cambio.</translation>
    </message>
    <message>
        <source>A rule cannot move into the file that it comes from.</source>
        <translation>Una regla no puede moverse al archivo del que procede.</translation>
    </message>
    <message>
        <source>%1 is outside the project. Pick it as the target to write there.</source>
        <translation>%1 está fuera del proyecto. Elígelo como destino para escribir allí.</translation>
    </message>
    <message>
        <source>%1 is generated, so a rule written there would be lost. Line %2 says: %3</source>
        <translation>%1 es un archivo generado: una regla escrita allí se perdería. La línea %2 dice: %3</translation>
    </message>
    <message>
        <source>May contradict %1, line %2: “%3”</source>
        <translation>Puede contradecir a %1, línea %2: “%3”</translation>
    </message>
    <message>
        <source>Close to %1, line %2: “%3”</source>
        <translation>Similar a %1, línea %2: “%3”</translation>
    </message>
    <message>
        <source>The item is empty.</source>
        <translation>El elemento está vacío.</translation>
    </message>
    <message>
        <source>%1 has no safe place: it is all inside a block that another tool manages, or one that is never closed.</source>
        <translation>No hay un lugar seguro en %1: todo está dentro de un bloque que gestiona otra herramienta o que nunca se cierra.</translation>
    </message>
    <message>
        <source>Mission</source>
        <translation>Misión</translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>Decisiones</translation>
    </message>
    <message>
        <source>Open loops</source>
        <translation>Cabos sueltos</translation>
    </message>
    <message>
        <source>Dead ends</source>
        <translation>Callejones sin salida</translation>
    </message>
    <message>
        <source>Convention deltas</source>
        <translation>Deltas de convención</translation>
    </message>
    <message>
        <source>State facts</source>
        <translation>Datos de estado</translation>
    </message>
    <message>
        <source>Next actions</source>
        <translation>Próximas acciones</translation>
    </message>
    <message>
        <source>Standing rules</source>
        <translation>Reglas permanentes</translation>
    </message>
    <message>
        <source>Changes to the canon</source>
        <translation>Cambios en el canon</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>Metadatos</translation>
    </message>
    <message>
        <source>Deferred work</source>
        <translation>Trabajo aplazado</translation>
    </message>
    <message>
        <source>Verified claims</source>
        <translation>Afirmaciones verificadas</translation>
    </message>
    <message>
        <source>Turn counter</source>
        <translation>Contador de turnos</translation>
    </message>
    <message>
        <source>Finished work</source>
        <translation>Trabajo terminado</translation>
    </message>
    <message>
        <source>Blockers</source>
        <translation>Bloqueos</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Preguntas</translation>
    </message>
    <message>
        <source>Discoveries</source>
        <translation>Descubrimientos</translation>
    </message>
    <message>
        <source>Working style</source>
        <translation>Estilo de trabajo</translation>
    </message>
    <message>
        <source>Gotchas</source>
        <translation>Trampas</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Comandos</translation>
    </message>
    <message>
        <source>References</source>
        <translation>Referencias</translation>
    </message>
    <message>
        <source>Plain notes</source>
        <translation>Notas simples</translation>
    </message>
    <message>
        <source>In one sentence, what is this project driving toward?</source>
        <translation>En una frase, ¿qué persigue este proyecto?</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Decisión</translation>
    </message>
    <message>
        <source>What was settled?</source>
        <translation>¿Qué se decidió?</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>Trabajo</translation>
    </message>
    <message>
        <source>What is in flight?</source>
        <translation>¿Qué está en curso?</translation>
    </message>
    <message>
        <source>What was put off?</source>
        <translation>¿Qué se aplazó?</translation>
    </message>
    <message>
        <source>Approach</source>
        <translation>Enfoque</translation>
    </message>
    <message>
        <source>What was tried and ruled out?</source>
        <translation>¿Qué se probó y se descartó?</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regla</translation>
    </message>
    <message>
        <source>A rule that should hold from now on</source>
        <translation>Una regla que deba cumplirse desde ahora</translation>
    </message>
    <message>
        <source>Fact</source>
        <translation>Dato</translation>
    </message>
    <message>
        <source>A fact that cannot be found out in seconds</source>
        <translation>Un dato que no se pueda averiguar en segundos</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Acción</translation>
    </message>
    <message>
        <source>What to do, naming the file or command</source>
        <translation>Qué hacer, indicando el archivo o el comando</translation>
    </message>
    <message>
        <source>Claim</source>
        <translation>Afirmación</translation>
    </message>
    <message>
        <source>What was checked?</source>
        <translation>¿Qué se comprobó?</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Elemento</translation>
    </message>
    <message>
        <source>Write here</source>
        <translation>Escribe aquí</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Why not now?</source>
        <translation>¿Por qué no ahora?</translation>
    </message>
    <message>
        <source>Why this, and not the alternative?</source>
        <translation>¿Por qué esto y no la alternativa?</translation>
    </message>
    <message>
        <source>Alternatives</source>
        <translation>Alternativas</translation>
    </message>
    <message>
        <source>What else was considered? (optional)</source>
        <translation>¿Qué más se consideró? (opcional)</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Hecho</translation>
    </message>
    <message>
        <source>What works already?</source>
        <translation>¿Qué funciona ya?</translation>
    </message>
    <message>
        <source>Not done</source>
        <translation>Sin hacer</translation>
    </message>
    <message>
        <source>What is left?</source>
        <translation>¿Qué falta?</translation>
    </message>
    <message>
        <source>Where exactly does the work stop?</source>
        <translation>¿Dónde se detiene exactamente el trabajo?</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Evidencia</translation>
    </message>
    <message>
        <source>The command, error or figure that shows it</source>
        <translation>El comando, error o cifra que lo demuestra</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Bloqueo</translation>
    </message>
    <message>
        <source>What must happen first? (optional)</source>
        <translation>¿Qué debe ocurrir antes? (opcional)</translation>
    </message>
    <message>
        <source>No mark</source>
        <translation>Sin clasificar</translation>
    </message>
    <message>
        <source>Observation</source>
        <translation>Observación</translation>
    </message>
    <message>
        <source>Instruction</source>
        <translation>Instrucción</translation>
    </message>
    <message>
        <source>Authorization</source>
        <translation>Autorización</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>Cabecera</translation>
    </message>
    <message>
        <source>Untitled section</source>
        <translation>Sección sin título</translation>
    </message>
    <message>
        <source>it must be a JSON object</source>
        <translation>debe ser un objeto JSON</translation>
    </message>
    <message>
        <source>this program knows only version 1</source>
        <translation>este programa solo admite la versión 1</translation>
    </message>
    <message>
        <source>%1, line %2: %3.</source>
        <translation>%1, línea %2: %3.</translation>
    </message>
    <message>
        <source>“%1” must be an object</source>
        <translation>“%1” debe ser un objeto</translation>
    </message>
    <message>
        <source>“%1” is not a known format; use one of %2</source>
        <translation>“%1” no es un formato; usa uno de estos: %2</translation>
    </message>
    <message>
        <source>“%1” is not a kind of section</source>
        <translation>“%1” no es un tipo de sección</translation>
    </message>
    <message>
        <source>“%1” is not a severity; use off, hint, warning or error</source>
        <translation>“%1” no es un nivel de gravedad; usa off, hint, warning o error</translation>
    </message>
    <message>
        <source>lines and columns must be whole numbers above 0</source>
        <translation>lines y columns deben ser números enteros mayores que 0</translation>
    </message>
    <message>
        <source>the canon must be a Markdown file inside the project</source>
        <translation>el canon debe ser un archivo Markdown dentro del proyecto</translation>
    </message>
    <message>
        <source>“%1” must be a list</source>
        <translation>“%1” debe ser una lista</translation>
    </message>
    <message>
        <source>Mend it first; it was left as it is.</source>
        <translation>Corrígelo primero; se dejó como estaba.</translation>
    </message>
    <message>
        <source>This heading has no words to remember it by.</source>
        <translation>Este encabezado no tiene palabras por las que recordarlo.</translation>
    </message>
    <message>
        <source>This value has the exact shape of a credential, so it cannot be marked as harmless.</source>
        <translation>Este valor tiene la forma exacta de una credencial, así que no puede marcarse como inofensivo.</translation>
    </message>
    <message>
        <source>Work as normal.</source>
        <translation>Trabaja con normalidad.</translation>
    </message>
    <message>
        <source>One more change, then hand off and stop.</source>
        <translation>Un cambio más; luego haz el traspaso y detente.</translation>
    </message>
    <message>
        <source>Hard stop: hand off now, and fix nothing.</source>
        <translation>Alto: haz el traspaso ya y no corrijas nada.</translation>
    </message>
    <message>
        <source>Unsaved edits</source>
        <translation>Cambios sin guardar</translation>
    </message>
    <message>
        <source>File on disk</source>
        <translation>Archivo en disco</translation>
    </message>
    <message>
        <source>Overwritten, never committed</source>
        <translation>Sobrescrita, sin commit</translation>
    </message>
    <message>
        <source>Stopped. Older versions were not read.</source>
        <translation>Lectura detenida. No se leyeron las versiones anteriores.</translation>
    </message>
    <message>
        <source>The repository&apos;s history cannot be read: %1.</source>
        <translation>No se puede leer el historial del repositorio: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the full hash of a commit.</source>
        <translation>“%1” no es el hash completo de un commit.</translation>
    </message>
    <message>
        <source>Git object %1 cannot be read: %2.</source>
        <translation>No se puede leer el objeto git %1: %2.</translation>
    </message>
    <message>
        <source>This partial clone has not downloaded git object %1.</source>
        <translation>Este clon parcial no ha descargado el objeto git %1.</translation>
    </message>
    <message>
        <source>Git object %1 is missing from the repository.</source>
        <translation>Falta el objeto git %1 en el repositorio.</translation>
    </message>
    <message>
        <source>Reading the history was cancelled.</source>
        <translation>Se canceló la lectura del historial.</translation>
    </message>
    <message>
        <source>The repository&apos;s HEAD cannot be read: %1.</source>
        <translation>No se puede leer el HEAD del repositorio: %1.</translation>
    </message>
    <message>
        <source>Git object %1 is not a file.</source>
        <translation>El objeto git %1 no es un archivo.</translation>
    </message>
    <message>
        <source>This version of the file is larger than 8 MiB.</source>
        <translation>Esta versión del archivo supera los 8 MiB.</translation>
    </message>
    <message>
        <source>Git is not installed, or is not on the PATH.</source>
        <translation>Git no está instalado o no está en el PATH.</translation>
    </message>
    <message>
        <source>Git cannot be started: %1.</source>
        <translation>No se puede iniciar git: %1.</translation>
    </message>
    <message>
        <source>Git was stopped.</source>
        <translation>Se detuvo git.</translation>
    </message>
    <message>
        <source>Git crashed.</source>
        <translation>Git se cerró inesperadamente.</translation>
    </message>
    <message>
        <source>Git failed: %1</source>
        <translation>Git falló: %1</translation>
    </message>
    <message>
        <source>The repository belongs to another user, and git&apos;s safe.directory setting does not list it.</source>
        <translation>El repositorio pertenece a otro usuario y no figura en la opción safe.directory de git.</translation>
    </message>
    <message>
        <source>The repository uses SHA-256 hashes, which Capsule Editor cannot read.</source>
        <translation>El repositorio usa hashes SHA-256, que Capsule Editor no puede leer.</translation>
    </message>
    <message>
        <source>The repository keeps its branches in the reftable format, which Capsule Editor cannot read.</source>
        <translation>El repositorio guarda sus ramas en formato reftable, que Capsule Editor no puede leer.</translation>
    </message>
    <message>
        <source>The repository is damaged or in an unknown format: %1.</source>
        <translation>El repositorio está dañado o tiene un formato desconocido: %1.</translation>
    </message>
    <message>
        <source>The repository is bare, so it has no work tree.</source>
        <translation>El repositorio es bare, así que no tiene árbol de trabajo.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the id of a git object.</source>
        <translation>“%1” no es el id de un objeto git.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names no commit in this shallow clone.</source>
        <translation>“%1” no corresponde a ningún commit de este clon superficial.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names no commit in this repository.</source>
        <translation>“%1” no corresponde a ningún commit de este repositorio.</translation>
    </message>
    <message>
        <source>Git&apos;s index cannot be read; it may be sparse or split: %1.</source>
        <translation>No se puede leer el índice de git; puede que sea disperso (sparse) o esté dividido (split): %1.</translation>
    </message>
    <message>
        <source>The state of the work tree cannot be read: %1.</source>
        <translation>No se puede leer el estado del árbol de trabajo: %1.</translation>
    </message>
    <message>
        <source>The folders of a commit are nested too deeply to be read.</source>
        <translation>Las carpetas de un commit tienen demasiados niveles para poder leerlas.</translation>
    </message>
    <message numerus="yes">
        <source>%n commit(s) since %1.</source>
        <translation>
            <numerusform>%n commit desde %1.</numerusform>
            <numerusform>%n commits desde %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Branch %1 is gone.</source>
        <translation>La rama %1 ya no existe.</translation>
    </message>
    <message>
        <source>The anchor %1 is beyond the history of this shallow clone.</source>
        <translation>El ancla %1 queda fuera del historial de este clon superficial.</translation>
    </message>
    <message>
        <source>The milestone %1 is not a tag in this repository.</source>
        <translation>El hito %1 no es una etiqueta de este repositorio.</translation>
    </message>
    <message numerus="yes">
        <source>It names no commit. %n commit(s) since it was last committed.</source>
        <translation>
            <numerusform>No indica ningún commit. %n commit desde su último commit.</numerusform>
            <numerusform>No indica ningún commit. %n commits desde su último commit.</numerusform>
        </translation>
    </message>
    <message>
        <source>It names no commit that it was written against.</source>
        <translation>No indica sobre qué commit se escribió.</translation>
    </message>
    <message>
        <source>This repository has no commit %1. Treat the file as a hypothesis.</source>
        <translation>Este repositorio no tiene el commit %1. Trata el archivo como una hipótesis.</translation>
    </message>
    <message>
        <source>%1 is not in the history of HEAD: rebased, squashed or on another branch. Treat the file as a hypothesis.</source>
        <translation>%1 no está en el historial de HEAD: hubo un rebase o un squash, o está en otra rama. Trata el archivo como una hipótesis.</translation>
    </message>
    <message>
        <source>No work has been committed since %1.</source>
        <translation>No hay commits con trabajo nuevo desde %1.</translation>
    </message>
    <message>
        <source>Unverifiable</source>
        <translation>No verificable</translation>
    </message>
    <message>
        <source>Unanchored</source>
        <translation>Sin ancla</translation>
    </message>
    <message>
        <source>Contradicted</source>
        <translation>Contradicha</translation>
    </message>
    <message>
        <source>Drifted</source>
        <translation>Desfasada</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>Vigente</translation>
    </message>
    <message>
        <source>The file is not in a git repository.</source>
        <translation>El archivo no está en un repositorio git.</translation>
    </message>
    <message>
        <source>This is a shallow clone, so older versions are missing. “git fetch --unshallow” brings them.</source>
        <translation>Este es un clon superficial, así que faltan versiones antiguas. “git fetch --unshallow” las descarga.</translation>
    </message>
    <message>
        <source>Rule is already in the canon</source>
        <translation>Delta ya incorporado</translation>
    </message>
    <message>
        <source>%1 has this rule on line %2, so it can go from here.</source>
        <translation>%1 tiene esta regla en la línea %2, así que puede quitarse de aquí.</translation>
    </message>
    <message>
        <source>Rule is waiting to be moved</source>
        <translation>Delta atrasado</translation>
    </message>
    <message>
        <source>This rule has stayed through two versions. Move it to the canon.</source>
        <translation>Esta regla lleva aquí dos versiones. Muévela al canon.</translation>
    </message>
    <message>
        <source>Migrate</source>
        <translation>Migrar</translation>
    </message>
    <message>
        <source>A rule outside the deltas</source>
        <translation>Regla fuera de los deltas</translation>
    </message>
    <message>
        <source>This reads as a standing rule. Stage it as a delta, so that it reaches the canon.</source>
        <translation>Parece una regla permanente. Prepárala como delta para que llegue al canon.</translation>
    </message>
    <message>
        <source>Stage it</source>
        <translation>Prepararla</translation>
    </message>
    <message>
        <source>Mission is more than a sentence</source>
        <translation>La misión tiene más de una frase</translation>
    </message>
    <message>
        <source>Say it in one sentence, and move the rest to the other sections.</source>
        <translation>Dilo en una frase y mueve el resto a las otras secciones.</translation>
    </message>
    <message>
        <source>Claim has no evidence</source>
        <translation>Afirmación sin evidencia</translation>
    </message>
    <message>
        <source>Name the command, result or artifact that shows it, or say “not verified”.</source>
        <translation>Indica el comando, resultado o artefacto que lo demuestra, o escribe “not verified”.</translation>
    </message>
    <message>
        <source>Mark as not verified</source>
        <translation>Marcar como “not verified”</translation>
    </message>
    <message>
        <source>Decision has no reason</source>
        <translation>Decisión sin motivo</translation>
    </message>
    <message>
        <source>Add the reason, or this will be debated again.</source>
        <translation>Añade el motivo o se volverá a debatir.</translation>
    </message>
    <message>
        <source>Decision is long</source>
        <translation>Decisión demasiado larga</translation>
    </message>
    <message>
        <source>Keep it to three sentences: the choice, the alternatives, the reason.</source>
        <translation>Limítala a tres frases: la elección, las alternativas y el motivo.</translation>
    </message>
    <message>
        <source>Deferred with no reason</source>
        <translation>Aplazado sin motivo</translation>
    </message>
    <message>
        <source>Say why it was put off, or it will be redone or dropped.</source>
        <translation>Di por qué se aplazó; si no, se repetirá o se abandonará.</translation>
    </message>
    <message>
        <source>Open work does not say where it stands</source>
        <translation>Cabo suelto sin estado exacto</translation>
    </message>
    <message>
        <source>Say what is done, what is not, and where the work stops.</source>
        <translation>Di qué está hecho, qué no y dónde se detiene el trabajo.</translation>
    </message>
    <message>
        <source>Dead end has no evidence</source>
        <translation>Callejón sin salida sin evidencia</translation>
    </message>
    <message>
        <source>Add what ruled it out, or it will be tried again.</source>
        <translation>Añade por qué se descartó o se volverá a intentar.</translation>
    </message>
    <message>
        <source>First action is vague</source>
        <translation>La primera acción es imprecisa</translation>
    </message>
    <message>
        <source>Name the file, command or target to start with, or what blocks it.</source>
        <translation>Indica el archivo, comando u objetivo por el que empezar, o qué la bloquea.</translation>
    </message>
    <message numerus="yes">
        <source>The same goes for %n more place(s).</source>
        <translation>
            <numerusform>Ocurre lo mismo en %n lugar más.</numerusform>
            <numerusform>Ocurre lo mismo en %n lugares más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not scanned for secrets</source>
        <translation>No se buscaron secretos</translation>
    </message>
    <message>
        <source>Secret: %1</source>
        <translation>Secreto: %1</translation>
    </message>
    <message>
        <source>This looks like a secret (%1). Say who holds it, never what it is.</source>
        <translation>Esto parece un secreto (%1). Di quién lo tiene, nunca su valor.</translation>
    </message>
    <message>
        <source>This is a secret (%1). Say who holds it, never what it is.</source>
        <translation>Esto es un secreto (%1). Di quién lo tiene, nunca su valor.</translation>
    </message>
    <message>
        <source>Redact</source>
        <translation>Censurar</translation>
    </message>
    <message>
        <source>Redact and name the holder…</source>
        <translation>Censurar e indicar el custodio…</translation>
    </message>
    <message>
        <source>Not a secret</source>
        <translation>No es un secreto</translation>
    </message>
    <message>
        <source>It is already in commit %1, so it must be rotated.</source>
        <translation>Ya está en el commit %1, así que hay que rotarlo.</translation>
    </message>
    <message>
        <source>Open MEMORY.md</source>
        <translation>Abrir MEMORY.md</translation>
    </message>
    <message>
        <source>MEMORY.md is too long</source>
        <translation>MEMORY.md es demasiado largo</translation>
    </message>
    <message>
        <source>MEMORY.md is above 200 lines or 20 KB. Merge its facts, and drop those that no longer hold.</source>
        <translation>MEMORY.md supera las 200 líneas o los 20 KB. Combina sus datos y quita los que ya no sean ciertos.</translation>
    </message>
    <message>
        <source>Short-lived status in MEMORY.md</source>
        <translation>Estado transitorio en MEMORY.md</translation>
    </message>
    <message>
        <source>MEMORY.md, line %1, holds branch or test status. That belongs in this file.</source>
        <translation>MEMORY.md, línea %1, contiene el estado de una rama o de las pruebas. Eso va en este archivo.</translation>
    </message>
    <message>
        <source>MEMORY.md repeats a fact</source>
        <translation>MEMORY.md repite un dato</translation>
    </message>
    <message>
        <source>MEMORY.md, line %1, repeats line %2. Keep one.</source>
        <translation>MEMORY.md, línea %1, repite la línea %2. Conserva una.</translation>
    </message>
    <message>
        <source>Also in MEMORY.md</source>
        <translation>También en MEMORY.md</translation>
    </message>
    <message>
        <source>MEMORY.md says this on line %1. Keep it in one place.</source>
        <translation>MEMORY.md dice esto en la línea %1. Déjalo en un solo lugar.</translation>
    </message>
    <message>
        <source>No next step</source>
        <translation>Falta el próximo paso</translation>
    </message>
    <message>
        <source>Write the one action to take first.</source>
        <translation>Escribe la acción que hay que hacer primero.</translation>
    </message>
    <message>
        <source>More than one next step</source>
        <translation>Más de un próximo paso</translation>
    </message>
    <message>
        <source>Keep the one action to take first; the others are work for later.</source>
        <translation>Deja solo la acción que hay que hacer primero; las demás quedan para después.</translation>
    </message>
    <message>
        <source>Move the others to “%1”</source>
        <translation>Mover las demás a “%1”</translation>
    </message>
    <message>
        <source>Fill from git</source>
        <translation>Completar desde git</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>Falta “%1”</translation>
    </message>
    <message>
        <source>Add “%1”; “n/a” or “not verified” will do.</source>
        <translation>Añade “%1”; basta con “n/a” o “not verified”.</translation>
    </message>
    <message>
        <source>%1 is not usable</source>
        <translation>Valor no válido en “%1”</translation>
    </message>
    <message>
        <source>Write the date and time with its zone, as in 2026-01-31T14:00:00+01:00.</source>
        <translation>Escribe la fecha y la hora con su zona, como en 2026-01-31T14:00:00+01:00.</translation>
    </message>
    <message>
        <source>Give “%1” a real value; “n/a” or “not verified” will do.</source>
        <translation>Da a “%1” un valor real; basta con “n/a” o “not verified”.</translation>
    </message>
    <message>
        <source>The tree is not clean</source>
        <translation>El árbol no está limpio</translation>
    </message>
    <message numerus="yes">
        <source>The tree has uncommitted changes in %n file(s), such as %1. Say so here.</source>
        <translation>
            <numerusform>El árbol tiene cambios sin commit en %n archivo: %1. Indícalo aquí.</numerusform>
            <numerusform>El árbol tiene cambios sin commit en %n archivos, como %1. Indícalo aquí.</numerusform>
        </translation>
    </message>
    <message>
        <source>Permission was carried over</source>
        <translation>Permiso heredado</translation>
    </message>
    <message>
        <source>A permission holds for one session. Have it granted again, or remove it.</source>
        <translation>Un permiso vale para una sesión. Pide que se conceda de nuevo o quítalo.</translation>
    </message>
    <message>
        <source>Permission has no grantor</source>
        <translation>Permiso sin otorgante</translation>
    </message>
    <message>
        <source>Say who granted this: “granted by …”.</source>
        <translation>Di quién lo concedió: “granted by …”.</translation>
    </message>
    <message>
        <source>Canon change is not noted</source>
        <translation>Cambio del canon sin anotar</translation>
    </message>
    <message>
        <source>The canon changed since the version before. Say what changed, and why.</source>
        <translation>El canon cambió desde la versión anterior. Di qué cambió y por qué.</translation>
    </message>
    <message>
        <source>Add it</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Counter cannot be read</source>
        <translation>No se puede leer el contador</translation>
    </message>
    <message>
        <source>Write “turns_on_file: N” on a line of its own, with no bullet or backticks.</source>
        <translation>Escribe “turns_on_file: N” en una línea aparte, sin viñeta ni comillas invertidas.</translation>
    </message>
    <message>
        <source>Write it plainly</source>
        <translation>Escribirlo sin formato</translation>
    </message>
    <message>
        <source>Counter is at %1</source>
        <translation>El contador está en %1</translation>
    </message>
    <message>
        <source>Start next file</source>
        <translation>Empezar el siguiente archivo</translation>
    </message>
    <message>
        <source>First instruction is missing</source>
        <translation>Falta la primera instrucción</translation>
    </message>
    <message>
        <source>Start the instructions with skill_view(&quot;session-handoff&quot;), or the chain breaks.</source>
        <translation>Empieza las instrucciones con skill_view(&quot;session-handoff&quot;) o se romperá la cadena.</translation>
    </message>
    <message>
        <source>Counter&apos;s rules are missing</source>
        <translation>Faltan las reglas del contador</translation>
    </message>
    <message>
        <source>State what counts 0 to 3 mean here, for a session that has not loaded the skill.</source>
        <translation>Explica aquí qué significan los valores de 0 a 3, para una sesión que no haya cargado la skill.</translation>
    </message>
    <message>
        <source>Anchor to HEAD</source>
        <translation>Anclar a HEAD</translation>
    </message>
    <message>
        <source>A date is not an anchor</source>
        <translation>Una fecha no es un ancla</translation>
    </message>
    <message>
        <source>No anchor</source>
        <translation>Sin ancla</translation>
    </message>
    <message>
        <source>Name the commit that this was written against: “Current as of commit …”.</source>
        <translation>Indica sobre qué commit se escribió esto: “Current as of commit …”.</translation>
    </message>
    <message>
        <source>Anchor is contradicted</source>
        <translation>El repositorio contradice el ancla</translation>
    </message>
    <message>
        <source>Check each item, then anchor it again.</source>
        <translation>Revisa cada elemento y vuelve a anclar el archivo.</translation>
    </message>
    <message numerus="yes">
        <source>Anchor is %n commit(s) behind</source>
        <translation>
            <numerusform>Ancla con %n commit de retraso</numerusform>
            <numerusform>Ancla con %n commits de retraso</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The anchor is %n commit(s) behind. Bring the file up to date, then anchor it again.</source>
        <translation>
            <numerusform>El ancla lleva %n commit de retraso. Actualiza el archivo y vuelve a anclarlo.</numerusform>
            <numerusform>El ancla lleva %n commits de retraso. Actualiza el archivo y vuelve a anclarlo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Write “%1”</source>
        <translation>Escribir “%1”</translation>
    </message>
    <message>
        <source>Branch is gone</source>
        <translation>La rama ya no existe</translation>
    </message>
    <message>
        <source>There is no branch %1, here or on a remote. Say where that work is now.</source>
        <translation>No existe la rama %1, ni aquí ni en un remoto. Di dónde está ahora ese trabajo.</translation>
    </message>
    <message>
        <source>Another branch is checked out</source>
        <translation>La rama activa es otra</translation>
    </message>
    <message>
        <source>The file is about %1, but %2 is checked out. Switch, or update the file.</source>
        <translation>El archivo trata de %1, pero la rama activa es %2. Cambia de rama o actualiza el archivo.</translation>
    </message>
    <message>
        <source>File is gone</source>
        <translation>El archivo ya no existe</translation>
    </message>
    <message>
        <source>File has moved</source>
        <translation>El archivo cambió de lugar</translation>
    </message>
    <message>
        <source>More than one capsule</source>
        <translation>Más de una cápsula</translation>
    </message>
    <message>
        <source>The project also has %1. Keep one, or agents may read the other.</source>
        <translation>El proyecto también tiene %1. Conserva una sola, o los agentes podrían leer la otra.</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Not in git</source>
        <translation>No está en git</translation>
    </message>
    <message>
        <source>Commit this file, or other machines and agents will not have it.</source>
        <translation>Haz commit de este archivo, o no llegará a otros equipos y agentes.</translation>
    </message>
    <message>
        <source>Ignored by git</source>
        <translation>Ignorado por git</translation>
    </message>
    <message>
        <source>Take this file out of .gitignore and commit it, or it has no history.</source>
        <translation>Quita este archivo de .gitignore y haz commit, o no tendrá historial.</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Merge markers are left in</source>
        <translation>Quedan marcadores de conflicto</translation>
    </message>
    <message>
        <source>Keep the side that is true now, and delete the marker lines.</source>
        <translation>Conserva el lado que sea cierto ahora y elimina las líneas de los marcadores.</translation>
    </message>
    <message>
        <source>Project settings have a fault</source>
        <translation>Error en la configuración del proyecto</translation>
    </message>
    <message>
        <source>Open .capsule.json</source>
        <translation>Abrir .capsule.json</translation>
    </message>
    <message>
        <source>The defaults apply until it is mended.</source>
        <translation>Hasta que se corrija, se usan los valores predeterminados.</translation>
    </message>
    <message>
        <source>.capsule.json sets a severity for “%1”, which is not a rule.</source>
        <translation>.capsule.json asigna una gravedad a “%1”, que no es una regla.</translation>
    </message>
    <message>
        <source>Personal: %1</source>
        <translation>Dato personal: %1</translation>
    </message>
    <message>
        <source>This is a personal detail (%1), and the file is shared. Leave it out, or name a role.</source>
        <translation>Esto es un dato personal (%1) y el archivo se comparte. Omítelo o indica un rol.</translation>
    </message>
    <message>
        <source>Add a “%1” section; “None.” will do if there is nothing to say.</source>
        <translation>Añade una sección “%1”; basta con “None.” si no hay nada que decir.</translation>
    </message>
    <message>
        <source>Add the section</source>
        <translation>Añadir la sección</translation>
    </message>
    <message>
        <source>%1 is there twice</source>
        <translation>“%1” aparece dos veces</translation>
    </message>
    <message>
        <source>Keep one “%1” section, with all its items.</source>
        <translation>Deja una sola sección “%1”, con todos sus elementos.</translation>
    </message>
    <message>
        <source>Merge into the first</source>
        <translation>Fusionar con la primera</translation>
    </message>
    <message>
        <source>%1 is empty</source>
        <translation>No hay nada en “%1”</translation>
    </message>
    <message>
        <source>Fill this in; an agent starts from it.</source>
        <translation>Completa esto; es el punto de partida del agente.</translation>
    </message>
    <message>
        <source>Fill this in, or write “None.” to show that it was considered.</source>
        <translation>Completa esto o escribe “None.” para indicar que se tuvo en cuenta.</translation>
    </message>
    <message>
        <source>Write “None.”</source>
        <translation>Escribir “None.”</translation>
    </message>
    <message>
        <source>Template text is left in</source>
        <translation>Queda texto de la plantilla</translation>
    </message>
    <message>
        <source>Replace the template text with the real thing.</source>
        <translation>Reemplaza el texto de la plantilla por el contenido real.</translation>
    </message>
    <message>
        <source>The file takes %1 lines, and the limit is %2.</source>
        <translation>El archivo ocupa %1 líneas y el límite es %2.</translation>
    </message>
    <message>
        <source>The file takes %1 bytes, and the limit is %2.</source>
        <translation>El archivo ocupa %1 bytes y el límite es %2.</translation>
    </message>
    <message>
        <source>Longer than one screen</source>
        <translation>Ocupa más de una pantalla</translation>
    </message>
    <message>
        <source>Too long</source>
        <translation>Demasiado largo</translation>
    </message>
    <message>
        <source>Migrate rules, delete history, and cut the rest.</source>
        <translation>Migra las reglas, elimina el historial y acorta el resto.</translation>
    </message>
    <message>
        <source>Trim…</source>
        <translation>Recortar…</translation>
    </message>
    <message>
        <source>Old entries pile up</source>
        <translation>Se acumulan entradas antiguas</translation>
    </message>
    <message numerus="yes">
        <source>The file keeps %n older dated block(s). Overwrite it instead; git holds the history.</source>
        <translation>
            <numerusform>El archivo conserva %n bloque antiguo con fecha. Es mejor sobrescribirlo; git guarda el historial.</numerusform>
            <numerusform>El archivo conserva %n bloques antiguos con fecha. Es mejor sobrescribirlo; git guarda el historial.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep the newest</source>
        <translation>Conservar lo más reciente</translation>
    </message>
    <message>
        <source>More than one anchor</source>
        <translation>Más de un ancla</translation>
    </message>
    <message>
        <source>Keep one anchor: the commit that the file is true of now.</source>
        <translation>Deja una sola ancla: el commit que el archivo describe ahora.</translation>
    </message>
    <message>
        <source>Remove this line</source>
        <translation>Quitar esta línea</translation>
    </message>
    <message>
        <source>Points to what no agent can open</source>
        <translation>Remite a algo que ningún agente puede abrir</translation>
    </message>
    <message>
        <source>The next agent cannot see that. Write the point here, or name a file.</source>
        <translation>El próximo agente no podrá verlo. Escribe aquí lo esencial o indica un archivo.</translation>
    </message>
    <message>
        <source>Status says nothing</source>
        <translation>El estado no dice nada</translation>
    </message>
    <message>
        <source>Name what was run, what passes and what fails.</source>
        <translation>Indica qué se ejecutó, qué funciona y qué falla.</translation>
    </message>
    <message>
        <source>History, not state</source>
        <translation>Historia, no estado</translation>
    </message>
    <message>
        <source>Write what is true now; git holds what happened.</source>
        <translation>Escribe lo que es cierto ahora; git guarda lo que ocurrió.</translation>
    </message>
    <message>
        <source>An apology</source>
        <translation>Una disculpa</translation>
    </message>
    <message>
        <source>Write the rule that prevents it, and leave the regret out.</source>
        <translation>Escribe la regla que lo evita y omite la disculpa.</translation>
    </message>
    <message>
        <source>Pasted output</source>
        <translation>Salida pegada</translation>
    </message>
    <message>
        <source>Keep the one line that matters, and the command that gives the rest.</source>
        <translation>Conserva solo la línea que importa y el comando que produce el resto.</translation>
    </message>
    <message>
        <source>The text could not be checked for secrets: a pattern gave up on it.</source>
        <translation>No se pudieron buscar secretos en el texto: un patrón no logró terminar el análisis.</translation>
    </message>
    <message>
        <source>token</source>
        <translation>token</translation>
    </message>
    <message>
        <source>OAuth token</source>
        <translation>token OAuth</translation>
    </message>
    <message>
        <source>API key</source>
        <translation>clave de API</translation>
    </message>
    <message>
        <source>admin key</source>
        <translation>clave de administrador</translation>
    </message>
    <message>
        <source>access key</source>
        <translation>clave de acceso</translation>
    </message>
    <message>
        <source>private key</source>
        <translation>clave privada</translation>
    </message>
    <message>
        <source>secret</source>
        <translation>secreto</translation>
    </message>
    <message>
        <source>webhook URL</source>
        <translation>URL de webhook</translation>
    </message>
    <message>
        <source>JSON Web Token</source>
        <translation>JSON Web Token</translation>
    </message>
    <message>
        <source>password</source>
        <translation>contraseña</translation>
    </message>
    <message>
        <source>passphrase</source>
        <translation>frase de contraseña</translation>
    </message>
    <message>
        <source>PIN</source>
        <translation>PIN</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a vendor and its credential: GitHub token</comment>
        <translation>%2 de %1</translation>
    </message>
    <message>
        <source>e-mail address</source>
        <translation>dirección de correo</translation>
    </message>
    <message>
        <source>phone number</source>
        <translation>número de teléfono</translation>
    </message>
    <message>
        <source>card number</source>
        <translation>número de tarjeta</translation>
    </message>
    <message>
        <source>home folder</source>
        <translation>carpeta personal</translation>
    </message>
    <message>
        <source>%1, held by %2</source>
        <translation>%1, que custodia %2</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>Es una carpeta.</translation>
    </message>
    <message>
        <source>It is a device or a pipe, not a file.</source>
        <translation>Es un dispositivo o una tubería, no un archivo.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>El archivo no existe.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>No se puede escribir %1: %2.</translation>
    </message>
    <message>
        <source>Line %1 of %2 holds a secret (%3).</source>
        <translation>La línea %1 de %2 contiene un secreto (%3).</translation>
    </message>
    <message numerus="yes">
        <source>The file holds %n more.</source>
        <translation>
            <numerusform>El archivo contiene %n más.</numerusform>
            <numerusform>El archivo contiene %n más.</numerusform>
        </translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>su carpeta no existe</translation>
    </message>
    <message>
        <source>its folder cannot be made</source>
        <translation>no se puede crear su carpeta</translation>
    </message>
    <message>
        <source>%1 has changed on disk since it was read.</source>
        <translation>%1 cambió en el disco después de leerse.</translation>
    </message>
    <message>
        <source>%1 already exists.</source>
        <translation>%1 ya existe.</translation>
    </message>
    <message>
        <source>it would pass the limit of 8 MiB</source>
        <translation>superaría el límite de 8 MiB</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>es de solo lectura</translation>
    </message>
    <message>
        <source>%1 on line %2</source>
        <translation>%1 en la línea %2</translation>
    </message>
    <message>
        <source>Windows-1252 cannot hold “%1”.</source>
        <translation>Windows-1252 no puede representar “%1”.</translation>
    </message>
    <message>
        <source>It is a binary file, not text.</source>
        <translation>Es un archivo binario, no de texto.</translation>
    </message>
    <message>
        <source>mixed endings</source>
        <translation>fines de línea mixtos</translation>
    </message>
    <message>
        <source>Another commit was made in the meantime. Look at the changes again.</source>
        <translation>Mientras tanto se hizo otro commit. Revisa de nuevo los cambios.</translation>
    </message>
    <message>
        <source>%1 was changed in the meantime. Look at the changes again.</source>
        <translation>Mientras tanto se modificó %1. Revisa de nuevo los cambios.</translation>
    </message>
    <message>
        <source>The message</source>
        <translation>El mensaje</translation>
    </message>
    <message>
        <source>A “git %1” is in progress. Finish or abort it first.</source>
        <translation>Hay un “git %1” en curso. Termínalo o cancélalo primero.</translation>
    </message>
    <message>
        <source>%1 holds a secret on line %2 (%3).</source>
        <translation>%1 contiene un secreto en la línea %2 (%3).</translation>
    </message>
    <message>
        <source>Git does not know who you are. Set user.name and user.email.</source>
        <translation>Git no sabe quién eres. Configura user.name y user.email.</translation>
    </message>
    <message>
        <source>A git hook rejected the commit.</source>
        <translation>Un hook de git rechazó el commit.</translation>
    </message>
    <message>
        <source>Git refused the commit.</source>
        <translation>Git rechazó el commit.</translation>
    </message>
    <message numerus="yes">
        <source>%n added</source>
        <translation>
            <numerusform>%n añadido</numerusform>
            <numerusform>%n añadidos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n changed</source>
        <translation>
            <numerusform>%n modificado</numerusform>
            <numerusform>%n modificados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n removed</source>
        <translation>
            <numerusform>%n eliminado</numerusform>
            <numerusform>%n eliminados</numerusform>
        </translation>
    </message>
    <message>
        <source>The file is a link that leads out of the repository.</source>
        <translation>El archivo es un enlace que apunta fuera del repositorio.</translation>
    </message>
    <message>
        <source>Git is told to ignore %1.</source>
        <translation>Git está configurado para ignorar %1.</translation>
    </message>
    <message>
        <source>Update %1</source>
        <translation>Actualizar %1</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Añadir %1</translation>
    </message>
    <message>
        <source>Move rules from %1 to %2</source>
        <translation>Mover reglas de %1 a %2</translation>
    </message>
    <message>
        <source>Anchor %1 to %2</source>
        <translation>Anclar %1 a %2</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Siguiente: %1</translation>
    </message>
    <message>
        <source>The file&apos;s name has no number. Save it as TASK-handoff-1.md first.</source>
        <translation>El nombre del archivo no tiene número. Guárdalo primero como TASK-handoff-1.md.</translation>
    </message>
    <message>
        <source>There is no capsule in %1.</source>
        <translation>No hay ninguna cápsula en %1.</translation>
    </message>
    <message>
        <source>There is no such file as %1, on disk or in the index.</source>
        <translation>El archivo %1 no existe ni en el disco ni en el índice.</translation>
    </message>
    <message>
        <source>not verified</source>
        <translation>sin verificar</translation>
    </message>
    <message>
        <source>unchanged</source>
        <translation>sin cambios</translation>
    </message>
    <message>
        <source>updated</source>
        <translation>con cambios</translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n problema</numerusform>
            <numerusform>%n problemas</numerusform>
        </translation>
    </message>
    <message>
        <source>clean</source>
        <translation>limpio</translation>
    </message>
    <message numerus="yes">
        <source>%n changed file(s)</source>
        <translation>
            <numerusform>%n archivo modificado</numerusform>
            <numerusform>%n archivos modificados</numerusform>
        </translation>
    </message>
    <message>
        <source>Durable memory</source>
        <translation>Memoria duradera</translation>
    </message>
    <message>
        <source>Decision records</source>
        <translation>Registros de decisiones</translation>
    </message>
    <message>
        <source>Git snapshot</source>
        <translation>Instantánea de git</translation>
    </message>
    <message>
        <source>Open PRs</source>
        <translation>PR abiertos</translation>
    </message>
    <message>
        <source>Resume anchor</source>
        <translation>Ancla de reanudación</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprobación</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>worktree</source>
        <translation>worktree</translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n error</numerusform>
            <numerusform>%n errores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n advertencia</numerusform>
            <numerusform>%n advertencias</numerusform>
        </translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Proyecto</translation>
    </message>
    <message>
        <source>Next action</source>
        <translation>Próxima acción</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Verifying…</source>
        <translation>Verificando…</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>No se puede leer</translation>
    </message>
    <message numerus="yes">
        <source>%n commit(s) since it was last committed.</source>
        <translation>
            <numerusform>%n commit desde su último commit.</numerusform>
            <numerusform>%n commits desde su último commit.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add folder…</source>
        <translation>Añadir carpeta…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>New capsule…</source>
        <translation>Nueva cápsula…</translation>
    </message>
    <message>
        <source>See at a glance which capsules can be trusted</source>
        <translation>Descubre de un vistazo qué cápsulas son de confianza</translation>
    </message>
    <message>
        <source>A capsule is the short Markdown file that carries a project&apos;s state from one agent to the next. Add the folder that holds your repositories, and each one is listed here.</source>
        <translation>Una cápsula es el breve archivo Markdown que lleva el estado de un proyecto de un agente al siguiente. Añade la carpeta que contiene tus repositorios y cada uno aparecerá aquí.</translation>
    </message>
    <message>
        <source>Try the demo</source>
        <translation>Probar la demo</translation>
    </message>
    <message numerus="yes">
        <source>%n folder(s)</source>
        <translation>
            <numerusform>%n carpeta</numerusform>
            <numerusform>%n carpetas</numerusform>
        </translation>
    </message>
    <message>
        <source>Verified %1 of %2.</source>
        <translation>Verificadas: %1 de %2.</translation>
    </message>
    <message>
        <source>Looking for capsules…</source>
        <translation>Buscando cápsulas…</translation>
    </message>
    <message numerus="yes">
        <source>%n capsule(s) found.</source>
        <translation>
            <numerusform>%n cápsula encontrada.</numerusform>
            <numerusform>%n cápsulas encontradas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The folder %1 is gone.</source>
        <translation>La carpeta %1 ya no existe.</translation>
    </message>
    <message>
        <source>Search the folders again</source>
        <translation>Volver a explorarlas</translation>
    </message>
    <message>
        <source>Take %1 off the board</source>
        <translation>Quitar %1 del tablero</translation>
    </message>
    <message>
        <source>Unsaved edits to %1 (%2)</source>
        <translation>Cambios sin guardar en %1 (%2)</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Recuperar</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) ago</source>
        <translation>
            <numerusform>hace %n minuto</numerusform>
            <numerusform>hace %n minutos</numerusform>
        </translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Diferencias</translation>
    </message>
    <message numerus="yes">
        <source>%n unchanged line(s)</source>
        <translation>
            <numerusform>%n línea sin cambios</numerusform>
            <numerusform>%n líneas sin cambios</numerusform>
        </translation>
    </message>
    <message>
        <source>Close this notice</source>
        <translation>Cerrar este aviso</translation>
    </message>
    <message>
        <source>now</source>
        <translation>ahora</translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s) ago</source>
        <translation>
            <numerusform>hace %n hora</numerusform>
            <numerusform>hace %n horas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) ago</source>
        <translation>
            <numerusform>hace %n día</numerusform>
            <numerusform>hace %n días</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n week(s) ago</source>
        <translation>
            <numerusform>hace %n semana</numerusform>
            <numerusform>hace %n semanas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n month(s) ago</source>
        <translation>
            <numerusform>hace %n mes</numerusform>
            <numerusform>hace %n meses</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n year(s) ago</source>
        <translation>
            <numerusform>hace %n año</numerusform>
            <numerusform>hace %n años</numerusform>
        </translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>%1 (new file)</source>
        <translation>%1 (archivo nuevo)</translation>
    </message>
    <message>
        <source>Commit</source>
        <translation>Hacer commit</translation>
    </message>
    <message>
        <source>Only the files below are saved and committed. Other staged work stays staged.</source>
        <translation>Solo se guardan y se incluyen en el commit los archivos de abajo. Los demás cambios preparados siguen preparados.</translation>
    </message>
    <message>
        <source>Commit message</source>
        <translation>Mensaje del commit</translation>
    </message>
    <message>
        <source>What git printed</source>
        <translation>Salida de git</translation>
    </message>
    <message>
        <source>&amp;Anchor it to HEAD (%1)</source>
        <translation>&amp;Anclar a HEAD (%1)</translation>
    </message>
    <message>
        <source>Include %1, which rules were migrated to</source>
        <translation>Incluir %1, adonde se migraron reglas</translation>
    </message>
    <message>
        <source>Include %1, which has other changes</source>
        <translation>Incluir %1, que tiene otros cambios</translation>
    </message>
    <message>
        <source>Nothing differs from the last commit.</source>
        <translation>No hay diferencias con el último commit.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Git and its hooks are running…</source>
        <translation>Ejecutando git y sus hooks…</translation>
    </message>
    <message>
        <source>Not committed: %1</source>
        <translation>No se hizo el commit: %1</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>Drop it</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Convert to capsule</source>
        <translation>Convertir en cápsula</translation>
    </message>
    <message>
        <source>Say where each section goes. Nothing is dropped unless you choose that, and Undo brings the old text back.</source>
        <translation>Indica adónde va cada sección. No se descarta nada salvo que lo elijas, y Deshacer recupera el texto anterior.</translation>
    </message>
    <message>
        <source>Convert</source>
        <translation>Convertir</translation>
    </message>
    <message>
        <source>Drop these</source>
        <translation>Descartar estas</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n item(s))</source>
        <translation>
            <numerusform>%1 (%n elemento)</numerusform>
            <numerusform>%1 (%n elementos)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n section(s) with no place yet will be kept at the end.</source>
        <translation>
            <numerusform>%n sección aún sin destino se conservará al final.</numerusform>
            <numerusform>%n secciones aún sin destino se conservarán al final.</numerusform>
        </translation>
    </message>
    <message>
        <source>Set up guards</source>
        <translation>Configurar protecciones</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>Configurar</translation>
    </message>
    <message>
        <source>&amp;Ask the agent for an update when work has moved on</source>
        <translation>&amp;Pedir al agente una actualización cuando el trabajo avance</translation>
    </message>
    <message>
        <source>Stop a commit for any &amp;error, not only a secret</source>
        <translation>Bloquear el commit por cualquier &amp;error, no solo por secretos</translation>
    </message>
    <message>
        <source>&amp;Remove the guards</source>
        <translation>&amp;Quitar las protecciones</translation>
    </message>
    <message>
        <source>The guards are set up like this already.</source>
        <translation>Las protecciones ya están configuradas así.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Who holds this value, or where is it kept? The next agent will know whom to ask.</source>
        <translation>¿Quién tiene este valor o dónde se guarda? El próximo agente sabrá a quién pedirlo.</translation>
    </message>
    <message>
        <source>Holder</source>
        <translation>Custodio</translation>
    </message>
    <message>
        <source>the operator</source>
        <translation>el operador</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Eliminado</translation>
    </message>
    <message>
        <source>Both changed the same item</source>
        <translation>Ambos cambiaron el mismo elemento</translation>
    </message>
    <message>
        <source>All other changes, yours and theirs, are kept. Nothing is written until you save.</source>
        <translation>Se conservan todos los demás cambios, tuyos y externos. No se escribe nada hasta que guardes.</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Fusionar</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Mío</translation>
    </message>
    <message>
        <source>Theirs</source>
        <translation>Externo</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Ambos</translation>
    </message>
    <message>
        <source>Theirs, on disk</source>
        <translation>Externo, en disco</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>Qué cambió</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>New capsule</source>
        <translation>Nueva cápsula</translation>
    </message>
    <message>
        <source>It is anchored to the project&apos;s present commit, and written when you first save.</source>
        <translation>Se ancla al commit actual del proyecto y se escribe al guardar por primera vez.</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Crear</translation>
    </message>
    <message>
        <source>Project folder</source>
        <translation>Carpeta del proyecto</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Formato</translation>
    </message>
    <message>
        <source>File &amp;name</source>
        <translation>&amp;Nombre de archivo</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>La carpeta no existe.</translation>
    </message>
    <message>
        <source>Give the file a name.</source>
        <translation>Dale un nombre al archivo.</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Según el sistema</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Preferencias</translation>
    </message>
    <message>
        <source>A new language or font opens the window again, with its tabs.</source>
        <translation>Al cambiar de idioma o de fuente, la ventana se reabre con sus pestañas.</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>%1 (machine-translated)</source>
        <translation>%1 (traducción automática)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>&amp;Font</source>
        <translation>&amp;Fuente</translation>
    </message>
    <message>
        <source>Font for &amp;source</source>
        <translation>Fuente del &amp;código</translation>
    </message>
    <message>
        <source>Font si&amp;ze</source>
        <translation>Ta&amp;maño de fuente</translation>
    </message>
    <message>
        <source>One screen</source>
        <translation>Una pantalla</translation>
    </message>
    <message>
        <source>Each project has its own size. Open one of its files to change it.</source>
        <translation>Cada proyecto tiene su propio tamaño. Abre uno de sus archivos para cambiarlo.</translation>
    </message>
    <message>
        <source>Li&amp;nes</source>
        <translation>&amp;Líneas</translation>
    </message>
    <message>
        <source>&amp;Columns</source>
        <translation>C&amp;olumnas</translation>
    </message>
    <message>
        <source>Commits</source>
        <translation>Commits</translation>
    </message>
    <message>
        <source>In the form</source>
        <translation>En el formulario</translation>
    </message>
    <message>
        <source>Start a line within the item</source>
        <translation>Empezar una línea dentro del elemento</translation>
    </message>
    <message>
        <source>Move the item up</source>
        <translation>Subir el elemento</translation>
    </message>
    <message>
        <source>Move the item down</source>
        <translation>Bajar el elemento</translation>
    </message>
    <message>
        <source>Open the item&apos;s menu</source>
        <translation>Abrir el menú del elemento</translation>
    </message>
    <message>
        <source>In Migrate and Commit</source>
        <translation>En Migrar y Hacer commit</translation>
    </message>
    <message>
        <source>Go ahead</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Atajos de teclado</translation>
    </message>
    <message>
        <source>Tab reaches every control, and Space presses it.</source>
        <translation>Tab recorre todos los controles y Espacio los activa.</translation>
    </message>
    <message>
        <source>Trim the file</source>
        <translation>Recortar el archivo</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>Recortar</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Elementos</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Líneas</translation>
    </message>
    <message>
        <source>This section is missing.</source>
        <translation>Falta esta sección.</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Cor&amp;tar</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>T&amp;ick</source>
        <translation>&amp;Marcar</translation>
    </message>
    <message>
        <source>Move &amp;up	Alt+Up</source>
        <translation>&amp;Subir	Alt+Arriba</translation>
    </message>
    <message>
        <source>Move &amp;down	Alt+Down</source>
        <translation>&amp;Bajar	Alt+Abajo</translation>
    </message>
    <message>
        <source>&amp;Move to</source>
        <translation>M&amp;over a</translation>
    </message>
    <message>
        <source>Mar&amp;k as</source>
        <translation>Clasi&amp;ficar como</translation>
    </message>
    <message>
        <source>&amp;Send to the canon…</source>
        <translation>&amp;Enviar al canon…</translation>
    </message>
    <message>
        <source>Show the &amp;version that added it</source>
        <translation>Mostrar la &amp;versión que lo añadió</translation>
    </message>
    <message>
        <source>De&amp;lete the item</source>
        <translation>E&amp;liminar el elemento</translation>
    </message>
    <message>
        <source>&amp;Add an item</source>
        <translation>&amp;Añadir un elemento</translation>
    </message>
    <message>
        <source>&amp;Renumber the list</source>
        <translation>&amp;Renumerar la lista</translation>
    </message>
    <message>
        <source>&amp;Fill from git</source>
        <translation>Completar desde &amp;git</translation>
    </message>
    <message>
        <source>This &amp;heading means</source>
        <translation>Este e&amp;ncabezado significa</translation>
    </message>
    <message>
        <source>+ Add a section</source>
        <translation>+ Añadir una sección</translation>
    </message>
    <message>
        <source>%1 versions old</source>
        <translation>hace %1 versiones</translation>
    </message>
    <message>
        <source>new</source>
        <translation>nueva</translation>
    </message>
    <message>
        <source>unchanged for %1 versions</source>
        <translation>%1 versiones sin cambios</translation>
    </message>
    <message>
        <source>since %1 or before</source>
        <translation>desde %1 o antes</translation>
    </message>
    <message>
        <source>since %1</source>
        <translation>desde %1</translation>
    </message>
    <message>
        <source>Item menu</source>
        <translation>Menú del elemento</translation>
    </message>
    <message>
        <source>Click for the item&apos;s menu, or drag to move it</source>
        <translation>Haz clic para abrir el menú del elemento o arrastra para moverlo</translation>
    </message>
    <message>
        <source>Here since “%1”, %2. Click to see that version.</source>
        <translation>Aquí desde “%1”, %2. Haz clic para ver esa versión.</translation>
    </message>
    <message>
        <source>+ Add</source>
        <translation>+ Añadir</translation>
    </message>
    <message>
        <source>Section menu</source>
        <translation>Menú de la sección</translation>
    </message>
    <message>
        <source>older entry</source>
        <translation>entrada anterior</translation>
    </message>
    <message>
        <source>Turns spent on this file</source>
        <translation>Turnos en este archivo</translation>
    </message>
    <message>
        <source>Status, not part of the file</source>
        <translation>Estado; no forma parte del archivo</translation>
    </message>
    <message>
        <source>Copy as a table</source>
        <translation>Copiar como tabla</translation>
    </message>
    <message>
        <source>Changes by item</source>
        <translation>Cambios por elemento</translation>
    </message>
    <message>
        <source>Show more (%1 left)</source>
        <translation>Mostrar más (%1 sin mostrar)</translation>
    </message>
    <message>
        <source>The mission changed</source>
        <translation>La misión cambió</translation>
    </message>
    <message>
        <source>Restore the section</source>
        <translation>Restaurar la sección</translation>
    </message>
    <message>
        <source>Put this section in the editor as it was in the older version</source>
        <translation>Poner esta sección en el editor tal como estaba en la versión anterior</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Now the first action</source>
        <translation>Ahora es la primera acción</translation>
    </message>
    <message>
        <source>Moved from %1</source>
        <translation>Movido desde %1</translation>
    </message>
    <message>
        <source>A lost dead end gets tried again</source>
        <translation>Un callejón sin salida que se pierde se vuelve a intentar</translation>
    </message>
    <message>
        <source>A lost decision gets debated again</source>
        <translation>Una decisión que se pierde se vuelve a debatir</translation>
    </message>
    <message>
        <source>Lost: not in the canon</source>
        <translation>Perdido: no está en el canon</translation>
    </message>
    <message>
        <source>Moved to %1</source>
        <translation>Incorporado a %1</translation>
    </message>
    <message>
        <source>The two are the same.</source>
        <translation>Las dos son iguales.</translation>
    </message>
    <message>
        <source>No item changed: only order, layout or headings did.</source>
        <translation>No cambió ningún elemento: solo el orden, la disposición o los encabezados.</translation>
    </message>
    <message numerus="yes">
        <source>%n section(s) unchanged</source>
        <translation>
            <numerusform>%n sección sin cambios</numerusform>
            <numerusform>%n secciones sin cambios</numerusform>
        </translation>
    </message>
    <message>
        <source>By item</source>
        <translation>Por elemento</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>En paralelo</translation>
    </message>
    <message>
        <source>Unified</source>
        <translation>Unificada</translation>
    </message>
    <message>
        <source>Restore this version</source>
        <translation>Restaurar esta versión</translation>
    </message>
    <message>
        <source>The editor now holds the text of %1.</source>
        <translation>El editor contiene ahora el texto de %1.</translation>
    </message>
    <message>
        <source>“%1” is back in the editor.</source>
        <translation>“%1” vuelve a estar en el editor.</translation>
    </message>
    <message>
        <source>“%1” is back in the editor as it was.</source>
        <translation>“%1” vuelve a estar en el editor tal como era.</translation>
    </message>
    <message>
        <source>Compared with</source>
        <translation>Comparar con</translation>
    </message>
    <message>
        <source>the version before</source>
        <translation>la versión anterior</translation>
    </message>
    <message>
        <source>the present text</source>
        <translation>el texto actual</translation>
    </message>
    <message>
        <source>↑ Previous change</source>
        <translation>↑ Anterior</translation>
    </message>
    <message>
        <source>↓ Next change</source>
        <translation>↓ Siguiente</translation>
    </message>
    <message>
        <source>%1, compared with</source>
        <translation>%1, comparar con</translation>
    </message>
    <message>
        <source>The editor already holds that.</source>
        <translation>El editor ya contiene eso.</translation>
    </message>
    <message>
        <source>Size of each version</source>
        <translation>Tamaño de cada versión</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n línea</numerusform>
            <numerusform>%n líneas</numerusform>
        </translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versiones</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>Resultados de búsqueda</translation>
    </message>
    <message>
        <source>Size by section, oldest first</source>
        <translation>Tamaño por sección, en orden cronológico</translation>
    </message>
    <message>
        <source>Search every version…</source>
        <translation>Buscar en todas las versiones…</translation>
    </message>
    <message>
        <source>Search every version</source>
        <translation>Buscar en todas las versiones</translation>
    </message>
    <message>
        <source>deleted</source>
        <translation>eliminado</translation>
    </message>
    <message>
        <source>renamed</source>
        <translation>renombrado</translation>
    </message>
    <message>
        <source>Reading the history: %1 so far…</source>
        <translation>Leyendo el historial: %1 hasta ahora…</translation>
    </message>
    <message>
        <source>came in %1, went in %2</source>
        <translation>apareció en %1, desapareció en %2</translation>
    </message>
    <message>
        <source>came in %1, still there</source>
        <translation>apareció en %1, sigue ahí</translation>
    </message>
    <message>
        <source>Came: %1</source>
        <translation>Apareció: %1</translation>
    </message>
    <message>
        <source>Went: %1</source>
        <translation>Desapareció: %1</translation>
    </message>
    <message>
        <source>No version holds that.</source>
        <translation>Ninguna versión contiene eso.</translation>
    </message>
    <message>
        <source>More rules follow once these have moved.</source>
        <translation>Aparecerán más reglas cuando se hayan movido estas.</translation>
    </message>
    <message numerus="yes">
        <source>Save and migrate %n rule(s)</source>
        <translation>
            <numerusform>Guardar y migrar %n regla</numerusform>
            <numerusform>Guardar y migrar %n reglas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Migrate %n rule(s)</source>
        <translation>
            <numerusform>Migrar %n regla</numerusform>
            <numerusform>Migrar %n reglas</numerusform>
        </translation>
    </message>
    <message>
        <source>You can undo the migration.</source>
        <translation>Puedes deshacer la migración.</translation>
    </message>
    <message numerus="yes">
        <source>%n rule(s) will stay until you choose.</source>
        <translation>
            <numerusform>%n regla se quedará hasta que elijas.</numerusform>
            <numerusform>%n reglas se quedarán hasta que elijas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing would be written.</source>
        <translation>No se escribiría nada.</translation>
    </message>
    <message>
        <source>Click to open %1</source>
        <translation>Haz clic para abrir %1</translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation>ilegible</translation>
    </message>
    <message>
        <source>Move to</source>
        <translation>Mover a</translation>
    </message>
    <message>
        <source>under</source>
        <translation>bajo</translation>
    </message>
    <message>
        <source>Under the heading</source>
        <translation>Bajo el encabezado</translation>
    </message>
    <message>
        <source>Migrate this rule</source>
        <translation>Migrar esta regla</translation>
    </message>
    <message>
        <source>Wording in the canon</source>
        <translation>Redacción en el canon</translation>
    </message>
    <message>
        <source>Replace that rule</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>Conservar ambas</translation>
    </message>
    <message>
        <source>Drop this one</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>New rule file</source>
        <translation>Nuevo archivo de reglas</translation>
    </message>
    <message>
        <source>&amp;Name in .claude/rules/</source>
        <translation>&amp;Nombre en .claude/rules/</translation>
    </message>
    <message>
        <source>Only for these &amp;paths</source>
        <translation>Solo para estas &amp;rutas</translation>
    </message>
    <message>
        <source>Separate patterns with spaces. With none, the file is always loaded.</source>
        <translation>Separa los patrones con espacios. Si no hay ninguno, el archivo se carga siempre.</translation>
    </message>
    <message>
        <source>A decision record</source>
        <translation>Un registro de decisión</translation>
    </message>
    <message>
        <source>New rule file…</source>
        <translation>Nuevo archivo de reglas…</translation>
    </message>
    <message>
        <source>%1 has this on line %2, so it is only cleared from the capsule.</source>
        <translation>%1 ya tiene esto en la línea %2, así que solo se quita de la cápsula.</translation>
    </message>
    <message>
        <source>Close to %1, line %2:</source>
        <translation>Similar a %1, línea %2:</translation>
    </message>
    <message>
        <source>May contradict %1, line %2:</source>
        <translation>Puede contradecir a %1, línea %2:</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Secciones</translation>
    </message>
    <message>
        <source>Checklist</source>
        <translation>Lista de control</translation>
    </message>
    <message>
        <source>Nothing to mend.</source>
        <translation>Nada que corregir.</translation>
    </message>
    <message>
        <source>%1 (not checkable)</source>
        <translation>%1 (no comprobable)</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>línea %1</translation>
    </message>
    <message>
        <source>%1 of %2 bytes</source>
        <translation>%1 de %2 bytes</translation>
    </message>
    <message>
        <source>%1 of %2 lines</source>
        <translation>%1 de %2 líneas</translation>
    </message>
    <message>
        <source>Format: %1, pinned</source>
        <translation>Formato: %1 (fijado)</translation>
    </message>
    <message>
        <source>Format: %1</source>
        <translation>Formato: %1</translation>
    </message>
    <message>
        <source>Canon</source>
        <translation>Canon</translation>
    </message>
    <message>
        <source>no git</source>
        <translation>sin git</translation>
    </message>
    <message>
        <source>committed</source>
        <translation>con commit</translation>
    </message>
    <message>
        <source>modified</source>
        <translation>modificado</translation>
    </message>
    <message>
        <source>untracked</source>
        <translation>sin seguimiento</translation>
    </message>
    <message>
        <source>ignored</source>
        <translation>ignorado</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>One screen ends here</source>
        <translation>Aquí termina una pantalla</translation>
    </message>
    <message>
        <source>The size limit is here</source>
        <translation>Aquí está el límite de tamaño</translation>
    </message>
    <message>
        <source>Right-click for the fix.</source>
        <translation>Haz clic derecho para ver la corrección.</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>&amp;Seleccionar todo</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Reemplazar por</translation>
    </message>
    <message>
        <source>Line number</source>
        <translation>Número de línea</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>Distinguir mayúsculas</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>Reemplazar todo</translation>
    </message>
    <message>
        <source>Go to line</source>
        <translation>Ir a la línea</translation>
    </message>
    <message>
        <source>%1 found</source>
        <translation>Resultados: %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Make these changes? [y/N]</source>
        <translation>¿Aplicar estos cambios? [y/N]</translation>
    </message>
    <message>
        <source>There is nothing to change.</source>
        <translation>No hay nada que cambiar.</translation>
    </message>
    <message>
        <source>Nothing was changed. With --yes, the question is not asked.</source>
        <translation>No se cambió nada. Con --yes no se pide confirmación.</translation>
    </message>
    <message>
        <source>The guards are removed.</source>
        <translation>Se quitaron las protecciones.</translation>
    </message>
    <message>
        <source>The guards are set up.</source>
        <translation>Se configuraron las protecciones.</translation>
    </message>
    <message>
        <source>Ask the agent, once, to update a capsule that its commits have moved past.</source>
        <translation>Pide al agente, una vez, que actualice la cápsula que sus commits hayan dejado atrás.</translation>
    </message>
    <message>
        <source>Print the text that an agent should start from.</source>
        <translation>Muestra el texto del que debe partir un agente.</translation>
    </message>
    <message>
        <source>For an agent that takes over from one that was cut off.</source>
        <translation>Para un agente que releva a otro que fue interrumpido.</translation>
    </message>
    <message>
        <source>Print only the one-line pointer for /compact.</source>
        <translation>Muestra solo la referencia de una línea para /compact.</translation>
    </message>
    <message>
        <source>Stop a commit for any error in a capsule, not only for secrets.</source>
        <translation>Bloquea el commit por cualquier error en una cápsula, no solo por secretos.</translation>
    </message>
    <message>
        <source>Take the guards out again.</source>
        <translation>Quita las protecciones.</translation>
    </message>
    <message>
        <source>Print what would be written, and write nothing.</source>
        <translation>Muestra lo que se escribiría, sin escribir nada.</translation>
    </message>
    <message>
        <source>Do not ask first.</source>
        <translation>No pide confirmación.</translation>
    </message>
    <message>
        <source>Line %1 of %2 holds a secret that is committed already (%3). Rotate it, and take it out.</source>
        <translation>La línea %1 de %2 contiene un secreto que ya está en un commit (%3). Rótalo y quítalo.</translation>
    </message>
    <message>
        <source>--changed finds its files itself, and takes none.</source>
        <translation>--changed busca sus propios archivos y no admite ninguno como argumento.</translation>
    </message>
    <message>
        <source>Print the verdict and the findings.</source>
        <translation>Muestra el veredicto y los hallazgos.</translation>
    </message>
    <message>
        <source>Fail on warnings too.</source>
        <translation>Falla también con advertencias.</translation>
    </message>
    <message>
        <source>Check what is staged in git, not what is on disk.</source>
        <translation>Comprueba lo preparado en git, no lo que hay en disco.</translation>
    </message>
    <message>
        <source>Check only the capsules and canon files that the next commit changes.</source>
        <translation>Comprueba solo las cápsulas y los archivos del canon que cambia el próximo commit.</translation>
    </message>
    <message>
        <source>Report, and fail for, nothing but secrets.</source>
        <translation>Informa solo de secretos y falla solo por ellos.</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>Muestra JSON.</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>Uno de estos: %1.</translation>
    </message>
    <message>
        <source>“%1” is not a known format. Use one of: %2.</source>
        <translation>“%1” no es un formato. Usa uno de estos: %2.</translation>
    </message>
    <message>
        <source>There is no such file as %1, on disk or in the history.</source>
        <translation>El archivo %1 no existe ni en el disco ni en el historial.</translation>
    </message>
    <message>
        <source>--limit takes a whole number above 0, not “%1”.</source>
        <translation>--limit requiere un número entero mayor que 0, no “%1”.</translation>
    </message>
    <message>
        <source>lost: not in the canon</source>
        <translation>perdido: no está en el canon</translation>
    </message>
    <message>
        <source>landed in %1</source>
        <translation>incorporado a %1</translation>
    </message>
    <message>
        <source>now the first action</source>
        <translation>ahora es la primera acción</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>desde %1</translation>
    </message>
    <message>
        <source>was: %1</source>
        <translation>antes: %1</translation>
    </message>
    <message>
        <source>No item changed.</source>
        <translation>No cambió ningún elemento.</translation>
    </message>
    <message>
        <source>List the committed versions, newest first.</source>
        <translation>Lista las versiones con commit, empezando por la más reciente.</translation>
    </message>
    <message>
        <source>List at most N versions.</source>
        <translation>Lista como máximo N versiones.</translation>
    </message>
    <message>
        <source>Print the changes by item.</source>
        <translation>Muestra los cambios por elemento.</translation>
    </message>
    <message>
        <source>The newer side. Default: the file on disk.</source>
        <translation>El lado más reciente. Predeterminado: el archivo en disco.</translation>
    </message>
    <message>
        <source>Usage: capsule COMMAND [FILE] [OPTIONS]</source>
        <translation>Uso: capsule COMMAND [FILE] [OPTIONS]</translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation>Ejemplos:</translation>
    </message>
    <message>
        <source>FILE defaults to the capsule found from the current folder. “capsule COMMAND --help” lists the options.</source>
        <translation>Si se omite FILE, se usa la cápsula encontrada desde la carpeta actual. “capsule COMMAND --help” lista las opciones.</translation>
    </message>
    <message>
        <source>Exit status: 0 done; 1 errors found, or the change was refused; 2 could not do it.</source>
        <translation>Código de salida: 0 hecho; 1 hay errores o se rechazó el cambio; 2 no se pudo realizar.</translation>
    </message>
    <message>
        <source>“capsule --version” prints the version.</source>
        <translation>“capsule --version” muestra la versión.</translation>
    </message>
    <message>
        <source>Usage: capsule %1 [OPTIONS]</source>
        <translation>Uso: capsule %1 [OPTIONS]</translation>
    </message>
    <message>
        <source>Name a command. “capsule --help” lists them.</source>
        <translation>Indica un comando. “capsule --help” los lista.</translation>
    </message>
    <message>
        <source>“%1” is not a command. “capsule --help” lists them.</source>
        <translation>“%1” no es un comando. “capsule --help” los lista.</translation>
    </message>
    <message>
        <source>“capsule %1” takes no file.</source>
        <translation>“capsule %1” no admite archivos.</translation>
    </message>
    <message>
        <source>“capsule %1” takes one file.</source>
        <translation>“capsule %1” admite un solo archivo.</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>a %1</translation>
    </message>
    <message>
        <source>to %1, under “%2”</source>
        <translation>a %1, bajo “%2”</translation>
    </message>
    <message>
        <source>cleared: %1 has it on line %2</source>
        <translation>quitada: %1 ya la tiene en la línea %2</translation>
    </message>
    <message>
        <source>stays staged. %1</source>
        <translation>sigue preparada. %1</translation>
    </message>
    <message>
        <source>No convention delta is staged.</source>
        <translation>No hay ningún delta de convención preparado.</translation>
    </message>
    <message numerus="yes">
        <source>Left in the capsule: %n rule(s). The editor&apos;s Migrate view offers the choices.</source>
        <translation>
            <numerusform>Queda %n regla en la cápsula. La vista Migrar del editor ofrece las opciones.</numerusform>
            <numerusform>Quedan %n reglas en la cápsula. La vista Migrar del editor ofrece las opciones.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file to move them to.</source>
        <translation>El archivo al que moverlos.</translation>
    </message>
    <message>
        <source>The heading to put them under.</source>
        <translation>El encabezado bajo el que ponerlos.</translation>
    </message>
    <message>
        <source>Created %1</source>
        <translation>Se creó %1</translation>
    </message>
    <message>
        <source>Write a new capsule, anchored to HEAD. Never overwrites.</source>
        <translation>Escribe una cápsula nueva, anclada a HEAD. Nunca sobrescribe.</translation>
    </message>
    <message>
        <source>Anchor: %1</source>
        <translation>Ancla: %1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguna</translation>
    </message>
    <message>
        <source>Print the outline, as the form sees it.</source>
        <translation>Muestra el esquema tal como lo ve el formulario.</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
    <message numerus="yes">
        <source>The brief, %n character(s) long, is ready to paste to an agent.</source>
        <translation>
            <numerusform>El resumen, de %n carácter, está listo para pegarlo en un agente.</numerusform>
            <numerusform>El resumen, de %n caracteres, está listo para pegarlo en un agente.</numerusform>
        </translation>
    </message>
    <message>
        <source>Guards removed</source>
        <translation>Protecciones quitadas</translation>
    </message>
    <message>
        <source>Other hooks and settings were left as they are.</source>
        <translation>Los demás hooks y ajustes se dejaron como estaban.</translation>
    </message>
    <message>
        <source>Guards set up</source>
        <translation>Protecciones configuradas</translation>
    </message>
    <message>
        <source>Add a folder to the board</source>
        <translation>Añadir una carpeta al tablero</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Abrir</translation>
    </message>
    <message>
        <source>Copy &amp;brief</source>
        <translation>Copiar r&amp;esumen</translation>
    </message>
    <message>
        <source>Not opened</source>
        <translation>No se abrió</translation>
    </message>
    <message>
        <source>Set up g&amp;uards…</source>
        <translation>Configurar &amp;protecciones…</translation>
    </message>
    <message>
        <source>&amp;Take off the board</source>
        <translation>&amp;Quitar del tablero</translation>
    </message>
    <message>
        <source>The repository is still being read.</source>
        <translation>Aún se está leyendo el repositorio.</translation>
    </message>
    <message>
        <source>No commit</source>
        <translation>No hay commits</translation>
    </message>
    <message>
        <source>The repository has no commit yet.</source>
        <translation>El repositorio aún no tiene commits.</translation>
    </message>
    <message>
        <source>No fix here</source>
        <translation>Aquí no hay correcciones</translation>
    </message>
    <message>
        <source>No next file</source>
        <translation>No hay archivo siguiente</translation>
    </message>
    <message>
        <source>Not committed</source>
        <translation>No se hizo el commit</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Formulario</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Copy brief</source>
        <translation>Copiar resumen</translation>
    </message>
    <message>
        <source>Commit…</source>
        <translation>Commit…</translation>
    </message>
    <message>
        <source>Restored</source>
        <translation>Restaurado</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Large file</source>
        <translation>Archivo grande</translation>
    </message>
    <message>
        <source>Above 1 MiB there is only plain source, and only secrets are looked for.</source>
        <translation>Por encima de 1 MiB solo se muestra el código sin formato y solo se buscan secretos.</translation>
    </message>
    <message>
        <source>Migrate · %1</source>
        <translation>Migrar · %1</translation>
    </message>
    <message>
        <source>No recovery copy</source>
        <translation>Sin copia de recuperación</translation>
    </message>
    <message>
        <source>Committed</source>
        <translation>Commit hecho</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>No se guardó</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Guardar como</translation>
    </message>
    <message>
        <source>Markdown (*.md);;All files (*)</source>
        <translation>Markdown (*.md);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>%1 has unsaved edits in another tab. Save or close that first.</source>
        <translation>%1 tiene cambios sin guardar en otra pestaña. Guárdalos o ciérrala primero.</translation>
    </message>
    <message>
        <source>Your edits are still here.</source>
        <translation>Tus cambios siguen aquí.</translation>
    </message>
    <message>
        <source>Redact and save</source>
        <translation>Censurar y guardar</translation>
    </message>
    <message>
        <source>Convert to UTF-8 and save</source>
        <translation>Convertir a UTF-8 y guardar</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Write there</source>
        <translation>Escribir allí</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Line %1 holds a secret (%2).</source>
        <translation>La línea %1 contiene un secreto (%2).</translation>
    </message>
    <message>
        <source>Reloaded</source>
        <translation>Recargado</translation>
    </message>
    <message>
        <source>Another program changed the file.</source>
        <translation>Otro programa modificó el archivo.</translation>
    </message>
    <message>
        <source>Show what changed</source>
        <translation>Mostrar qué cambió</translation>
    </message>
    <message>
        <source>Merged</source>
        <translation>Fusionado</translation>
    </message>
    <message>
        <source>Another program changed the file. Its changes are now merged with yours, which are not saved yet.</source>
        <translation>Otro programa modificó el archivo. Sus cambios se fusionaron con los tuyos, que aún no se han guardado.</translation>
    </message>
    <message>
        <source>Conflict</source>
        <translation>Conflicto</translation>
    </message>
    <message>
        <source>Deleted on disk</source>
        <translation>Eliminado del disco</translation>
    </message>
    <message>
        <source>The file is gone or emptied, perhaps with a switch of branch. Its text is still here.</source>
        <translation>El archivo desapareció o quedó vacío, quizá por un cambio de rama. Su texto sigue aquí.</translation>
    </message>
    <message>
        <source>Write it again</source>
        <translation>Volver a escribirlo</translation>
    </message>
    <message>
        <source>Its last text is still here.</source>
        <translation>Su último texto sigue aquí.</translation>
    </message>
    <message>
        <source>Another program changed an item that you changed too. Nothing is saved until you choose.</source>
        <translation>Otro programa modificó un elemento que tú también cambiaste. No se guarda nada hasta que elijas.</translation>
    </message>
    <message>
        <source>%1 has unsaved edits in another tab. Save it first.</source>
        <translation>%1 tiene cambios sin guardar en otra pestaña. Guárdalos primero.</translation>
    </message>
    <message>
        <source>Not migrated</source>
        <translation>No se migró</translation>
    </message>
    <message>
        <source>The preview is planned again; look at it, then migrate.</source>
        <translation>Se recalculó la vista previa; revísala y luego migra.</translation>
    </message>
    <message>
        <source>Migrated</source>
        <translation>Migración hecha</translation>
    </message>
    <message>
        <source>Undo migration</source>
        <translation>Deshacer migración</translation>
    </message>
    <message>
        <source>Not undone</source>
        <translation>No se deshizo</translation>
    </message>
    <message>
        <source>The capsule has been edited since the migration. Undo those edits first.</source>
        <translation>La cápsula se editó después de la migración. Deshaz primero esos cambios.</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>Migración deshecha</translation>
    </message>
    <message>
        <source>The capsule and the canon are as they were before the migration.</source>
        <translation>La cápsula y el canon están como antes de la migración.</translation>
    </message>
    <message>
        <source>These are your unsaved edits.</source>
        <translation>Estos son tus cambios sin guardar.</translation>
    </message>
    <message>
        <source>Secrets were left out of the recovery copy: %1.</source>
        <translation>Se omitieron secretos en la copia de recuperación: %1.</translation>
    </message>
    <message>
        <source>The file had changed since, and those changes are merged in.</source>
        <translation>El archivo había cambiado desde entonces, y esos cambios se fusionaron.</translation>
    </message>
    <message>
        <source>Recovered</source>
        <translation>Recuperado</translation>
    </message>
    <message>
        <source>Not applied yet</source>
        <translation>Aún sin aplicar</translation>
    </message>
    <message>
        <source>Edit the handoff files that carry a project&apos;s state between AI coding sessions.</source>
        <translation>Edita los archivos de traspaso que llevan el estado de un proyecto entre sesiones de programación con IA.</translation>
    </message>
    <message>
        <source>Open this project&apos;s capsule.</source>
        <translation>Abre la cápsula de este proyecto.</translation>
    </message>
    <message>
        <source>See what changed in it.</source>
        <translation>Muestra qué cambió en ella.</translation>
    </message>
    <message>
        <source>There is no display. “--screenshot FILE.png” draws the window without one.</source>
        <translation>No hay pantalla. “--screenshot ARCHIVO.png” dibuja la ventana sin necesitarla.</translation>
    </message>
    <message>
        <source>Open a demo project, made in a temporary folder.</source>
        <translation>Abre un proyecto de demostración, creado en una carpeta temporal.</translation>
    </message>
    <message>
        <source>Start in this view: %1.</source>
        <translation>Inicia en esta vista: %1.</translation>
    </message>
    <message>
        <source>Use this theme for now: %1.</source>
        <translation>Usa este tema por ahora: %1.</translation>
    </message>
    <message>
        <source>Draw the window once loaded, and exit. Needs no display.</source>
        <translation>Dibuja la ventana una vez cargada y sale. No necesita pantalla.</translation>
    </message>
    <message>
        <source>With --screenshot, print the findings too.</source>
        <translation>Con --screenshot, muestra también los hallazgos.</translation>
    </message>
    <message>
        <source>Open another window, even if one is running.</source>
        <translation>Abre otra ventana, aunque ya haya una abierta.</translation>
    </message>
    <message>
        <source>Files, or project folders.</source>
        <translation>Archivos o carpetas de proyecto.</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not “%3”.</source>
        <translation>--%1 admite uno de estos valores: %2; no “%3”.</translation>
    </message>
    <message>
        <source>Open files</source>
        <translation>Archivos abiertos</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>No capsule</source>
        <translation>No hay cápsula</translation>
    </message>
    <message>
        <source>Create one…</source>
        <translation>Crear una…</translation>
    </message>
    <message>
        <source>No demo</source>
        <translation>Demo no disponible</translation>
    </message>
    <message>
        <source>Close the tab</source>
        <translation>Cerrar la pestaña</translation>
    </message>
    <message>
        <source>The editor stopped before your edits to %1 were saved.</source>
        <translation>El editor se cerró antes de que se guardaran tus cambios en %1.</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Mostrar todo</translation>
    </message>
    <message>
        <source>Not recovered</source>
        <translation>No se recuperó</translation>
    </message>
    <message>
        <source>%1 is open with other unsaved edits. Save or close it first.</source>
        <translation>%1 está abierto con otros cambios sin guardar. Guárdalo o ciérralo primero.</translation>
    </message>
    <message>
        <source>Save the edits to %1 before closing?</source>
        <translation>¿Guardar los cambios en %1 antes de cerrar?</translation>
    </message>
    <message>
        <source>&amp;Discard the edits</source>
        <translation>&amp;Descartar los cambios</translation>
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
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;New capsule…</source>
        <translation>&amp;Nueva cápsula…</translation>
    </message>
    <message>
        <source>&amp;Open a file…</source>
        <translation>&amp;Abrir un archivo…</translation>
    </message>
    <message>
        <source>Open a project &amp;folder…</source>
        <translation>Abrir una carpeta de &amp;proyecto…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>Add a folder to the &amp;board…</source>
        <translation>Añadir una carpeta al &amp;tablero…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Guardar c&amp;omo…</translation>
    </message>
    <message>
        <source>Co&amp;mmit…</source>
        <translation>Hacer co&amp;mmit…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Cerrar</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>&amp;Buscar…</translation>
    </message>
    <message>
        <source>Find &amp;next</source>
        <translation>Buscar &amp;siguiente</translation>
    </message>
    <message>
        <source>Find pre&amp;vious</source>
        <translation>Buscar &amp;anterior</translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation>R&amp;eemplazar…</translation>
    </message>
    <message>
        <source>&amp;Go to line…</source>
        <translation>&amp;Ir a la línea…</translation>
    </message>
    <message>
        <source>Next &amp;problem</source>
        <translation>&amp;Problema siguiente</translation>
    </message>
    <message>
        <source>Previous pro&amp;blem</source>
        <translation>Proble&amp;ma anterior</translation>
    </message>
    <message>
        <source>&amp;Quick fix…</source>
        <translation>&amp;Corrección rápida…</translation>
    </message>
    <message>
        <source>Preference&amp;s…</source>
        <translation>Pre&amp;ferencias…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Form</source>
        <translation>&amp;Formulario</translation>
    </message>
    <message>
        <source>&amp;Source</source>
        <translation>&amp;Código</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Historial</translation>
    </message>
    <message>
        <source>&amp;Migrate</source>
        <translation>&amp;Migrar</translation>
    </message>
    <message>
        <source>Go to the &amp;bar</source>
        <translation>Ir a la &amp;barra</translation>
    </message>
    <message>
        <source>B&amp;oard</source>
        <translation>Tabler&amp;o</translation>
    </message>
    <message>
        <source>&amp;Next tab</source>
        <translation>Pestaña &amp;siguiente</translation>
    </message>
    <message>
        <source>&amp;Previous tab</source>
        <translation>&amp;Pestaña anterior</translation>
    </message>
    <message>
        <source>&amp;Refresh</source>
        <translation>Actuali&amp;zar</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>&amp;Ampliar</translation>
    </message>
    <message>
        <source>Zoom o&amp;ut</source>
        <translation>&amp;Reducir</translation>
    </message>
    <message>
        <source>&amp;Actual size</source>
        <translation>Tamaño r&amp;eal</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>&amp;Sistema</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claro</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Oscuro</translation>
    </message>
    <message>
        <source>&amp;Capsule</source>
        <translation>&amp;Cápsula</translation>
    </message>
    <message>
        <source>&amp;Anchor to HEAD</source>
        <translation>&amp;Anclar a HEAD</translation>
    </message>
    <message>
        <source>Fill from &amp;git</source>
        <translation>Completar desde &amp;git</translation>
    </message>
    <message>
        <source>Start &amp;next file</source>
        <translation>Empezar el &amp;siguiente archivo</translation>
    </message>
    <message>
        <source>&amp;Convert to capsule…</source>
        <translation>&amp;Convertir en cápsula…</translation>
    </message>
    <message>
        <source>&amp;Undo migration</source>
        <translation>&amp;Deshacer migración</translation>
    </message>
    <message>
        <source>Copy brief for an &amp;interrupted session</source>
        <translation>Copiar resumen para una sesión &amp;interrumpida</translation>
    </message>
    <message>
        <source>Copy the /compact &amp;line</source>
        <translation>Copiar la &amp;línea de /compact</translation>
    </message>
    <message>
        <source>&amp;Set up guards…</source>
        <translation>Configurar &amp;protecciones…</translation>
    </message>
    <message>
        <source>Detect from the headings</source>
        <translation>Deducir de los encabezados</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>Open the &amp;demo</source>
        <translation>Abrir la &amp;demo</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>Atajos de &amp;teclado</translation>
    </message>
    <message>
        <source>&amp;About Capsule Editor</source>
        <translation>&amp;Acerca de Capsule Editor</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Abrir un archivo</translation>
    </message>
    <message>
        <source>Open a project folder</source>
        <translation>Abrir una carpeta de proyecto</translation>
    </message>
    <message>
        <source>Capsule Editor %1, under the MIT licence.</source>
        <translation>Capsule Editor %1, con licencia MIT.</translation>
    </message>
    <message>
        <source>The capsule format follows the Session Handoff Protocol of YourVisionYourCreation LLC (CC BY 4.0).</source>
        <translation>El formato de cápsula sigue el Session Handoff Protocol de YourVisionYourCreation LLC (CC BY 4.0).</translation>
    </message>
    <message>
        <source>The Chinese, Spanish and German texts are machine-translated.</source>
        <translation>Los textos en chino, español y alemán son traducciones automáticas.</translation>
    </message>
    <message>
        <source>About Capsule Editor</source>
        <translation>Acerca de Capsule Editor</translation>
    </message>
    <message>
        <source>Agent handoff</source>
        <translation>Traspaso entre agentes</translation>
    </message>
    <message>
        <source>Branch, commit and tests named</source>
        <translation>Indica rama, commit y pruebas</translation>
    </message>
    <message>
        <source>State says what is broken</source>
        <translation>El estado dice qué falla</translation>
    </message>
    <message>
        <source>Decisions carry reasons</source>
        <translation>Decisiones con motivo</translation>
    </message>
    <message>
        <source>Deferred work has reasons</source>
        <translation>Trabajo aplazado con motivo</translation>
    </message>
    <message>
        <source>One specific next step</source>
        <translation>Un próximo paso concreto</translation>
    </message>
    <message>
        <source>File is committed</source>
        <translation>El archivo tiene commit</translation>
    </message>
    <message>
        <source>CLAUDE.md changes are noted</source>
        <translation>Cambios de CLAUDE.md anotados</translation>
    </message>
    <message>
        <source>References can be opened</source>
        <translation>Referencias accesibles</translation>
    </message>
    <message>
        <source>Capsule</source>
        <translation>Cápsula</translation>
    </message>
    <message>
        <source>Anchor is verified</source>
        <translation>Ancla verificada</translation>
    </message>
    <message>
        <source>Dead ends carry evidence</source>
        <translation>Callejones con evidencia</translation>
    </message>
    <message>
        <source>First action is startable</source>
        <translation>Primera acción realizable</translation>
    </message>
    <message>
        <source>Fits one screen</source>
        <translation>Cabe en una pantalla</translation>
    </message>
    <message>
        <source>Loaded first</source>
        <translation>Se carga primero</translation>
    </message>
    <message>
        <source>Continuity</source>
        <translation>Continuidad</translation>
    </message>
    <message>
        <source>Position is stated</source>
        <translation>Indica la situación actual</translation>
    </message>
    <message>
        <source>Subtleties are written down</source>
        <translation>Matices anotados</translation>
    </message>
    <message>
        <source>Working style is carried</source>
        <translation>Transmite el estilo de trabajo</translation>
    </message>
    <message>
        <source>Agrees with the repository</source>
        <translation>Coincide con el repositorio</translation>
    </message>
    <message>
        <source>Nothing said twice</source>
        <translation>Nada se repite</translation>
    </message>
    <message>
        <source>Freeform</source>
        <translation>Libre</translation>
    </message>
    <message>
        <source>Named files are still there</source>
        <translation>Los archivos citados existen</translation>
    </message>
    <message>
        <source>Short enough to be read</source>
        <translation>Breve y fácil de leer</translation>
    </message>
    <message>
        <source>Holds nothing private</source>
        <translation>No contiene nada privado</translation>
    </message>
    <message>
        <source>Matches branch and commit</source>
        <translation>Coinciden rama y commit</translation>
    </message>
    <message>
        <source>No old anchor is appended</source>
        <translation>Sin anclas antiguas añadidas</translation>
    </message>
    <message>
        <source>MEMORY.md holds lasting facts</source>
        <translation>MEMORY.md con datos duraderos</translation>
    </message>
    <message>
        <source>Header is complete</source>
        <translation>Cabecera completa</translation>
    </message>
    <message>
        <source>Claims carry evidence</source>
        <translation>Afirmaciones con evidencia</translation>
    </message>
    <message>
        <source>One executable next action</source>
        <translation>Una próxima acción ejecutable</translation>
    </message>
    <message>
        <source>Within the size limits</source>
        <translation>Dentro de los límites de tamaño</translation>
    </message>
    <message>
        <source>Open PRs are all listed</source>
        <translation>Figuran todos los PR abiertos</translation>
    </message>
    <message>
        <source>Task chain</source>
        <translation>Cadena de tareas</translation>
    </message>
    <message>
        <source>Instruction and rules are there</source>
        <translation>Incluye instrucción y reglas</translation>
    </message>
    <message>
        <source>Counter is a plain line</source>
        <translation>Contador en una línea simple</translation>
    </message>
    <message>
        <source>Counter is below its limit</source>
        <translation>Contador por debajo del límite</translation>
    </message>
    <message>
        <source>What is left is exact</source>
        <translation>Lo pendiente es preciso</translation>
    </message>
    <message>
        <source>The specification is at hand</source>
        <translation>La especificación está a mano</translation>
    </message>
    <message>
        <source>Queue cleared first</source>
        <translation>Primero se vacía la cola</translation>
    </message>
    <message>
        <source>Line %1 of %2 has more than a million characters, which the window cannot show.</source>
        <translation>La línea %1 de %2 tiene más de un millón de caracteres, y la ventana no puede mostrarla.</translation>
    </message>
    <message numerus="yes">
        <source>One migration takes at most %n rule(s).</source>
        <translation>
            <numerusform>Una migración admite como máximo %n regla.</numerusform>
            <numerusform>Una migración admite como máximo %n reglas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The limit for files in the capsule format; other formats have their own. It is kept in %1, so that hooks and CI use it too.</source>
        <translation>El límite de los archivos en formato cápsula; los demás formatos tienen el suyo. Se guarda en %1 para que también lo usen los hooks y la CI.</translation>
    </message>
    <message>
        <source>no</source>
        <translation>no</translation>
    </message>
    <message>
        <source>The output could not be written: %1.</source>
        <translation>No se pudo escribir la salida: %1.</translation>
    </message>
    <message>
        <source>A file above 1 MiB cannot be previewed. Commit it with git.</source>
        <translation>No hay vista previa para un archivo de más de 1 MiB. Haz el commit con git.</translation>
    </message>
    <message>
        <source>Discarded</source>
        <translation>Descartado</translation>
    </message>
    <message>
        <source>The unsaved edits to %1 are gone once this bar closes.</source>
        <translation>Los cambios sin guardar de %1 se perderán al cerrar esta barra.</translation>
    </message>
    <message>
        <source>%1 has more than %2 lines, which the window cannot show.</source>
        <translation>%1 tiene más de %2 líneas, y la ventana no puede mostrarlas.</translation>
    </message>
    <message>
        <source>Still open: %1</source>
        <translation>Aún abierto: %1</translation>
    </message>
    <message>
        <source>%1 replaced</source>
        <translation>Reemplazos: %1</translation>
    </message>
    <message>
        <source>The new language or font comes with the next start. To have it now, save all edits.</source>
        <translation>El nuevo idioma o la nueva fuente se aplican en el próximo inicio. Para aplicarlos ya, guarda todos los cambios.</translation>
    </message>
    <message>
        <source>Save all and apply</source>
        <translation>Guardar todo y aplicar</translation>
    </message>
    <message>
        <source>It is too long: the limit is %1 lines of text.</source>
        <translation>Es demasiado largo: el límite es de %1 líneas de texto.</translation>
    </message>
    <message>
        <source>All tabs</source>
        <translation>Todas las pestañas</translation>
    </message>
    <message>
        <source>In the editor</source>
        <translation>En el editor</translation>
    </message>
    <message>
        <source>The older side. Default: HEAD or the version before; with --to, its parent.</source>
        <translation>El lado más antiguo. Por defecto: HEAD o la versión anterior; con --to, su padre.</translation>
    </message>
    <message>
        <source>%1 is marked skip-worktree, so git leaves its changes out. Clear that with “git update-index --no-skip-worktree”.</source>
        <translation>%1 está marcado como skip-worktree, así que git omite sus cambios. Quita la marca con «git update-index --no-skip-worktree».</translation>
    </message>
    <message>
        <source>This is a binary file.</source>
        <translation>Es un archivo binario.</translation>
    </message>
    <message>
        <source>The commit is too large to show this file&apos;s changes.</source>
        <translation>El commit es demasiado grande para mostrar los cambios de este archivo.</translation>
    </message>
    <message numerus="yes">
        <source>%n more line(s) not shown.</source>
        <translation>
            <numerusform>%n línea más sin mostrar.</numerusform>
            <numerusform>%n líneas más sin mostrar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Catch up</source>
        <translation>Revisar</translation>
    </message>
    <message>
        <source>Changes are not committed</source>
        <translation>Cambios sin commit</translation>
    </message>
    <message>
        <source>Commit this file, or other machines and agents will read the older text.</source>
        <translation>Haz commit de este archivo o los demás equipos y agentes leerán el texto anterior.</translation>
    </message>
    <message>
        <source>Tick off</source>
        <translation>Marcar</translation>
    </message>
    <message>
        <source>Show the evidence</source>
        <translation>Mostrar la evidencia</translation>
    </message>
    <message>
        <source>Still true</source>
        <translation>Sigue vigente</translation>
    </message>
    <message>
        <source>Text is left out</source>
        <translation>Se ha omitido texto</translation>
    </message>
    <message>
        <source>The next agent sees only this version. Write out what these words stand for.</source>
        <translation>El siguiente agente solo ve esta versión. Escribe lo que estas palabras sustituyen.</translation>
    </message>
    <message>
        <source>Where to resume</source>
        <translation>Dónde continuar</translation>
    </message>
    <message>
        <source>Another program is still writing %1. Try again when it has finished.</source>
        <translation>Otro programa aún está escribiendo %1. Inténtalo de nuevo cuando termine.</translation>
    </message>
    <message>
        <source>Its text is kept in %1.</source>
        <translation>Su texto se conserva en %1.</translation>
    </message>
    <message>
        <source>%1 was written, but another program wrote it in the same instant.</source>
        <translation>Se escribió %1, pero otro programa lo escribió en el mismo instante.</translation>
    </message>
    <message numerus="yes">
        <source>Of these, %n older commit(s) were counted but not read.</source>
        <translation>
            <numerusform>De ellos, %n commit antiguo se contó pero no se leyó.</numerusform>
            <numerusform>De ellos, %n commits antiguos se contaron pero no se leyeron.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n statement(s) could not be checked.</source>
        <translation>
            <numerusform>No se pudo comprobar %n afirmación.</numerusform>
            <numerusform>No se pudieron comprobar %n afirmaciones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Commit %1, which wrote the anchor, also changed %n file(s): %2.</source>
        <translation>
            <numerusform>El commit %1, que escribió el ancla, también cambió %n archivo: %2.</numerusform>
            <numerusform>El commit %1, que escribió el ancla, también cambió %n archivos: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was rebased or squashed, and %2 has its content.</source>
        <translation>%1 pasó por un rebase o un squash, y %2 tiene su contenido.</translation>
    </message>
    <message>
        <source>No later commit holds work.</source>
        <translation>Ningún commit posterior contiene trabajo.</translation>
    </message>
    <message>
        <source>1 statement looks out of date</source>
        <translation>1 afirmación parece obsoleta</translation>
    </message>
    <message numerus="yes">
        <source>%n statement(s) look out of date</source>
        <translation>
            <numerusform>%n afirmación parece obsoleta</numerusform>
            <numerusform>%n afirmaciones parecen obsoletas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Too many files have changed to compare every statement with its own commit.</source>
        <translation>Han cambiado demasiados archivos para comparar cada afirmación con su propio commit.</translation>
    </message>
    <message numerus="yes">
        <source>Only %1 of the %n commit(s) since %2 were read.</source>
        <translation>
            <numerusform>Solo se leyó %1 de %n commit desde %2.</numerusform>
            <numerusform>Solo se leyeron %1 de los %n commits desde %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 did not exist when this was written, and does now.</source>
        <translation>%1 no existía cuando se escribió esto, y ahora sí.</translation>
    </message>
    <message>
        <source>%1 was not there when this was written, and is now in %2.</source>
        <translation>%1 no estaba cuando se escribió esto, y ahora está en %2.</translation>
    </message>
    <message>
        <source>%1 is already defined in %2.</source>
        <translation>%1 ya está definido en %2.</translation>
    </message>
    <message>
        <source>%1 has been removed since this was written.</source>
        <translation>%1 se eliminó después de escribirse esto.</translation>
    </message>
    <message>
        <source>A later commit describes this, with the words %1.</source>
        <translation>Un commit posterior lo describe con las palabras %1.</translation>
    </message>
    <message>
        <source>A later commit names %1.</source>
        <translation>Un commit posterior menciona %1.</translation>
    </message>
    <message>
        <source>%1 no longer exists.</source>
        <translation>%1 ya no existe.</translation>
    </message>
    <message>
        <source>%1 is now %2.</source>
        <translation>%1 ahora es %2.</translation>
    </message>
    <message>
        <source>%1 does not exist, and was not in git when this was written.</source>
        <translation>%1 no existe y no estaba en git cuando se escribió esto.</translation>
    </message>
    <message>
        <source>%1 was in %2 when this was written, and is in no code now.</source>
        <translation>%1 estaba en %2 cuando se escribió esto, y ya no aparece en el código.</translation>
    </message>
    <message>
        <source>%1 no longer defines “%2”.</source>
        <translation>%1 ya no define «%2».</translation>
    </message>
    <message>
        <source>%1 does not define “%2”.</source>
        <translation>%1 no define «%2».</translation>
    </message>
    <message>
        <source>What stood at %1 is now at line %2.</source>
        <translation>Lo que había en %1 está ahora en la línea %2.</translation>
    </message>
    <message>
        <source>What stood at %1 has been rewritten or removed.</source>
        <translation>Lo que había en %1 se ha reescrito o eliminado.</translation>
    </message>
    <message>
        <source>%1 has %2, not %3.</source>
        <translation>%1 tiene %2, no %3.</translation>
    </message>
    <message>
        <source>That work has been committed.</source>
        <translation>Ese trabajo ya tiene commit.</translation>
    </message>
    <message>
        <source>This very statement has been pushed, and so has the work before it.</source>
        <translation>Esta misma afirmación ya se envió con push, y también el trabajo anterior.</translation>
    </message>
    <message>
        <source>%1 has been merged.</source>
        <translation>%1 ya se fusionó.</translation>
    </message>
    <message>
        <source>%1 is no longer the latest commit.</source>
        <translation>%1 ya no es el último commit.</translation>
    </message>
    <message>
        <source>Perhaps done</source>
        <translation>Quizá hecho</translation>
    </message>
    <message>
        <source>Probably done</source>
        <translation>Parece hecho</translation>
    </message>
    <message>
        <source>Name is gone</source>
        <translation>El nombre ya no está</translation>
    </message>
    <message>
        <source>Command is missing</source>
        <translation>Falta el comando</translation>
    </message>
    <message>
        <source>Line has moved</source>
        <translation>La línea se movió</translation>
    </message>
    <message>
        <source>Version has changed</source>
        <translation>La versión cambió</translation>
    </message>
    <message>
        <source>Status has changed</source>
        <translation>El estado cambió</translation>
    </message>
    <message>
        <source>Unknown path</source>
        <translation>Ruta desconocida</translation>
    </message>
    <message>
        <source>See %1, “%2”.</source>
        <translation>Véase %1, «%2».</translation>
    </message>
    <message numerus="yes">
        <source>Only %1 of the project&apos;s %n manifest(s) were read.</source>
        <translation>
            <numerusform>Solo se leyó %1 de %n manifiesto del proyecto.</numerusform>
            <numerusform>Solo se leyeron %1 de los %n manifiestos del proyecto.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is too much code to search all of it for names.</source>
        <translation>Hay demasiado código para buscar nombres en todo él.</translation>
    </message>
    <message>
        <source>It may be older than the history of this shallow clone. “git fetch --unshallow” brings the rest.</source>
        <translation>Puede ser anterior al historial de este clon superficial. «git fetch --unshallow» trae el resto.</translation>
    </message>
    <message numerus="yes">
        <source>It is older than the %n version(s) of the file that were read.</source>
        <translation>
            <numerusform>Es anterior a la %n versión leída del archivo.</numerusform>
            <numerusform>Es anterior a las %n versiones leídas del archivo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Read it again</source>
        <translation>Vuelve a leerlo</translation>
    </message>
    <message>
        <source>Changed since it was written: %1</source>
        <translation>Cambió desde que se escribió: %1</translation>
    </message>
    <message>
        <source>The file is too long to check all of it.</source>
        <translation>El archivo es demasiado largo para comprobarlo entero.</translation>
    </message>
    <message numerus="yes">
        <source>%n out of date</source>
        <translation>
            <numerusform>%n obsoleta</numerusform>
            <numerusform>%n obsoletas</numerusform>
        </translation>
    </message>
    <message>
        <source>No next action</source>
        <translation>Sin próxima acción</translation>
    </message>
    <message>
        <source>Anchor and commit…</source>
        <translation>Anclar y hacer commit…</translation>
    </message>
    <message>
        <source>Copy update prompt</source>
        <translation>Copiar prompt</translation>
    </message>
    <message>
        <source>Git shows nothing here to be out of date. Read the rest, or have your agent do that, before you anchor the file.</source>
        <translation>Git no muestra nada obsoleto aquí. Lee el resto, o pídeselo a tu agente, antes de anclar el archivo.</translation>
    </message>
    <message>
        <source>Git could not check this file in full. Read it yourself, or have your agent do that.</source>
        <translation>Git no pudo comprobar todo este archivo. Léelo tú o pídeselo a tu agente.</translation>
    </message>
    <message numerus="yes">
        <source>%n more to read again</source>
        <translation>
            <numerusform>%n más para releer</numerusform>
            <numerusform>%n más para releer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>What is named in %n statement(s) is unchanged.</source>
        <translation>
            <numerusform>Lo que menciona %n afirmación no ha cambiado.</numerusform>
            <numerusform>Lo que mencionan %n afirmaciones no ha cambiado.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Git cannot judge %n statement(s).</source>
        <translation>
            <numerusform>Git no puede juzgar %n afirmación.</numerusform>
            <numerusform>Git no puede juzgar %n afirmaciones.</numerusform>
        </translation>
    </message>
    <message>
        <source>Commit %1</source>
        <translation>Commit %1</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Archivos</translation>
    </message>
    <message numerus="yes">
        <source>%n more file(s) not shown.</source>
        <translation>
            <numerusform>%n archivo más sin mostrar.</numerusform>
            <numerusform>%n archivos más sin mostrar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n archivo</numerusform>
            <numerusform>%n archivos</numerusform>
        </translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Actualizar</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Open commit %1</source>
        <translation>Abrir el commit %1</translation>
    </message>
    <message>
        <source>Open this commit (%1)</source>
        <translation>Abrir este commit (%1)</translation>
    </message>
    <message>
        <source>Anchoring is off by default, because the capsule may not cover all the work. Turn it on once you have checked that the capsule is still true.</source>
        <translation>El anclaje viene desactivado porque la cápsula puede no cubrir todo el trabajo. Actívalo cuando hayas comprobado que sigue siendo cierta.</translation>
    </message>
    <message>
        <source>Include %1, which says what is still true</source>
        <translation>Incluir %1, que dice qué sigue vigente</translation>
    </message>
    <message>
        <source>This removes the lines below. Undo brings them back.</source>
        <translation>Esto quita las líneas de abajo. Deshacer las recupera.</translation>
    </message>
    <message>
        <source>Another program wrote these changes.</source>
        <translation>Otro programa escribió estos cambios.</translation>
    </message>
    <message>
        <source>Undo all these changes</source>
        <translation>Quitarlos del editor</translation>
    </message>
    <message>
        <source>In Catch up</source>
        <translation>En Revisar</translation>
    </message>
    <message>
        <source>Next statement</source>
        <translation>Afirmación siguiente</translation>
    </message>
    <message>
        <source>Open the commit</source>
        <translation>Abrir el commit</translation>
    </message>
    <message>
        <source>Give only one of --interrupted, --compact and --update.</source>
        <translation>Indica solo una de --interrupted, --compact y --update.</translation>
    </message>
    <message>
        <source>Print a prompt that asks an agent to bring the file up to date.</source>
        <translation>Muestra un prompt que pide a un agente actualizar el archivo.</translation>
    </message>
    <message>
        <source>Paste the prompt to your agent. What it writes will show here.</source>
        <translation>Pega el prompt en tu agente. Lo que escriba aparecerá aquí.</translation>
    </message>
    <message>
        <source>Last written %1.</source>
        <translation>Última escritura: %1.</translation>
    </message>
    <message>
        <source>Not converted</source>
        <translation>No se convirtió</translation>
    </message>
    <message>
        <source>Ca&amp;tch up</source>
        <translation>Re&amp;visar</translation>
    </message>
    <message>
        <source>Copy u&amp;pdate prompt</source>
        <translation>Copiar pro&amp;mpt de actualización</translation>
    </message>
    <message>
        <source>Search this folder</source>
        <translation>Buscar en esta carpeta</translation>
    </message>
    <message>
        <source>Copy a prompt to write one</source>
        <translation>Copiar un prompt para escribir una</translation>
    </message>
    <message>
        <source>Rules are moved to the canon</source>
        <translation>Las reglas se han movido al canon</translation>
    </message>
    <message>
        <source>Line %1 is not valid JSON (%2), so these settings were passed over.</source>
        <translation>La línea %1 no es JSON válido (%2), así que se han omitido estos ajustes.</translation>
    </message>
    <message>
        <source>cut off</source>
        <translation>cortado</translation>
    </message>
    <message>
        <source>cut at line %1</source>
        <translation>cortado en la línea %1</translation>
    </message>
    <message>
        <source>always</source>
        <translation>siempre</translation>
    </message>
    <message>
        <source>imported</source>
        <translation>importado</translation>
    </message>
    <message>
        <source>on demand</source>
        <translation>a demanda</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>en %1</translation>
    </message>
    <message>
        <source>only if approved</source>
        <translation>solo si se aprueba</translation>
    </message>
    <message>
        <source>excluded</source>
        <translation>excluido</translation>
    </message>
    <message>
        <source>%1 (untested)</source>
        <translation>%1 (sin probar)</translation>
    </message>
    <message>
        <source>Its import of %1 runs in a circle, and is passed over.</source>
        <translation>Su importación de %1 es circular y se omite.</translation>
    </message>
    <message>
        <source>It has %1.</source>
        <translation>Tiene %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n byte(s)</source>
        <translation>
            <numerusform>%n byte</numerusform>
            <numerusform>%n bytes</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 KB</source>
        <translation>%1 KB</translation>
    </message>
    <message>
        <source>%1 (%2 bytes), and %3 reads only its first %4 bytes, up to line %5</source>
        <translation>%1 (%2 bytes), y %3 solo lee sus primeros %4 bytes, hasta la línea %5</translation>
    </message>
    <message>
        <source>%1 (%2 bytes), and %3 follows files of up to %4 bytes best</source>
        <translation>%1 (%2 bytes), y %3 sigue mejor los archivos de hasta %4 bytes</translation>
    </message>
    <message>
        <source>%1 lines; %2 works best with at most %3</source>
        <translation>%1 líneas, y %2 sigue mejor los archivos de hasta %3 líneas</translation>
    </message>
    <message>
        <source>The repository has no commit %1.</source>
        <translation>El repositorio no tiene el commit %1.</translation>
    </message>
    <message>
        <source>Import is missing</source>
        <translation>Falta la importación</translation>
    </message>
    <message>
        <source>There is no “%1” beside this file, so nothing is imported. Mend the path, or remove it.</source>
        <translation>No hay ningún «%1» junto a este archivo, así que no se importa nada. Corrige la ruta o quítala.</translation>
    </message>
    <message>
        <source>Cut off for %1</source>
        <translation>Cortado para %1</translation>
    </message>
    <message>
        <source>This file has %1. Shorten it, or move up what matters.</source>
        <translation>Este archivo tiene %1. Acórtalo o sube lo importante.</translation>
    </message>
    <message>
        <source>This file has %1. Move sections to files that load only where they are needed.</source>
        <translation>Este archivo tiene %1. Mueve secciones a archivos que se carguen solo donde hagan falta.</translation>
    </message>
    <message>
        <source>Said twice</source>
        <translation>Dicho dos veces</translation>
    </message>
    <message>
        <source>Rules conflict</source>
        <translation>Reglas en conflicto</translation>
    </message>
    <message>
        <source>This rule speaks against the one at %1. Keep one, or say when each holds.</source>
        <translation>Esta regla contradice la de %1. Conserva una o indica cuándo vale cada una.</translation>
    </message>
    <message>
        <source>This rule is at %1 too, in other words. Merge the two.</source>
        <translation>Esta regla también está en %1, con otras palabras. Únelas.</translation>
    </message>
    <message>
        <source>This rule is at %1 too. Keep one.</source>
        <translation>Esta regla también está en %1. Conserva una.</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>Abrir %1</translation>
    </message>
    <message>
        <source>This is in a block that another tool manages, or one that is never closed.</source>
        <translation>Esto está en un bloque que gestiona otra herramienta, o que nunca se cierra.</translation>
    </message>
    <message>
        <source>%1 would lose this: it is loaded from %2, and would not be from %3.</source>
        <translation>%1 perdería esto: se carga desde %2, y no se cargaría desde %3.</translation>
    </message>
    <message>
        <source>%1 has it on line %2, but %3 would not load that copy.</source>
        <translation>%1 lo tiene en la línea %2, pero %3 no cargaría esa copia.</translation>
    </message>
    <message>
        <source>Under this heading, the section&apos;s bans would read as things to do.</source>
        <translation>Bajo este encabezado, las prohibiciones de la sección parecerían cosas por hacer.</translation>
    </message>
    <message>
        <source>The section is empty.</source>
        <translation>La sección está vacía.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
    <message>
        <source>Pick its source, %1, as the target.</source>
        <translation>Elige su fuente, %1, como destino.</translation>
    </message>
    <message>
        <source>Generate %1 again, or no agent will see what moves to %2.</source>
        <translation>Vuelve a generar %1, o ningún agente verá lo que se mueva a %2.</translation>
    </message>
    <message>
        <source>Writing %1 would stop %2 from loading %3 here. Pick that file as the target instead.</source>
        <translation>Escribir %1 haría que %2 dejara de cargar %3 aquí. Elige ese archivo como destino.</translation>
    </message>
    <message>
        <source>%1 will not see a rule in %2: it stands beyond the place where the file is cut.</source>
        <translation>%1 no verá una regla de %2: queda más allá del punto en que se corta el archivo.</translation>
    </message>
    <message>
        <source>%1 does not load %2: “%3” in its settings excludes it.</source>
        <translation>%1 no carga %2: «%3» en sus ajustes lo excluye.</translation>
    </message>
    <message>
        <source>%1 does not load %2 until you approve its import from outside the start folder.</source>
        <translation>%1 no carga %2 hasta que apruebes su importación desde fuera de la carpeta de inicio.</translation>
    </message>
    <message>
        <source>%1 does not load %2, so it will not see the rules there.</source>
        <translation>%1 no carga %2, así que no verá las reglas que hay allí.</translation>
    </message>
    <message>
        <source>It reads %1.</source>
        <translation>Lee %1.</translation>
    </message>
    <message>
        <source>%1 will have %2.</source>
        <translation>%1 tendrá %2.</translation>
    </message>
    <message>
        <source>staged as a delta</source>
        <translation>anotado como delta</translation>
    </message>
    <message>
        <source>by its heading</source>
        <translation>por su encabezado</translation>
    </message>
    <message>
        <source>worded as a rule</source>
        <translation>redactado como regla</translation>
    </message>
    <message numerus="yes">
        <source>kept for %n version(s)</source>
        <translation>
            <numerusform>conservado %n versión</numerusform>
            <numerusform>conservado %n versiones</numerusform>
        </translation>
    </message>
    <message>
        <source>the whole section</source>
        <translation>la sección entera</translation>
    </message>
    <message>
        <source>sent by you</source>
        <translation>enviado por ti</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>terminado</translation>
    </message>
    <message>
        <source>a rule for the canon</source>
        <translation>una regla para el canon</translation>
    </message>
    <message>
        <source>%1 is too large to show.</source>
        <translation>%1 es demasiado grande para mostrarlo.</translation>
    </message>
    <message>
        <source>The project has no file %1.</source>
        <translation>El proyecto no tiene el archivo %1.</translation>
    </message>
    <message>
        <source>“%1” is not a known agent; use any of %2</source>
        <translation>«%1» no es un agente; usa cualquiera de %2</translation>
    </message>
    <message numerus="yes">
        <source>%n item(s)</source>
        <translation>
            <numerusform>%n elemento</numerusform>
            <numerusform>%n elementos</numerusform>
        </translation>
    </message>
    <message>
        <source>Work that was begun and is not finished</source>
        <translation>Trabajo empezado y sin terminar</translation>
    </message>
    <message>
        <source>What was tried and ruled out, so that nobody tries it again</source>
        <translation>Lo que se probó y se descartó, para que nadie lo intente de nuevo</translation>
    </message>
    <message>
        <source>New rules that wait to be moved to the standing instructions, such as CLAUDE.md</source>
        <translation>Reglas nuevas que esperan pasar a las instrucciones permanentes, como CLAUDE.md</translation>
    </message>
    <message>
        <source>What is true now, and cannot be found out in seconds</source>
        <translation>Lo que es cierto ahora y no se puede averiguar en segundos</translation>
    </message>
    <message>
        <source>Unfold</source>
        <translation>Desplegar</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>Plegar</translation>
    </message>
    <message>
        <source>%1, row %2</source>
        <translation>%1, fila %2</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, línea %2</translation>
    </message>
    <message>
        <source>Go to anything</source>
        <translation>Ir a cualquier sitio</translation>
    </message>
    <message>
        <source>Type a few letters of a command, a section or a file.</source>
        <translation>Escribe unas letras de una orden, una sección o un archivo.</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>Ir</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Coincidencias</translation>
    </message>
    <message>
        <source>Add an item or a row, or split the item</source>
        <translation>Añadir un elemento o una fila, o dividir el elemento</translation>
    </message>
    <message>
        <source>Join with the item above, or remove an empty one</source>
        <translation>Unir con el elemento anterior, o quitar uno vacío</translation>
    </message>
    <message>
        <source>Select several items</source>
        <translation>Seleccionar varios elementos</translation>
    </message>
    <message>
        <source>Tick the selected items</source>
        <translation>Marcar los elementos seleccionados</translation>
    </message>
    <message>
        <source>Open the path, commit or address</source>
        <translation>Abrir la ruta, el commit o la dirección</translation>
    </message>
    <message>
        <source>In the form and the source</source>
        <translation>En el formulario y en el código</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>Negrita</translation>
    </message>
    <message>
        <source>Italics</source>
        <translation>Cursiva</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Indent</source>
        <translation>Aumentar sangría</translation>
    </message>
    <message>
        <source>Outdent</source>
        <translation>Reducir sangría</translation>
    </message>
    <message>
        <source>Leave the source</source>
        <translation>Salir del código</translation>
    </message>
    <message>
        <source>Finished work and older entries are ticked for deleting, since git keeps what was committed. Rules go on to a preview in Migrate.</source>
        <translation>El trabajo terminado y las entradas antiguas están marcados para borrarse, ya que git conserva lo que se confirmó. Las reglas pasan a una vista previa en Migrar.</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>From %1 lines to %2. The limit is %3.</source>
        <translation>De %1 líneas a %2. El límite es %3.</translation>
    </message>
    <message>
        <source>&amp;Open the link	Alt+Enter</source>
        <translation>Abr&amp;ir el enlace	Alt+Intro</translation>
    </message>
    <message>
        <source>S&amp;ection</source>
        <translation>Secció&amp;n</translation>
    </message>
    <message>
        <source>T&amp;ick or untick	Space</source>
        <translation>&amp;Marcar o desmarcar	Espacio</translation>
    </message>
    <message>
        <source>De&amp;lete the items</source>
        <translation>E&amp;liminar los elementos</translation>
    </message>
    <message>
        <source>Add a &amp;row below	Enter</source>
        <translation>Aña&amp;dir una fila debajo	Intro</translation>
    </message>
    <message>
        <source>Move the row &amp;up	Alt+Up</source>
        <translation>&amp;Subir la fila	Alt+Arriba</translation>
    </message>
    <message>
        <source>Move the row &amp;down	Alt+Down</source>
        <translation>&amp;Bajar la fila	Alt+Abajo</translation>
    </message>
    <message>
        <source>Delete the ro&amp;w</source>
        <translation>Eliminar la &amp;fila</translation>
    </message>
    <message>
        <source>U&amp;ntick</source>
        <translation>Des&amp;marcar</translation>
    </message>
    <message>
        <source>Indent	Ctrl+]</source>
        <translation>Aumentar sangría	Ctrl+]</translation>
    </message>
    <message>
        <source>Outdent	Ctrl+[</source>
        <translation>Reducir sangría	Ctrl+[</translation>
    </message>
    <message>
        <source>Add “%1”</source>
        <translation>Añadir «%1»</translation>
    </message>
    <message>
        <source>De&amp;lete the table</source>
        <translation>E&amp;liminar la tabla</translation>
    </message>
    <message>
        <source>Re&amp;name…	F2</source>
        <translation>Ca&amp;mbiar el nombre…	F2</translation>
    </message>
    <message>
        <source>Add a section &amp;below…</source>
        <translation>Aña&amp;dir una sección debajo…</translation>
    </message>
    <message>
        <source>Move the section &amp;up</source>
        <translation>&amp;Subir la sección</translation>
    </message>
    <message>
        <source>Move the section &amp;down</source>
        <translation>&amp;Bajar la sección</translation>
    </message>
    <message>
        <source>De&amp;lete the section</source>
        <translation>E&amp;liminar la sección</translation>
    </message>
    <message>
        <source>Under another name…</source>
        <translation>Con otro nombre…</translation>
    </message>
    <message>
        <source>The section&apos;s heading:</source>
        <translation>Encabezado de la sección:</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Encabezado</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Cambiar el nombre</translation>
    </message>
    <message numerus="yes">
        <source>%n item(s) selected</source>
        <translation>
            <numerusform>%n elemento seleccionado</numerusform>
            <numerusform>%n elementos seleccionados</numerusform>
        </translation>
    </message>
    <message>
        <source>Agents…</source>
        <translation>Agentes…</translation>
    </message>
    <message>
        <source>Who reads what</source>
        <translation>Quién lee qué</translation>
    </message>
    <message>
        <source>Tick what should move, to see what would be written.</source>
        <translation>Marca lo que debe moverse para ver qué se escribiría.</translation>
    </message>
    <message>
        <source>Rules go to AGENTS.md, and the other agents&apos; files import it.</source>
        <translation>Las reglas van a AGENTS.md, y los archivos de los demás agentes lo importan.</translation>
    </message>
    <message>
        <source>Reach all agents</source>
        <translation>Llegar a todos los agentes</translation>
    </message>
    <message>
        <source>Back to the usual file</source>
        <translation>Volver al archivo habitual</translation>
    </message>
    <message>
        <source>Migrate this section</source>
        <translation>Migrar esta sección</translation>
    </message>
    <message>
        <source>already in %1</source>
        <translation>ya está en %1</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Loaded at each start</source>
        <translation>Se carga en cada inicio</translation>
    </message>
    <message>
        <source>Whole section</source>
        <translation>Sección entera</translation>
    </message>
    <message>
        <source>Move the section as it is written, under its own heading</source>
        <translation>Mover la sección tal como está, con su propio encabezado</translation>
    </message>
    <message>
        <source>Migrate all rules of “%1”</source>
        <translation>Migrar todas las reglas de «%1»</translation>
    </message>
    <message>
        <source>Rules found in this file</source>
        <translation>Reglas halladas en este archivo</translation>
    </message>
    <message>
        <source>Untick all</source>
        <translation>Desmarcar todo</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>Marcar todo</translation>
    </message>
    <message>
        <source>Nothing here looks like a rule. In the form, any item&apos;s menu has “Send to the canon”.</source>
        <translation>Aquí nada parece una regla. En el formulario, el menú de cada elemento tiene «Enviar al canon».</translation>
    </message>
    <message>
        <source>Tab indents. Press Escape first to leave with Tab.</source>
        <translation>Tab aumenta la sangría. Pulsa antes Escape para salir con Tab.</translation>
    </message>
    <message>
        <source>No agent finds any instructions here.</source>
        <translation>Ningún agente encuentra instrucciones aquí.</translation>
    </message>
    <message>
        <source>Show which agent reads which instructions.</source>
        <translation>Mostrar qué agente lee qué instrucciones.</translation>
    </message>
    <message>
        <source>--all takes one folder, and checks what is on disk.</source>
        <translation>--all admite una carpeta y comprueba lo que hay en el disco.</translation>
    </message>
    <message>
        <source>Check a folder&apos;s capsule, its companions and the canon.</source>
        <translation>Comprobar la cápsula de una carpeta, sus archivos acompañantes y el canon.</translation>
    </message>
    <message>
        <source>--suggest lists other rules.</source>
        <translation>--suggest enumera otras reglas.</translation>
    </message>
    <message>
        <source>Line %1 holds no item, table row or section heading.</source>
        <translation>La línea %1 no contiene ningún elemento, fila de tabla ni encabezado.</translation>
    </message>
    <message>
        <source>The file has changed meanwhile, so those lines may hold something else now.</source>
        <translation>El archivo ha cambiado entretanto, así que esas líneas pueden contener ahora otra cosa.</translation>
    </message>
    <message>
        <source>With --reach-all, rules go to AGENTS.md, and the other agents&apos; files import it.</source>
        <translation>Con --reach-all, las reglas van a AGENTS.md y los archivos de los demás agentes lo importan.</translation>
    </message>
    <message>
        <source>--suggest only lists. Leave it out to move lines.</source>
        <translation>--suggest solo enumera. Omítelo para mover líneas.</translation>
    </message>
    <message>
        <source>Move the convention deltas, or other rules, to the canon.</source>
        <translation>Mover al canon los deltas de convención u otras reglas.</translation>
    </message>
    <message>
        <source>List the items that look like standing rules, and write nothing.</source>
        <translation>Enumerar los elementos que parecen reglas permanentes, sin escribir nada.</translation>
    </message>
    <message>
        <source>Move the items, table rows or sections on these lines.</source>
        <translation>Mover los elementos, filas de tabla o secciones de estas líneas.</translation>
    </message>
    <message>
        <source>Load a new rule file only for these paths.</source>
        <translation>Cargar un archivo de reglas nuevo solo para estas rutas.</translation>
    </message>
    <message>
        <source>Move them to AGENTS.md, and import that for the other agents in use.</source>
        <translation>Moverlas a AGENTS.md e importarlo para los demás agentes en uso.</translation>
    </message>
    <message>
        <source>Nothing here looks like a standing rule.</source>
        <translation>Aquí nada parece una regla permanente.</translation>
    </message>
    <message>
        <source>Move any of them with “capsule migrate --line N...”.</source>
        <translation>Mueve cualquiera de ellas con «capsule migrate --line N...».</translation>
    </message>
    <message>
        <source>No browser could be started.</source>
        <translation>No se pudo iniciar ningún navegador.</translation>
    </message>
    <message numerus="yes">
        <source>%n rule(s) cleared from this file.</source>
        <translation>
            <numerusform>%n regla quitada de este archivo.</numerusform>
            <numerusform>%n reglas quitadas de este archivo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rule(s) left this file. Written: %1.</source>
        <translation>
            <numerusform>%n regla salió de este archivo. Se escribió: %1.</numerusform>
            <numerusform>%n reglas salieron de este archivo. Se escribió: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rena&amp;me the section…</source>
        <translation>Cambiar el &amp;nombre de la sección…</translation>
    </message>
    <message>
        <source>&amp;Go to anything…</source>
        <translation>&amp;Ir a cualquier sitio…</translation>
    </message>
    <message>
        <source>Tri&amp;m…</source>
        <translation>Recor&amp;tar…</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>Sección</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>The present hook is kept as %1, and runs after the check.</source>
        <translation>El hook actual se conserva como %1 y se ejecuta tras la comprobación.</translation>
    </message>
    <message>
        <source>The %1 hook is left as it is. %2 To guard it, have it run: %3</source>
        <translation>El hook %1 se deja como está. %2 Para protegerlo, haz que ejecute: %3</translation>
    </message>
    <message>
        <source>%1 becomes the %2 hook again.</source>
        <translation>%1 vuelve a ser el hook %2.</translation>
    </message>
    <message>
        <source>Git&apos;s hooks could not be looked at. %1</source>
        <translation>No se pudieron examinar los hooks de git. %1</translation>
    </message>
    <message>
        <source>The check is listed for %1. Once that is committed, everyone who runs it needs “capsule”.</source>
        <translation>La comprobación queda registrada para %1. Una vez confirmada, quien lo ejecute necesitará «capsule».</translation>
    </message>
    <message>
        <source>Codex skips new hooks until you trust them: start it here, and review them under /hooks.</source>
        <translation>Codex omite los hooks nuevos hasta que confíes en ellos: inícialo aquí y revísalos en /hooks.</translation>
    </message>
    <message>
        <source>Trust this folder in %1, or the hooks do not run there.</source>
        <translation>Confía en esta carpeta en %1, o los hooks no se ejecutarán allí.</translation>
    </message>
    <message>
        <source>“capsule” is not on the PATH.</source>
        <translation>«capsule» no está en el PATH.</translation>
    </message>
    <message>
        <source>The hook runs %1, which is gone.</source>
        <translation>El hook ejecuta %1, que ya no existe.</translation>
    </message>
    <message>
        <source>Started in this folder, it does not read the hooks at the root.</source>
        <translation>Si se inicia en esta carpeta, no lee los hooks de la raíz.</translation>
    </message>
    <message>
        <source>The hooks in %1 cannot be read.</source>
        <translation>No se pueden leer los hooks de %1.</translation>
    </message>
    <message>
        <source>Not set up.</source>
        <translation>Sin configurar.</translation>
    </message>
    <message>
        <source>One of the hooks has been taken out of %1.</source>
        <translation>Se ha quitado uno de los hooks de %1.</translation>
    </message>
    <message>
        <source>%1 turns all hooks off.</source>
        <translation>%1 desactiva todos los hooks.</translation>
    </message>
    <message>
        <source>Set up, but it runs the hooks only once you trust them, under /hooks.</source>
        <translation>Configurado, pero solo ejecuta los hooks cuando confíes en ellos, en /hooks.</translation>
    </message>
    <message>
        <source>The hook is lefthook&apos;s, and lefthook is not installed.</source>
        <translation>El hook es de lefthook, y lefthook no está instalado.</translation>
    </message>
    <message>
        <source>lefthook will erase the guard, which its configuration does not list.</source>
        <translation>lefthook borrará la protección, que no figura en su configuración.</translation>
    </message>
    <message>
        <source>Git runs no hook here, since Husky is not installed in this work tree. Run “npx husky”.</source>
        <translation>Git no ejecuta ningún hook aquí, porque Husky no está instalado en este árbol de trabajo. Ejecuta «npx husky».</translation>
    </message>
    <message>
        <source>Git skips %1, which is not executable.</source>
        <translation>Git omite %1, que no es ejecutable.</translation>
    </message>
    <message>
        <source>Merges</source>
        <translation>Fusiones</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>On.</source>
        <translation>Activa.</translation>
    </message>
    <message>
        <source>%1 is left as it is, since lines cannot safely be added to it. Add these yourself:</source>
        <translation>%1 se deja como está, porque no se le pueden añadir líneas con seguridad. Añade estas tú:</translation>
    </message>
    <message>
        <source>%1 does not have the shape of an agent&apos;s settings. Mend it first; nothing was changed.</source>
        <translation>%1 no tiene la forma de los ajustes de un agente. Corrígelo primero; no se ha cambiado nada.</translation>
    </message>
    <message numerus="yes">
        <source>%n dead end(s) dropped</source>
        <translation>
            <numerusform>%n callejón sin salida perdido</numerusform>
            <numerusform>%n callejones sin salida perdidos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n decision(s) dropped</source>
        <translation>
            <numerusform>%n decisión perdida</numerusform>
            <numerusform>%n decisiones perdidas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n item(s) removed</source>
        <translation>
            <numerusform>%n elemento quitado</numerusform>
            <numerusform>%n elementos quitados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n item(s) added</source>
        <translation>
            <numerusform>%n elemento añadido</numerusform>
            <numerusform>%n elementos añadidos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n item(s) edited</source>
        <translation>
            <numerusform>%n elemento editado</numerusform>
            <numerusform>%n elementos editados</numerusform>
        </translation>
    </message>
    <message>
        <source>What you last saw</source>
        <translation>Lo último que viste</translation>
    </message>
    <message>
        <source>%1 is taken for the capsule, since .capsule.json names it. The project also has %2.</source>
        <translation>Se toma %1 como cápsula, porque .capsule.json lo nombra. El proyecto también tiene %2.</translation>
    </message>
    <message>
        <source>%1 is taken for the capsule, since it was written last. The project also has %2.</source>
        <translation>Se toma %1 como cápsula, porque fue el último en escribirse. El proyecto también tiene %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s) in the canon</source>
        <translation>
            <numerusform>%n problema en el canon</numerusform>
            <numerusform>%n problemas en el canon</numerusform>
        </translation>
    </message>
    <message>
        <source>Since you last looked</source>
        <translation>Desde tu última visita</translation>
    </message>
    <message>
        <source>Guards</source>
        <translation>Protecciones</translation>
    </message>
    <message>
        <source>%1/ (newest of %2)</source>
        <translation>%1/ (la más reciente de %2)</translation>
    </message>
    <message>
        <source>Holds a secret</source>
        <translation>Contiene un secreto</translation>
    </message>
    <message>
        <source>Deleted %1.</source>
        <translation>Eliminada %1.</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Activas</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Reparar</translation>
    </message>
    <message>
        <source>Not opened yet</source>
        <translation>Aún sin abrir</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>Sin cambios</translation>
    </message>
    <message>
        <source>Your projects</source>
        <translation>Tus proyectos</translation>
    </message>
    <message>
        <source>Search every capsule and canon…</source>
        <translation>Buscar en cada cápsula y canon…</translation>
    </message>
    <message>
        <source>Search every capsule and canon</source>
        <translation>Buscar en cada cápsula y canon</translation>
    </message>
    <message>
        <source>The search finds %1 of %2.</source>
        <translation>La búsqueda encuentra %1 de %2.</translation>
    </message>
    <message>
        <source>Recover it</source>
        <translation>Recuperarla</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>the format of a date, in Qt&apos;s letters</comment>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>Guards work where the editor cannot. Agents start from the brief and cannot write a secret into a capsule or the canon, and git refuses to commit one.</source>
        <translation>Las protecciones actúan donde el editor no puede. Los agentes parten del resumen y no pueden escribir un secreto en una cápsula ni en el canon, y git se niega a confirmarlo.</translation>
    </message>
    <message>
        <source>&amp;Tell the agent when its write drops or breaks something</source>
        <translation>&amp;Avisar al agente cuando su escritura pierda o rompa algo</translation>
    </message>
    <message>
        <source>For &amp;me only, outside git</source>
        <translation>&amp;Solo para mí, fuera de git</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>Perdido</translation>
    </message>
    <message>
        <source>These decisions, dead ends and rules left the file, and are not in the canon either.</source>
        <translation>Estas decisiones, callejones sin salida y reglas salieron del archivo y tampoco están en el canon.</translation>
    </message>
    <message>
        <source>%1 · dropped %2, in %3</source>
        <translation>%1 · se perdió el %2, en %3</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todo</translation>
    </message>
    <message>
        <source>a branch, tag or worktree…</source>
        <translation>una rama, etiqueta o árbol de trabajo…</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>Branch</source>
        <translation>Rama</translation>
    </message>
    <message>
        <source>Worktree</source>
        <translation>Árbol de trabajo</translation>
    </message>
    <message>
        <source>Type a few letters of a branch, a tag or a worktree.</source>
        <translation>Escribe unas letras de una rama, una etiqueta o un árbol de trabajo.</translation>
    </message>
    <message>
        <source>Reading every version…</source>
        <translation>Leyendo todas las versiones…</translation>
    </message>
    <message>
        <source>Removed · %1</source>
        <translation>Quitado · %1</translation>
    </message>
    <message>
        <source>Edited · %1</source>
        <translation>Editado · %1</translation>
    </message>
    <message>
        <source>Added · %1</source>
        <translation>Añadido · %1</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Leyenda</translation>
    </message>
    <message>
        <source>Read with it</source>
        <translation>Leer con él</translation>
    </message>
    <message>
        <source>Other capsules</source>
        <translation>Otras cápsulas</translation>
    </message>
    <message>
        <source>Companion</source>
        <translation>Acompañante</translation>
    </message>
    <message>
        <source>To set up what is missing, run this in that folder: %1</source>
        <translation>Para configurar lo que falta, ejecuta esto en esa carpeta: %1</translation>
    </message>
    <message>
        <source>Not every guard would run.</source>
        <translation>No se ejecutarían todas las protecciones.</translation>
    </message>
    <message>
        <source>One or more of: %1.</source>
        <translation>Uno o varios de: %1.</translation>
    </message>
    <message>
        <source>Tell the agent, once, what is wrong with a capsule that it has written.</source>
        <translation>Decir al agente, una vez, qué está mal en una cápsula que ha escrito.</translation>
    </message>
    <message>
        <source>Answer an agent&apos;s hook event on standard input.</source>
        <translation>Responder a un evento de hook de un agente en la entrada estándar.</translation>
    </message>
    <message>
        <source>Set up hooks for agents and for git, or see whether they would run.</source>
        <translation>Configurar hooks para los agentes y para git, o ver si se ejecutarían.</translation>
    </message>
    <message>
        <source>Keep the agents&apos; hooks out of git.</source>
        <translation>Mantener fuera de git los hooks de los agentes.</translation>
    </message>
    <message>
        <source>Say whether each guard would run, and change nothing.</source>
        <translation>Decir si cada protección se ejecutaría, sin cambiar nada.</translation>
    </message>
    <message>
        <source>To pin another, name it as “capsule” in .capsule.json.</source>
        <translation>Para fijar otra, nómbrala como «capsule» en .capsule.json.</translation>
    </message>
    <message>
        <source>Give only one of --json and --sarif.</source>
        <translation>Indica solo una de --json y --sarif.</translation>
    </message>
    <message>
        <source>Of the files given, check only those that agents read. For the pre-commit framework.</source>
        <translation>De los archivos dados, comprobar solo los que leen los agentes. Para el framework pre-commit.</translation>
    </message>
    <message>
        <source>Print SARIF 2.1.0.</source>
        <translation>Imprimir SARIF 2.1.0.</translation>
    </message>
    <message>
        <source>Layout: %1</source>
        <translation>Disposición: %1</translation>
    </message>
    <message>
        <source>Git uses them now, and each agent from its next session.</source>
        <translation>Git las usa ya, y cada agente desde su próxima sesión.</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Fijada</translation>
    </message>
    <message>
        <source>The board, the brief and the checks now take this file for the project&apos;s capsule.</source>
        <translation>El tablero, el resumen y las comprobaciones toman ahora este archivo como cápsula del proyecto.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Examinar</translation>
    </message>
    <message>
        <source>Open the ca&amp;non</source>
        <translation>Abrir el ca&amp;non</translation>
    </message>
    <message>
        <source>&amp;Copy the path</source>
        <translation>&amp;Copiar la ruta</translation>
    </message>
    <message>
        <source>Show the &amp;folder</source>
        <translation>&amp;Mostrar la carpeta</translation>
    </message>
    <message>
        <source>Pin as the p&amp;roject&apos;s capsule</source>
        <translation>Fi&amp;jar como cápsula del proyecto</translation>
    </message>
    <message>
        <source>Take th&amp;e pin out</source>
        <translation>&amp;Quitar la fijación</translation>
    </message>
    <message>
        <source>Open its memories</source>
        <translation>Abrir sus memorias</translation>
    </message>
    <message>
        <source>%1 was deleted. Git still has its last text.</source>
        <translation>Se eliminó %1. Git conserva su último texto.</translation>
    </message>
    <message>
        <source>Pin this one</source>
        <translation>Fijar esta</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>Primeros pasos</translation>
    </message>
    <message>
        <source>The manual is in English.</source>
        <translation>El manual está en inglés.</translation>
    </message>
    <message>
        <source>&amp;First steps</source>
        <translation>&amp;Primeros pasos</translation>
    </message>
    <message>
        <source>The hook in %1 does not see every write. Its matcher must be “%2”.</source>
        <translation>El hook de %1 no ve todas las escrituras. Su matcher debe ser «%2».</translation>
    </message>
    <message>
        <source>No decision, dead end or rule was found missing. “By item” shows all other removals.</source>
        <translation>No falta ninguna decisión, callejón sin salida ni regla reconocida. «Por elemento» muestra todo lo demás que se quitó.</translation>
    </message>
    <message>
        <source>Not committed yet</source>
        <translation>Aún sin commit</translation>
    </message>
    <message>
        <source>The change that speaks against this is not committed. Commit it, then mark the statement again.</source>
        <translation>El cambio que lo contradice no tiene commit. Haga commit y vuelva a marcar la afirmación.</translation>
    </message>
    <message>
        <source>Setting not saved</source>
        <translation>Ajuste no guardado</translation>
    </message>
</context>
</TS>
