//! `/race`, `/turn` and a race's buttons; what their options mean, and what is suggested for them.

use std::sync::Arc;

use super::board::{Board, Boards, Throw};
use super::play::{Race, Racer};
use super::rules::{MAX_RACERS, Seat};
use super::{ServerBoards, store};
use crate::base::fold::fold;
use crate::base::ids::GameId;
use crate::game::{Context, Label, Piece};
use crate::ui::{
    Asker, Kind, Language, OptionValue, Player, Reply, Result, Topic, Value, Within, commands,
    controls, suggested, words,
};

commands! {
    New(New {
        board: Option<BoardName> = option_board,
        computers: Option<Within<0, { MAX_RACERS as i64 - 1 }>> = option_computers,
        auto: Option<Within<3, 60>> = option_auto,
        cooldown: Option<Within<0, 60>> = option_cooldown,
        hosted: Option<bool> = option_hosted,
    }) = "race new", Server, command_race_new;
    Join(Join {
        piece: Option<Piece> = option_piece,
        label: Option<Label> = option_label,
    }) = "race join", Server, command_race_join;
    Leave = "race leave", Server, command_race_leave;
    Board = "race board", Server, command_race_board;
    Predict(Predict {
        racer: RacerName = option_racer,
    }) = "race predict", Server, command_race_predict;
    End = "race end", Server, command_race_end;
    Kick(Kick {
        member: Player = option_member,
    }) = "race kick", Server, command_race_kick;
    Turn = "turn", Server, command_turn;
}

controls!("race" on GameId {
    Join = "join",
    /// An event's **I'm here**, which does what **Join** does.
    Here = "here",
    /// Joins with the piece that has this key, or changes to it.
    Piece { piece: String } = "piece",
    Leave = "leave",
    Turn { after: u32 } = "turn",
    Pause = "pause",
    Resume = "resume",
    Where = "where",
    Proof = "proof",
    Results = "results",
    /// Turns the page of the results.
    Page { page: u32 } = "page",
    Replay = "replay",
    /// Opens a racer's private view of a showdown.
    Odds = "odds",
    Again = "again",
    Ping = "ping",
    Board { key: BoardKey } = "board",
    Predict = "predict",
    /// By piece, since seats shift in a lobby.
    Back { piece: String } = "back",
    Throw { after: u32, throw: Throw } = "throw",
    /// The same, from a racer's private view.
    Hand { after: u32, throw: Throw } = "hand",
});

impl Verb {
    pub fn only_looks(&self) -> bool {
        matches!(
            self,
            Verb::Where | Verb::Proof | Verb::Results | Verb::Page { .. } | Verb::Predict
        )
    }
}

/// A board's name within an id. A colon would end it, and no file's name has a slash.
#[derive(Clone, Debug, PartialEq)]
pub struct BoardKey(String);

impl BoardKey {
    pub fn of(name: &str) -> BoardKey {
        BoardKey(name.replace(':', "/"))
    }

    pub fn name(&self) -> BoardName {
        BoardName(self.0.replace('/', ":"), Language::ENGLISH)
    }
}

impl std::fmt::Display for BoardKey {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

impl std::str::FromStr for BoardKey {
    type Err = std::convert::Infallible;

    fn from_str(key: &str) -> std::result::Result<BoardKey, Self::Err> {
        Ok(BoardKey(key.to_owned()))
    }
}

/// A board as it was typed.
pub struct BoardName(pub(super) String, pub(super) Language);

impl OptionValue for BoardName {
    const KIND: Kind = Kind::Suggested(Topic::Board);

    fn read(value: &Value, language: Language) -> Result<BoardName> {
        Ok(BoardName(value.text().to_owned(), language))
    }
}

impl BoardName {
    /// The board, with its proper name.
    pub fn among<'a>(
        &self,
        boards: &'a Boards,
        uploaded: &'a ServerBoards,
    ) -> Result<(&'a str, Arc<Board>)> {
        uploaded.find(boards, &self.0, self.1)
    }
}

/// A racer as they were typed.
pub struct RacerName(String);
suggested!(RacerName, Racer);

impl RacerName {
    /// Autocomplete gives the piece's emoji, but people also send its label, a name, a piece's
    /// name or a mention. If it means nobody, or several, it gives back what was typed.
    pub(super) fn among(
        self,
        race: &Race,
        language: Language,
    ) -> std::result::Result<Seat, String> {
        let typed = fold(self.0.trim().trim_start_matches('@'));
        let mentioned = self.0.trim().trim_matches(['<', '@', '!', '>']).parse().ok();
        let piece = Piece::find(&self.0, language);
        let tests: [&dyn Fn(&Racer) -> bool; 6] = [
            &|racer| fold(racer.figure.piece.emoji()) == typed,
            &|racer| fold(&label(racer, language)) == typed,
            &|racer| fold(&racer.name().plain(language)) == typed,
            &|racer| racer.player().and_then(Player::handle).is_some_and(|it| fold(it) == typed),
            &|racer| piece == Some(racer.figure.piece),
            &|racer| racer.player().is_some_and(|player| Some(player.id) == mentioned),
        ];
        let seats = |test: &&dyn Fn(&Racer) -> bool| {
            Some(
                (0..race.racers.len()).filter(|&seat| test(&race.racers[seat])).collect::<Vec<_>>(),
            )
        };
        match tests.iter().filter_map(seats).find(|seats| !seats.is_empty()).as_deref() {
            Some(&[seat]) if race.field.is_racing(Seat(seat)) => Ok(Seat(seat)),
            _ => Err(self.0),
        }
    }
}

fn label(racer: &Racer, language: Language) -> String {
    words![racer.figure.piece.emoji(), " ", racer.name()].plain(language)
}

pub async fn suggest_racer(cx: &mut Context<'_>, asker: &Asker, typed: &str) -> Result<Reply> {
    let race = store::current(cx, asker).await?.map(|game| game.state);
    let can_win = race
        .iter()
        .flat_map(|race| race.field.racing().filter_map(|(seat, _)| race.racers.get(seat.0)));
    let offer =
        |racer: &Racer| (label(racer, asker.language), racer.figure.piece.emoji().to_owned());
    Ok(Reply::suggest(typed, can_win.map(offer)))
}

pub async fn suggest_piece(cx: &mut Context<'_>, asker: &Asker, typed: &str) -> Result<Reply> {
    let racers = store::current(cx, asker).await?.map(|game| game.state.racers).unwrap_or_default();
    let others =
        racers.iter().filter(|racer| racer.player().is_some_and(|it| it.id != asker.player.id));
    let free =
        Piece::all().filter(|&piece| others.clone().all(|racer| racer.figure.piece != piece));
    Ok(Reply::suggest(
        typed,
        free.map(|piece| (piece.label(asker.language), piece.key().to_owned())),
    ))
}
