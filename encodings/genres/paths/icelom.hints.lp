%@ size 7x7
