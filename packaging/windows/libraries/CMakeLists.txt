# The libraries that are quicker to compile than to configure, or that have no build for this toolchain.
cmake_minimum_required(VERSION 3.22)
project(Libraries C)

include(../../libraries.cmake)

# The unit tests compress maps.
file(GLOB compression ${SOURCES}/libzstd/lib/compress/*.c)
target_sources(zstd PRIVATE ${compression})

# GLib's build insists on gettext's library and on libffi. The game reads catalogs itself, and has no GObject.
library(intl glib2.0 FILES ${PROJECT_SOURCE_DIR}/untranslated.c HEADERS ${PROJECT_SOURCE_DIR}/libintl.h)
file(CONFIGURE OUTPUT libffi.pc CONTENT "Name: libffi\nDescription: unused\nVersion: 3.4\n")
install(FILES ${made}/libffi.pc DESTINATION lib/pkgconfig)
