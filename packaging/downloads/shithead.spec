# The PyInstaller recipe for all three systems. freeze.py runs it, and packs what it makes.
# ruff: noqa: E402, F821 (PyInstaller provides the names that are not imported)

import sys

sys.path.insert(0, SPECPATH)

import bundle
import icons
from common import HERE, ROOT, SYSTEM, VERSION, workshop

sys.path.insert(0, str(ROOT))

from shithead.text._language import entries, languages

WORK = workshop(SYSTEM)
NAME = "shithead" if SYSTEM == "linux" else "Shithead"
IDENTIFIER = "games.shithead.Shithead"
COPYRIGHT = "The Shithead developers, MIT licence"


def written(name, data):
    (WORK / name).write_bytes(data)
    return str(WORK / name)


def version_resource():
    from PyInstaller.utils.win32 import versioninfo as win

    numbers = (*map(int, VERSION.split(".")), 0)
    fields = {
        "ProductName": "Shithead",
        "FileDescription": "Shithead",
        "CompanyName": "The Shithead developers",
        "LegalCopyright": COPYRIGHT,
        "OriginalFilename": "Shithead.exe",
        "ProductVersion": VERSION,
        "FileVersion": VERSION,
    }
    strings = [win.StringStruct(*field) for field in fields.items()]
    return win.VSVersionInfo(
        ffi=win.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[
            # British English, in Unicode.
            win.StringFileInfo([win.StringTable("080904B0", strings)]),
            win.VarFileInfo([win.VarStruct("Translation", [0x0809, 0x04B0])]),
        ],
    )


licences = written("LICENCES.txt", bundle.licence_text().encode())
catalogues = [
    (written(f"{language}.mo", entries(language).to_binary()), "shithead/assets/languages")
    for language in languages()
]
found = Analysis(
    [str(ROOT / "shithead" / "__main__.py")],
    pathex=[str(ROOT)],
    hiddenimports=bundle.modules(),
    datas=[*bundle.data(), *catalogues, (licences, ".")],
    excludes=bundle.UNUSED_MODULES,
    module_collection_mode=dict.fromkeys(bundle.REPLACEABLE_PACKAGES, "py"),
)
files = [entry for entry in found.binaries + found.datas if bundle.is_wanted(entry[0])]
if missing := bundle.unlicensed(name for name, _, _ in files):
    sys.exit(f"Add these to packaging/downloads/licences/index.toml, or leave them out: {missing}")
files += bundle.bytecode_for(files, WORK / "bytecode")

code = PYZ(found.pure), found.scripts
# UPX makes virus scanners suspicious, and the downloads are compressed anyway.
packing = {"name": NAME, "upx": False, "strip": SYSTEM == "linux"}
options = {**packing, "console": SYSTEM == "linux"}
if SYSTEM == "windows":
    options["icon"] = written("icon.ico", icons.ico())
    options["version"] = version_resource()
    options["manifest"] = str(HERE / "windows" / "manifest.xml")
    # One file unpacks itself at every start, so only the portable program is made that way.
    EXE(*code, files, **options | {"name": "portable"})

# On macOS a double-clicked match is an Apple event, which SDL turns into DROPFILE.
# `argv_emulation` would take it from SDL, and catches only those that come during launch.
folder = COLLECT(
    EXE(*code, exclude_binaries=True, argv_emulation=False, **options), files, **packing
)

if SYSTEM == "macos":
    match_type = {
        "UTTypeIdentifier": f"{IDENTIFIER}.match",
        "UTTypeDescription": "Shithead match",
        "UTTypeConformsTo": ["public.json"],
        "UTTypeTagSpecification": {"public.filename-extension": ["shithead"]},
    }
    document = {
        "CFBundleTypeName": match_type["UTTypeDescription"],
        "CFBundleTypeRole": "Editor",
        "CFBundleTypeIconFile": "icon.icns",
        "LSHandlerRank": "Owner",
        "LSItemContentTypes": [match_type["UTTypeIdentifier"]],
    }
    BUNDLE(
        folder,
        name="Shithead.app",
        icon=written("icon.icns", icons.icns()),
        bundle_identifier=IDENTIFIER,
        version=VERSION,
        info_plist={
            "CFBundleVersion": VERSION,
            "CFBundleDocumentTypes": [document],
            "UTExportedTypeDeclarations": [match_type],
            "LSApplicationCategoryType": "public.app-category.card-games",
            "NSHighResolutionCapable": True,
            "NSHumanReadableCopyright": COPYRIGHT,
        },
    )
