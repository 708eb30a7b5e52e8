//! How a result says what it paid, or why it paid nothing.

use super::Payout;
use super::rules::{
    DAILY_COMPUTER_WINS, DAILY_PAIR_DUELS, DAILY_POINTS, DAILY_RACES, TITLE_ENTRANTS, Withheld,
};
use crate::chat::count;
use std::fmt::Display;

impl Withheld {
    fn reason(self) -> String {
        match self {
            Withheld::NoServer => "games here count toward no server".to_owned(),
            Withheld::Excluded => "excluded from this server's scores".to_owned(),
            Withheld::HeadStart => "a head start pays nothing".to_owned(),
            Withheld::EarlyForfeit => "a forfeit in the first round pays nothing".to_owned(),
            Withheld::Unnoticed => "the challenger may never have seen it accepted".to_owned(),
            Withheld::RivalExcluded => "this duel counts for neither player".to_owned(),
            Withheld::DailyPoints => format!("the cap is {DAILY_POINTS} a day"),
            Withheld::DailyComputerWins => {
                format!("only {DAILY_COMPUTER_WINS} wins a day against the computer pay")
            }
            Withheld::DailyRaces => format!("only {DAILY_RACES} races a day pay"),
            Withheld::DailyPairDuels => {
                format!("only a pair's first {DAILY_PAIR_DUELS} duels of the day count")
            }
            Withheld::FewEntrants => format!("a title pays with {TITLE_ENTRANTS} or more entrants"),
            Withheld::NeverThrew => "a title won without a throw pays nothing".to_owned(),
            Withheld::RacePaidNothing => {
                "predictions pay only in a paying race that two people finish".to_owned()
            }
        }
    }
}

impl Payout {
    /// Such as "+3 points · rating 1662 (+162)". `None` if there is nothing to tell.
    pub fn summary(&self) -> Option<String> {
        let points = match (self.points, self.withheld) {
            (0, None) => None,
            (0, Some(why)) => Some(format!("no points ({})", why.reason())),
            (points, None) => Some(format!("+{}", count(points, "point"))),
            (points, Some(why)) => Some(format!("+{} ({})", count(points, "point"), why.reason())),
        };
        let rating = self.rating.map(|(rating, change)| format!("rating {rating} ({change:+})"));
        let parts: Vec<_> = points.into_iter().chain(rating).collect();
        (!parts.is_empty()).then(|| parts.join(" · "))
    }

    /// One line that announces all the achievements earned, if any.
    pub fn announcement(&self, name: &impl Display) -> Option<String> {
        let earned = self.achievements.iter().map(|achievement| {
            let (title, deed) = achievement.words();
            format!("*{title}* ({deed})")
        });
        let earned: Vec<_> = earned.collect();
        (!earned.is_empty()).then(|| format!("🏅 {name} earned {}", earned.join(", ")))
    }

    pub fn lines(&self, name: &impl Display) -> impl Iterator<Item = String> {
        self.summary()
            .map(|summary| format!("{name}: {summary}"))
            .into_iter()
            .chain(self.announcement(name))
    }

    /// Whether the player's race was within their ten for the day.
    pub fn counted(&self) -> bool {
        matches!(self.withheld, None | Some(Withheld::DailyPoints))
    }
}

/// What each game pays, for `/help`.
pub fn points_table() -> String {
    format!(
        "Points, at most {DAILY_POINTS} a day:
- Beat the computer: 1, up to {DAILY_COMPUTER_WINS} a day
- Win a duel: 3, for a pair's first {DAILY_PAIR_DUELS} of the day
- Race: 1 for each person beaten (at most 5) and 3 for the win, in {DAILY_RACES} races a day
- Right prediction: 1 to 3, by how early
- Title with {TITLE_ENTRANTS} or more entrants: 5"
    )
}
