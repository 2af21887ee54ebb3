### The public board.
