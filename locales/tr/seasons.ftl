command_season = Bu ayın sezonunu, eski bir sezonu veya şeref listesini gör
option_season_month = Eski bir sezon, örneğin 2027-03 veya Mart (varsayılan: bu ay)
not_a_month = { $typed } bir ay değil. Listeden seç ya da `2027-03` gibi yaz.
season_to_come = { $month } sezonu başlamadı. `/sezon` süren sezonu gösterir.
no_such_season = { $month } içinde burada kimse puan almadı, sezon da olmadı. `/sezon` süren sezonu gösterir.
season_title = 👑 { $month } sezonu
season_ends = Sezon { $time } bitiyor.
season_over = Sezon bitti, son tablo bu.
season_empty = Bu sezonda kimsenin puanı yok.
season_won = Sezonu { $player } kazandı!
season_corrected = Bu podyum sezon bittikten sonra düzeltildi.
season_ties = Eşitlikte o puana ilk ulaşan öndedir.
button_season_table = Tüm tablo
button_fame = Şeref listesi
fame_title = 🏛️ Şeref listesi
fame_empty = Henüz sezon kazanan yok. Her sezon ay sonunda biter.
obstacle = ⚠️ { $cause ->
    [no-manage-roles] Rolleri Yönet izni olmadan { $subject } rolünü verip alamam. İzni rolüme ekle, sonra `/ayarlar şampiyon_rolü:` komutunu yeniden çalıştır.
    [role-too-high] { $subject } benim rolümün üstünde, verip alamam. Sunucu Ayarları → Roller'de benimkini üste taşı, sonra `/ayarlar şampiyon_rolü:` komutunu yeniden çalıştır.
    [role-gone] Şampiyon rolü silinmiş. `/ayarlar şampiyon_rolü:` ile başkasını seç.
    [role-moderates] { $subject } artık moderatör yetkili, bu yüzden şampiyona vermedim.
    [member-left] Şampiyon sunucudan ayrılmış, { $subject } kimseye verilmedi.
    [channel-gone] Podyumun kanalı silinmiş. `/ayarlar duyurular:` ile başkasını seç.
    [channel-shut] { $subject } kanalında podyumu gösteremedim; Kanalı Görüntüle ve Mesaj Gönder izinleri gerekli. `/sezon` ile görebilirsin.
    *[other] Discord, { $subject } için sezon ödüllerini reddetti.
    }
