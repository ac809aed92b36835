# The site: one folder for any static host. LIBRARIES is where packaging/web/build worked.
set(own ${PROJECT_SOURCE_DIR}/packaging/web)

# What the page's scripts call.
set(exported main malloc free SDL_SendKeyboardText SDL_SendEditingText SDL_SendDropFile page_input_tap page_input_drag
    page_input_axis page_input_button page_input_key page_input_paste)
list(TRANSFORM exported PREPEND _)
list(JOIN exported , exported)

# The list is a file too, so that a site also follows what is taken away.
file(GLOB_RECURSE gathered CONFIGURE_DEPENDS ${own}/page/* ${own}/*.py missions/base/* missions/lanterns/* client/locale/*.po)
file(CONFIGURE OUTPUT gathered.txt CONTENT "${gathered}")

# Makes the target `folder`, which is a site round that program.
function(wayfare_site folder program)
  set_target_properties(${program} PROPERTIES SUFFIX .mjs LINK_DEPENDS ${own}/calls.js)
  # The stack is as large as Linux's, for which the limits on nesting were chosen.
  target_link_options(${program} PRIVATE -sENVIRONMENT=web -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB -sINVOKE_RUN=0
                      -sDEFAULT_TO_CXX=0 -sFORCE_FILESYSTEM -sGL_ENABLE_GET_PROC_ADDRESS -sEXPORTED_FUNCTIONS=${exported}
                      -sEXPORTED_RUNTIME_METHODS=ENV,FS,callMain,ccall --js-library=${own}/calls.js ${ARGN})
  set(site ${PROJECT_BINARY_DIR}/${folder})
  add_custom_command(OUTPUT ${site}/site.json DEPENDS ${program} ${gathered} ${PROJECT_BINARY_DIR}/gathered.txt VERBATIM
                     COMMAND ${WAYFARE_PYTHON} -B ${own}/make_site.py $<TARGET_FILE:${program}> ${LIBRARIES}/sources ${site})
  add_custom_target(${folder} DEPENDS ${site}/site.json)
endfunction()

wayfare_site(site wayfare -Os)

# For the tests: the same objects with the window's puppet, linked quickly and with the functions' names.
add_executable(wayfare-puppet EXCLUDE_FROM_ALL tests/window/puppet.c client/main.c)
target_link_libraries(wayfare-puppet PRIVATE app)
wayfare_site(puppet wayfare-puppet -O1 --profiling-funcs --js-library=${PROJECT_SOURCE_DIR}/tests/web/terminal.js
             -Wl,--wrap=app_frame,--wrap=fonts_draw,--wrap=SDL_PollEvent
             -Wl,--wrap=input_end_frame,--wrap=connection_send,--wrap=connection_steer)
