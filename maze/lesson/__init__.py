"""What the page knows and does, apart from the browser: runs, settings, commands and links."""
