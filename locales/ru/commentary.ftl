squares = { $size } { $size ->
        [one] клетку
        [few] клетки
       *[other] клеток
    }
stars = { $size } { $size ->
        [one] звезду
        [few] звезды
       *[other] звёзд
    }
extra_steps = { $size } { $size ->
        [one] бонусный шаг
        [few] бонусных шага
       *[other] бонусных шагов
    }
tell_off = 🚦 Поехали! Лучше всех { $count ->
        [1] стартует
       *[other] стартуют
    } { $who }.
tell_neck_and_neck = { $wording ->
   *[0] { $who } идут впереди ноздря в ноздрю.
    [1] { $who } делят первое место.
}
tell_leads_level = { $wording ->
   *[0] Теперь на этапе лидирует { $who }.
    [1] { $who } выходит вперёд на этом этапе.
}
tell_new_leader = { $wording ->
   *[0] { $who } выходит в лидеры!
    [1] { $who } вырывается вперёд!
    [2] Новый лидер — { $who }!
    [3] { $who } перехватывает первое место!
}
tell_still_level = { $who } по-прежнему идут вровень.
tell_holds_lead = { $wording ->
   *[0] { $who } всё ещё впереди на { $gap }.
    [1] { $who } опережает всех на { $gap }, до цели — { $left }.
    [2] { $who } держит отрыв в { $gap }.
}
tell_level = 🏅 { $who } { $count ->
        [1] берёт этап { $level } и получает { $stars }
       *[other] делят победу на этапе { $level }, и каждый получает { $stars }
    }.
tell_pit = { $wording ->
   *[0] 🕳️ { $who } { $count ->
        [1] падает в яму и выбывает
       *[other] падают в яму и выбывают
    }.
    [1] 🕳️ Земля уходит из-под ног! { $who } — вне игры.
    [2] 🕳️ Откуда тут яма?! { $who } — вне игры.
}
tell_tiger = { $wording ->
   *[0] 🐅 Тигр настигает добычу! { $who } — вне игры.
    [1] 🐅 Слишком медленно! { $who } { $count ->
        [1] выбывает
       *[other] выбывают
    }, а тигр всё ещё голоден.
    [2] 🐅 Прыжок тигра — и { $who } { $count ->
        [1] выбывает
       *[other] выбывают
    }.
}
tell_tiger_wakes = 🐅 Тигр приоткрывает глаз. Со следующего хода — охота.
tell_treasure = { $wording ->
   *[0] ⭐ { $who } { $count ->
        [1] откапывает
       *[other] откапывают
    } { $size }.
    [1] ⭐ Клад! { $who } { $count ->
        [1] забирает
       *[other] забирают
    } { $size }.
    [2] ⭐ Золотая жила! { $who } { $count ->
        [1] добывает
       *[other] добывают
    } { $size }.
}
tell_pirates = { $wording ->
   *[0] ☠️ { $who } { $count ->
        [1] попадается пиратам и отдаёт
       *[other] попадаются пиратам и отдают
    } { $size }.
    [1] ☠️ Засада! { $who } { $count ->
        [1] теряет
       *[other] теряют
    } { $size }.
}
tell_crash = { $wording ->
   *[0] 💥 Катастрофа! { $who } { $count ->
        [1] возвращается
       *[other] возвращаются
    } на линию старта.
    [1] 💥 { $who } { $count ->
        [1] попадает
       *[other] попадают
    } в аварию — и назад, на линию старта.
}
tell_ladder = { $wording ->
   *[0] 🪜 { $who } { $count ->
        [1] поднимается
       *[other] поднимаются
    } на { $size }.
    [1] 🪜 Вверх по лестнице! { $who } { $count ->
        [1] выигрывает
       *[other] выигрывают
    } { $size }.
    [2] 🪜 { $who } { $count ->
        [1] взбирается
       *[other] взбираются
    } на { $size } выше.
}
tell_chute = { $wording ->
   *[0] 🛝 { $who } { $count ->
        [1] съезжает
       *[other] съезжают
    } на { $size } вниз.
    [1] 🛝 С горки! { $who } { $count ->
        [1] теряет
       *[other] теряют
    } { $size }.
    [2] 🛝 { $who } кубарем { $count ->
        [1] скатывается
       *[other] скатываются
    } на { $size }.
}
tell_boost = { $wording ->
   *[0] 🚀 { $who } { $count ->
        [1] улетает
       *[other] улетают
    } на { $size } вперёд.
    [1] 🚀 Ускорение! { $who } { $count ->
        [1] выигрывает
       *[other] выигрывают
    } { $size }.
    [2] 🚀 { $who } пулей { $count ->
        [1] пролетает
       *[other] пролетают
    } { $size }.
}
tell_setback = { $wording ->
   *[0] 🍌 { $who } { $count ->
        [1] скользит
       *[other] скользят
    } на { $size } назад.
    [1] 🍌 Упс! { $who } { $count ->
        [1] теряет
       *[other] теряют
    } { $size }.
    [2] 🍌 Занос! { $who } { $count ->
        [1] отлетает
       *[other] отлетают
    } на { $size } назад.
}
tell_final_lap = 🔔 { $who } { $count ->
        [1] уходит
       *[other] уходят
    } на последний круг!
