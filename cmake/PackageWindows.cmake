# The zip: one folder that runs wherever it is unpacked. LIBRARIES is where packaging/windows/libraries/build worked.
set(own ${PROJECT_SOURCE_DIR}/packaging/windows)
set(icon ${PROJECT_SOURCE_DIR}/missions/base/art/ui/icon.png)

enable_language(RC)
add_custom_command(OUTPUT wayfare.ico DEPENDS ${icon} VERBATIM COMMAND ${WAYFARE_PYTHON} -c
                   "import sys, PIL.Image; PIL.Image.open(sys.argv[1]).save('wayfare.ico')" ${icon})
add_library(resources OBJECT ${own}/program.rc ${PROJECT_BINARY_DIR}/wayfare.ico)
target_include_directories(resources PRIVATE ${own} ${PROJECT_BINARY_DIR})
set_source_files_properties(${own}/program.rc PROPERTIES OBJECT_DEPENDS
                            "${own}/program.manifest;${PROJECT_BINARY_DIR}/wayfare.ico")

foreach(program wayfare wayfare-server wayfare-bot)
  target_link_libraries(${program} PRIVATE resources)
  install(TARGETS ${program} DESTINATION .)
endforeach()
set_target_properties(wayfare PROPERTIES WIN32_EXECUTABLE ON)

file(GLOB dlls ${LIBRARIES}/prefix/bin/*.dll)
install(FILES ${dlls} ${own}/README.txt README.md CHANGELOG.md DESTINATION .)
install(DIRECTORY docs DESTINATION .)
install(DIRECTORY missions DESTINATION share/wayfare)
install(DIRECTORY client/locale DESTINATION share/wayfare FILES_MATCHING PATTERN *.po)

set(fonts /usr/share/fonts/truetype)
install(FILES ${own}/fonts.conf ${fonts}/wqy/wqy-microhei.ttc DESTINATION fonts)
foreach(family Sans Serif SansMono)
  install(FILES ${fonts}/dejavu/DejaVu${family}.ttf ${fonts}/dejavu/DejaVu${family}-Bold.ttf DESTINATION fonts)
endforeach()

# Debian's copyright files name the long licences, which it keeps in one place.
file(STRINGS ${own}/libraries/sources sources)
list(TRANSFORM sources REPLACE "/.*" "")
list(REMOVE_ITEM sources check)
set(versions "")
foreach(source ${sources})
  install(FILES ${LIBRARIES}/sources/${source}/debian/copyright DESTINATION licences RENAME ${source}.txt)
  file(STRINGS ${LIBRARIES}/sources/${source}/debian/changelog top LIMIT_COUNT 1)
  string(REGEX MATCH "^[^)]*\\)" version "${top}")
  string(APPEND versions "  ${version}\n")
endforeach()
foreach(package fonts-dejavu-core fonts-wqy-microhei mingw-w64-common gcc-mingw-w64-base)
  install(FILES /usr/share/doc/${package}/copyright DESTINATION licences RENAME ${package}.txt)
endforeach()
foreach(licence Apache-2.0 GPL-2 GPL-3 LGPL-2 LGPL-2.1)
  install(FILES /usr/share/common-licenses/${licence} DESTINATION licences RENAME ${licence}.txt)
endforeach()
configure_file(${own}/notices.txt licences/README.txt @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/licences/README.txt DESTINATION licences)

set(CPACK_GENERATOR ZIP)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_FILE_NAME wayfare-${PROJECT_VERSION}-windows)
include(CPack)
