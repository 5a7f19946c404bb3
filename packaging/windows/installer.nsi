; Installs for one user, so it asks for no administrator. for_windows.py passes the values.
Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!define NAME "Baker's Dozen"
!define GAME "$INSTDIR\bakersdozen-gui.exe"
!define FILE_TYPE "BakersDozen.Game"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\BakersDozen"

Name "${NAME}"
OutFile "${INSTALLER}"
InstallDir "$LOCALAPPDATA\Programs\BakersDozen"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "${NAME}"
VIAddVersionKey /LANG=0 FileDescription "${NAME} Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "Copyright (c) 2026 The ${NAME} maintainers"

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PICTURE}"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)" ; The usual text speaks of rebooting.
!define MUI_FINISHPAGE_RUN "${GAME}"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; NSIS picks the system's language, or else the first.
!macro Language ID CLOSE_FIRST TOO_OLD SAVED_GAME WELCOME
  !insertmacro MUI_LANGUAGE ${ID}
  LangString CloseFirst ${LANG_${ID}} "${CLOSE_FIRST}"
  LangString TooOld ${LANG_${ID}} "${TOO_OLD}"
  LangString SavedGame ${LANG_${ID}} "${SAVED_GAME}"
  LangString Welcome ${LANG_${ID}} "${WELCOME}"
!macroend
!insertmacro Language English "Please close ${NAME} first." \
  "${NAME} needs Windows 10 (version 1809) or later." "${NAME} game" \
  "The game is installed for your account only. Any games and statistics that you have are kept."
!insertmacro Language German "Bitte zuerst ${NAME} schließen." \
  "${NAME} benötigt Windows 10 (Version 1809) oder neuer." "Spiel von ${NAME}" \
  "Das Spiel wird nur für dieses Benutzerkonto installiert. Vorhandene Partien und Statistiken bleiben erhalten."
!insertmacro Language Spanish "Cierre primero ${NAME}." \
  "${NAME} necesita Windows 10 (versión 1809) o posterior." "Partida de ${NAME}" \
  "El juego se instala solo para esta cuenta de usuario. Se conservan las partidas y estadísticas existentes."
!insertmacro Language French "Veuillez d’abord fermer ${NAME}." \
  "${NAME} nécessite Windows 10 (version 1809) ou plus récent." "Partie de ${NAME}" \
  "Le jeu est installé pour votre compte uniquement. Vos parties et vos statistiques sont conservées."
!insertmacro Language Italian "Chiudi prima ${NAME}." \
  "${NAME} richiede Windows 10 (versione 1809) o successivo." "Partita di ${NAME}" \
  "Il gioco viene installato solo per il tuo account. Le partite e le statistiche esistenti vengono conservate."
!insertmacro Language Japanese "先に ${NAME} を終了してください。" \
  "${NAME} には Windows 10 (バージョン 1809) 以降が必要です。" "${NAME} のゲーム" \
  "このユーザー アカウントにのみインストールします。これまでのゲームと統計はそのまま残ります。"
!insertmacro Language PortugueseBR "Feche o ${NAME} primeiro." \
  "O ${NAME} precisa do Windows 10 (versão 1809) ou mais recente." "Partida de ${NAME}" \
  "O jogo é instalado somente para a sua conta. Suas partidas e estatísticas são mantidas."
!insertmacro Language Russian "Сначала закройте ${NAME}." \
  "Для ${NAME} нужна Windows 10 (версия 1809) или новее." "Партия ${NAME}" \
  "Игра устанавливается только для вашей учётной записи. Ваши партии и статистика сохранятся."
!insertmacro Language SimpChinese "请先关闭 ${NAME}。" \
  "${NAME} 需要 Windows 10（版本 1809）或更高版本。" "${NAME} 牌局" \
  "游戏仅为当前用户安装。已有的牌局和统计数据都会保留。"

; Qt 6 starts on nothing older.
Function .onInit
  ${IfNot} ${AtLeastBuild} 17763
    MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

; A running program cannot be opened for writing.
!macro WaitUntilClosed FILE
  ${DoWhile} ${FileExists} "${FILE}"
    ClearErrors
    FileOpen $0 "${FILE}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL "$(CloseFirst)" /SD IDCANCEL IDCANCEL`
      Abort
    ${EndIf}
  ${Loop}
!macroend

; Nothing goes until both programs are closed. It goes by name, so that the folder's other files stay.
!macro RemoveBundle
  !insertmacro WaitUntilClosed "${GAME}"
  !insertmacro WaitUntilClosed "$INSTDIR\bakersdozen.exe"
  Delete "${GAME}"
  Delete "$INSTDIR\bakersdozen.exe"
  RMDir /r "$INSTDIR\_internal"
  RMDir /r "$INSTDIR\licences"
!macroend

!macro AnnounceFileTypes
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
  !insertmacro RemoveBundle
  SetOutPath "$INSTDIR"
  File /r "${BUNDLE}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "${GAME}"

  WriteRegStr HKCU "Software\Classes\.bdgame" "" "${FILE_TYPE}"
  WriteRegStr HKCU "Software\Classes\${FILE_TYPE}" "" "$(SavedGame)"
  WriteRegStr HKCU "Software\Classes\${FILE_TYPE}\DefaultIcon" "" "${GAME},0"
  WriteRegStr HKCU "Software\Classes\${FILE_TYPE}\shell\open\command" "" '"${GAME}" "%1"'
  !insertmacro AnnounceFileTypes

  WriteRegStr HKCU "${LISTING}" DisplayName "${NAME}"
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "${GAME}"
  WriteRegStr HKCU "${LISTING}" Publisher "The ${NAME} maintainers"
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${LISTING}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${LISTING}" EstimatedSize $0
  WriteRegDWORD HKCU "${LISTING}" NoModify 1
  WriteRegDWORD HKCU "${LISTING}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveBundle
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\${NAME}.lnk"
  DeleteRegKey HKCU "Software\Classes\.bdgame"
  DeleteRegKey HKCU "Software\Classes\${FILE_TYPE}"
  DeleteRegKey HKCU "${LISTING}"
  !insertmacro AnnounceFileTypes
SectionEnd
