%@ size 6x6
