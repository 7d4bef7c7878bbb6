"""The board: solitaire, the duel and the match."""
