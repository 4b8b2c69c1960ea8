; The Windows installer, for one user and with no administrator. installer.py defines the names in braces.
Target amd64-unicode
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true
Name "Descent Lab"
BrandingText "Descent Lab ${VERSION}"
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\Descent Lab"

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\DescentLab"
!define KIND "Software\Classes\DescentLab.File"
!define SUFFIX "Software\Classes\.descent"
!define PROGRAM "$INSTDIR\descent-lab-gui.exe"
!define SHORTCUT "$SMPROGRAMS\Descent Lab.lnk"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

!include MUI2.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_LANGDLL_ALLLANGUAGES
!define MUI_LANGDLL_WINDOWTITLE "Descent Lab"
!define MUI_LANGDLL_INFO "Language / 语言"
!define MUI_LANGDLL_REGISTRY_ROOT HKCU
!define MUI_LANGDLL_REGISTRY_KEY "${ENTRY}"
!define MUI_LANGDLL_REGISTRY_VALUENAME InstallerLanguage
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese
!insertmacro MUI_RESERVEFILE_LANGDLL

LangString StillOpen ${LANG_ENGLISH} "Descent Lab is still open. Save your work and close it first."
LangString StillOpen ${LANG_SIMPCHINESE} "Descent Lab 仍在运行。请先保存并关闭它。"
LangString FileKind ${LANG_ENGLISH} "Descent Lab file"
LangString FileKind ${LANG_SIMPCHINESE} "Descent Lab 文件"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Descent Lab"
VIAddVersionKey /LANG=0 FileDescription "Descent Lab setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "See THIRD-PARTY-NOTICES.txt"

; A program that is running cannot be opened for writing.
!macro WaitUntilClosed program
    ${DoWhile} ${FileExists} "$INSTDIR\${program}"
        ClearErrors
        FileOpen $0 "$INSTDIR\${program}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDRETRY`
            SetErrorLevel 2
            Quit
        ${EndIf}
    ${Loop}
!macroend

; Only what was installed: the folder may hold the user's own files too.
!macro RemoveTheProgram
    !insertmacro WaitUntilClosed descent-lab-gui.exe
    !insertmacro WaitUntilClosed descent-lab.exe
    RMDir /r "$INSTDIR\${FILES}"
    Delete "${PROGRAM}"
    Delete "$INSTDIR\descent-lab.exe"
    Delete "$INSTDIR\THIRD-PARTY-NOTICES.txt"
!macroend

!macro TellExplorerOfTheKind
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Function .onInit
    !insertmacro MUI_LANGDLL_DISPLAY
FunctionEnd

Function un.onInit
    !insertmacro MUI_UNGETLANGUAGE
FunctionEnd

Section
    !insertmacro RemoveTheProgram
    SetOutPath "$INSTDIR"
    File /r "${BUNDLE}/*"
    WriteUninstaller "$INSTDIR\uninstall-descent-lab.exe"
    SetOutPath "$DOCUMENTS" ; where the shortcut starts, and so where the first Save looks
    CreateShortcut "${SHORTCUT}" "${PROGRAM}"

    WriteRegStr HKCU "${SUFFIX}" "" DescentLab.File
    WriteRegStr HKCU "${KIND}" "" "$(FileKind)"
    WriteRegStr HKCU "${KIND}\DefaultIcon" "" "${PROGRAM},0"
    WriteRegStr HKCU "${KIND}\shell\open\command" "" '"${PROGRAM}" "%1"'
    !insertmacro TellExplorerOfTheKind

    WriteRegStr HKCU "${ENTRY}" DisplayName "Descent Lab"
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "${PROGRAM}"
    WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall-descent-lab.exe"'
    WriteRegDWORD HKCU "${ENTRY}" EstimatedSize ${KILOBYTES}
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro RemoveTheProgram
    Delete "${SHORTCUT}"
    Delete "$INSTDIR\uninstall-descent-lab.exe"
    RMDir "$INSTDIR"
    ReadRegStr $0 HKCU "${SUFFIX}" ""
    ${If} $0 == DescentLab.File
        DeleteRegKey HKCU "${SUFFIX}"
    ${EndIf}
    DeleteRegKey HKCU "${KIND}"
    DeleteRegKey HKCU "${ENTRY}"
    !insertmacro TellExplorerOfTheKind
SectionEnd
