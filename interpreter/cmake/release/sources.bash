# shellcheck shell=bash
# Builds static libraries from Debian 12's source packages, and keeps them outside the checkout. The caller sets
# `prefix`, where they go, `cmake_options` and `configure_options`.

readonly cache=${XDG_CACHE_HOME:-$HOME/.cache}/inkey

# With a list of its own, so that it needs no root and leaves the system's alone.
apt_for_sources() {
    apt-get -qq -o Dir::Etc::SourceList="$cache/apt/sources.list" -o Dir::Etc::SourceParts=- \
        -o Dir::State::Lists="$cache/apt/lists" -o Dir::Cache="$cache/apt" -o APT::Sandbox::User="$(id -un)" "$@"
}

# fetch_source PACKAGE: unpacks it, with Debian's patches, as $cache/sources/PACKAGE/source.
fetch_source() {
    local folder=$cache/sources/$1
    [[ ! -d $folder/source ]] || return 0
    rm -rf "$folder"
    mkdir -p "$folder" "$cache/apt/lists/partial"
    echo 'deb-src http://deb.debian.org/debian bookworm main' >"$cache/apt/sources.list"
    apt_for_sources update
    (cd "$folder" && apt_for_sources source --download-only --only-source "$1" &&
        dpkg-source --no-check -x ./*.dsc unpacking >/dev/null && mv unpacking source)
}

# library PACKAGE COMMAND...: runs the command in a scratch copy of the source, unless it has been run already.
library() {
    local stamp=${prefix:?}/built/$1 work=$prefix/work
    [[ ! -f $stamp || $(<"$stamp") != "${*:2}" ]] || return 0
    echo "setup: building $1 in $prefix" >&2
    fetch_source "$1"
    rm -rf "$work"
    mkdir -p "$prefix"/{built,licences}
    cp -a "$cache/sources/$1/source" "$work"
    (cd "$work" && "${@:2}") >"$prefix/log" 2>&1 || { tail -n 40 "$prefix/log" >&2; exit 1; }
    { echo "Debian's source package $1, version $(dpkg-parsechangelog -l "$work/debian/changelog" -S Version)"
      echo
      cat "$work/debian/copyright"; } >"$prefix/licences/$1.txt"
    rm -rf "$work"
    echo "${*:2}" >"$stamp"
}

with_cmake() {
    cmake -S . -B built -DCMAKE_BUILD_TYPE=MinSizeRel -DBUILD_SHARED_LIBS=OFF -DCMAKE_INSTALL_PREFIX="$prefix" \
        -DCMAKE_INSTALL_LIBDIR=lib "${cmake_options[@]:?}" "$@" && cmake --build built --target install
}

# with_configure FOLDER OPTION...: builds that folder alone.
# The dates that Debian's patches leave would make it want to write `configure` again.
with_configure() {
    ./configure --prefix="$prefix" --disable-shared "${configure_options[@]:?}" "${@:2}" &&
        make -j "$(nproc)" -C "$1" install {ACLOCAL,AUTOCONF,AUTOHEADER,AUTOMAKE}=:
}

# Debian has no static form of these. inkey takes no password, and so needs none of libzip's ciphers.
build_what_is_only_shared() {
    library fmtlib with_cmake -DFMT_DOC=OFF -DFMT_TEST=OFF -DCMAKE_BUILD_TYPE=Release
    library libzip with_cmake -DENABLE_{COMMONCRYPTO,GNUTLS,MBEDTLS,OPENSSL,WINDOWS_CRYPTO,LZMA,ZSTD}=OFF \
        -DBUILD_{TOOLS,REGRESS,EXAMPLES,DOC}=OFF
    library audiofile with_configure libaudiofile --disable-{docs,examples,flac} CFLAGS=-O1 \
        CXXFLAGS='-O1 -Dbzero=__builtin_bzero'
}
