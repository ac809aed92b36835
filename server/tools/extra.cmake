wayfare_embed(tools BOT_TYPES ${PROJECT_SOURCE_DIR}/client/bot/bot.d.lua)
