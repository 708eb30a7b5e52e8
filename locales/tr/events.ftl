command_event_new = Kendiliğinden başlayan bir oyun planla
command_event_list = Bu sunucunun yaklaşan etkinliklerini göster
command_event_cancel = Bir etkinliği ve tekrarlarını iptal et
option_event_game = Ne oynanacak
option_at = Sunucunun saatiyle ne zaman: 20:00, cuma 20:00, yarın 18.30, 2 saat sonra
option_title = Etkinliğin adı
option_prize = Kazanana vereceğin şey
option_event_board = Yarışılacak pist (varsayılan: Kapışma)
option_races = Seride kaç yarış olacak (varsayılan: 1)
option_ping = On dakika önce bir kez etiketlenecek rol
option_repeat = Aynı yerel saatte tekrarla
option_event = Hangi etkinlik
help_events_advice = Bir etkinlikte **Katıl** düğmesine bas. On dakika önce haber veririm: **Buradayım** yerini korur. Puanları günlük sınırlara sayılmaz.
event_race_title = Yarış gecesi
event_tournament_title = Turnuva gecesi
event_starts = Başlangıç: { $time } ({ $when }).
event_prize = 🎁 Ödül: { $prize }
event_races = 🏁 { $board } pistinde { $races ->
    [1] tek yarış
    *[other] { $races } yarışlık seri
    }
event_tournament = 🏆 Eleme usulü taş kağıt makas, iki el alan kazanır
event_daily = Günlük
event_weekly = Haftalık
event_monthly = Aylık
event_joined = Katılan: { $joined }/{ $most }
event_nobody_yet = **Katıl** düğmesine bas, vakti gelince seni etiketlerim.
event_waiting_list = Yedek liste: { $waiting }
event_you_joined = Katıldın. Vakti gelince seni etiketlerim.
event_you_wait = Yedek listede { $place }. sıradasın. Başlarken burada olursan boş kalan yeri alırsın.
event_call_soon = Az sonra başlıyor!
event_call_start = Vakit geldi!
event_waits = Bu kanaldaki oyunun bitmesi bekleniyor. { $when } hâlâ sürüyorsa etkinlik iptal olur.
event_series_waits = Sıradaki yarış, bu kanaldakinin bitmesini bekliyor.
event_under_way = Aşağıda sürüyor.
event_race_of = { $races } yarışlık serinin { $race }. yarışı aşağıda.
event_line_up = Başlangıç { $when }. Oynamak için **Buradayım** düğmesine bas.
lobby_too_few = Oynamak için çok az kişi kaldı, bu yüzden kapandı.
event_late = O saatte çevrimdışıydım, bu yüzden geç başlıyor.
event_lobby_closed = Yer açmak için buradaki açık lobiyi kapattım.
event_table = { $races } yarıştan { $played } tanesi bitti:
event_row = { $place } { $player } · { $beaten } kişiyi geçti{ $wins ->
    [0] { "" }
    *[other] { " " }· { $wins } galibiyet
    }
event_won = 🏆 { $winners } { $count ->
        [1] etkinliği kazandı
       *[other] birinciliği paylaştı
    }!
event_no_winner = Geçerli sonuç yok, kazanan da yok.
event_too_few = İptal: katılım az. { $fewest } kişi gerekli.
event_busy = İptal: başka bir etkinlik kanalı { $minutes } dakika meşgul etti.
event_missed = İptal: başlama saatinde ({ $time }) ve sonrasında { $minutes } dakikadan uzun süre çevrimdışıydım.
event_stopped = İptal: oyunu sonuçsuz kapandı.
event_cancelled = Bir düzenleyici iptal etti.
event_you_cancelled = Tekrarlarıyla birlikte iptal edildi: { $title }
event_list_title = Etkinlikler
event_none = Planlı etkinlik yok. Bir düzenleyici `/etkinlik kur` ile planlayabilir.
event_needs_organiser = Bunun için Mesajları Yönet, Sunucuyu Yönet ya da `/ayarlar düzenleyici_rolü` ayarındaki rol gerekli. Bunlardan biri olana sor.
event_too_many = Bu sunucuda { $most } etkinlik var, sınır bu. `/etkinlik iptal` ile yer aç.
event_ping_everyone = Tüm sunucuyu etiketlemem. İsteyenin alabileceği bir rol seç.
event_cannot_post = Bu kanala kendim yazamıyorum, bu yüzden etkinlik yapılamaz. Başlamadan önce bana burada Kanalı Görüntüle ve Mesaj Gönder izinlerini ver.
event_silent_role = { $role } rolünü etiketlemek kimseye bildirim göndermez. Rolün ayarlarında herkesin ondan bahsetmesine izin ver.
event_text_too_long = { $typed } { $length } karakter. { $most } karaktere indir.
event_unknown = { $typed } bu sunucuda tek bir etkinlikle eşleşmiyor. Bir öneri seç ya da `/etkinlik listele` çıktısından bir kimlik ver.
event_starts_itself = Bu bir etkinlik; ya saati gelince başlar ya da bir düzenleyici başlatır.
event_already_in = Bu etkinliğe zaten katıldın. **Ayrıl** ile çıkarsın.
event_not_in = Bu etkinliğe katılmadın. **Katıl** ile girersin.
event_full = Etkinlik dolu, { $most } kişi de yedekte. Biri ayrılırsa tekrar dene.
event_entries_closed = Bu etkinliğin kayıtları kapandı. `/etkinlik listele` yaklaşanları gösterir.
at_unknown = { $typed } ifadesini zaman olarak okuyamadım. `20:00`, `cuma 20:00`, `yarın 18.30` veya `2 saat sonra` dene. Sunucunun saat dilimi geçerli: { $zone }.
at_no_hour = { $typed } içinde saat yok. `20:00` gibi bir saat ekle.
at_no_such_day = { $typed } takvimde yok. Tarihi ve yazdıysan gün adını kontrol et.
at_skipped = { $typed }, { $zone } diliminde yok: saatler ileri alınırken atlanıyor. Başka saat seç.
at_ambiguous = { $typed } belirsiz: { $times } olabilir. Önerilerden seç ya da `2027-01-08 20:00` gibi tam yaz.
at_past = { $typed } geçmişte: sunucunun saat diliminde ({ $zone }) { $when } geçti. İleri bir zaman seç.
at_too_far = { $typed } { $days } günden daha uzak. Daha yakın bir zaman seç.
at_weekdays =
    Pazartesi, pzt
    Salı, sali, sal
    Çarşamba, carsamba, çar, çrş
    Perşembe, persembe, per, prş
    Cuma, cum
    Cumartesi, cmt
    Pazar, paz
