if(WAYFARE_WINDOW)
  add_executable(wayfare-puppet window/puppet.c ${PROJECT_SOURCE_DIR}/client/main.c)
  target_link_libraries(wayfare-puppet PRIVATE app)
  target_link_options(wayfare-puppet PRIVATE LINKER:--wrap=app_frame,--wrap=fonts_draw,--wrap=SDL_PollEvent
                      LINKER:--wrap=input_end_frame,--wrap=connection_send,--wrap=connection_steer)
endif()
