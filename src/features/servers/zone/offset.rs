//! Fixed offsets from UTC, where a plus sign means ahead.

use jiff::tz::Offset;

/// The offsets that folded text can mean: none, one, or both ways when it has no sign.
pub fn read(text: &str) -> Vec<Offset> {
    let mut bare = text.replace("plus", "+").replace("minus", "-");
    for word in ["utc/gmt", "gmt/utc", "utc", "gmt", "hours", "hour", "hrs", " ", "\"", "`"] {
        bare = bare.replace(word, "");
    }
    let (signs, amount): (&[i32], _) = match bare.split_at_checked(1) {
        Some(("+", amount)) => (&[1], amount),
        Some(("-", amount)) => (&[-1], amount),
        _ => (&[1, -1], bare.trim_start_matches('±')),
    };
    let Some(minutes) = minutes(amount.trim_end_matches('h')) else { return Vec::new() };
    let on_earth = signs.iter().map(|sign| sign * minutes).filter(|m| (-720..=840).contains(m));
    on_earth.filter_map(|minutes| Offset::from_seconds(minutes * 60).ok()).collect()
}

/// `2`, `02:00`, `0530`, `5h30`, `5.30` or `5.5`.
fn minutes(amount: &str) -> Option<i32> {
    if !amount.bytes().all(|byte| byte.is_ascii_digit() || b":.,h".contains(&byte)) {
        return None;
    }
    let (hours, minutes) = match amount.split_once([':', '.', ',', 'h']) {
        Some(parts) => parts,
        None if amount.len() > 2 => amount.split_at(amount.len() - 2),
        None => (amount, "0"),
    };
    let is_decimal = amount.contains(['.', ',']);
    let minutes = match minutes {
        "0" | "00" => 0,
        "30" => 30,
        "45" => 45,
        "5" | "50" if is_decimal => 30,
        "75" if is_decimal => 45,
        _ => return None,
    };
    Some(i32::from(hours.parse::<u8>().ok()?) * 60 + minutes)
}

/// How an offset is stored and shown.
pub fn name(offset: Offset) -> String {
    let minutes = offset.seconds().abs() / 60;
    let sign = if offset.is_negative() { '-' } else { '+' };
    match minutes {
        0 => "UTC".to_owned(),
        _ => format!("UTC{sign}{:02}:{:02}", minutes / 60, minutes % 60),
    }
}

/// The offset that [`name`] wrote.
pub fn stored(name: &str) -> Option<Offset> {
    read(name.strip_prefix("UTC")?).pop()
}
