### French, model-written. The English file’s comments give the context and the limits.

fortune-title = 🔮 Voici ton portrait
fortune-private = Personne d’autre ne voit celui-ci, à cause d’un mot qu’il contient.
alt-fortune = Le même portrait sur une carte, à côté d’une boule de cristal
button-tell-mine = Et moi ?

form-fortune = Ton portrait
label-fortune-name = Ton nom
label-fortune-season = Ta saison de naissance
label-fortune-adjective1 = Un adjectif
label-fortune-adjective2 = Un autre adjectif
label-fortune-theme = Le thème du portrait
placeholder-adjective1 = intrépide
placeholder-adjective2 = habile

command-fortune = Découvre ce que ton code dit de toi
command-fortune-name = Ton nom
command-fortune-season = Ta saison de naissance
command-fortune-adjective1 = Un adjectif
command-fortune-adjective2 = Un autre adjectif
command-fortune-theme = Le thème du portrait (C++ par défaut)
choice-season-spring = printemps
choice-season-summer = été
choice-season-autumn = automne
choice-season-winter = hiver
choice-theme-cpp = C++
choice-theme-gaming = Jeux vidéo
choice-theme-kitchen = Cuisine
choice-theme-fantasy = Fantasy
choice-theme-today = Du jour
