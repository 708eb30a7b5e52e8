showdown_leader = 👑 Lideri yen (**+{ $beat }** adım): { $who }.
showdown_leaders = 👑 Kurayla seçilen lideri yen (**+{ $beat }**): { $who }.
showdown_you_lead = 👑 Öndesin; karene en çok { $throw } uyuyor, herkes de görüyor. Blöf mü?
showdown_throw = **Hamleni yap!**
showdown_throw_by = **Oyna!** Süre { $when } doluyor.
showdown_how = Hamlen zarını da belirler: **Şansım** düğmesine bak.
showdown_thrown = Hamlesini yapan: { $thrown }/{ $people }
showdown_you_threw = ✅ Hamlen: **{ $throw }**. Hâlâ değiştirebilirsin.
showdown_you_missed = Senin yerine zarlar { $throw } seçti.
showdown_nothing_to_throw = Şu an yapacağın bir hamle yok.
showdown_too_late = ⏱️ Bu hamle geçen tur içindi. Yeniden oyna.
showdown_thinking = Diğerleri hâlâ düşünüyor. Herkes oynayınca tur kendiliğinden ilerler; süre { $when } doluyor.
showdown_knocked_out = Piyonun elendi, hamlesi yok. Sonraki yarışa katıl.
tell_leader_threw = { $who } öndeydi ve { $throw } oynadı.
tell_beat = 🎯 { $throw } ile **+{ $steps }** alan: { $who }.
proof_throws_seal = Botların hamleleri: `{ $seal }`
button_odds = Şansım
showdown_hint = 💡 Karesine en uygunu { $throw }; blöf yoksa { $counter } kazanır.
showdown_you_chose = { $throw } oynadın.
tell_leader_dice = { $who } öndeydi; zarlar ona { $throw } verdi.
odds = { $throw } { $steps } kare: { $odds }
odds_safe = güvenli
odds_finish = bitiş mümkün
odds_luck = { $sign } gelebilir
odds_risk = 6'da { $count } ihtimalle { $hazard ->
    [banana] muz
    [crash] kaza
    [chute] kaydırak
    [pit] çukur
    [pirates] korsan
    [tiger] kaplan
   *[several] tehlike
}
