# Every library of the browser's build. None runs its own configure step, as each probe would start emcc, and what a
# browser offers is known.
cmake_minimum_required(VERSION 3.22)
project(Libraries C)

add_compile_options(-Os -w -ffp-contract=off)
configure_file(ogg_types.h ${PROJECT_BINARY_DIR}/shared/ogg/config_types.h COPYONLY)
install(FILES ogg_types.h DESTINATION include/ogg RENAME config_types.h)
include_directories(${PROJECT_BINARY_DIR}/shared)
include(../../libraries.cmake)
include(glib.cmake)

# Fills in a library's own template. Each setting is NAME=VALUE, or NAME for 1.
function(fill_in template header)
  foreach(setting ${ARGN})
    string(REGEX MATCH "^([^=]+)=?(.*)" setting "${setting}")
    if(CMAKE_MATCH_2 STREQUAL "")
      set(${CMAKE_MATCH_1} 1)
    else()
      set(${CMAKE_MATCH_1} "${CMAKE_MATCH_2}")
    endif()
  endforeach()
  configure_file(${SOURCES}/${template} ${made}/${header})
endfunction()

fill_in(jansson/src/jansson_config.h.in jansson/jansson_config.h json_inline=inline json_have_long_long
        json_have_localeconv=0 json_have_atomic_builtins json_have_sync_builtins=0)
