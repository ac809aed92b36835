if(EMSCRIPTEN)
  target_sources(websocket PRIVATE ${CMAKE_CURRENT_LIST_DIR}/windows/web_server.c)
endif()
