## Painted on the wheel, in capitals. A line has room for about nine letters, and a longer one is squeezed.

wedge-money = ${ $money }
# These two stand under a sum of money.
wedge-top = TOP PRIZE
wedge-mystery = MYSTERY
wedge-bankrupt = BANKRUPT
# Two lines: the first is painted large.
wedge-lose-turn =
  LOSE
  A TURN

## Painted on the standings. The title has room for about 18 letters.

card-title = FINAL STANDINGS
card-computer = COMPUTER
# Stands for a name that the font cannot write.
card-player = Player { $number }

## The board, for a screen reader

spoken-solved = The board reads: { $phrase }
spoken-words = { $count ->
    [one] { $count } word.
   *[other] { $count } words.
  }
# One word: "First, 5 letters: S, 4 blanks." A word that is all showing has 0 for its letters: "Second: THE."
# Tests read the board back from this, so begin with a capitalised word, and keep the colon and the full stop.
spoken-word = { $place ->
    [1] First
    [2] Second
    [3] Third
    [4] Fourth
    [5] Fifth
    [6] Sixth
    [7] Seventh
    [8] Eighth
   *[other] Word { $place }
  }{ $letters ->
    [0] { "" }
    [one] , { $letters } letter
   *[other] , { $letters } letters
  }: { $tiles }.
# Hidden tiles in a row. Begin with the number.
spoken-blanks = { $count ->
    [one] { $count } blank
   *[other] { $count } blanks
  }
spoken-apostrophe = apostrophe
spoken-hyphen = hyphen
