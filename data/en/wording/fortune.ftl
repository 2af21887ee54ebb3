fortune-title = 🔮 Here is your description
fortune-private = Only you can see this one, because of a word in it.
alt-fortune = The same fortune on a card, beside a crystal ball
button-tell-mine = Tell mine

## The form. Discord allows 45 characters.

form-fortune = Your fortune
label-fortune-name = Your name
label-fortune-season = The time of year when you were born
label-fortune-adjective1 = An adjective
label-fortune-adjective2 = Another adjective
label-fortune-theme = The kind of fortune
# Examples. Choose ones that are the same for every gender, if the language has any.
placeholder-adjective1 = fearless
placeholder-adjective2 = clever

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
choice-theme-cpp = C++
choice-theme-gaming = Gaming
choice-theme-kitchen = Kitchen
choice-theme-fantasy = Fantasy
choice-theme-today = Today’s
