"""Running the game under Wine, to check it and to build the download for Windows."""
