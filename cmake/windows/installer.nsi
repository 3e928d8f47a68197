; Installs the files in the folder SOURCE for the current user. scripts/package defines that, VERSION, ICON, OUTPUT and
; REMOVALS, a script that deletes exactly those files.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Isosweep"
!define CLIENT "$INSTDIR\isosweep.exe"
!define REPLAY_TYPE "Isosweep.Replay"

Name "Isosweep"
BrandingText "Isosweep ${VERSION}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Isosweep"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

!include Integration.nsh
!include LogicLib.nsh
!include MUI2.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${CLIENT}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(GAMES_STAY)"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Korean

LangString GAMES_STAY ${LANG_ENGLISH} "Isosweep will be removed. Your games, replays and settings stay."
LangString GAMES_STAY ${LANG_KOREAN} "Isosweep을 제거합니다. 게임, 리플레이, 설정은 그대로 남습니다."
LangString STILL_RUNNING ${LANG_ENGLISH} "Isosweep is running. Close it, then try again."
LangString STILL_RUNNING ${LANG_KOREAN} "Isosweep이 실행 중입니다. 종료한 뒤 다시 시도하세요."
LangString REPLAY ${LANG_ENGLISH} "Isosweep replay"
LangString REPLAY ${LANG_KOREAN} "Isosweep 리플레이"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 FileDescription "Isosweep installer"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "See licences\copyright.txt"
VIAddVersionKey /LANG=0 ProductName "Isosweep"

; A program that is running cannot be replaced or deleted, and going on would leave half of each version.
!macro AwaitExit program
  ${DoWhile} ${FileExists} "$INSTDIR\${program}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${program}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(STILL_RUNNING)" /SD IDCANCEL IDCANCEL`
      Abort
    ${EndIf}
  ${Loop}
!macroend

!macro AwaitAllExits
  !insertmacro AwaitExit isosweep.exe
  !insertmacro AwaitExit isosweep-server.exe
  !insertmacro AwaitExit isosweep-cli.exe
!macroend

!macro RegisterType name description arguments
  WriteRegStr HKCU "Software\Classes\${name}" "" "${description}"
  WriteRegStr HKCU "Software\Classes\${name}\DefaultIcon" "" '"${CLIENT}",0'
  WriteRegStr HKCU "Software\Classes\${name}\shell\open\command" "" '"${CLIENT}" ${arguments}'
!macroend

; A quotation mark in a link ends its argument. After "--", what follows it still cannot be a flag.
!macro RegisterScheme scheme
  !insertmacro RegisterType ${scheme} "URL:Isosweep" '-- "%1"'
  WriteRegStr HKCU "Software\Classes\${scheme}" "URL Protocol" ""
!macroend

Section
  !insertmacro AwaitAllExits
  SetOutPath "$INSTDIR"
  File /r "${SOURCE}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Isosweep.lnk" "${CLIENT}"

  !insertmacro RegisterScheme isosweep
  !insertmacro RegisterScheme isosweeps
  !insertmacro RegisterType ${REPLAY_TYPE} "$(REPLAY)" '--replay "%1"'
  WriteRegStr HKCU "Software\Classes\.isoreplay" "" ${REPLAY_TYPE}
  ${NotifyShell_AssocChanged}

  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "Isosweep"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "${CLIENT}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

; Only what was installed goes: a server that was started in this folder keeps its games there.
Section Uninstall
  !insertmacro AwaitAllExits
  Delete "$SMPROGRAMS\Isosweep.lnk"
  DeleteRegKey HKCU "Software\Classes\isosweep"
  DeleteRegKey HKCU "Software\Classes\isosweeps"
  DeleteRegKey HKCU "Software\Classes\${REPLAY_TYPE}"
  ReadRegStr $0 HKCU "Software\Classes\.isoreplay" ""
  ${If} $0 == ${REPLAY_TYPE}
    DeleteRegKey HKCU "Software\Classes\.isoreplay"
  ${EndIf}
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
  ${NotifyShell_AssocChanged}

  !include "${REMOVALS}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
SectionEnd
