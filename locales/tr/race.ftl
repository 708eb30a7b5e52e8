command_race_new = Bu kanalda bir yarış lobisi aç
option_board = Yarışılacak pist (varsayılan: Parkur ya da sunucunun seçimi)
option_computers = Kaç bilgisayar yarışçı katılsın
option_auto = Bu kadar saniyede bir kendiliğinden tur oynansın
option_cooldown = Turlar arası saniye (varsayılan: 2) ya da kapışmada düşünme süresi (varsayılan: 10)
option_hosted = Yalnızca sen veya moderatör başlatır, hızlandırır, duraklatır; yarışman gerekmez
command_race_join = Bu kanalın yarışına katıl veya piyonunu değiştir
option_piece = Pistteki piyonun
option_label = Piyonuna çizilecek en fazla üç harf veya rakam
command_race_leave = Yarıştan ayrıl; başladıysa sonuncu olursun
command_race_board = Pisti kanalın en altında yeniden göster
command_race_predict = Lider yolu yarılamadan kazananı tahmin et
option_racer = Kim kazanacak
command_race_end = Bu kanalın yarışını bitir
command_race_kick = Birini yarıştan çıkar
command_turn = Yarıştaki her piyon için zar at
stage_turn = { $turn }. tur
stage_finish = Bitiş
computer_racer = Bot { $piece }
button_take_turn = Zar at
button_pause = Duraklat
button_resume = Sürdür
button_where = Neredeyim?
button_race_again = Yine yarış
button_predict = Tahmin et
button_ping = Sonrakinde haber ver
menu_board = Pist
menu_racers = Kim kazanacak?
menu_racers_from = Kim kazanacak? ({ $first } – { $last })
lobby_hosted = Yalnızca kurucu ya da moderatör başlatabilir.
lobby_needs_another = Biri katılınca başlayabilir.
lobby_alone = Tek başına başlarsan üç bot katılır.
lobby_racers = { $racers } yarışçı
race_playing = ▶️ { $seconds } saniyede bir tur.
race_paused = ⏸️ Duraklatıldı. Devam etmezse yarış { $when } kapanır.
race_blocked = ⏸️ Duraklatıldı: turları gösteremedim. Burada Kanalı Görüntüle ve Mesaj Gönder izinleri gerekli.
race_won = 🏆 Yarışı { $racer } kazandı!
race_predicted = 🔮 { $player } bildi: { $paid }
race_many_predicted = 🔮 { $who } bildi.
story_lead = { $changes ->
    [0] 👑 { $racer } { $turn }. turda öne geçti ve bir daha geçilmedi.
    [one] 👑 Liderlik bir kez el değiştirdi: { $racer } { $turn }. turda öne geçti.
    *[other] 👑 Liderlik { $changes } kez el değiştirdi. { $racer } { $turn }. turda öne geçti ve bir daha geçilmedi.
    }
