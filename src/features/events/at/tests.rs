//! What people type, read at noon on Wednesday, 10 March 2027, in Berlin.

use proptest::prelude::*;

use super::*;

fn berlin() -> TimeZone {
    TimeZone::get("Europe/Berlin").unwrap()
}

fn at(local: &str) -> Time {
    Time(berlin().to_timestamp(local.parse().unwrap()).unwrap().as_millisecond())
}

fn understood(typed: &str) -> Reading<Time> {
    read(typed, Language::ENGLISH, at("2027-03-10 12:00"), &berlin())
}

#[test]
fn it_reads_what_people_type() {
    for (meant, spellings) in [
        ("2027-03-10 20:00", "20:00|8pm|8 P.M.|20h|20|tonight at 8|２０：００|in 8h|wed 20.00"),
        ("2027-03-10 12:00:30", "in 30s|in 30 seconds|12:00:30|30 secs from now"),
        ("2027-03-10 13:30", "in 1h30|in 1.5 hours|in an hour and 30 minutes|1:30pm|13h30"),
        ("2027-03-11 00:00", "midnight|12am|24:00|0:00|tonight 12|tomorrow 00:00"),
        ("2027-03-11 08:30", "08:30|8:30am|2027-03-11 8:30|2027-03-11T08:30"),
        ("2027-03-11 12:00", "noon|12pm|in 1 day"),
        ("2027-03-11 18:30", "tomorrow 18.30|6.30pm tomorrow|Tomorrow, at 6:30 PM."),
        ("2027-03-12 20:00", "friday 20:00|this Fri. @ 8pm|20:00 on friday|12.3.2027 20:00"),
        ("2027-03-12 20:00", "Friday 2027-03-12 20:00 (Europe/Berlin)|<t:1804878000:F>"),
        ("2027-03-17 11:00", "wednesday 11am|in 6d 23h"),
        ("2027-04-09 20:00", "8pm april 9|9th of April 2027 8pm|Apr 9, 20:00|2027/4/9 20:00"),
        ("2027-12-25 20:00", "25/12 20:00|12/25/2027 8pm|25-12-2027 20:00"),
        ("2028-02-29 20:00", "feb 29 20:00"),
    ] {
        for typed in spellings.split('|') {
            assert_eq!(understood(typed), Ok(at(meant)), "{typed}");
        }
    }
}

#[test]
fn it_names_what_is_wrong() {
    let either = |one, other| Unclear::Ambiguous(vec![at(one), at(other)]);
    let twice = at("2027-10-31 02:30");
    for (why, spellings) in [
        (either("2027-03-10 20:00", "2027-03-11 08:00"), "8|8:00|8 o’clock"),
        (either("2027-03-12 20:00", "2027-03-19 20:00"), "next friday 20:00"),
        (either("2027-04-05 20:00", "2027-05-04 20:00"), "4/5/2027 20:00|05/04 8pm"),
        (Unclear::Ambiguous(vec![twice, Time(twice.0 + 3_600_000)]), "2027-10-31 02:30"),
        (Unclear::Skipped, "2027-03-28 02:30"),
        (Unclear::Past(at("2027-03-10 11:00")), "today 11am|2027-03-10 11:00|march 10 11am"),
        (Unclear::Past(at("2027-03-10 12:00")), "in 0s"),
        (Unclear::TooFar, "in 367 days|2029-01-01 20:00|in 4294967295 weeks"),
        (Unclear::NoHour, "friday|tomorrow|2027-04-01|april 9"),
        (Unclear::NoSuchDay, "2027-04-31 20:00|monday 2027-03-12 20:00|13/13 20:00"),
        (Unclear::Unknown, "|soon|25:00|20:60|13am|8pm EST|in|in -2h|mon tue 20:00|30m|monkey 8pm"),
    ] {
        for typed in spellings.split('|') {
            assert_eq!(understood(typed).as_ref(), Err(&why), "{typed}");
        }
    }
}

#[test]
fn it_reads_the_players_language_and_english() {
    let (other, now) = (Language::find("ru"), at("2027-03-10 12:00"));
    let theirs = format!("{} 20:00", weekday(4, other).to_uppercase());
    for typed in [&theirs, "friday 8pm"] {
        assert_eq!(read(typed, other, now, &berlin()), Ok(at("2027-03-12 20:00")), "{typed}");
    }
    assert_eq!(understood(&theirs), Err(Unclear::Unknown));
}

