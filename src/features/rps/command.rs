//! `/rps`: its options, and which of them go together.

use strum::VariantArray;

use super::duel::Deadline;
use super::rules::{Length, Side, Terms, Throw, Variant};
use super::solo::{Difficulty, Setup};
use crate::base::fold::fold;
use crate::ui::{
    Asker, Kind, Language, Member, OptionValue, Player, Reply, Result, Value, Within, Words,
    choices, commands, either, quoted, refuse, say, suggested,
};

commands! {
    Rps(Options {
        pick: Option<Pick> = option_pick,
        opponent: Option<Member> = option_opponent,
        open: Option<bool> = option_open,
        best_of: Option<BestOf> = option_best_of,
        rounds: Option<Within<1, 100>> = option_rounds,
        head_start: Option<Within<0, 99>> = option_head_start,
        private: Option<bool> = option_private,
        variant: Option<Variant> = option_variant,
        difficulty: Option<Difficulty> = option_difficulty,
        deadline: Option<Deadline> = option_deadline,
    }) = "rps", Anywhere, command_rps;
}

choices!(Variant, Difficulty, Deadline);

/// A typed throw, whose meaning depends on the variant.
pub struct Pick(String);
suggested!(Pick, Throw);

#[derive(Clone, Copy)]
pub struct BestOf(pub u32);

impl OptionValue for BestOf {
    const KIND: Kind = Kind::Numbers(&[1, 3, 5, 7, 9]);

    fn read(value: &Value, _: Language) -> Result<BestOf> {
        Ok(BestOf(value.number()))
    }
}

/// A `/rps` whose options make sense together.
pub struct Order {
    pub terms: Terms,
    pub opponent: Opponent,
    pub deadline: Deadline,
}

pub enum Opponent {
    Computer { setup: Setup, pick: Option<Throw> },
    Member(Player),
    Anyone,
}

impl Order {
    pub fn read(asker: &Asker, options: Options) -> Result<Order> {
        let (variant, private) =
            (options.variant.unwrap_or_default(), options.private == Some(true));
        let opponent = match (options.opponent, options.open == Some(true)) {
            (Some(_), true) => refuse!(opponent_and_open),
            (None, true) => Opponent::Anyone,
            (Some(Member::OtherBot), _) => refuse!(opponent_is_a_bot),
            (Some(Member::Person(member)), _) if member.id == asker.player.id => {
                refuse!(opponent_is_you)
            }
            (Some(Member::Person(member)), _) => Opponent::Member(member),
            (Some(Member::ThisBot) | None, _) => Opponent::Computer {
                setup: Setup {
                    difficulty: options.difficulty.unwrap_or_default(),
                    private,
                    is_alone: asker.alone,
                },
                pick: options
                    .pick
                    .as_ref()
                    .map(|pick| pick.among(variant, asker.language))
                    .transpose()?,
            },
        };
        let solo = matches!(opponent, Opponent::Computer { .. });
        match () {
            _ if solo && options.deadline.is_some() => refuse!(deadline_without_duel),
            _ if solo => {}
            _ if options.pick.is_some() => refuse!(duel_with_pick),
            _ if private => refuse!(duel_in_private),
            _ if options.difficulty.is_some() => refuse!(duel_with_difficulty),
            _ if asker.alone => refuse!(duel_alone),
            _ => {}
        }
        let length = match (options.best_of, options.rounds) {
            (Some(_), Some(_)) => refuse!(best_of_and_rounds),
            (Some(BestOf(games)), None) => Length::BestOf(games),
            (None, Some(Within(rounds))) => Length::Rounds(rounds),
            (None, None) if solo => Length::Rounds(1),
            (None, None) => Length::BestOf(1),
        };
        let head_start =
            match (options.head_start.map_or(0, |it| it.0), length.largest_head_start()) {
                (0, _) => None,
                (_, 0) => refuse!(head_start_in_one_round),
                (rounds, most) if rounds > most => refuse!(head_start_too_big, rounds, most),
                (rounds, _) => Some((if solo { Side::Home } else { Side::Away }, rounds)),
            };
        let deadline = options.deadline.unwrap_or_default();
        Ok(Order { terms: Terms { variant, length, head_start }, opponent, deadline })
    }
}

impl Pick {
    fn among(&self, variant: Variant, language: Language) -> Result<Throw> {
        let (typed, throws) =
            (quoted(&self.0), either(variant.throws().map(|it| variant.name(it))));
        match matching(variant, &self.0, language)[..] {
            [throw] => Ok(throw),
            [] => refuse!(not_a_throw, typed, throws),
            _ => refuse!(ambiguous_throw, typed, throws),
        }
    }
}

/// The throws that `typed` could mean: any start of a name, or of a button's emoji and name, in
/// the asker's language or else in English. A whole name wins over a start.
fn matching(variant: Variant, typed: &str, language: Language) -> Vec<Throw> {
    let is_skin_tone = |c| ('\u{1f3fb}'..='\u{1f3ff}').contains(&c);
    let typed = fold(&typed.replace(is_skin_tone, ""));
    let throws = |(language, whole): (Language, bool)| {
        let means = |&throw: &Throw| {
            let names = [variant.name(throw), variant.labelled(throw)].map(|it| it.plain(language));
            let others = say!(typed_throw, throw = variant.key(throw)).plain(language);
            let is_start = |name: &String| !whole && fold(name).starts_with(&typed);
            let mut all = others.split(',').chain(names.iter().map(String::as_str));
            names.iter().any(is_start) || all.any(|name| fold(name) == typed)
        };
        Some(variant.throws().filter(means).collect::<Vec<_>>()).filter(|found| !found.is_empty())
    };
    let tries = [true, false].map(|whole| [(language, whole), (Language::ENGLISH, whole)]);
    tries.into_iter().flatten().find_map(throws).unwrap_or_default()
}

/// The name of the one throw that `typed` means, in each variant where there is one.
pub fn throws_meant(typed: &str, language: Language) -> impl Iterator<Item = Words> {
    Variant::VARIANTS.iter().filter_map(move |&variant| {
        match matching(variant, typed, language)[..] {
            [throw] => Some(variant.name(throw)),
            _ => None,
        }
    })
}

pub fn suggest(asker: &Asker, variant: Variant, typed: &str) -> Reply {
    let offer = |throw| (variant.name(throw).plain(asker.language), variant.key(throw).to_owned());
    Reply::suggest("", matching(variant, typed, asker.language).into_iter().map(offer))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pick_is_any_start_of_a_name() {
        let keys = |variant: Variant, typed| {
            matching(variant, typed, Language::ENGLISH)
                .into_iter()
                .map(|t| variant.key(t))
                .collect::<Vec<_>>()
        };
        for typed in ["r", "R", " rock ", "RO", "🪨", "🪨 Rock", "ｒｏｃｋ"] {
            assert_eq!(keys(Variant::Classic, typed), ["rock"]);
        }
        assert_eq!(keys(Variant::Classic, "s"), ["scissors"]);
        assert_eq!(keys(Variant::LizardSpock, "s"), ["scissors", "spock"]);
        assert!(keys(Variant::Fantasy, "rock").is_empty());
    }
}