file(CONFIGURE OUTPUT jansson/jansson_private_config.h CONTENT "")
library(jansson jansson FILES src/*.c INCLUDES ${made}/jansson HEADERS src/jansson.h ${made}/jansson/*.h
        OPTIONS -DHAVE_STDINT_H -DHAVE_UNISTD_H -DHAVE_GETTIMEOFDAY -DHAVE_SYS_TIME_H)

file(CONFIGURE OUTPUT expat/expat_config.h CONTENT "")
library(expat expat FILES expat/lib/xml*.c SKIP "xmltok_.*" INCLUDES ${made}/expat HEADERS expat/lib/expat*.h
        OPTIONS -DBYTEORDER=1234 -DXML_CONTEXT_BYTES=1024 -DXML_DTD -DXML_NS -DXML_DEV_URANDOM)

fill_in(miniupnpc/miniupnpcstrings.h.cmake miniupnpc/miniupnpcstrings.h)
library(miniupnpc miniupnpc FILES src/*.c SKIP "test.*|upnpc|listdevices|miniupnpcmodule|.*test.*|minixmlvalid"
        INCLUDES include ${made}/miniupnpc OPTIONS -D_GNU_SOURCE HEADERS include/*.h INTO miniupnpc)

fill_in(libjpeg-turbo/jconfig.h.in jpeg/jconfig.h JPEG_LIB_VERSION=62 VERSION=2 LIBJPEG_TURBO_VERSION_NUMBER=2001000
        D_ARITH_CODING_SUPPORTED MEM_SRCDST_SUPPORTED BITS_IN_JSAMPLE=8)
fill_in(libjpeg-turbo/jconfigint.h.in jpeg/jconfigint.h INLINE=inline SIZE_T=4 HAVE_BUILTIN_CTZL)
fill_in(libjpeg-turbo/jversion.h.in jpeg/jversion.h)
library(libjpeg libjpeg-turbo FILES jd*.c jidct*.c jquant?.c jaricom.c jcomapi.c jerror.c jutils.c jmemmgr.c jmemnobs.c
        jsimd_none.c SKIP ".*ext|.*565|.*-tj|simd/.*" INCLUDES ${made}/jpeg
        HEADERS jpeglib.h jerror.h jmorecfg.h ${made}/jpeg/jconfig.h)

fill_in(libsndfile/src/config.h.cmake sndfile/config.h COMPILER_IS_GCC CPU_IS_LITTLE_ENDIAN HAVE_DECL_S_IRGRP HAVE_FSTAT
        HAVE_FTRUNCATE HAVE_GETTIMEOFDAY HAVE_GMTIME_R HAVE_INTTYPES_H HAVE_LRINT HAVE_LRINTF HAVE_SSIZE_T HAVE_STDINT_H
        HAVE_SYS_TIME_H HAVE_SYS_TYPES_H HAVE_UNISTD_H HAVE_STDBOOL_H PACKAGE_NAME=libsndfile)
library(sndfile libsndfile FILES src/*.c SKIP "test_.*|.*_test|new|windows" INCLUDES include src ${made}/sndfile
        OPTIONS -DSIZEOF_INT64_T=8 -DSIZEOF_LONG=4 -DSIZEOF_OFF_T=8 -DSIZEOF_WCHAR_T=4 HEADERS include/sndfile.h)

foreach(bits 8 16 32 64)
  list(APPEND zip_types ZIP_INT${bits}_T=int${bits}_t ZIP_UINT${bits}_T=uint${bits}_t)
endforeach()
fill_in(libzip/zipconf.h.in zip/zipconf.h ${zip_types} "LIBZIP_TYPES_INCLUDE=#include <inttypes.h>" ZIP_STATIC)
fill_in(libzip/config.h.in zip/config.h HAVE_FILENO HAVE_FCHMOD HAVE_FSEEKO HAVE_FTELLO HAVE_LOCALTIME_R HAVE_SNPRINTF
        HAVE_STRCASECMP HAVE_STRDUP HAVE_STRTOLL HAVE_STRTOULL HAVE_STDBOOL_H HAVE_STRINGS_H HAVE_UNISTD_H SIZEOF_OFF_T=8
        SIZEOF_SIZE_T=4)
# Made anew, it would have the game linked again.
if(NOT EXISTS ${made}/zip/zip_err_str.c)
  execute_process(COMMAND ${CMAKE_COMMAND} -DPROJECT_SOURCE_DIR=${SOURCES}/libzip
                          -P ${SOURCES}/libzip/cmake/GenerateZipErrorStrings.cmake
                  WORKING_DIRECTORY ${made}/zip COMMAND_ERROR_IS_FATAL ANY)
endif()
library(libzip libzip FILES lib/*.c ${made}/zip/*.c SKIP ".*(bzip2|_xz|zstd|crypto|win32|uwp|winzip).*"
        INCLUDES lib ${made}/zip ${SOURCES}/zlib REQUIRES zlib HEADERS lib/zip.h ${made}/zip/zipconf.h)

# TrueType and OpenType, drawn smoothly.
set(modules Module_Class,autofit_module Driver_ClassRec,tt_driver Driver_ClassRec,cff_driver Module_Class,psaux_module
            Module_Class,psnames_module Module_Class,pshinter_module Module_Class,sfnt_module
            Renderer_Class,ft_smooth_renderer Renderer_Class,ft_raster1_renderer)
list(TRANSFORM modules REPLACE ".+" "FT_USE_MODULE(FT_\\0_class)\n")
string(JOIN "" modules ${modules})
file(CONFIGURE OUTPUT freetype/modules.h CONTENT "${modules}")
set(parts base/ftsystem base/ftinit base/ftdebug base/ftbase base/ftbbox base/ftglyph base/ftbitmap base/ftstroke base/ftmm
          autofit/autofit truetype/truetype cff/cff psaux/psaux psnames/psnames pshinter/pshinter sfnt/sfnt smooth/smooth
          raster/raster gzip/ftgzip)
list(TRANSFORM parts REPLACE ".+" "src/\\0.c")
library(freetype2 freetype FILES ${parts} INCLUDES include ${made}/freetype ${SOURCES}/zlib REQUIRES zlib
        OPTIONS -DFT2_BUILD_LIBRARY -DFT_CONFIG_OPTION_SYSTEM_ZLIB "-DFT_CONFIG_MODULES_H=<modules.h>")

# SDL's sources for other systems compile to nothing, but there are hundreds of them.
file(GLOB parts LIST_DIRECTORIES false ${SOURCES}/libsdl2/src/*.c ${SOURCES}/libsdl2/src/*/*.c
     ${SOURCES}/libsdl2/src/*/emscripten/*.c)
library(sdl2 libsdl2 FILES ${parts} src/audio/dummy/*.c src/haptic/dummy/*.c src/loadso/dummy/*.c src/sensor/dummy/*.c
        src/render/opengles2/*.c src/render/software/*.c src/thread/generic/*.c src/timer/unix/*.c src/video/dummy/*.c
        src/video/yuv2rgb/*.c src/audio/disk/*.c src/loadso/dlopen/*.c SKIP "test/.*|main/.*" INCLUDES include
        OPTIONS -fwrapv CFLAGS -I${prefix}/include/SDL2 HEADERS include/*.h INTO SDL2)
