pkg_check_modules(check REQUIRED IMPORTED_TARGET check)

file(GLOB support CONFIGURE_DEPENDS support/*.c)
add_library(test-support STATIC ${support})
target_link_libraries(test-support PUBLIC connection db relay PkgConfig::check)
target_link_options(test-support INTERFACE LINKER:--wrap=clock_now,--undefined=__wrap_clock_now)
target_compile_definitions(test-support PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# unit/MODULE_TOPIC.c is one Check program, linked against that module and support/.
file(GLOB unit_tests CONFIGURE_DEPENDS unit/*.c)
if(WIN32)
  list(FILTER unit_tests EXCLUDE REGEX "db_fat|websocket_closing") # windows/test_units.py says why
endif()
foreach(source ${unit_tests})
  cmake_path(GET source STEM name)
  string(REGEX MATCH "^[a-z0-9]+" module ${name})
  if(TARGET ${module})
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE test-support ${module})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/unit)
    add_test(NAME unit/${name} COMMAND ${name})
    list(APPEND unit_programs ${name})
  elseif(WAYFARE_WINDOW)
    message(FATAL_ERROR "${source} is named after no module, and so would never run")
  endif()
endforeach()

# windows/run plays these under Wine, with the scenarios.
if(WIN32)
  include(net/tools.cmake)
  include(window/tools.cmake)
  foreach(program ${unit_programs} net-probe wayfare-puppet)
    target_link_libraries(${program} PRIVATE resources)
    target_link_options(${program} PRIVATE -s)
  endforeach()
  target_compile_options(test-support PUBLIC "SHELL:-include ${CMAKE_CURRENT_SOURCE_DIR}/windows/unix_calls.h")
  file(CONFIGURE OUTPUT unix/sys/wait.h CONTENT "")
  target_include_directories(test-support PUBLIC ${CMAKE_CURRENT_BINARY_DIR}/unix)
  return()
endif()

# A mission's tests/*.lua are bot scripts, played on simulated time.
file(GLOB bot_scripts CONFIGURE_DEPENDS scenario/*/tests/*.lua ../missions/*/tests/*.lua)
foreach(script ${bot_scripts})
  cmake_path(GET script STEM name)
  get_filename_component(mission ${script}/../.. ABSOLUTE)
  cmake_path(GET mission FILENAME mission_name)
  add_test(NAME scenario/${mission_name}/${name}
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/scenario/play $<TARGET_FILE_DIR:wayfare-bot> ${mission} ${script})
endforeach()

# system/test_*.py drive the real programs.
file(GLOB system_tests CONFIGURE_DEPENDS system/test_*.py)
if(NOT WAYFARE_WINDOW)
  list(FILTER system_tests EXCLUDE REGEX "test_window")
endif()
foreach(script ${system_tests})
  cmake_path(GET script STEM name)
  add_test(NAME system/${name} COMMAND ${WAYFARE_PYTHON} -B -m unittest -v ${name}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/system)
  # A sanitizer's report must not pass for a refusal, which also exits with 1.
  set_tests_properties(system/${name} PROPERTIES
                       ENVIRONMENT "WAYFARE_BUILD=${PROJECT_BINARY_DIR};ASAN_OPTIONS=exitcode=99;UBSAN_OPTIONS=exitcode=99"
                       SKIP_REGULAR_EXPRESSION "OK \\(skipped=")
endforeach()

file(GLOB tool_lists CONFIGURE_DEPENDS */tools.cmake)
foreach(list ${tool_lists})
  include(${list})
endforeach()
