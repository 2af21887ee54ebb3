## The daily puzzle

daily-heading = Daily puzzle · { $date }
daily-private = Only you see this. If you dismiss it, `/wheel daily` brings it back.
daily-solved = 🏆 Solved!
daily-lost = Not today
daily-next = The next puzzle comes { $when }.
daily-score = { $streak ->
    [0] { $points }/{ $most } points
    [one] { $points }/{ $most } points · 🔥 { $streak } day in a row
   *[other] { $points }/{ $most } points · 🔥 { $streak } days in a row
  }
button-share = Share result
share-solved = **{ $name }** solved it.
share-lost = **{ $name }** was stumped.
share-footer = Play it with /wheel daily
refusal-daily-over = That daily puzzle is over. `/wheel daily` shows your latest.

## Statistics

stats-title = Statistics for { $name }
stats-games-title = 🎡 Games
stats-games =
  { $games ->
    [one] { $games } game
   *[other] { $games } games
  }, **{ $wins }** won
  { $solves ->
    [one] { $solves } puzzle
   *[other] { $solves } puzzles
  } solved
  {"**"}${ $winnings }** in all, ${ $bestGame } at best
stats-no-games = None yet. Try `/wheel start`.
stats-dailies-title = 📅 Daily puzzles
stats-dailies =
  { $played } played, **{ $won }** solved
  Streak: **{ $streak ->
    [one] { $streak } day
   *[other] { $streak } days
  }**, { $bestStreak } at best
stats-no-dailies = None yet. Try `/wheel daily`.

## The leaderboard

leaders-title = Leaderboard · { $span ->
    [week] This week
    [month] This month
   *[all] All time
  }
leaders-winnings = 💰 Winnings
leaders-winnings-score = ${ $score }
leaders-winnings-empty = Nobody yet. Play `/wheel start` with a friend.
leaders-streaks = 🔥 Daily streaks
leaders-streaks-score = { $score ->
    [one] { $score } day
   *[other] { $score } days
  }
leaders-streaks-empty = Nobody yet. Try `/wheel daily`.
leaders-nobody-else = Nobody else.
# $page is 0 if there is only one.
leaders-footer = { $page ->
    [0] Winnings
   *[other] Page { $page } · Winnings
  } count on the bot’s own puzzles, in games of two people or more
button-previous-page = Previous
button-next-page = Next

## Forgetting

forget-question = This erases your statistics, streaks and leaderboard places **in every server**, and takes you out of any game in progress. It cannot be undone.
button-forget = Erase my data
forgotten = Done. The bot keeps nothing about you until you play again.

## Settings

settings-title = Settings
settings-saved = Settings saved
settings-footer = Change any of them with the options of /wheel-admin settings
setting-turn = Turn length: **{ $seconds } seconds**
setting-time-zone = Time zone: **{ $zone }**
setting-pictures-on = Pictures: **on**
setting-pictures-off = Pictures: **off**
setting-default-pack = Default pack: **{ $pack }**
setting-starter-role = Who may start games: <@&{ $role }>, and moderators
setting-starter-everyone = Who may start games: **everyone**
setting-own-phrases-on = Members’ own phrases: **allowed**
setting-own-phrases-off = Members’ own phrases: **off**
refusal-no-time-zone = “{ $name }” is not a time zone. Type a city, and pick one such as Europe/Paris from the list.

## Commands. Discord allows 100 characters.

command-wheel-daily = Play today’s puzzle, privately, and keep your streak
command-wheel-stats = A member’s record in this server
command-wheel-stats-user = Whose (default: yours)
command-wheel-leaderboard = This server’s top winnings and daily streaks
command-wheel-leaderboard-period = Default: this week
choice-period-week = this week
choice-period-month = this month
choice-period-all = all time
command-wheel-forget = Erase all that the bot keeps about you
command-wheel-admin = Settings and puzzle packs for this server
command-wheel-admin-settings = See this server’s settings, or change some
command-wheel-admin-settings-turn-seconds = How long a turn lasts in new games (default 45)
command-wheel-admin-settings-time-zone = Where the day turns (default UTC)
command-wheel-admin-settings-pictures = Draw boards as pictures, or else as text
command-wheel-admin-settings-default-pack = Where puzzles come from (default: bank)
command-wheel-admin-settings-starter-role = Who may start games; @everyone lifts the limit
command-wheel-admin-settings-own-phrases = Let members host games and set clue challenges
