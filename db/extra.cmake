# Embeds migrations/NNN.sql as MIGRATION_NNN, for the list in format.c.
file(GLOB migrations CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/migrations/*.sql)
foreach(migration ${migrations})
  cmake_path(GET migration STEM number)
  wayfare_embed(db MIGRATION_${number} ${migration})
endforeach()
