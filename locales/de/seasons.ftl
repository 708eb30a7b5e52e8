command_season = Sieh dir die laufende Saison, eine frühere oder die Ruhmeshalle an
option_season_month = Eine frühere Saison, etwa 2027-03 oder März (Standard: dieser Monat)
not_a_month = { $typed } ist kein Monat. Wähle einen aus der Liste oder schreib ihn wie `2027-03`.
season_to_come = Die Saison { $month } hat noch nicht begonnen. `/saison` zeigt die laufende.
no_such_season = Im { $month } hat hier niemand gepunktet, also gab es keine Saison. `/saison` zeigt die laufende.
season_title = 👑 Saison { $month }
season_ends = Sie endet { $time }.
season_over = Sie ist vorbei, und das ist der Endstand.
season_empty = In dieser Saison hat niemand Punkte.
season_won = { $player } gewinnt die Saison!
season_corrected = Dieses Podest wurde nach Saisonende korrigiert.
season_ties = Bei Gleichstand liegt vorn, wer die Punktzahl zuerst hatte.
button_season_table = Ganze Tabelle
button_fame = Ruhmeshalle
fame_title = 🏛️ Ruhmeshalle
fame_empty = Noch hat niemand eine Saison gewonnen. Eine Saison endet mit ihrem Monat.
obstacle = ⚠️ { $cause ->
    [no-manage-roles] Ohne die Berechtigung „Rollen verwalten“ kann ich { $subject } weder vergeben noch entziehen. Gib sie meiner Rolle und führe `/einstellungen champion_rolle:` noch mal aus.
    [role-too-high] Ich kann { $subject } weder vergeben noch entziehen, weil sie über meiner Rolle steht. Schieb meine unter Servereinstellungen → Rollen darüber und führe `/einstellungen champion_rolle:` noch mal aus.
    [role-gone] Die Champion-Rolle wurde gelöscht. Wähle mit `/einstellungen champion_rolle:` eine andere.
    [role-moderates] { $subject } hat jetzt Moderationsrechte, deshalb habe ich sie dem Champion nicht gegeben.
    [member-left] Der Champion hat den Server verlassen, also hat niemand { $subject } bekommen.
    [channel-gone] Der Kanal für ein Podest wurde gelöscht. Wähle mit `/einstellungen ankündigungen:` einen anderen.
    [channel-shut] Ich konnte in { $subject } kein Podest zeigen: Dort brauche ich „Kanal ansehen“ und „Nachrichten senden“. `/saison` zeigt es.
   *[other] Discord hat die Ehrung einer Saison abgelehnt, für { $subject }.
}
