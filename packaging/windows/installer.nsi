; Installs for the current user alone: nothing here needs an administrator. NSIS.template.in includes this file.
Unicode true
; Not every build of NSIS can make a 64-bit installer. A 32-bit one does the same.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
    Target amd64-unicode
!endif
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true

!define PRODUCT "Capsule Editor"
!define EDITOR "$INSTDIR\bin\capsule-editor.exe"
!define FILE_TYPE "CapsuleEditor.Markdown"
!define CLASSES "Software\Classes"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\CapsuleEditor"

Name "${PRODUCT}"
OutFile "${OUTPUT}"
BrandingText "${PRODUCT} ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\${PRODUCT}"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include userpath.nsh

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${EDITOR}"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!include /CHARSET=UTF8 languages.nsh

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "${PRODUCT}"
VIAddVersionKey /LANG=0 FileDescription "${PRODUCT} installer"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "${PUBLISHER}. MIT licence."

; A running program cannot be replaced or deleted, so nothing is touched until it has been closed.
!macro WaitUntilClosed program
    ${DoWhile} ${FileExists} "${program}"
        ClearErrors
        FileOpen $0 "${program}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillRunning)" /SD IDCANCEL IDCANCEL`
            SetErrorLevel 2
            Quit
        ${EndIf}
    ${Loop}
!macroend

; Lists the editor under "Open with", and leaves the extension's default program as it is.
!macro OfferFor extension
    WriteRegStr HKCU "${CLASSES}\${extension}\OpenWithProgids" "${FILE_TYPE}" ""
!macroend

!macro WithdrawFrom extension
    DeleteRegValue HKCU "${CLASSES}\${extension}\OpenWithProgids" "${FILE_TYPE}"
    DeleteRegKey /ifnosubkeys /ifnovalues HKCU "${CLASSES}\${extension}\OpenWithProgids"
    DeleteRegKey /ifnosubkeys /ifnovalues HKCU "${CLASSES}\${extension}"
!macroend

!macro TellExplorer
    ${RefreshShellIcons}
    SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=2000
!macroend

Section
    ; The last version knows its own files best, and may be in another folder.
    ReadRegStr $1 HKCU "${UNINSTALL_KEY}" InstallLocation
    ${If} $1 != ""
    ${AndIf} ${FileExists} "$1\uninstall.exe"
        !insertmacro WaitUntilClosed "$1\bin\capsule-editor.exe"
        !insertmacro WaitUntilClosed "$1\bin\capsule.exe"
        ExecWait '"$1\uninstall.exe" /S _?=$1'
        Delete "$1\uninstall.exe"
        RMDir $1
    ${EndIf}

    SetOutPath $INSTDIR
    !insertmacro InstallFiles
    WriteUninstaller "$INSTDIR\uninstall.exe"

    ; The shortcut starts in this folder, and the file dialogs with it.
    SetOutPath $PROFILE
    CreateShortcut "$SMPROGRAMS\${PRODUCT}.lnk" "${EDITOR}"

    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}" "" "Markdown"
    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\DefaultIcon" "" "${EDITOR},0"
    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\shell\open\command" "" '"${EDITOR}" "%1"'
    !insertmacro OfferFor .md
    !insertmacro OfferFor .markdown

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "${PRODUCT}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "${EDITOR},0"
    WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "${PUBLISHER}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation $INSTDIR
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" EstimatedSize $0

    !insertmacro AddToUserPath "$INSTDIR\bin"
    ${If} ${Errors}
        MessageBox MB_OK|MB_ICONEXCLAMATION "$(NotOnPath)" /SD IDOK
    ${EndIf}
    !insertmacro TellExplorer
SectionEnd

; Settings, drafts and kept versions are elsewhere, and stay.
Section Uninstall
    !insertmacro WaitUntilClosed "${EDITOR}"
    !insertmacro WaitUntilClosed "$INSTDIR\bin\capsule.exe"

    !insertmacro RemoveFromUserPath "$INSTDIR\bin"
    !insertmacro WithdrawFrom .md
    !insertmacro WithdrawFrom .markdown
    DeleteRegKey HKCU "${CLASSES}\${FILE_TYPE}"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
    Delete "$SMPROGRAMS\${PRODUCT}.lnk"

    !insertmacro DeleteFiles
    Delete "$INSTDIR\uninstall.exe"
    RMDir $INSTDIR
    !insertmacro TellExplorer
SectionEnd
