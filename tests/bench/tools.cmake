add_executable(bench-maps EXCLUDE_FROM_ALL ${CMAKE_CURRENT_LIST_DIR}/maps.c)
target_link_libraries(bench-maps PRIVATE content)
