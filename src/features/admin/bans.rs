//! `/moderate ban` and `unban`.

use std::time::Duration;

use crate::base::clock::DAY;
use crate::base::fold::fold;
use crate::features::AnyGame;
use crate::features::events::at::{is_month_or_minute, read_span};
use crate::features::race::Boards;
use crate::features::servers::bans::{self, Ban};
use crate::features::servers::log::{self, ModAction};
use crate::game::{Context, store};
use crate::ui::{
    Asker, Kind, Language, OptionValue, Player, Reply, Result, Topic, Value, quoted, refuse, say,
};

const MOST_YEARS: u32 = 10;

/// How long a ban lasts.
pub struct Term(Duration);

impl Term {
    fn parse(typed: &str, language: Language) -> Option<Term> {
        let in_english = || {
            let span: jiff::Span = fold(typed).trim().parse().ok()?;
            // From this day, a month is 30 days and a year 365.
            span.to_duration(jiff::civil::date(2001, 4, 1)).ok()?.try_into().ok()
        };
        let length = in_english().or_else(|| read_span(typed, language))?;
        (Duration::from_secs(1)..=DAY * 366 * MOST_YEARS).contains(&length).then_some(Term(length))
    }
}

impl OptionValue for Term {
    const KIND: Kind = Kind::Suggested(Topic::Term);

    fn read(value: &Value, language: Language) -> Result<Term> {
        if is_month_or_minute(value.text()) {
            refuse!(month_or_minute, typed = quoted(value.text()));
        }
        let Some(term) = Term::parse(value.text(), language) else {
            refuse!(not_a_duration, typed = quoted(value.text()), years = MOST_YEARS)
        };
        Ok(term)
    }
}

/// What was typed, if it will do; else each unit, after the number that it starts with.
pub fn suggest_term(typed: &str, language: Language) -> Reply {
    let number = typed.trim().split(|c: char| !c.is_ascii_digit()).next();
    let number = number.filter(|digits| !digits.is_empty()).unwrap_or("1");
    let mut offered = match Term::parse(typed, language) {
        Some(_) if is_month_or_minute(typed) => {
            ["min", "mo"].map(|unit| format!("{number}{unit}")).into()
        }
        Some(_) => vec![typed.trim().to_owned()],
        None => ["h", "d", "w", "mo"].map(|unit| format!("{number}{unit}")).into(),
    };
    offered.retain(|term| term.len() <= 100 && Term::parse(term, language).is_some());
    Reply::suggest("", offered.into_iter().map(|term| (term.clone(), term)))
}

pub async fn ban(
    cx: &mut Context<'_>,
    boards: &Boards,
    asker: &Asker,
    member: &Player,
    term: Option<Term>,
) -> Result<Reply> {
    let server = asker.server()?;
    // Each is loaded afresh, since leaving a tournament changes its matches.
    for id in store::open_naming(cx, member.id).await? {
        let stored = store::find(cx, id).await?;
        if let Some(stored) = stored.filter(|it| it.row.open && it.row.place.server == Some(server))
        {
            AnyGame::new(stored, boards)?.expel(cx, member.id).await?;
        }
    }
    let ban = term.map_or(Ban::ENDLESS, |Term(length)| Ban { ends: cx.now + length });
    ban.impose(cx, server, member.id).await?;
    log::add(cx, asker, ModAction::Ban, Some(member), None).await?;
    Ok(Reply::note(say!(ban_done, member, term = ban.term())))
}

pub async fn unban(cx: &mut Context<'_>, asker: &Asker, member: &Player) -> Result<Reply> {
    if Ban::of(cx, asker.place.server, member.id).await?.is_none() {
        refuse!(not_banned, member);
    }
    bans::lift(cx, asker.server()?, member.id).await?;
    log::add(cx, asker, ModAction::Unban, Some(member), None).await?;
    Ok(Reply::note(say!(unban_done, member)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_term_is_read_as_people_type_it() {
        let minutes =
            |typed| Term::parse(typed, Language::ENGLISH).map(|term| term.0.as_secs() / 60);
        let good = ["90m", "1H 30M", " 2 days ", "1w", "1 month", "１ｈ"];
        assert_eq!(good.map(minutes), [90, 90, 2880, 10_080, 43_200, 60].map(Some));
        assert_eq!(["", "5", "0m", "-1h", "1h ago", "11y", "soon"].map(minutes), [None; 7]);
    }

    #[test]
    fn the_lengths_that_each_language_suggests_are_understood() {
        for language in Language::all() {
            let advice = say!(not_a_duration, typed = "", years = MOST_YEARS).plain(language);
            let examples = advice.split('`').skip(1).step_by(2).take(4);
            let seconds = examples.map(|it| Term::parse(it, language).map(|term| term.0.as_secs()));
            assert!(seconds.eq([1800, 7200, 259_200, 604_800].map(Some)), "{advice}");
        }
    }
}
