wayfare_embed(bot BOT_PRELUDE ${PROJECT_SOURCE_DIR}/client/bot/prelude.lua)
wayfare_embed(bot BOT_EXPLORER ${PROJECT_SOURCE_DIR}/client/bot/explore.lua)