tell_overshoot = { $wording ->
   *[0] 🎯 Нужен точный бросок: { $who } { $count ->
        [1] стоит
       *[other] стоят
    } на месте.
    [1] 🎯 Почти! { $who } { $count ->
        [1] выбрасывает
       *[other] выбрасывают
    } слишком много.
}
tell_doubles = { $wording ->
   *[0] ✨ Дубль! { $who } { $count ->
        [1] получает
       *[other] получают
    } { $steps }.
    [1] ✨ { $who } { $count ->
        [1] выбрасывает дубль и получает
       *[other] выбрасывают дубль и получают
    } { $steps }.
}
tell_bump = { $wording ->
   *[0] 💢 { $who } { $count ->
        [1] попадает в пробку и отступает
       *[other] попадают в пробку и отступают
    } на шаг.
    [1] 💢 Занято! { $who } { $count ->
        [1] отскакивает
       *[other] отскакивают
    } на шаг назад.
}
tell_escape = { $hazard ->
    [crash] 😅 { $who } { $count ->
        [1] отлетает
       *[other] отлетают
    } на место аварии, но всё обходится.
    [banana] 😅 { $who } { $count ->
        [1] отлетает
       *[other] отлетают
    } на банан, но всё обходится.
    [chute] 😅 { $who } { $count ->
        [1] отлетает
       *[other] отлетают
    } на горку, но всё обходится.
    [pit] 😅 { $who } { $count ->
        [1] отлетает
       *[other] отлетают
    } к яме, но всё обходится.
    [pirates] 😅 { $who } { $count ->
        [1] отлетает
       *[other] отлетают
    } к пиратам, но всё обходится.
   *[several] 😅 { $who } { $count ->
        [1] отлетает
       *[other] отлетают
    } на опасные клетки, но всё обходится.
}
tell_last_standing = 🌿 В игре остаётся только { $who }.
tell_wipe_out = 😱 Все оставшиеся выбывают разом!
tell_turn_cap = ⏱️ Это был ход { $turn }, так что всё решают текущие позиции.
tell_walkover = 🚪 Больше в гонке никого нет.
tell_dead_heat = 📸 { $who } финишируют вровень!
tell_short = 🥈 { $who } { $count ->
        [1] отстаёт
       *[other] отстают
    } на { $gap }.
tell_cup_won = 📊 { $who } возглавляет таблицу, набрав { $stars }.
tell_cup_tied = 📸 { $who } набирают поровну — { $stars }, так что решает последний этап.
tell_cup_unsettled = 📸 { $who } набирают поровну — { $stars }, и последний этап спора не решает.
tell_rolls = { $who } выбрасывает { $die }
tell_roll_off = 🎲 Решающий бросок: { $rolls }.
tell_roll_off_again = { $ties ->
    [1] 🎲 Ничья, ещё раз: { $rolls }.
   *[other] 🎲 После { $ties } { $ties ->
        [one] ничьей
       *[other] ничьих
    }: { $rolls }.
}
tell_several_cross = { $margin ->
    [1] 📸 Фотофиниш! { $finishers } пересекают черту, и { $who } побеждает с отрывом в { $gap }.
   *[other] 🏁 { $finishers } пересекают черту, и { $who } побеждает с отрывом в { $gap }.
}
tell_several_reach = { $margin ->
    [1] 📸 Фотофиниш! { $finishers } набирают { $target }, и { $who } побеждает с отрывом в { $gap }.
   *[other] 🏁 { $finishers } набирают { $target }, и { $who } побеждает с отрывом в { $gap }.
}
position_start = старт
position_line = на линии
position_too_high = (перебор)
position_cup_stars = ⭐ кубка
position_out = вне игры
position_left = сход
