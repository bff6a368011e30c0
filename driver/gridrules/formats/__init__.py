"""Where instances come from and go to: files, URLs and foreign formats."""
