# Compiles a library from its source package in SOURCES, with no configure step, and lists those that Windows and the
# browser both get that way.
set(made ${PROJECT_BINARY_DIR})
set(prefix ${CMAKE_INSTALL_PREFIX})
include_directories(${prefix}/include)

function(version_of source variable)
  file(STRINGS ${SOURCES}/${source}/debian/changelog top LIMIT_COUNT 1)
  string(REGEX REPLACE "^[^(]*\\(([0-9]+:)?(.*really)?([0-9.]*[0-9]).*" "\\3" version "${top}")
  set(${variable} ${version} PARENT_SCOPE)
endfunction()

# `name` is its name for pkg-config. FILES, INCLUDES and HEADERS are patterns within the source package.
function(library name source)
  cmake_parse_arguments(PARSE_ARGV 2 its "SHARED" "SKIP;INTO;CFLAGS;LIBS;REQUIRES" "FILES;INCLUDES;OPTIONS;HEADERS")
  foreach(list its_FILES its_INCLUDES its_HEADERS)
    list(TRANSFORM ${list} PREPEND ${SOURCES}/${source}/ REGEX "^[^/]")
  endforeach()
  # Relative, so that SKIP cannot match the folders above.
  file(GLOB_RECURSE files RELATIVE ${SOURCES} ${its_FILES})
  if(its_SKIP)
    list(FILTER files EXCLUDE REGEX "/(${its_SKIP})\\.c$")
  endif()
  list(TRANSFORM files PREPEND ${SOURCES}/)
  string(REGEX REPLACE "^lib" "" target ${name})
  if(its_SHARED AND WIN32)
    add_library(${target} SHARED ${files})
  else()
    add_library(${target} STATIC ${files})
  endif()
  target_include_directories(${target} PRIVATE ${its_INCLUDES})
  target_compile_options(${target} PRIVATE ${its_OPTIONS})
  install(TARGETS ${target})
  file(GLOB headers ${its_HEADERS})
  install(FILES ${headers} DESTINATION include/${its_INTO})
  version_of(${source} version)
  file(CONFIGURE OUTPUT ${name}.pc CONTENT "Name: ${name}\nDescription: ${source}\nVersion: ${version}
Requires: ${its_REQUIRES}\nCflags: -I${prefix}/include ${its_CFLAGS}\nLibs: -L${prefix}/lib -l${target} ${its_LIBS}\n")
  install(FILES ${made}/${name}.pc DESTINATION lib/pkgconfig)
endfunction()

# Debian's luaconf.h asks for this header, which Debian's own build makes.
file(CONFIGURE OUTPUT lua/lua5.4-deb-multiarch.h CONTENT "#define DEB_HOST_MULTIARCH \"none\"\n")
library(lua5.4 lua5.4 FILES src/*.c SKIP "luac?" INCLUDES ${made}/lua OPTIONS -O2
        HEADERS src/lua*.h src/lauxlib.h ${made}/lua/*.h)

library(zlib zlib FILES *.c SKIP "gz[a-z]*|(contrib|examples|test|debian)/.*" OPTIONS -O2 HEADERS zlib.h zconf.h)
library(libzstd libzstd FILES lib/common/*.c lib/decompress/*.c OPTIONS -DZSTD_DISABLE_ASM -DZSTD_NO_INLINE
        HEADERS lib/zstd*.h)
library(libunibreak libunibreak FILES src/line*.c src/unibreak*.c src/eastasianwidthdef.c HEADERS src/*.h)
library(sqlite3 sqlite3 FILES ${AMALGAMATION}/sqlite3.c OPTIONS -DSQLITE_OMIT_LOAD_EXTENSION
        HEADERS ${AMALGAMATION}/sqlite3.h)

version_of(libsodium VERSION)
set(SODIUM_LIBRARY_VERSION_MAJOR 0)
set(SODIUM_LIBRARY_VERSION_MINOR 0)
configure_file(${SOURCES}/libsodium/src/libsodium/include/sodium/version.h.in sodium/version.h @ONLY)
library(libsodium libsodium FILES src/libsodium/*.c INCLUDES src/libsodium/include/sodium ${made}/sodium
        OPTIONS -O2 -fno-strict-aliasing -fno-strict-overflow -DCONFIGURED=1 -DSODIUM_STATIC -DNATIVE_LITTLE_ENDIAN
                $<$<BOOL:${WIN32}>:-DHAVE_TI_MODE>
        CFLAGS -DSODIUM_STATIC HEADERS src/libsodium/include/sodium/*.h ${made}/sodium/version.h INTO sodium)
install(FILES ${SOURCES}/libsodium/src/libsodium/include/sodium.h DESTINATION include)

configure_file(${SOURCES}/libpng1.6/scripts/pnglibconf.h.prebuilt png/pnglibconf.h COPYONLY)
library(libpng libpng1.6 FILES png*.c SKIP "pngtest|(contrib|scripts)/.*" INCLUDES ${made}/png ${SOURCES}/zlib OPTIONS -O2
        REQUIRES zlib HEADERS png.h pngconf.h ${made}/png/pnglibconf.h)

library(ogg libogg FILES src/*.c INCLUDES include HEADERS include/ogg/*.h INTO ogg)
library(vorbis libvorbis FILES lib/*.c SKIP "barkmel|psytune|tone|vorbisenc|vorbisfile"
        INCLUDES include lib ${SOURCES}/libogg/include REQUIRES ogg HEADERS include/vorbis/*.h INTO vorbis)
library(vorbisfile libvorbis FILES lib/vorbisfile.c INCLUDES include ${SOURCES}/libogg/include REQUIRES vorbis)

file(CONFIGURE OUTPUT exif/config.h CONTENT "#define GETTEXT_PACKAGE \"libexif\"\n")
file(CONFIGURE OUTPUT exif/libexif/_stdint.h CONTENT "#include <stdint.h>\n")
library(libexif libexif SHARED FILES libexif/*.c INCLUDES . ${made}/exif HEADERS libexif/*.h ${made}/exif/libexif/*.h
        INTO libexif)

# The game decodes sound itself, so the mixer needs no decoders.
library(SDL2_mixer libsdl2-mixer FILES src/*.c INCLUDES include src src/codecs ${SOURCES}/libsdl2/include REQUIRES sdl2
        HEADERS include/SDL_mixer.h INTO SDL2)
library(SDL2_ttf libsdl2-ttf FILES SDL_ttf.c INCLUDES ${SOURCES}/libsdl2/include ${SOURCES}/freetype/include
        REQUIRES "sdl2 freetype2" HEADERS SDL_ttf.h INTO SDL2)