at_months =
    ocak, oca
    şubat, subat, şub
    mart, mar
    nisan, nis
    mayıs, mayis, may
    haziran, haz
    temmuz, tem
    ağustos, agustos, ağu
    eylül, eylul, eyl
    ekim, eki
    kasım, kasim, kas
    aralık, aralik, ara
at_days =
    bugün, bugun
    yarın, yarin
    öbür gün, obur gun, yarından sonra
at_units =
    sn, saniye
    dk, dak, dakika
    sa, saat
    g, gün, gun
    hf, hafta
at_signs =
    dk, dakika
    sa, saat
    günü
at_parts =
    öö, sabaha karşı
    sabah, sabahı, öğleden önce
    gündüz
    ös, öğleden sonra
    akşam, akşamı
    gece, gecesi
at_hours =
    öğlen, öğle
    gece yarısı
    bu gece
    bu sabah
at_numbers =
    bir
at_links =
    sonra, içinde, icinde
    gelecek, haftaya, önümüzdeki
    yarım, buçuk
    ve
    bu
    her
    günü, gunu, 'de, 'da, 'te, 'ta, de, da, te, ta
at_date_order = day-month
at_examples =
    1 saat sonra
    20:00
    yarın 20:00
    cuma 20:00
    cumartesi 20:00
event_unseen = ⚠️ Oraya yazamıyorum
menu_join_event = Bir etkinliğe katıl
event_elsewhere = O etkinlik { $channel } kanalında. Komutu orada kullan, çünkü Mesajları Yönet izni orada gerekli.
event_may_not_ping = { $role } rolünü kendin etiketleyemezsin, bu yüzden senin yerine etiketlemem. Herkesin bahsedebildiği bir rol seç.
command_event_edit = Listesini koruyarak etkinliği değiştir
command_event_skip = Yinelenen bir etkinliğin sıradaki gününü atla
option_places = En fazla kaç kişi oynayabilir
button_list = Liste
button_table = Tablo
menu_remove = Birini listeden çıkar
event_list_key = ✅ burada · ⏳ yedek listede
event_tie_break = Eşitlikte önce galibiyetlere, sonra son yarışa bakılır.
event_call_check_in = Birazdan başlıyor! Yerini korumak için **Buradayım** düğmesine bas.
event_call_moved = Saat değişti.
event_you_are_here = ✅ Katılımın onaylandı.
event_was_removed = Bir düzenleyici seni bu etkinlikten çıkardı. Sonrakine katılabilirsin.
event_wrong_option = `{ $option }` bu oyuna uymuyor. Boş bırak.
event_has_begun = Etkinlik başladı; `oyun`, `zaman` ve `yarışlar` artık değişmez.
event_does_not_repeat = Bu etkinlik yinelenmiyor. Kaldırmak için `/etkinlik iptal` kullan.
event_skipped = Bu seferki atlandı. Sonraki: { $time }.
event_next_skipped = Bu seferki sürüyor. Atlanan: { $time }.
event_you_edited = Kaydedildi: { $title }, { $time }.
event_game_aside = Burada süren oyun kendi düğmeleriyle devam eder.
event_fortnightly = İki haftada bir
event_monthly_weekday = Her ay, haftanın bu günü
at_range = { $typed } bir saat aralığı. Yalnızca başlangıcı yaz.
at_repeats = { $typed } yineleniyor. Buraya ilk zamanı, sıklığı da `tekrar` seçeneğine yaz.
