; The installer speaks the language of Windows, or else the first. The sentences here are machine-translated.
!insertmacro MUI_LANGUAGE English
LangString StillRunning ${LANG_ENGLISH} "Capsule Editor is running. Close it, then try again."
LangString NotOnPath ${LANG_ENGLISH} "Your PATH could not be changed. The capsule command is in $INSTDIR\bin."

!insertmacro MUI_LANGUAGE German
LangString StillRunning ${LANG_GERMAN} "Capsule Editor läuft noch. Schließen Sie das Programm und versuchen Sie es erneut."
LangString NotOnPath ${LANG_GERMAN} "Ihr PATH konnte nicht geändert werden. Der Befehl capsule liegt in $INSTDIR\bin."

!insertmacro MUI_LANGUAGE Spanish
LangString StillRunning ${LANG_SPANISH} "Capsule Editor está en ejecución. Ciérrelo y vuelva a intentarlo."
LangString NotOnPath ${LANG_SPANISH} "No se pudo cambiar su PATH. El comando capsule está en $INSTDIR\bin."

!insertmacro MUI_LANGUAGE SimpChinese
LangString StillRunning ${LANG_SIMPCHINESE} "Capsule Editor 正在运行。请先将其关闭，然后重试。"
LangString NotOnPath ${LANG_SIMPCHINESE} "无法更改您的 PATH。capsule 命令位于 $INSTDIR\bin。"
