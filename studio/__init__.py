"""The sources of every picture and sound, and the code that turns them into PNG and Ogg."""
