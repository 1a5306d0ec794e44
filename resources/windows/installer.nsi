; scripts/package-windows defines VERSION, FOLDER, INSTALLED and OUTPUT.
; All goes into the user's own folders and registry, so that no administrator is needed.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
Name "Biotope"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Biotope"

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Biotope"
!define CLASSES "Software\Classes"
!define PROGRAM "$INSTDIR\bin\biotope.exe"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

!include MUI2.nsh
!define MUI_ICON biotope.ico
!define MUI_UNICON biotope.ico
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE Spanish
!insertmacro MUI_LANGUAGE PortugueseBR

Section
    SetOutPath "$INSTDIR"
    File /r "${FOLDER}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    SetOutPath "$DOCUMENTS"
    CreateShortcut "$SMPROGRAMS\Biotope.lnk" "${PROGRAM}"

    WriteRegStr HKCU "${CLASSES}\Biotope.World" "" "Biotope"
    WriteRegStr HKCU "${CLASSES}\Biotope.World\DefaultIcon" "" "${PROGRAM},0"
    WriteRegStr HKCU "${CLASSES}\Biotope.World\shell\open\command" "" '"${PROGRAM}" "%1"'
    WriteRegStr HKCU "${CLASSES}\.biotope" "" Biotope.World
    ; Other programs have a claim to these, so Biotope is only offered.
    WriteRegStr HKCU "${CLASSES}\.toml\OpenWithProgids" Biotope.World ""
    WriteRegStr HKCU "${CLASSES}\.rules\OpenWithProgids" Biotope.World ""
    System::Call "shell32::SHChangeNotify(i 0x8000000, i 0, p 0, p 0)"

    WriteRegStr HKCU "${ENTRY}" DisplayName Biotope
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "${PROGRAM}"
    WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

Section Uninstall
    !include "${INSTALLED}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Biotope.lnk"
    DeleteRegKey HKCU "${CLASSES}\Biotope.World"
    DeleteRegKey HKCU "${CLASSES}\.biotope"
    DeleteRegValue HKCU "${CLASSES}\.toml\OpenWithProgids" Biotope.World
    DeleteRegValue HKCU "${CLASSES}\.rules\OpenWithProgids" Biotope.World
    DeleteRegKey HKCU "${ENTRY}"
SectionEnd
