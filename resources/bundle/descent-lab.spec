# PyInstaller's recipe, for Linux, Windows and macOS. `./run bundle` follows it.
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

from gui.app.version import VERSION
from resources import FOLDER
from resources.bundle.build import ALL_NOTICES, FILES, ICON, NOTICES
from resources.bundle.notices import in_full
from resources.bundle.trimming import UNUSED_MODULES, from_system, trimmed

WITH_DATA = ("chardet", "ziamath", "ziafont", "latex2mathml")
own_files = [
    (str(file), str(file.parent.relative_to(FOLDER.parent)))
    for file in FOLDER.rglob("*.*")
    if file.suffix not in (".py", ".pyc", ".spec", ".nsi", ".ts") and file.name != NOTICES.name
    if file.parent.name != "licences"
]
found = Analysis(
    [str(FOLDER.parent / "main.py")],
    datas=own_files + [file for name in WITH_DATA for file in collect_data_files(name)] + copy_metadata("latex2mathml"),
    hiddenimports=[
        *collect_submodules("chardet"),  # compiled, so their imports cannot be read
        *("ziamath.fonts", "ziafont.fonts"),
        *("statistics", "fractions", "timeit", "numpy.matlib"),  # for a learner's own code
    ],
    hookspath=[str(FOLDER / "bundle")],
    excludes=UNUSED_MODULES,
)
files = trimmed(found.binaries + found.datas)
NOTICES.write_text(in_full([Path(entry[1]) for entry in files if from_system(entry)]), encoding="utf-8")
files.append((f"resources/bundle/{NOTICES.name}", str(NOTICES), "DATA"))
texts = [NOTICES, *sorted((FOLDER / "fonts").glob("*.txt"))]
ALL_NOTICES.write_bytes(b"\n\n".join(map(Path.read_bytes, texts)))
if sys.platform == "darwin":
    files.append((ALL_NOTICES.name, str(ALL_NOTICES), "DATA"))
code = PYZ(found.pure)


def program(name, **options):
    return EXE(code, found.scripts, exclude_binaries=True, name=name, contents_directory=FILES, **options)


if sys.platform == "win32":
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, VERSION.split(".")), 0)
    texts = {"ProductName": "Descent Lab", "FileDescription": "Descent Lab", "ProductVersion": VERSION}
    table = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in texts.items()])
    kids = [info.StringFileInfo([table]), info.VarFileInfo([info.VarStruct("Translation", [0x409, 1200])])]
    look = {"icon": str(ICON), "version": info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), kids)}
    # On Windows a program either has a console or cannot print, so there are two.
    programs = [
        program("descent-lab", hide_console="hide-early", **look),
        program("descent-lab-gui", console=False, **look),
    ]
else:
    programs = [program("descent-lab", console=sys.platform != "darwin")]
folder = COLLECT(*programs, files, name="descent-lab")

if sys.platform == "darwin":
    kinds = [("Descent Lab file", "Editor", "Owner", ["descent"])]
    kinds += [("Table", "Viewer", "Alternate", ["csv", "tsv", "txt", "xlsx", "xls", "ods", "npy", "arff"])]
    keys = ("CFBundleTypeName", "CFBundleTypeRole", "LSHandlerRank", "CFBundleTypeExtensions")
    BUNDLE(
        folder,
        name="Descent Lab.app",
        icon=str(ICON),
        version=VERSION,
        bundle_identifier="descent-lab",
        info_plist={
            "CFBundleDocumentTypes": [dict(zip(keys, kind)) for kind in kinds],
            "LSMinimumSystemVersion": "14.4",  # that of the Qt in constraints.txt
            "CFBundleLocalizations": ["en", "zh-Hans"],
        },
    )
