help-title = How to play Wheelhouse
help-start-title = 🎡 Start a game
help-start =
  `/wheel start`: the full show
  `mode:quick`: one round
  `mode:tossup`: a buzzer race
  `mode:classic`: all together
  `/wheel host`: set your own phrase
help-turn-title = 👉 On your turn
help-turn = **Spin** and call a consonant, **buy a vowel** for ${ $price }, or **Solve**. A miss passes the turn. Only the solver banks, and the leader plays the bonus round.
help-more-title = 📅 More
help-more = Type `/wheel` for every move, `daily`, `stats` and `leaderboard`. Try `/clue` and `/fortune` too.
help-kept-title = 🔒 What is kept
help-kept = Your id, name, scores and games in progress; never your messages. `/wheel forget` erases you. A server is erased 30 days after it removes the bot. The bot’s profile links its privacy policy and contact.
