### The public board. $who and $names are players; $when reads "in 30 seconds".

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
title-lobby = Who’s playing?
title-category = Category: { $category }
final-standings = Final standings
used-letters = Used: { $letters }
nudge = { $mention }, it’s your turn!
board-moved = The board has moved down ↓
alt-standings = Final standings: { $standings }
alt-standing = { $name }, ${ $money }

clock-idle = ⏳ Left idle, it ends { $when }
clock-next = ⏳ Up next: **{ $act }**, { $when }
clock-turn = ⏳ Time’s up { $when }
clock-starts = ⏳ It starts by itself { $when }
clock-closes = ⏳ Left idle, it closes { $when }
clock-ends = ⏳ It ends { $when }

lobby-source = Puzzles from { $source ->
    [pack] pack { $pack }
    [category] category { $category }
   *[both] pack { $pack }, category { $category }
  }.
lobby-join = Press **Join** to play.
lobby-ready = { $starter } presses **Start** when ready.
lobby-alone = { $starter } can **Add computer** players, or **Start** alone.
lobby-lot = The { $seats } seats will be drawn by lot.

get-ready = Get ready!
classic-solo = Call a letter or solve.
classic-anyone = Anyone may call a letter or solve.
points = { $points ->
    [one] { $points } point
   *[other] { $points } points
  }
has-turn = { $who }’s turn
has-floor = { $who } has the floor
thinking = Thinking…
challenge-rules = First to solve it wins: { $tries } tries each, and one more consonant every { $seconds } seconds.
tiles-frozen = The tiles are frozen.
buzz-anyone = Buzz when you know it
buzz-tied = { $names }: buzz when you know it
buzz-prize = One buzz each, for ${ $money }.
choices-call = Call a consonant, for ${ $money } a tile.
choices-mystery = Keep ${ $stake }, or flip the wedge for an even chance of ${ $prize } or Bankrupt.
choices-vowel = Call a vowel or solve.
choices-all = Spin, buy a vowel for ${ $price }, or solve.
choices-spin = Spin or solve.
no-consonants-left = **No consonants are left**, so vowels are free.
no-vowels-left = **No vowels are left.**
bonus-solve = Solve it for the sealed prize, with as many answers as you like.
bonus-picked = You picked **{ $letters }**.
bonus-given = { $letters } are given.
bonus-pick = Pick { $consonants ->
    [0] a vowel
    [one] { $consonants } consonant{ $vowels ->
        [0] {""}
       *[other] , then a vowel
      }
   *[other] { $consonants } consonants{ $vowels ->
        [0] {""}
       *[other] , then a vowel
      }
  }.

the-answer = The answer: **{ $answer }**
outcome-stopped = The game was stopped
outcome-abandoned = Nobody is playing, so the game is over
outcome-team = { $count ->
    [0] The puzzle wins
    [1] 🏆 You win!
   *[other] 🏆 The channel wins!
  }
outcome-nobody = No winner this time
outcome-winners = 🏆 { $names } { $count ->
    [1] wins
   *[other] win
  }!

## Scores

scores-lobby = Players ({ $taken }/{ $seats })
scores-tries = Tries left
scores-round = This round
scores-banked = Banked
money = ${ $money }
score-computer = { $who } ({ $level } computer)
score-buzzed = has buzzed
score-bank = banked ${ $money }
score-tries = { $who }: { $tries ->
    [one] { $tries } try
   *[other] { $tries } tries
  }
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
button-cancel = Cancel
button-challenge = Challenge the channel
menu-call = Call a consonant
menu-call-for = Call a consonant for ${ $money }
menu-pick = Pick { $count ->
    [one] { $count } consonant
   *[other] { $count } consonants
  }
cancelled = Cancelled. Nothing has changed.
clue-title = Your clue

## Forms. Discord allows 45 characters in a form's title or a label.

form-solve = Solve the puzzle
form-deadline = Time’s up { $when }.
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
level-easy = Easy
level-medium = Medium
level-hard = Hard
level-easy-about = Knows everyday words, and takes its time
level-medium-about = A fair match for most people
level-hard-about = Knows the dictionary and the odds
level-none = Remove the computers
