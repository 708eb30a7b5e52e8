terminal_hint =
    Terminalinde Rock & Roll. Hiçbir şey gönderilmez, saklanmaz.

      /rps             bilgisayarla oyna, sonra taş, kağıt veya makas yaz
      /yarış kur       yarış aç, sonra /turn ile zar at
      /yardım          tüm komutlar; seçenek eklemek için: /rps seri:3 rakip:Bo

      1, yine, katıl   numarası veya adıyla bir düğmeye bas
      as Bo            başka oyuncuya geç ya da yenisini ekle
      wait 60          o kadar saniye ileri sar
      quit
terminal_player = Oyuncu
terminal_say_who = Kim olduğunu yaz, örneğin: as Bo
terminal_say_seconds = Kaç saniye olduğunu yaz (en fazla bir yıl), örneğin: wait 60
terminal_you_are = Artık { $name } olarak oynuyorsun.
terminal_buttons = Düğmeler: { $buttons }
terminal_no_buttons = Basılacak düğme yok. /rps veya /yarış kur ile başla ya da yardım için ? yaz.
terminal_which_button = Bu { $buttons } olabilir. Biraz daha yaz.
terminal_no_such_button = Öyle bir düğme yok. Seçenekler: { $buttons }. Yardım için ? yaz.
terminal_no_such_command = Öyle bir komut yok. /yardım hepsini listeler.
terminal_which_command = Şunu mu demek istedin: { $commands }?
terminal_no_options = /{ $command } seçenek almaz.
terminal_options = /{ $command } seçenekleri:
terminal_option = { $option }: { $about } ({ $expected })
terminal_role_given = { $player }, { $role } rolünü aldı.
terminal_role_taken = { $player }, { $role } rolünü kaybetti.
terminal_private = (yalnızca sen)
terminal_channel = bu kanal
terminal_in = { $span } sonra
terminal_ago = { $span } önce
terminal_seconds = { $count } saniye
terminal_minutes = { $count } dakika
terminal_hours = { $count } saat
terminal_days = { $count } gün
