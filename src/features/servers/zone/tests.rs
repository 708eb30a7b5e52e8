//! What people type for a time zone, and what it means.

use super::*;

#[test]
fn what_has_one_meaning_is_understood() {
    for (zone, spellings) in [
        ("America/Sao_Paulo", "São Paulo|sa\u{303}o\u{a0}paulo|AMERICA/SÃO PAULO|`Rio`|BRT"),
        ("America/New_York", "EST|edt|Eastern Standard Time|New York City|new-york|Miami, Florida"),
        ("America/Los_Angeles", "PST|San Francisco|Portland, Oregon|PDT (UTC-7)|Pacific Time"),
        ("America/St_Johns", "St. John’s|Saint Johns"),
        ("America/Indiana/Indianapolis", "Indianapolis"),
        ("Europe/Paris", "CET|Paris, France|France|Paris time|Europe / Paris"),
        ("Europe/Amsterdam", "(UTC+01:00) Amsterdam, Berlin, Bern|The Netherlands"),
        ("Europe/Istanbul", "İstanbul|Türkiye"),
        ("Europe/Oslo", "Norway"),
        ("America/La_Paz", "Bolivia"),
        ("Asia/Kolkata", "Mumbai|India|Asia/Delhi|Calcutta|Asia/Kolkata (IST)|IST (UTC+5:30)"),
        ("Asia/Tokyo", "東京|Ｔｏｋｙｏ"),
        ("UTC", "utc|GMT|UTC+0|GMT-0|UTC±00:00|Z"),
        (
            "UTC+02:00",
            "GMT+2|utc + 2|+02:00|+0200|+2 GMT|ＧＭＴ＋２|UTC+2h|UTC/GMT +2 hours|(GMT+02:00)",
        ),
        ("UTC-03:00", "UTC−3|GMT–3|-3|utc minus 3"),
        ("UTC+05:30", "UTC+5:30|GMT+5.5|UTC+5,5|+530|UTC+5.30"),
        ("UTC+05:45", "UTC+5:45|+5.75"),
        ("Etc/GMT+2", "Etc/GMT+2|etc/gmt+2"),
    ] {
        for typed in spellings.split('|') {
            assert_eq!(read(typed).as_deref(), Ok(zone), "{typed}");
        }
    }
}

#[test]
fn what_has_several_is_asked_about() {
    for (typed, first) in [
        ("IST", &["Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem"][..]),
        ("CST", &["America/Chicago", "Asia/Shanghai"]),
        ("USA", &["America/New_York", "America/Chicago"]),
        ("Australia", &["Australia/Sydney", "Australia/Brisbane"]),
        ("Georgia", &["America/New_York", "Asia/Tbilisi"]),
        ("Paris, Texas", &["Europe/Paris", "America/Chicago"]),
        ("London, Kentucky", &["Europe/London"]),
        ("PST (UTC+8)", &["America/Los_Angeles", "UTC+08:00"]),
        ("America/Birmingham", &["America/New_York", "America/Chicago"]),
        ("West", &["America/Los_Angeles", "Europe/Lisbon"]),
        ("East", &["America/New_York"]),
        ("GMT 2", &["UTC+02:00", "UTC-02:00"]),
    ] {
        let Err(NotUnderstood::Ambiguous(zones)) = read(typed) else { panic!("{typed}") };
        assert_eq!(zones[..first.len()], *first, "{typed}");
        assert!(zones.iter().all(|zone| read(zone).as_ref() == Ok(zone)), "{typed}");
    }
}

#[test]
fn the_rest_is_unknown() {
    for typed in
        ["", " ", "time", "Mars/Olympus", "UTC+15", "GMT-13", "+5:20", "EST+2", "+-2", "é+"]
    {
        assert_eq!(read(typed), Err(NotUnderstood::Unknown), "{typed}");
    }
    assert_eq!(read(&"Paris,".repeat(1000)), Err(NotUnderstood::Unknown));
}

#[test]
fn every_name_keeps_its_meaning_and_is_shown_as_one_that_means_the_same() {
    for name in jiff::tz::db().available().map(|name| name.to_string()) {
        assert_eq!(rules(&name), TimeZone::get(&name).ok());
        if name.contains('/') {
            assert_eq!(read(&name).as_ref(), Ok(&name));
            assert!(keep_the_same_time(&read(&shown(&name)).unwrap(), &name), "{name}");
        }
    }
    assert_eq!(shown("Etc/GMT+2"), "UTC-02:00");
    assert_eq!(rules("UTC-03:30").unwrap().to_fixed_offset().unwrap().seconds(), -12_600);
    assert!(PLACES.iter().all(|(zone, _)| rules(zone).is_some()));
}

#[test]
fn a_suggestion_means_the_same_by_its_label_or_its_value() {
    for typed in ["", "são", "ist", "gmt", "gmt+2", "Etc/GMT+2", "united", "congo", "kor", "ame"] {
        let offers = suggest(typed);
        assert!((1..=MAX_SUGGESTIONS).contains(&offers.len()), "{typed}");
        for (label, value) in offers {
            assert!(!label.contains("Etc/"), "{label}");
            assert_eq!((read(&label), read(&value)), (Ok(value.clone()), Ok(value)), "{label}");
        }
    }
    assert_eq!(suggest("GMT+2"), [("UTC+02:00".to_owned(), "UTC+02:00".to_owned())]);
    assert_eq!(suggest("mumb")[0].0, "Asia/Kolkata (Mumbai)");
}
