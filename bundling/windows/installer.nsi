; Installs the frozen folder for one user. rules.mk defines VERSION, WORK and INSTALLER.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
SetCompressorDictSize 16 ; Enough to see that the two programs are nearly the same.

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh

!define NAME "Kingfisher Canal Checkers"
!define PROGRAM "$INSTDIR\kingfisher.exe"
!define SHORTCUT "$SMPROGRAMS\${NAME}.lnk"
!define FILE_TYPE "Kingfisher.pdn"
!define CLASSES "Software\Classes"
!define CAPABILITIES "Software\${NAME}\Capabilities"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\kingfisher-checkers"
!searchparse /file LICENSE "Copyright " COPYRIGHT

Name "${NAME}"
OutFile "${INSTALLER}"
InstallDir "$LOCALAPPDATA\Programs\Kingfisher"
InstallDirRegKey HKCU "${LISTING}" InstallLocation
BrandingText "${NAME} ${VERSION}"
AllowSkipFiles off

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "${NAME}"
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey FileDescription "${NAME} Setup"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "Copyright ${COPYRIGHT}"

!define MUI_ICON "${WORK}/kingfisher.ico"
!define MUI_UNICON "${WORK}/kingfisher.ico"
!define MUI_WELCOMEPAGE_TEXT "This installs ${NAME} ${VERSION} for you alone, so it needs no \
    administrator.$\n$\nIf you have played before, your games and settings are kept."
!define MUI_FINISHPAGE_TEXT "${NAME} is in your Start menu."
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_FINISHPAGE_RUN_TEXT "&Play now"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes ${NAME}. Your games and settings stay."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Windows will not open a running program for writing.
!macro WaitUntilClosed file
    ${DoWhile} ${FileExists} "$INSTDIR\${file}"
        ClearErrors
        FileOpen $0 "$INSTDIR\${file}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION \
                "Kingfisher is running. Close it, then choose Retry." /SD IDCANCEL IDRETRY`
            SetErrorLevel 2
            Quit
        ${EndIf}
    ${Loop}
!macroend

; Only what was installed: a player may keep engines or games in the same folder.
!macro RemoveProgram
    !insertmacro WaitUntilClosed kingfisher.exe
    !insertmacro WaitUntilClosed kingfisher-cli.exe
    ${If} ${FileExists} "$INSTDIR\uninstall.exe"
        RMDir /r "$INSTDIR\_internal"
        RMDir /r "$INSTDIR\licences"
        Delete "${PROGRAM}"
        Delete "$INSTDIR\kingfisher-cli.exe"
        Delete "$INSTDIR\README.txt"
    ${EndIf}
!macroend

!macro TellExplorer
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED
!macroend

Function .onInit
    ${IfNot} ${AtLeastBuild} 17763 ; Qt's own limit
        MessageBox MB_ICONSTOP "Kingfisher needs Windows 10, version 1809, or later." /SD IDOK
        Abort
    ${EndIf}
FunctionEnd

Section
    !insertmacro RemoveProgram
    SetOutPath "$INSTDIR"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    File /r "${WORK}/kingfisher/*"
    CreateShortcut "${SHORTCUT}" "${PROGRAM}"

    WriteRegStr HKCU "${LISTING}" DisplayName "${NAME}"
    WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${LISTING}" DisplayIcon "${PROGRAM}"
    WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${LISTING}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${LISTING}" NoModify 1
    WriteRegDWORD HKCU "${LISTING}" NoRepair 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${LISTING}" EstimatedSize $0

    ; Offered under Open With and Default Apps. Other checkers programs, and Paint.NET, open
    ; .pdn files too, so the type's own default is never written.
    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}" "" "Checkers games"
    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\DefaultIcon" "" "${PROGRAM},0"
    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\shell\open\command" "" '"${PROGRAM}" "%1"'
    WriteRegStr HKCU "${CLASSES}\.pdn\OpenWithProgids" "${FILE_TYPE}" ""
    WriteRegStr HKCU "${CAPABILITIES}" ApplicationName "${NAME}"
    WriteRegStr HKCU "${CAPABILITIES}" ApplicationDescription "Checkers by mouse, keyboard or ear"
    WriteRegStr HKCU "${CAPABILITIES}\FileAssociations" ".pdn" "${FILE_TYPE}"
    WriteRegStr HKCU "Software\RegisteredApplications" "${NAME}" "${CAPABILITIES}"
    !insertmacro TellExplorer
SectionEnd

Section Uninstall
    !insertmacro RemoveProgram
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "${SHORTCUT}"

    DeleteRegKey HKCU "${LISTING}"
    DeleteRegKey HKCU "${CLASSES}\${FILE_TYPE}"
    DeleteRegValue HKCU "${CLASSES}\.pdn\OpenWithProgids" "${FILE_TYPE}"
    DeleteRegKey /ifempty HKCU "${CLASSES}\.pdn\OpenWithProgids"
    DeleteRegKey /ifempty HKCU "${CLASSES}\.pdn"
    DeleteRegKey HKCU "Software\${NAME}"
    DeleteRegValue HKCU "Software\RegisteredApplications" "${NAME}"
    !insertmacro TellExplorer
SectionEnd
