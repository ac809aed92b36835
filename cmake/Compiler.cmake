set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

# Assertions stay on: a bug should stop the server before it reaches the save.
set(CMAKE_C_FLAGS_RELEASE "-O2")
set(CMAKE_C_FLAGS_DEBUG "-Og -g1")

add_compile_definitions(WAYFARE_VERSION="${PROJECT_VERSION}")
add_compile_options(-Wall -Wextra -Wshadow -Wformat=2 -Wstrict-prototypes -Wmissing-prototypes -Wvla
                    -Wno-missing-field-initializers
                    # A fused multiply-add rounds differently, and recordings must replay in every build.
                    -ffp-contract=off
                    # Nothing reads errno after a square root, which is then one instruction.
                    -fno-math-errno)
if(EMSCRIPTEN)
  set(CMAKE_C_FLAGS_RELEASE "-Os")
else()
  add_link_options(-Wl,--as-needed)
endif()
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  # Scripts call into Lua's library by the ten thousand in a tick, and this spares each call a jump.
  add_compile_options(-fno-plt)
endif()
if(WIN32)
  # The first gives C99's printf. The stack is as large as Linux's, for which the limits on nesting were chosen.
  add_compile_definitions(__USE_MINGW_ANSI_STDIO=1 _WIN32_WINNT=0x0a00 WIN32_LEAN_AND_MEAN NOGDI SDL_MAIN_HANDLED
                          MINIUPNP_STATICLIB XML_STATIC ZIP_STATIC)
  add_link_options(-static LINKER:--stack,8388608)
  set(PKG_CONFIG_ARGN --static)
  string(APPEND CMAKE_C_STANDARD_LIBRARIES " -liphlpapi -lws2_32")
endif()
if(WAYFARE_STRICT)
  add_compile_options(-Werror)
endif()
if(WAYFARE_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=address,undefined)
endif()
if(WAYFARE_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()
