### Spanish, model-written. The English file’s comments give the context and the limits.

fortune-title = 🔮 Así eres tú
fortune-private = Esta solo la ves tú, por una palabra que contiene.
alt-fortune = La misma predicción en una carta, junto a una bola de cristal
button-tell-mine = Dime la mía

form-fortune = Tu predicción
label-fortune-name = Tu nombre
label-fortune-season = La estación en que naciste
label-fortune-adjective1 = Un adjetivo
label-fortune-adjective2 = Otro adjetivo
label-fortune-theme = El tipo de predicción
placeholder-adjective1 = valiente
placeholder-adjective2 = genial

command-fortune = Descubre cómo eres cuando programas
command-fortune-name = Tu nombre
command-fortune-season = La estación en que naciste
command-fortune-adjective1 = Un adjetivo
command-fortune-adjective2 = Otro adjetivo
command-fortune-theme = El tipo de predicción (por defecto, C++)
choice-season-spring = primavera
choice-season-summer = verano
choice-season-autumn = otoño
choice-season-winter = invierno
choice-theme-cpp = C++
choice-theme-gaming = Videojuegos
choice-theme-kitchen = Cocina
choice-theme-fantasy = Fantasía
choice-theme-today = La de hoy
