wayfare_embed(bot BOT_PRELUDE ${PROJECT_SOURCE_DIR}/client/bot/prelude.lua)