/// Each line has a language, what was typed, and the days of March and times that it can mean.
fn check(cases: &str) {
    let wrong = cases.trim().lines().filter_map(|case| {
        let [language, typed, meant] = case.trim().split(" | ").collect::<Vec<_>>()[..] else {
            panic!("{case}")
        };
        let meant = meant.split(" or ").filter(|&it| it != "nothing");
        let meant: Vec<_> = meant.map(|time| at(&format!("2027-03-{time}"))).collect();
        let found = match read(typed, Language::find(language), at("2027-03-10 12:00"), &berlin()) {
            Ok(time) => vec![time],
            Err(Unclear::Ambiguous(times)) => times,
            Err(_) => Vec::new(),
        };
        let shown = Vec::from_iter(found.iter().map(|it| berlin().to_datetime(it.timestamp())));
        (found != meant).then(|| format!("{case}: {shown:?}\n"))
    });
    let wrong: String = wrong.collect();
    assert!(wrong.is_empty(), "{wrong}");
}

#[test]
fn a_night_runs_past_midnight_and_a_day_past_noon() {
    check(
        "
        en-US | friday night at 12 | 13 00:00
        en-US | 12 at night | 11 00:00
        en-US | 1 at night | 11 01:00
        en-US | friday night 1:00 | 12 01:00 or 13 01:00
        en-US | tonight at 1 | 11 01:00
        en-US | tonight 1am | 11 01:00
        en-US | tonight at 5 | 10 17:00 or 11 05:00
        en-US | 5 in the evening | 10 17:00
        en-US | friday evening 8pm | 12 20:00
        en-US | friday morning 8pm | nothing
        en-US | friday 12 midnight | 13 00:00
        en-US | friday 12 noon | 12 12:00
        de | heute nacht um 2 | 11 02:00
        de | heute abend um 8 | 10 20:00
        de | morgen 1 Uhr mittags | 11 13:00
        es-ES | mañana a las 12 de la noche | 12 00:00
        es-ES | viernes 12 de la mañana | 12 00:00 or 12 12:00
        es-ES | esta tarde a las 3 | 10 15:00
        fr | ce soir à 8h | 10 20:00
        fr | demain midi et demi | 11 12:30
        ja | 明日の夜12時 | 12 00:00
        ja | 明日の夜1時 | 11 01:00 or 12 01:00
        ja | 明日の午後0時 | 11 12:00
        ko | 내일 밤 12시 | 12 00:00
        ko | 내일 낮 2시 | 11 14:00
        pl | dziś w nocy o 1 | 11 01:00
        pt-BR | hoje à noite às 8 | 10 20:00
        pt-BR | amanhã 1 da noite | 11 01:00 or 12 01:00
        ru | завтра в 11 часов дня | 11 11:00
        ru | завтра в 3 дня | 11 15:00
        ru | в 2 часа ночи | 11 02:00
        tr | gece 01:30 | 11 01:30
        tr | bu gece 02:00 | 11 02:00
        zh-CN | 明天晚上12:30 | 12 00:30
        zh-CN | 明天中午1点 | 11 13:00
        zh-CN | 明天中午12点 | 11 12:00
        zh-TW | 半夜1點 | 11 01:00",
    );
    let late = read("12:30 at night", Language::ENGLISH, at("2027-03-10 00:10"), &berlin());
    assert_eq!(late, Ok(at("2027-03-10 00:30")));
}

