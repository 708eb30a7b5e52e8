showdown_die = { $throw } zarı: { $faces }
showdown_bonuses = Liderin hamlesini yen, **+{ $beat }** al. Liderin yendikleri onu yenenlerden çoksa lider **+{ $hold }** alır.
showdown_leader = 👑 Lider { $who }. Hamlesini yen, **+{ $beat }** al.
showdown_leaders = 👑 { $who } liderliği paylaşıyor: **+{ $beat }** için kimin hamlesini yeneceğini zar belirler.
showdown_you_lead = 👑 Lidersin, herkes hamleni tahmin ediyor. Yendiklerin seni yenenlerden çoksa **+{ $hold }**.
showdown_their_dice = Lider hangi zarı seçecek? Zarlarının götürdüğü yerler:
showdown_your_dice = Zarlarının seni götürdüğü yerler:
showdown_throw = **{ $turn }. tur için hamleni yap.**
showdown_throw_by = **{ $turn }. tur için hamleni yap.** Süre { $when } doluyor.
showdown_time_up = **Süre doldu.** Sıradaki hamle { $turn }. turu oynatır.
showdown_how = Seni nereye götürebileceğini görmek için bir hamleye dokun. Hamlen gizli kalır, değiştirebilirsin.
showdown_none_thrown = Henüz kimse oynamadı.
showdown_thrown = Hamlesini yapan: { $thrown }/{ $people }
showdown_you_threw = { $turn }. tur için hamlen **{ $throw }**. Götürdüğü yerler:
showdown_if_beats = Lideri yenerse (+{ $beat }):
showdown_if_holds = Takipçileri savuşturursa (+{ $hold }):
showdown_may_change = Tur oynanana dek değiştirebilirsin:
showdown_you_won = 🎯 { $throw } hamlen liderin { $other } hamlesini yendi: **+{ $steps }**.
showdown_you_lost = { $throw } hamlen liderin { $other } hamlesini yenemedi.
showdown_you_missed = Oynamadın, zarlar senin yerine { $throw } seçti.
showdown_nothing_to_throw = Şu an yapacağın bir hamle yok.
showdown_too_late = ⏱️ O hamle oynanmış bir tur içindi, sayılmadı.
showdown_thinking = Diğerleri hâlâ düşünüyor. Herkes oynayınca tur kendiliğinden ilerler; süre { $when } doluyor.
showdown_knocked_out = Piyonun elendi, hamlesi yok. Sonraki yarışa katıl.
footer_throws_seal = Bilgisayar hamleleri { $seal }
tell_leader_threw = { $wording ->
    *[0] ✊ Lider { $who }, **{ $throw }** oynadı.
    [1] ✊ Yenilmesi gereken hamle: **{ $throw }**, sahibi { $who }.
    [2] ✊ { $who } öndeydi ve **{ $throw }** gösterdi.
    }
tell_leader_by_lot = ✊ Zar hedefi belirledi: { $who }, hamlesi **{ $throw }**.
tell_nobody_beat = 🤝 Herkes aynı şeyi düşündü, yenen çıkmadı.
tell_beat = 🎯 { $who }, { $throw } ile lideri yendi: { $count ->
    [one] **+{ $steps }**.
    *[other] her birine **+{ $steps }**.
    }
tell_held = { $won ->
    [0] 🛡️ Yenen çıkmadı, { $lost } kişi yenildi: { $who } için **+{ $steps }**.
    *[other] 🛡️ Ama { $won } kişiye karşılık { $lost } kişi yenildi: { $who } için **+{ $steps }**.
    }
