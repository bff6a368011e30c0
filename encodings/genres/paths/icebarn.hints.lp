%@ size 8x8