#[test]
fn each_language_is_read_as_it_is_spoken() {
    check(
        "
        en-US | in half an hour | 10 12:30
        en-US | in an hour and a half | 10 13:30
        en-US | 2 hours | nothing
        de | in 1,5 Stunden | 10 13:30
        de | in einer halben Stunde | 10 12:30
        de | 13.3. 20:00 | 13 20:00
        de | halb 8 | nothing
        es-ES | a las 8 y media de la tarde | 10 20:30
        es-ES | en hora y media | 10 13:30
        fr | dans une demi-heure | 10 12:30
        fr | demain à 20h30 | 11 20:30
        ja | 明日の20時半 | 11 20:30
        ja | 1時間半後 | 10 13:30
        ja | 2時間 | nothing
        ko | 내일 저녁 8시 반 | 11 20:30
        ko | 두 시간 후 | 10 14:00
        pl | za godzinę | 10 13:00
        pl | za pół godziny | 10 12:30
        pl | jutro o godz. 20 | 11 20:00
        pt-BR | daqui a meia hora | 10 12:30
        ru | через час | 10 13:00
        ru | через полчаса | 10 12:30
        ru | через 3 дня | 13 12:00
        ru | 13.03 20:00 | 13 20:00
        ru | 13-го марта в 20:00 | 13 20:00
        tr | yarın saat 20:00 | 11 20:00
        tr | bir buçuk saat sonra | 10 13:30
        zh-CN | 明晚8点 | 11 20:00
        zh-CN | 周五晚上八点半 | 12 20:30
        zh-CN | 一个半小时后 | 10 13:30
        zh-CN | 后天 | nothing
        zh-TW | 兩小時後 | 10 14:00",
    );
}

#[test]
fn what_is_in_brackets_is_read_or_refused_but_never_dropped() {
    check(
        "
        en-US | 8pm (tomorrow) | 11 20:00
        en-US | friday 8pm (EST) | nothing
        en-US | 20:00 (UTC+2) | nothing
        en-US | 20:00 (Europe/London) | nothing
        en-US | Friday 2027-03-12 20:00 (Europe/Berlin, +01) | 12 20:00
        en-US | Friday 2027-03-12 20:00 (Europe/Athens, +02) | nothing
        ja | 20時（金曜） | 12 20:00
        ja | 3月12日(金) 20:00 | 12 20:00
        ko | 3월 12일(금) 20:00 | 12 20:00
        zh-TW | 3/19（五）20:00 | 19 20:00",
    );
    let twice = at("2027-10-31 02:30");
    let labels = ["+02", "+01"].map(|it| format!("Sunday 2027-10-31 02:30 (Europe/Berlin, {it})"));
    assert_eq!(labels.map(|it| understood(&it)), [Ok(twice), Ok(Time(twice.0 + 3_600_000))]);
}

