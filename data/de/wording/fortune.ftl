### German. Model-written; the English file gives the context and the limits.

fortune-title = 🔮 Das sagt die Kugel über dich
fortune-private = Diesen Spruch siehst nur du, wegen eines Wortes darin.
alt-fortune = Derselbe Spruch auf einer Karte, neben einer Kristallkugel
button-tell-mine = Und ich?

form-fortune = Dein Orakel
label-fortune-name = Dein Name
label-fortune-season = Die Jahreszeit deiner Geburt
label-fortune-adjective1 = Ein Adjektiv
label-fortune-adjective2 = Noch ein Adjektiv
label-fortune-theme = Das Thema
placeholder-adjective1 = furchtlos
placeholder-adjective2 = schlau

command-fortune = Finde heraus, welcher Programmiertyp du bist
command-fortune-name = Dein Name
command-fortune-season = Die Jahreszeit deiner Geburt
command-fortune-adjective1 = Ein Adjektiv
command-fortune-adjective2 = Noch ein Adjektiv
command-fortune-theme = Das Thema (Standard: C++)
choice-season-spring = Frühling
choice-season-summer = Sommer
choice-season-autumn = Herbst
choice-season-winter = Winter
choice-theme-cpp = C++
choice-theme-gaming = Gaming
choice-theme-kitchen = Küche
choice-theme-fantasy = Fantasy
choice-theme-today = Tagesorakel
