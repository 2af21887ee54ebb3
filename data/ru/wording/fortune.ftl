### Russian. Model-written; the English file gives the context and the limits.

fortune-title = 🔮 Вот что говорит о тебе шар
fortune-private = Это гадание видишь только ты — из-за одного слова в нём.
alt-fortune = То же гадание на карточке, рядом с хрустальным шаром
button-tell-mine = А мне?

form-fortune = Твоё гадание
label-fortune-name = Твоё имя
label-fortune-season = В какое время года твой день рождения
label-fortune-adjective1 = Прилагательное
label-fortune-adjective2 = Ещё одно прилагательное
label-fortune-theme = Тема гадания
placeholder-adjective1 = супер
placeholder-adjective2 = люкс

command-fortune = Узнай, кто ты в мире программирования
command-fortune-name = Твоё имя
command-fortune-season = В какое время года твой день рождения
command-fortune-adjective1 = Прилагательное
command-fortune-adjective2 = Ещё одно прилагательное
command-fortune-theme = Тема гадания (по умолчанию C++)
choice-season-spring = весна
choice-season-summer = лето
choice-season-autumn = осень
choice-season-winter = зима
choice-theme-cpp = C++
choice-theme-gaming = Игры
choice-theme-kitchen = Кухня
choice-theme-fantasy = Фэнтези
choice-theme-today = На сегодня
