cmake_minimum_required(VERSION 3.22)
project(Wayfare VERSION 0.2.0 LANGUAGES C DESCRIPTION "A story RPG in which whatever works alone works with friends")

option(WAYFARE_WINDOW "Build the game's window; without it nothing needs SDL" ON)
option(WAYFARE_THREADS "Give background work threads; without them it runs on the thread that asks for it" ON)
option(WAYFARE_STRICT "Treat warnings as errors" OFF)
option(WAYFARE_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(WAYFARE_FUZZ "Build the fuzzers with libFuzzer, which needs Clang" OFF)

include(GNUInstallDirs)
include(CTest)
include(cmake/Compiler.cmake)
include(cmake/Module.cmake)

# Each distribution has its own name for this one.
pkg_search_module(lua REQUIRED lua5.4 lua-5.4 lua54 lua>=5.4)

# The least versions are those of Ubuntu 22.04, or older.
# TAKES is the whole rule on who may include whom; tests/system/test_includes.py holds the source to it.
wayfare_module(common/base PACKAGES glib-2.0>=2.72 jansson>=2.13)
wayfare_module(common/platform TAKES base)
wayfare_module(common/sim TAKES base)
wayfare_module(common/proto TAKES sim)
wayfare_module(common/net TAKES platform PACKAGES libsodium>=1.0.18)
wayfare_module(common/secure TAKES net)
wayfare_module(common/routing TAKES net)
wayfare_module(common/websocket TAKES net DESKTOP_PACKAGES libwebsockets>=4.0)
wayfare_module(common/udp TAKES secure routing websocket PACKAGES miniupnpc>=2.2)
wayfare_module(common/assets TAKES platform sim PACKAGES libsodium>=1.0.18)
wayfare_module(common/media TAKES assets
               PACKAGES libpng>=1.6 libjpeg>=2.0 libexif>=0.6.22 sndfile>=1.0.31 vorbis>=1.3 vorbisfile>=1.3)
wayfare_module(common/i18n TAKES assets)
wayfare_module(common/view TAKES i18n)
wayfare_module(common/tiled TAKES assets sim PACKAGES expat>=2.4 zlib>=1.2.11 libzstd>=1.4)
wayfare_module(common/level TAKES tiled)
wayfare_module(common/mission TAKES level i18n PACKAGES libzip>=1.7)

wayfare_module(db TAKES platform PACKAGES sqlite3>=3.37)

wayfare_module(server/store TAKES sim)
wayfare_module(server/world TAKES store mission)
wayfare_module(server/migration TAKES world)
wayfare_module(server/sandbox TAKES base PACKAGES ${lua_MODULE_NAME})
wayfare_module(server/script TAKES world sandbox view)
wayfare_module(server/api TAKES script migration)
wayfare_module(server/game TAKES api)
wayfare_module(server/save TAKES game db)
wayfare_module(server/replay TAKES save proto)
wayfare_module(server/session TAKES game db proto udp)

wayfare_module(server/host TAKES session replay)
wayfare_module(server/admin TAKES host)
wayfare_module(server/tools TAKES host)
wayfare_module(server/check TAKES tools media)
wayfare_module(server/probe TAKES save)
wayfare_module(server/plan TAKES probe)
wayfare_module(server/solve TAKES plan)
wayfare_module(server/relay TAKES udp)
wayfare_module(server/cli TAKES solve admin check relay LINUX_PACKAGES libedit>=3.1)

wayfare_module(client/connection TAKES mission proto udp view)
wayfare_module(client/bot TAKES connection EMBEDS PACKAGES ${lua_MODULE_NAME})
wayfare_program(wayfare-server server/main.c cli)
wayfare_program(wayfare-bot client/bot/main.c bot)

if(WAYFARE_WINDOW)
  wayfare_module(client/device TAKES connection media PACKAGES sdl2>=2.0.20 SDL2_mixer>=2.0.4 LINUX_PACKAGES alsa>=1.2)
  wayfare_module(client/text TAKES media PACKAGES sdl2>=2.0.20 SDL2_ttf>=2.0.18 libunibreak>=1.1
                 DESKTOP_PACKAGES fontconfig>=2.13)
  wayfare_module(client/ui TAKES device text)
  wayfare_module(client/render TAKES device)

  wayfare_module(client/hud TAKES ui render)
  wayfare_module(client/guide TAKES hud)
  wayfare_module(client/talk TAKES hud)
  wayfare_module(client/shell TAKES ui render EMBEDS)
  wayfare_module(client/menus TAKES shell EMBEDS)
  wayfare_module(client/lobby TAKES menus EMBEDS)
  wayfare_module(client/overlay TAKES menus EMBEDS DESKTOP_PACKAGES libqrencode>=4.0)
  wayfare_module(client/app TAKES guide talk lobby overlay)
  wayfare_program(wayfare client/main.c app)
endif()

# Programs look for their missions in ../share/wayfare, whether built or installed.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/wayfare)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/missions ${PROJECT_BINARY_DIR}/share/wayfare/missions SYMBOLIC)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/build-web/site ${PROJECT_BINARY_DIR}/share/wayfare/web SYMBOLIC)

set(WAYFARE_PYTHON /usr/bin/python3 CACHE FILEPATH "The Python that has the distribution's modules")
add_custom_target(art COMMAND ${WAYFARE_PYTHON} -m studio WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} USES_TERMINAL)

if(WIN32)
  include(cmake/PackageWindows.cmake)
elseif(EMSCRIPTEN)
  include(cmake/PackageWeb.cmake)
else()
  include(cmake/Package.cmake)
endif()

if(BUILD_TESTING)
  add_subdirectory(tests)
endif()
