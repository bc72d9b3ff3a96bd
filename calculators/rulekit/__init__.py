"""What a game's rules are written with. It runs unchanged in CPython and in the browser."""
