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
        ("2027-03-11 12:00", "noon|12:00|12pm|in 1 day"),
        ("2027-03-11 18:30", "tomorrow 18.30|6.30pm tomorrow|Tomorrow, at 6:30 PM."),
        ("2027-03-12 20:00", "friday 20:00|this Fri. @ 8pm|20:00 on friday|12.3.2027 20:00"),
        ("2027-03-12 20:00", "Friday 2027-03-12 20:00 (Europe/Berlin)|<t:1804878000:F>"),
        ("2027-03-17 11:00", "wednesday 11:00|in 6d 23h"),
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
        (Unclear::Past(at("2027-03-10 11:00")), "today 11:00|2027-03-10 11:00|march 10 11am"),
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