story_comeback = 📈 En iyi geri dönüş: { $racer }, { $turn }. turda { $from } sıradayken { $to } sıraya yükseldi.
replay = 🎞️ { $board }, { $turns } turda
replay_alt = { $board }, tur tur, ardından podyum:
button_replay = Tekrar izle
race_again = 🔁 { $host } yeni bir yarış açtı.
race_again_with = 🔁 { $host } yeni bir yarış açtı. { $who }: bir daha?
race_ended = Bu yarış sonuçsuz bitirildi.
race_idle = { $minutes } dakika bir şey olmadı, yarış sonuçsuz kapandı.
race_deserted = Herkes ayrıldı, yarış sonuçsuz kapandı.
race_channel_gone = Kanalı artık yok, yarış sonuçsuz kapandı.
race_seated = { $racer } olarak yarışıyorsun.
race_left = Yarıştan ayrıldın, sonuncu sayılırsın.
race_left_lobby = Lobiden ayrıldın.
race_kicked = { $member } yarıştan çıkarıldı.
race_who_wins = 🔮 Kim kazanacak? Tek hakkın var; şimdi bilirsen { $points } puan.
race_ping_on = 🔔 Yarıştığın sürece **Yine yarış** seni etiketleyecek. Kapatmak için buna tekrar bas.
race_ping_off = 🔕 **Yine yarış** seni etiketlemeyecek.
race_backed = 🔮 Tahminin: { $racer }. Bilirsen ve en az iki kişi sonuna dek yarışırsa { $points } puan alırsın.
race_your_place = { $turn }. turdan sonra { $racers } yarışçı içinde **{ $place }** sıradasın.
race_is_over = O yarış bitti, kimse ilerlemedi. **Yine yarış** yenisini açar.
race_turn_taken = O tur zaten oynandı, kimse ilerlemedi. Pist güncellendi.
race_lobby_closed = Yarış başladı, lobi kapandı. `/yarış tahmin` ve `/yarış ayrıl` hâlâ çalışır.
race_outdated = O düğme artık geçerli değil, bir şey değişmedi.
no_race = Bu kanalda yarış yok. `/yarış kur` ile aç.
no_such_board = { $typed } adlı bir pist yok. Seçenekler: { $boards }.
race_exists = Bu kanalda zaten yarış var. `/yarış pist` ile görebilir, `/yarış bitir` ile bitirebilirsin.
race_exists_in_lobby = Bu kanalda zaten yarış var. `/yarış katıl` ile katılabilir, `/yarış bitir` ile bitirebilirsin.
race_already_in = Zaten { $racer } olarak yarıştasın. `/yarış katıl piyon:` piyonunu değiştirir.
race_has_started = Bu yarış başladı. `/yarış tahmin` ile kazananı tahmin et, sonrakine katıl.
race_was_kicked = Bu yarıştan çıkarıldın. Sonrakine katılabilirsin.
race_full = Yarış { $most } piyonla doldu. `/yarış tahmin` ile kazananı tahmin et ya da başka kanalda yarış aç.
race_piece_taken = O piyon alınmış: { $racer }. Listeden başkasını seç.
race_not_in = Bu yarışta değilsin, ayrılacak bir şey yok.
race_no_place = Bu yarışta değilsin. `/yarış katıl` ile sonrakine gir.
race_member_not_in = { $member } bu yarışta değil. `/yarış pist` kimlerin olduğunu gösterir.
race_contested = Birkaç kişi yarışıyor; bunun için Mesajları Yönet izni ya da düzenleyici rolü gerekli. `/yarış ayrıl` ile çekilebilirsin.
race_slowed = Bu sunucuda turlar arası en az { $seconds } saniye, bu yarışta da öyle.
race_not_the_host = Bunu yalnızca yarışın kurucusu ya da Mesajları Yönet izni veya düzenleyici rolü olan biri yapabilir.
race_starter_not_in = Yarışı yalnızca yarışçılar başlatabilir. Önce **Katıl** düğmesine bas.
race_only_racers = Bunu yalnızca yarışçılar yapabilir. `/yarış tahmin` ile kazananı tahmin et, sonraki yarışa katıl.
race_hosts_time = Şimdilik yarışı yalnızca kurucu başlatabilir. { $when } her yarışçı başlatabilecek.
race_hosted = Bu yarış yönetimli; bunu yalnızca kurucusu ya da Mesajları Yönet izni veya düzenleyici rolü olan biri yapabilir.
race_empty = Bu yarışa henüz kimse katılmadı. **Katıl** düğmesine bas ya da birini bekle.
race_too_many_pings = Zaten { $most } kişi istedi, sınır bu. Sonraki yarış için gözün bu kanalda olsun.
race_alone = Yarış için iki piyon gerek; bu yarış `bilgisayarlar:0` ile açıldı. Birinin katılmasını bekle.
race_cooldown = { $turn }. tur az önce oynandı. Bekleme tüm kanal için ortak: { $seconds } saniye sonra dene.
race_already_backed = Tahminin zaten { $racer }; yarış başına tek hak var.
race_past_halfway = Lider yolu yarıladı, tahminler kapandı. Sonraki yarışta erken davran.
race_too_many_predictions = Bu yarışta { $most } tahmin var, sınır bu. Sonrakinde tahmin et.
race_no_such_racer = { $typed }, hâlâ kazanabilecek tek bir yarışçıyla eşleşmiyor. Yazarken çıkan listeden seç.
race_proof = Her zar, lobi açılırken mühürlenen gizli bir değerden üretilir.
race_proof_throws = Her zar, lobi açılırken mühürlenen gizli bir değerden üretildi; botlar da hamlelerini seninkinden önce mühürledi.
race_proof_no_dice = Yarış hiç başlamadı, zar atılmadı.
race_proof_die = Bu, 1. kulvardaki yarışçının ({ $racer }) 1. turda **{ $face }** gelen ilk zarını yeniden hesaplar:
race_proof_verify = Bu, tüm yarışı dosyadan yeniden oynatır ve mühürden kazanana dek doğrular:
drawn_sign = { $sign ->
    *[pit] Çukur: eler
    [jackpot] İkramiye
    [treasure] Define
    [pirates] Korsan
    [ladder] Merdiven
    [chute] Kaydırak
    [boost] Turbo
    [setback] Geri
    [restart] Başa dön
    }
drawn_tiger = Turda { $speed }
drawn_doubles = Çift +{ $steps }
drawn_bump = Çarpma −1
drawn_cup_stars = Yıldızlar
drawn_exact = Bitiş için tam zar
race_alt_lobby = { $board }: başlangıçta { $pieces } piyon. { $about }
race_alt = { $board }, { $turn }. tur.
race_alt_winner = Kazanan: { $piece }.
race_alt_tiger = Kaplan { $square }. karede.
race_alt_piece = { $place }: { $piece }, { $at }.
race_alt_more = Ve { $more } tane daha.
race_sketch_more = ve { $more } tane daha
at_home = bitişte
at_square = { $square }. kare
at_square_of_lap = { $lap }. devir, { $square }. kare
at_line = { $lap }. devir, çizgide
at_stars = { $stars }/{ $goal } yıldız
at_with_cup_stars = { $at }, { $stars } kupa yıldızı
button_showdown = Kapışma
button_open_race = Yarış kur
menu_piece = Piyonunu seç
race_tally = 🏆 Şimdiye dek galibiyetler: { $wins }
