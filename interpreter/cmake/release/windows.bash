# shellcheck shell=bash
# Cross-builds inkey and its libraries for Windows, as one program that needs no DLL but the system's.

readonly mingw=x86_64-w64-mingw32

# with_compiler LIBRARY HEADER SOURCE...: for those whose makefiles know only Linux.
with_compiler() {
    "$mingw-gcc-posix" -O2 -c "${@:3}" && "$mingw-ar" rcs "${prefix:?}/lib/$1" ./*.o && cp "$2" "$prefix/include"
}

# Debian 12 has win-iconv only as a file of GLib's, with no header.
build_iconv() {
    { echo '#include <stddef.h>' && echo 'extern "C" {' &&
        sed -n '/^typedef void\* iconv_t/,/^size_t iconv/p' glib/win_iconv.c && echo '}'; } >iconv.h &&
        with_compiler libiconv.a iconv.h glib/win_iconv.c
}

# Its header is a DLL's, and would bring the macros of windows.h to whatever includes it.
build_libspectrum() {
    sed -i 's/^#define WIN32_DLL .*/#define WIN32_DLL/' libspectrum.h.in &&
        with_configure . --with-fake-glib --without-libgcrypt CC_FOR_BUILD=gcc CFLAGS=-O1 \
            AUDIOFILE_CFLAGS="-I$prefix/include" AUDIOFILE_LIBS=-laudiofile LIBS=-lstdc++ &&
        sed -i '/#include <windows.h>/d' "$prefix/include/libspectrum.h"
}

# Debian leaves out the ready-built libraries that it would install, and spells MinGW's in small letters.
build_sfml() {
    mkdir -p extlibs/{bin,libs-mingw}/x64 extlibs/headers/mingw
    sed -i s/OpenGL32/opengl32/ cmake/SFMLConfigDependencies.cmake.in
    with_cmake -DSFML_BUILD_{AUDIO,NETWORK}=OFF -DCMAKE_BUILD_TYPE=Release -DCMAKE_CXX_FLAGS_RELEASE=-O1
}

build_windows_libraries() {
    mkdir -p "$prefix"/{include,lib/pkgconfig}
    cp -u /usr/$mingw/include/{zlib,zconf}.h "$prefix/include"
    cp -u /usr/$mingw/lib/libz.a "$prefix/lib"
    library bzip2 with_compiler libbz2.a bzlib.h {blocksort,bzlib,compress,crctable,decompress,huffman,randtable}.c
    library giflib with_compiler libgif.a gif_lib.h {dgif_lib,egif_lib,gif_err,gif_hash,gifalloc,openbsd-reallocarray}.c
    library glib2.0 build_iconv
    build_what_is_only_shared
    library libspectrum build_libspectrum
    library libpng1.6 with_cmake -DPNG_{SHARED,TESTS,EXECUTABLES}=OFF
    # SFML insists on it, though inkey draws no text with it.
    library freetype with_cmake -DFT_DISABLE_{ZLIB,BZIP2,PNG,HARFBUZZ,BROTLI}=ON -DCMAKE_C_FLAGS_MINSIZEREL=-O0
    library libsfml build_sfml
}

# g++ 12.2 writes a std::filesystem::path as UTF-8, but reads one as Latin-1. This copy of its header comes first.
mend_paths() {
    mkdir -p "$prefix/include/bits"
    sed 's/_UCvt : std::codecvt<wchar_t, char, std::mbstate_t>/_UCvt : std::codecvt_utf8_utf16<wchar_t>/' \
        /usr/lib/gcc/$mingw/12-posix/include/c++/bits/fs_path.h >"$prefix/include/bits/fs_path.h"
}

# build_for_windows BUILD
build_for_windows() {
    local prefix=${cache:?}/libraries-windows
    local -x PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig
    local cmake_options=(-DCMAKE_TOOLCHAIN_FILE="${here:?}/mingw.cmake" -DCMAKE_{FIND_ROOT,PREFIX}_PATH="$prefix")
    # shellcheck disable=SC2034
    local configure_options=(--host="$mingw" CC="$mingw-gcc-posix" CXX="$mingw-g++-posix"
        CPPFLAGS="-I$prefix/include" LDFLAGS="-L$prefix/lib")
    build_windows_libraries
    # These two are only headers, and the same for every system. The rest of /usr/include is Linux's.
    mkdir -p "$prefix/share/cmake"
    cp -ru /usr/include/{CLI,nlohmann} "$prefix/include"
    cp -ru /usr/share/cmake/{CLI11,nlohmann_json} "$prefix/share/cmake"
    [[ -f $prefix/include/bits/fs_path.h ]] || mend_paths
    cmake -S "${root:?}" -B "$1" "${cmake_options[@]}" -DBUILD_TESTING=OFF -DINKEY_WERROR=ON \
        -DSFML_STATIC_LIBRARIES=ON -DCMAKE_CXX_FLAGS="-DZIP_STATIC -Wa,-mbig-obj" \
        -DCMAKE_CXX_STANDARD_LIBRARIES="-L$prefix/lib -laudiofile -lbz2 -lz"
    cmake --build "$1"
}

# stage_windows BUILD FOLDER PAGE_LICENCES
stage_windows() {
    build_for_windows "$1"
    cp -r "$root/build/web" "$3" "$cache/libraries-windows/licences" "$1"
    debian_licences "$1/licences" libcli11-dev nlohmann-json3-dev libz-mingw-w64-dev mingw-w64-common gcc-mingw-w64-base
    add_common_licences "$1/licences"
    cmake --install "$1" --prefix "$2" --strip >/dev/null
}
