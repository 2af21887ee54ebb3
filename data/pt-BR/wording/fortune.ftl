### Brazilian Portuguese, model-written. The English file’s comments give the context and the limits.

fortune-title = 🔮 Você é assim
fortune-private = Só você vê esta, por causa de uma palavra nela.
alt-fortune = A mesma sorte em uma carta, ao lado de uma bola de cristal
button-tell-mine = Ler a minha

form-fortune = Sua sorte
label-fortune-name = Seu nome
label-fortune-season = A estação em que você nasceu
label-fortune-adjective1 = Um adjetivo
label-fortune-adjective2 = Outro adjetivo
label-fortune-theme = O tema da sorte
placeholder-adjective1 = valente
placeholder-adjective2 = genial

command-fortune = Descubra que tipo de dev você é
command-fortune-name = Seu nome
command-fortune-season = A estação em que você nasceu
command-fortune-adjective1 = Um adjetivo
command-fortune-adjective2 = Outro adjetivo
command-fortune-theme = O tema da sorte (padrão: C++)
choice-season-spring = primavera
choice-season-summer = verão
choice-season-autumn = outono
choice-season-winter = inverno
choice-theme-cpp = C++
choice-theme-gaming = Games
choice-theme-kitchen = Cozinha
choice-theme-fantasy = Fantasia
choice-theme-today = Sorte do dia
