## The daily puzzle

daily-heading = Daily puzzle · { $date }
daily-private = Only you see this. If you dismiss it, `/wheel daily` brings it back.
daily-solved = 🏆 Solved!
daily-lost = Not today
# $when reads “in 5 hours”.
daily-next = The next puzzle comes { $when }.
daily-next-ready = A new puzzle is waiting.
daily-score = { $streak ->
    [0] { $points }/{ $most } points
    [one] { $points }/{ $most } points · 🔥 { $streak } day in a row
   *[other] { $points }/{ $most } points · 🔥 { $streak } days in a row
  }
button-share = Share result
button-keep-playing = Keep playing
# Opens today’s daily puzzle.
button-play-daily = Play today’s
share-solved = **{ $name }** solved it.
share-lost = **{ $name }** was stumped.
refusal-daily-over = That daily puzzle is over. `/wheel daily` shows your latest.

refusal-typed-too-late = That daily puzzle is over, so nothing was played. `/wheel daily` opens today’s. If you meant this channel’s game, type it again.

## Practice

practice-heading = Practice
practice-heading-pack = Practice · { $pack }
practice-prompt = Call letters, then **Solve**. Each miss costs a point.
practice-solved = 🏆 Solved!
practice-lost = Not this time. It will come round again.
practice-skipped = ⏭️ The last one was **{ $answer }**.
practice-again = 🔁 You missed this one before.
# Deals another puzzle.
button-next-puzzle = Next
refusal-practice-over = That puzzle is over. `/wheel practice` shows your latest.
refusal-only-the-daily = There is nothing there to practise but the daily puzzle. Choose another pack or category.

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

leader-remove-question = Take <@{ $user }> off this server’s leaderboards, for every period? Their own statistics and streak stay, and what they win from now on counts. This cannot be undone.
button-remove-leader = Remove
leader-removed = <@{ $user }> is off the leaderboards.
leaders-reset-question = Empty this server’s leaderboards: this week, this month and all time? Members’ own statistics and streaks stay. This cannot be undone.
button-reset-leaders = Reset
leaders-reset = The leaderboards are empty.

## Forgetting

forget-question = This erases your statistics, streaks, practice and leaderboard places **in every server**, takes back any champion’s role, and takes you out of any game in progress. It cannot be undone.
button-forget = Erase my data
forgotten = Done. The bot keeps nothing about you until you play again.

## Settings

settings-title = Settings
settings-saved = Settings saved
settings-footer = Change any of them with the options of /wheel-admin settings
setting-language = Language: **{ $language }**
setting-pace = Pace: **{ $pace ->
    [relaxed] relaxed
    [brisk] brisk
   *[normal] normal
  }**
setting-daily-pack = Daily puzzle from: **{ $pack }**
setting-champion-role = Champion’s role: <@&{ $role }>
setting-champion-none = Champion’s role: **none**
setting-daily-waits = Today’s daily puzzle stays as it is if anyone has opened it.
setting-turn = Turn length: **{ $seconds } seconds**
setting-time-zone = Time zone: **{ $zone }**
setting-pictures-on = Pictures: **on**
setting-pictures-off = Pictures: **off**
setting-default-pack = Default pack: **{ $pack }**
setting-starter-role = Who may start games: <@&{ $role }>, and moderators
setting-starter-everyone = Who may start games: **everyone**
setting-own-phrases-on = Members’ own phrases: **allowed**
setting-own-phrases-off = Members’ own phrases: **off**
zone-question = “{ $name }” can mean more than one time zone. Which is yours? If it is not here, give `time-zone` a city.
# A menu’s placeholder: 150 characters.
menu-zone = Choose a time zone
suggest-daily-post = 💡 Bring people back each day: `/wheel-admin schedule daily` posts yesterday’s results and today’s puzzle in a channel that you choose.
refusal-no-time-zone = “{ $name }” is not a time zone. Type a city, and pick one such as Europe/Paris from the list.

## Commands. Discord allows 100 characters.

command-wheel-daily = Play today’s puzzle, privately, and keep your streak
command-wheel-practice = Practise on private puzzles, one after another
command-wheel-practice-pack = One of this server’s packs, or the bank
command-wheel-practice-category = Only puzzles of this category
command-wheel-stats = A member’s record in this server
command-wheel-stats-user = Whose (default: yours)
command-wheel-leaderboard = This server’s top winnings and daily streaks
command-wheel-leaderboard-period = Default: this week
choice-period-week = this week
choice-period-month = this month
choice-period-all = all time
command-wheel-forget = Erase all that the bot keeps about you
command-wheel-admin = Settings, schedules and puzzle packs for this server
command-wheel-admin-settings = See this server’s settings, or change some
command-wheel-admin-settings-turn-seconds = How long a turn lasts in new games (default 45)
command-wheel-admin-settings-time-zone = Where the day turns (default UTC)
command-wheel-admin-settings-pictures = Draw boards as pictures, or else as text
command-wheel-admin-settings-default-pack = Where puzzles come from (default: bank)
command-wheel-admin-settings-starter-role = Who may start games; @everyone lifts the limit
command-wheel-admin-settings-own-phrases = Let members host games and set clue challenges
command-wheel-admin-settings-language = The language of new games and of the daily puzzle
command-wheel-admin-settings-pace = How long every clock but the turn’s runs in new games (default normal)
choice-pace-relaxed = relaxed: three times as long
choice-pace-normal = normal
choice-pace-brisk = brisk: a third shorter
command-wheel-admin-settings-daily-pack = Where the daily puzzle comes from (default: bank)
command-wheel-admin-settings-champion-role = Goes to the winners of each hosted or scheduled night; @everyone turns it off
command-wheel-admin-leaderboard = Tidy this server’s leaderboards
command-wheel-admin-leaderboard-remove = Take a member off the leaderboards
command-wheel-admin-leaderboard-remove-member = Whom to take off
command-wheel-admin-leaderboard-reset = Empty the leaderboards, for a fresh season
