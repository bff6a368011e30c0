%@ size 9x9
