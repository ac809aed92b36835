wayfare_embed(script SCRIPT_PRELUDE ${CMAKE_CURRENT_LIST_DIR}/prelude.lua)
