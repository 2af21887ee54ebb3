### The public board. $who and $names are players; $length reads "45 seconds", and $when "in 30 seconds".
### A phone fits about 38 characters on a line, and the lines under the tiles should not wrap.

mode-show = The full show
mode-quick = Quick round
mode-tossup = Toss-ups
mode-classic = Classic
mode-challenge = Clue challenge

about-show = A toss-up, { $rounds ->
    [one] one round
   *[other] { $rounds } rounds
  } at the wheel, and a bonus round for the leader.
about-quick = One round at the wheel.
about-tossup = A buzzer race, open to the whole channel.
about-classic = The whole channel solves one puzzle together.
about-challenge = A race to solve a puzzle whose vowels are showing.

act-classic = Classic
act-challenge = Clue challenge
act-tossup = Toss-up { $number } of { $rounds }
act-opener = Opening toss-up
act-wheel = { $rounds ->
    [1] Wheel round
   *[other] Round { $number } of { $rounds }
  }
act-tiebreak = Tiebreak toss-up
act-bonus = Bonus round

heading-hosted = { $act } · hosted by { $name }
heading-solo = { $act } · solo, for { $name }
category = Category: **{ $category }**
someone = Someone
final-standings = Final standings
used-letters = Used: { $letters }
nudge = { $mention }, it’s your turn!
nudge-last = { $mention }, it’s your turn! Miss this one and you lose your seat.
board-moved = The board has moved down ↓
alt-standings = Final standings: { $standings }
alt-standing = { $name }, ${ $money }

seconds = { $count ->
    [one] { $count } second
   *[other] { $count } seconds
  }
minutes = { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
  }
# Some phones never count $when down, so the whole length is said too.
clock = ⏳ Ends { $when } (of { $length })
clock-idle = ⏳ After { $length } idle, it ends ({ $when })
clock-starts = ⏳ After { $length }, it starts by itself ({ $when })
clock-closes = ⏳ After { $length } idle, it closes ({ $when })
up-next = Up next: **{ $act }**

lobby-source = Puzzles from { $source ->
    [pack] pack { $pack }
    [category] category { $category }
   *[both] pack { $pack }, category { $category }
  }.
lobby-alone = { $starter }, you’re in! Press **Start** to play, or **Add computer** for a rival.
lobby-ready = { $starter }, press **Start** when ready.
lobby-join = Others: press **Join**. Seats taken: { $taken }/{ $seats }.
lobby-lot = With more than { $seats }, seats go by lot.
lobby-computers-stand = Computers will give up their seats to people.

get-ready = Get ready!
hint-costs = **Hint** turns a tile for a point.
classic-solo = Call a letter or solve.
classic-anyone = Anyone may call a letter or solve.
points = { $points ->
    [one] { $points } point
   *[other] { $points } points
  }
has-turn = { $who }’s turn
has-floor = { $who } has the floor
thinking = **{ $who }** is thinking…
hurried-open = No tries are left, so the tiles hurry. Anyone new may still answer.
hurried-computers = Only computers can buzz now, so the tiles hurry.
challenge-rules = First to solve it wins: { $tries } tries each, and one more consonant every { $seconds } seconds.
tiles-frozen = The tiles are frozen. Type your answer.
buzz-anyone = Buzz when you know it
buzz-tied = { $names }: buzz when you know it
buzz-prize = One buzz each, for ${ $money }.
choices-call = Call a consonant, for ${ $money } a tile.
choices-mystery = Flip it? Half the time it is Bankrupt.
choices-all = Spin, buy a vowel (${ $price }), or solve.
choices-spin = Spin or solve. A vowel needs ${ $price }.
choices-no-consonants = No consonants are left: vowels are free.
choices-no-vowels = No vowels are left. Spin or solve.
bonus-solve = Solve it for the sealed prize, with as many answers as you like.
bonus-pick-all = { $letters } are given. Pick 3 consonants, then a vowel.
bonus-pick-vowel = You picked **{ $letters }**. Pick a vowel.
bonus-pick-consonants = You picked **{ $letters }**. Pick { $consonants ->
    [one] { $consonants } consonant
   *[other] { $consonants } consonants
  }.
bonus-pick-both = You picked **{ $letters }**. Pick { $consonants ->
    [one] { $consonants } consonant
   *[other] { $consonants } consonants
  }, then a vowel.

the-answer = The answer: **{ $answer }**
outcome-stopped = The game was stopped
outcome-abandoned = Nobody is playing, so the game is over
outcome-lobby-closed = Nobody started the game, so the lobby closed
outcome-puzzle = The puzzle wins
outcome-channel = 🏆 The channel wins!
outcome-nobody = No winner this time
outcome-winners = 🏆 { $names } { $count ->
    [1] wins
   *[other] win
  }!

## Scores

money = ${ $money }
score-computer = { $who } ({ $level } computer)
score-tries = { $who }: { $tries ->
    [one] { $tries } try
   *[other] { $tries } tries
  }
# For a screen reader, after a player's money in this round.
spoken-bank = this round, { $money } banked
and-more = and { $count } more

## Controls. A phone has room for about 12 characters on a button that shares its row.

button-join = Join
button-leave = Leave
button-add-computer = Add computer
button-remove-computers = Remove computers
button-start = Start
button-buzz = Buzz
button-spin = Spin
button-solve = Solve
button-keep = Keep ${ $money }
button-flip = Flip for ${ $money }
button-again = Play again
button-next = Next
button-next-ready = Next ({ $ready }/{ $all })
button-hint = Hint
button-edit = Edit
button-cancel = Cancel
button-challenge = Challenge the channel
menu-call = Call a consonant
menu-call-for = Call a consonant for ${ $money }
menu-pick = Pick { $count ->
    [one] { $count } consonant
   *[other] { $count } consonants
  }
cancelled = Cancelled. Nothing has changed.
challenge-posted = Your challenge is up. Enjoy watching!
clue-title = Your clue
clue-no-challenge = Why it cannot be a challenge

## Forms. Discord allows 45 characters in a form's title or a label.

form-solve = Solve the puzzle
label-answer = Your answer
label-another-answer = Or perhaps
form-host = Host a puzzle
label-phrase = Secret phrase
placeholder-phrase = Up to { $limit } characters
label-category = Category (optional)
placeholder-category = A hint for the others
form-computers = Computer players
label-level = Level
about-computers = A computer sees only the board, as you do.
# Five names each, of small machine parts or the like.
computer-names-easy = Widget, Doodad, Gizmo, Bobbin, Trinket
computer-names-medium = Sprocket, Ratchet, Gasket, Piston, Rivet
computer-names-hard = Dynamo, Turbine, Vector, Cipher, Quasar
level-easy = Easy
level-medium = Medium
level-hard = Hard
level-easy-about = Knows everyday words, and takes its time
level-medium-about = A fair match for most people
level-hard-about = Knows the dictionary and the odds
level-none = Remove the computers
