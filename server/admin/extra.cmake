wayfare_embed(admin BOT_TYPES ${PROJECT_SOURCE_DIR}/client/bot/bot.d.lua)
