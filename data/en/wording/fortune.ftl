fortune-title = 🔮 Here is your description

## Commands. Discord allows 100 characters.

command-fortune = Find out which kind of programmer you are
command-fortune-name = Your name
command-fortune-season = The time of year when you were born
command-fortune-adjective1 = An adjective
command-fortune-adjective2 = Another adjective
command-fortune-theme = The kind of fortune (default: C++)
choice-season-spring = spring
choice-season-summer = summer
choice-season-autumn = autumn
choice-season-winter = winter
