working = Hallediyorum…
unreadable = Discord'un gönderdiğini okuyamadım, bir şey değişmedi. Tekrar dene; sürerse botu barındırana haber ver.
filtered = AutoMod ya da Discord'un bağlantı filtresi yanıtımı, muhtemelen bir oyuncu adı yüzünden engelledi; adları çıkardım. Oyuna devam; yeni bir takma ad ya da bir moderatör bunu çözer.
refused = Discord yanıtımı reddetti, adlar olmadan yeniden gönderdim. Oyuna devam; sürerse botu barındırana haber ver.
filtered_twice = AutoMod ya da Discord'un bağlantı filtresi yanıtımı adlar olmadan da engelledi. Yaptığın yine de sayıldı. Bir moderatörden AutoMod kurallarına bakmasını iste.
refused_twice = Discord yanıtımı reddetti. Yaptığın yine de sayıldı. Sürerse botu barındırana haber ver.
text_only = ⚠️ Burada metinden fazlasını göstermem için Bağlantı Yerleştir ve Dosya Ekle izinleri gerekli.
not_a_member = ⚠️ Bu sunucu komutlarımı ekledi ama beni eklemedi; bir oyunu tıklamadan sonra yalnızca 15 dakika güncelleyebilirim. Sunucuyu Yönet izni olan biri [beni davet edebilir]({ $invite }).