#[test]
fn a_time_is_taken_only_when_one_reading_is_left() {
    let either = |one, other| Err(Unclear::Ambiguous(vec![at(one), at(other)]));
    for (language, hour, typed, meant) in [
        ("fr", "15:00", "dans 2 jours à 20h", Ok(at("2027-01-07 20:00"))),
        ("fr", "15:00", "à 20h dans 2 jours", Ok(at("2027-01-07 20:00"))),
        ("fr", "15:00", "dans 2 jours 20h", either("2027-01-07 20:00", "2027-01-08 11:00")),
        ("fr", "15:00", "dans 2 jours et 20h", Ok(at("2027-01-08 11:00"))),
        ("fr", "21:00", "ce soir à 8h", Err(Unclear::Past(at("2027-01-05 20:00")))),
        ("en-US", "15:00", "in 2 days at 20h", Ok(at("2027-01-07 20:00"))),
        ("en-US", "15:00", "in a week at 8pm", Ok(at("2027-01-12 20:00"))),
        ("pt-BR", "15:00", "daqui a 2 dias às 20h", Ok(at("2027-01-07 20:00"))),
        ("ru", "15:00", "через 2 дня в 20 часов", Ok(at("2027-01-07 20:00"))),
        ("pl", "15:00", "za 2 dni o godz. 20", Ok(at("2027-01-07 20:00"))),
        ("ja", "15:00", "2日後の20時", Ok(at("2027-01-07 20:00"))),
        ("zh-CN", "15:00", "十二天后", Ok(at("2027-01-17 15:00"))),
        ("de", "15:00", "18.01.", Err(Unclear::NoHour)),
        ("de", "15:00", "montag 18.01", Err(Unclear::NoHour)),
        ("de", "15:00", "18.01 Uhr", Ok(at("2027-01-05 18:01"))),
        ("de", "15:00", "18.01. 20.05", Ok(at("2027-01-18 20:05"))),
        ("de", "15:00", "05.01. 14:00", Err(Unclear::Past(at("2027-01-05 14:00")))),
        ("de", "08:00", "heute morgen um 11", Ok(at("2027-01-05 11:00"))),
        ("de", "15:00", "jeden freitag 20:00", Err(Unclear::Repeats)),
        ("es-ES", "08:00", "esta mañana a las 11:00", Ok(at("2027-01-05 11:00"))),
        ("ja", "15:00", "2/3 20:00", Ok(at("2027-02-03 20:00"))),
        ("en-US", "15:00", "05/01 14:00", either("2027-01-05 14:00", "2027-05-01 14:00")),
        ("en-US", "23:20", "11:30", either("2027-01-05 23:30", "2027-01-06 11:30")),
        ("en-US", "09:00", "11:30", either("2027-01-05 11:30", "2027-01-05 23:30")),
        ("en-US", "15:00", "friday 10:30", either("2027-01-08 10:30", "2027-01-08 22:30")),
        ("en-US", "09:00", "this morning 11:30", Ok(at("2027-01-05 11:30"))),
        ("de", "09:00", "11:30", Ok(at("2027-01-05 11:30"))),
        ("de", "08:00", "10 Uhr am Morgen", Ok(at("2027-01-05 10:00"))),
        ("de", "15:00", "20 Uhr am 15.", Err(Unclear::Unknown)),
        ("de", "15:00", "20 Uhr am 15. Januar", Ok(at("2027-01-15 20:00"))),
        ("fr", "15:00", "vendredi de 18h à 20", Err(Unclear::Unknown)),
        ("fr", "15:00", "mar 12 20h", Err(Unclear::Unknown)),
        ("en-US", "00:10", "tonight 12:30am", either("2027-01-05 00:30", "2027-01-06 00:30")),
        ("en-US", "15:00", "in 1M 2d", Err(Unclear::MonthOrMinute)),
        ("ru", "15:00", "через 1М", Err(Unclear::MonthOrMinute)),
        ("en-US", "15:00", "IN 1H 30M", Ok(at("2027-01-05 16:30"))),
        ("en-US", "15:00", "saturday 10am-2pm", Err(Unclear::Range)),
        ("en-US", "15:00", "22/7/27 4pm", Ok(at("2027-07-22 16:00"))),
        ("en-US", "15:00", "8pm CET", Ok(at("2027-01-05 20:00"))),
        ("en-US", "15:00", "july 1 8pm CET", either("2027-07-01 20:00", "2027-07-01 21:00")),
        ("en-US", "15:00", "every friday 8pm", Err(Unclear::Repeats)),
    ] {
        let now = at(&format!("2027-01-05 {hour}"));
        assert_eq!(read(typed, Language::find(language), now, &berlin()), meant, "{typed}");
    }
    let new_york = TimeZone::get("America/New_York").unwrap();
    for typed in ["8pm EST", "8pm ET", "8pm (est)"] {
        let read = read(typed, Language::ENGLISH, at("2027-01-05 15:00"), &new_york);
        assert_eq!(read, Ok(at("2027-01-06 02:00")), "{typed}");
    }
}

proptest! {
    #![proptest_config(crate::base::tests::seeded(256))]

    #[test]
    fn a_written_moment_is_read_back(
        minutes in 1..MOST_DAYS_AHEAD * 24 * 60,
        zone in "Europe/Berlin|America/Santiago|Australia/Lord_Howe|Asia/Kathmandu",
        format in prop::sample::select(&["%F %R", "%A %-d %B %Y %-I:%M%P", "%R %d.%m.%Y"][..]),
    ) {
        let (now, zone) = (at("2027-03-10 12:00"), TimeZone::get(&zone).unwrap());
        let meant = Time(now.0 + minutes * 60_000);
        let typed = zone.to_datetime(meant.timestamp()).strftime(format).to_string();
        match read(&typed, Language::ENGLISH, now, &zone) {
            Err(Unclear::Ambiguous(times)) => {
                prop_assert!(times.contains(&meant) && times[1].0 - times[0].0 <= 3_600_000, "{typed}")
            }
            reading => prop_assert_eq!(reading, Ok(meant), "{}", typed),
        }
    }

    #[test]
    fn whatever_is_accepted_is_in_the_coming_year(
        typed in "((in|next|fri|today|may|pm|h|w|noon|9999|[0-9]{1,2}|[0-9]{4,11}|[:./-]|\\PC) ?){1,6}",
    ) {
        if let Ok(time) = understood(&typed) {
            prop_assert!(at("2027-03-10 12:00") < time && time <= at("2028-03-10 12:00"));
        }
    }
}
