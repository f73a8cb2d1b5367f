; Edits the user's PATH. An NSIS string holds 1,023 characters, and a longer value reads as empty, so the PATH is only
; ever in a buffer of its own. Its type and its other entries stay as they are. The macros use $0 to $6.
!include LogicLib.nsh

!define USER_KEY -2147483647 ; HKEY_CURRENT_USER, for pointers of either size
!define PATH_MAX_BYTES 65534
!define PATH_BUFFER_BYTES 98304
!define /ifndef REG_EXPAND_SZ 2
!define /ifndef RRF_STRINGS_UNEXPANDED 0x10000006
!define /ifndef ERROR_FILE_NOT_FOUND 2

; Sets $0 to 0 if the PATH was read, $1 to a buffer with ";PATH;", so that every entry has a semicolon on each side,
; $2 to the address of the PATH in it, $3 to its type, $4 to its length, and $5 to the address of ";folder;" or to 0.
!macro ReadUserPath folder
    System::Alloc ${PATH_BUFFER_BYTES}
    Pop $1
    IntPtrOp $2 $1 + 2
    System::Call 'kernel32::lstrcpyW(p r1, w ";")'
    System::Call 'advapi32::RegGetValueW(p ${USER_KEY}, w "Environment", w "Path", \
        i ${RRF_STRINGS_UNEXPANDED}, *i .r3, p r2, *i ${PATH_MAX_BYTES}) i .r0'
    ${If} $0 == ${ERROR_FILE_NOT_FOUND}
        StrCpy $0 0
        StrCpy $3 ${REG_EXPAND_SZ}
    ${EndIf}
    System::Call 'kernel32::lstrlenW(p r2) i .r4'
    System::Call 'kernel32::lstrcatW(p r1, w ";")'
    StrCpy $6 ";${folder};"
    System::Call 'shlwapi::StrStrIW(p r1, w r6) p .r5'
!macroend

; Stores what is between the buffer's first and last semicolon, and sets $0 to 0 if that worked.
!macro WriteUserPath
    System::Call 'kernel32::lstrlenW(p r2) i .r4'
    IntOp $6 $4 * 2
    ${If} $4 <= 1
        DeleteRegValue HKCU Environment Path
    ${ElseIf} $6 > ${PATH_MAX_BYTES}
        StrCpy $0 1
    ${Else}
        IntPtrOp $5 $1 + $6
        System::Call 'kernel32::lstrcpyW(p r5, w "")'
        System::Call 'advapi32::RegSetKeyValueW(p ${USER_KEY}, w "Environment", w "Path", \
            i r3, p r2, i r6) i .r0'
    ${EndIf}
!macroend

; Adds the folder last, unless it is there. Sets the error flag if it could not.
!macro AddToUserPath folder
    !insertmacro ReadUserPath "${folder}"
    StrCpy $6 "${folder}"
    System::Call 'shlwapi::StrStrW(w r6, w ";") p .r6'
    ${If} $6 P<> 0
        StrCpy $0 1
    ${ElseIf} $0 == 0
    ${AndIf} $5 P= 0
        IntOp $6 $4 * 2
        IntPtrOp $5 $1 + $6
        System::Call '*$5(&w1 .r6)'
        ${If} $4 == 0
            StrCpy $6 ";${folder};"
        ${ElseIf} $6 == ";"
            ; Windows ends a PATH with a semicolon. Keeping it last lets the uninstaller restore the very same value.
            StrCpy $6 ";${folder};;"
        ${Else}
            IntPtrOp $5 $5 + 2
            StrCpy $6 ";${folder};"
        ${EndIf}
        System::Call 'kernel32::lstrcpyW(p r5, w r6)'
        !insertmacro WriteUserPath
    ${EndIf}
    System::Free $1
    ClearErrors
    ${If} $0 != 0
        SetErrors
    ${EndIf}
!macroend

!macro RemoveFromUserPath folder
    !insertmacro ReadUserPath "${folder}"
    ${If} $0 == 0
    ${AndIf} $5 P<> 0
        ; What follows ";folder" moves up over it, with its final zero.
        StrLen $6 ";${folder}"
        IntOp $6 $6 * 2
        IntPtrOp $6 $5 + $6
        System::Call 'kernel32::lstrlenW(p r6) i .r4'
        IntOp $4 $4 + 1
        IntOp $4 $4 * 2
        System::Call 'kernel32::RtlMoveMemory(p r5, p r6, p r4)'
        !insertmacro WriteUserPath
    ${EndIf}
    System::Free $1
!macroend
