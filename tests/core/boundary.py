#!/usr/bin/env python3
"""Fail if the core includes or links anything of a host's, if a folder or a layer includes from one after it,
or if the system is used outside the folders named posix and windows."""
import argparse
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

PORTABLE_LIBRARY_HEADER = re.compile(r"fmt/\w+\.h|png\.h|iconv\.h|zlib\.h")
STANDARD_HEADER = re.compile(r"[a-z_]+")
SYSTEM_STANDARD_HEADERS = {"condition_variable", "csignal", "cstdio", "ctime", "fstream", "future", "iostream", "mutex",
                           "shared_mutex", "stop_token", "thread"}
# C's own headers are included by their C++ names, so a .h that is not a library's is the system's.
SYSTEM_HEADER = re.compile(
    r"csignal|(sys|arpa|net|netinet|linux|X11)/.*|.*/(posix|windows)/.*|"
    r"(?!(png|iconv|zlib|zip|libspectrum|gif_lib)\.h)\w+\.h")

PORTABLE_C_SYMBOL = re.compile(
    r"_.*|w?(mem|str)\w+|bcmp|(lib)?iconv\w*|png_\w+|inflate\w*|crc32|is(alnum|alpha|digit|space|xdigit)|"
    r"to(lower|upper)|"
    r"(abs|a?cos|a?sin|a?tan|ceil|exp|exp2|floor|fma|fmax|fmin|fmod|frexp|ilogb|ldexp|l*round|l*rint|log|log2|log10|"
    r"nearbyint|nextafter|pow|scalbn|sincos|sqrt|trunc)[fl]?|malloc|free")
SYSTEM_CPP_SYMBOL = re.compile(
    r"\bsf::|thread|mutex|_clock::now|random_device|fstream|filebuf|std::(__1::)?c(in|out|err)\b|"
    r"filesystem::(__cxx11::)?(?!__cxx11::|path|filesystem_error|hash_value)")


def include_faults(folders: list[str], core: list[str]) -> Iterator[str]:
    for place, folder in enumerate(folders):
        allowed = tuple(f"{earlier}/" for earlier in folders[:place + 1])
        for path in sorted(Path(folder).rglob("*.[ch]pp")):
            for mark, header in re.findall(r'^#include ([<"])(.*)[>"]', path.read_text(), re.M):
                is_standard = STANDARD_HEADER.fullmatch(header) and header not in SYSTEM_STANDARD_HEADERS
                is_generated = header.endswith(".inc")
                if mark == '"' and not (is_generated or header.startswith(allowed)):
                    yield f"{path} includes {header}, from a folder that comes after its own"
                if mark == "<" and folder in core and not (is_standard or PORTABLE_LIBRARY_HEADER.fullmatch(header)):
                    yield f"{path} is in the core, and includes <{header}>"
                if SYSTEM_HEADER.fullmatch(header) and path.parent.name not in ("posix", "windows"):
                    yield f"{path} includes {header}, which is only for a folder named posix or windows"


def layer_faults(layers: list[str]) -> Iterator[str]:
    """The layers are the folders and files of one folder."""
    def height(path: Path) -> int:
        return next((at for at, layer in enumerate(layers) if path.is_relative_to(layer)), -1)

    for path in sorted(Path(layers[0]).parent.rglob("*.[ch]pp")):
        if height(path) < 0:
            yield f"{path} is in no layer"
        for header in re.findall(r'^#include "(.*)"', path.read_text(), re.M):
            if height(Path(header)) > height(path):
                yield f"{path} includes {header}, from a layer above its own"


def symbols(nm: str, archive: str, option: str) -> set[str]:
    listing = subprocess.run([nm, "--demangle", option, archive], check=True, capture_output=True, text=True).stdout
    return set(re.findall(r"^[0-9a-f ]+ [A-Za-z] (.*)$", listing, re.M))


def link_faults(nm: str, archives: list[str]) -> Iterator[str]:
    defined = set().union(*(symbols(nm, archive, "--defined-only") for archive in archives))
    for archive in archives:
        for symbol in sorted(symbols(nm, archive, "--undefined-only") - defined):
            name = symbol.split("(")[0]
            is_foreign_c = re.fullmatch(r"\w+", symbol) and not PORTABLE_C_SYMBOL.fullmatch(symbol)
            if is_foreign_c or name.startswith("inkey::") or ("::" in name and SYSTEM_CPP_SYMBOL.search(name)):
                yield f"{Path(archive).name} is in the core, and needs {symbol}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--nm", required=True)
    for option in ("--core", "--hosts", "--archives", "--layers"):
        parser.add_argument(option, nargs="+", required=True)
    args = parser.parse_args()
    faults = [*include_faults(args.core + args.hosts, args.core), *layer_faults(args.layers),
              *link_faults(args.nm, args.archives)]
    print("\n".join(faults) or "the core stands alone")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
