//! From TOML to a checked board. Every refusal names its line.

use std::fmt::Display;
use std::ops::{Range, RangeInclusive};

use serde::Deserialize;
use toml::Spanned;

use super::explain::explain;
use super::showdown::{MAX_FACE, Showdown};
use super::track::{Mark, Shape, Theme, Tiger, Track};
use super::{Board, Colours, Symbols};
use crate::features::race::rules::MAX_TURNS;

const MAX_LEVELS: usize = 5;

type Number = Spanned<i64>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct BoardTable {
    title: Spanned<String>,
    about: Spanned<String>,
    place_points: Option<Spanned<Vec<Number>>>,
    track: Spanned<Vec<Spanned<TrackTable>>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a [[track]] table")]
struct TrackTable {
    name: Option<Spanned<String>>,
    theme: Theme,
    #[serde(default, alias = "colors")]
    colours: Colours,
    #[serde(default)]
    emoji: Symbols,
    shape: Shape,
    squares: Number,
    laps: Option<Number>,
    dice: Option<Number>,
    doubles: Option<Number>,
    #[serde(default)]
    bump: bool,
    #[serde(default)]
    exact: bool,
    target: Option<Number>,
    tiger: Option<TigerTable>,
    showdown: Option<ShowdownTable>,
    #[serde(default)]
    jumps: Vec<JumpTable>,
    #[serde(default)]
    pits: Vec<Number>,
    #[serde(default)]
    prizes: Vec<PrizeTable>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table such as { sleeps = 3, speed = 4 }")]
struct TigerTable {
    sleeps: Number,
    speed: Number,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a [track.showdown] table")]
struct ShowdownTable {
    rock: Spanned<Vec<Number>>,
    paper: Spanned<Vec<Number>>,
    scissors: Spanned<Vec<Number>>,
    beat: Option<Number>,
    hold: Option<Number>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table such as { from = 4, to = 14 }")]
struct JumpTable {
    from: Number,
    to: Number,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table such as { at = 4, points = 2 }")]
struct PrizeTable {
    at: Number,
    points: Number,
}

/// What is wrong, and at which byte of the source.
struct Fault {
    offset: usize,
    message: String,
}

fn require(holds: bool, span: Range<usize>, message: impl Display) -> Result<(), Fault> {
    if holds {
        return Ok(());
    }
    Err(Fault { offset: span.start, message: message.to_string() })
}

fn number(key: &str, value: &Number, range: RangeInclusive<u32>) -> Result<u32, Fault> {
    let (found, low, high) = (value.get_ref(), range.start(), range.end());
    let number = u32::try_from(*found).ok().filter(|number| range.contains(number));
    number.ok_or_else(|| Fault {
        offset: value.span().start,
        message: format!("`{key}` is {found}, but must be from {low} to {high}"),
    })
}

fn optional(
    key: &str,
    value: &Option<Number>,
    range: RangeInclusive<u32>,
) -> Result<Option<u32>, Fault> {
    value.as_ref().map(|value| number(key, value, range)).transpose()
}

fn text(key: &str, value: &Spanned<String>, longest: usize) -> Result<String, Fault> {
    let text = value.get_ref().trim();
    require(
        (1..=longest).contains(&text.chars().count()) && !text.contains(char::is_control),
        value.span(),
        format_args!("`{key}` must be one line of 1 to {longest} characters"),
    )?;
    Ok(text.to_owned())
}

impl Board {
    pub fn parse(source: &str) -> anyhow::Result<Board> {
        board(source).map_err(|Fault { offset, message }| {
            let line = source.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1;
            anyhow::anyhow!("line {line}: {message}")
        })
    }
}

fn board(source: &str) -> Result<Board, Fault> {
    let table: BoardTable = toml::from_str(source).map_err(|error| {
        let offset = error.span().map_or(0, |span| span.start);
        Fault { offset, message: explain(source, offset, error.message()) }
    })?;
    let tracks = table.track.get_ref();
    require(
        (1..=MAX_LEVELS).contains(&tracks.len()),
        tracks.last().map_or(table.track.span(), Spanned::span),
        format_args!("a board has 1 to {MAX_LEVELS} [[track]] tables"),
    )?;
    Ok(Board {
        title: text("title", &table.title, 32)?,
        about: text("about", &table.about, 200)?,
        source: source.to_owned(),
        place_points: place_points(&table)?,
        tracks: tracks.iter().map(track).collect::<Result<_, _>>()?,
    })
}

fn place_points(table: &BoardTable) -> Result<Vec<u32>, Fault> {
    let is_cup = table.track.get_ref().len() > 1;
    let Some(list) = &table.place_points else {
        require(!is_cup, table.track.span(), "several tracks need `place_points` above them")?;
        return Ok(Vec::new());
    };
    require(is_cup, list.span(), "`place_points` needs more than one [[track]]")?;
    let points = list.get_ref().iter().map(|points| number("place_points", points, 1..=100));
    let points = points.collect::<Result<Vec<_>, _>>()?;
    require(
        !points.is_empty() && points.is_sorted_by(|better, worse| better >= worse),
        list.span(),
        "`place_points` must list the points for first place, then as many or fewer for each next",
    )?;
    Ok(points)
}

fn track(spanned: &Spanned<TrackTable>) -> Result<Track, Fault> {
    let table = spanned.get_ref();
    // Beyond these, squares get too small to read on a phone.
    let sizes = match table.shape {
        Shape::Loop => 16..=48,
        Shape::Ring => 12..=32,
        Shape::Straight => 10..=40,
        Shape::Zigzag => 12..=120,
        Shape::Trail => 12..=60,
    };
    let squares = number("squares", &table.squares, sizes)?;
    let track = Track {
        name: table.name.as_ref().map(|name| text("name", name, 16)).transpose()?,
        theme: table.theme,
        colours: table.colours.clone(),
        emoji: table.emoji.clone(),
        shape: table.shape,
        squares,
        laps: optional("laps", &table.laps, 1..=9)?.unwrap_or(1),
        dice: optional("dice", &table.dice, 1..=2)?.unwrap_or(1),
        doubles: optional("doubles", &table.doubles, 0..=12)?.unwrap_or(0),
        bump: table.bump,
        exact: table.exact,
        target: optional("target", &table.target, 1..=99)?,
        tiger: table.tiger.as_ref().map(tiger).transpose()?,
        showdown: table.showdown.as_ref().map(showdown).transpose()?,
        marks: marks(table, squares)?,
    };

    let (closed, for_points) = (track.shape.is_closed(), track.target.is_some());
    let rule = |holds, message| require(holds, spanned.span(), message);
    rule(track.doubles == 0 || track.dice == 2, "`doubles` needs `dice = 2`")?;
    rule(track.showdown.is_none() || track.dice == 1, "`showdown` cannot go with `dice = 2`")?;
    rule(track.laps == 1 || closed, "`laps` needs the shape \"loop\" or \"ring\"")?;
    rule(!for_points || closed, "`target` needs the shape \"loop\" or \"ring\"")?;
    rule(for_points || table.prizes.is_empty(), "`prizes` need a `target`")?;
    rule(
        !for_points || (track.laps == 1 && !track.exact),
        "a track with a `target` has no finish line, so no `laps` or `exact`",
    )?;
    rule(
        track.tiger.is_none() || (track.laps == 1 && !for_points),
        "`tiger` cannot go with `laps` or `target`",
    )?;
    let goal = if for_points { "`target`" } else { "finish" };
    require(
        track.can_be_finished(MAX_TURNS),
        spanned.span(),
        format_args!("no run of dice reaches this track's {goal}"),
    )?;
    Ok(track)
}

fn tiger(table: &TigerTable) -> Result<Tiger, Fault> {
    Ok(Tiger {
        sleeps: number("sleeps", &table.sleeps, 0..=50)?,
        speed: number("speed", &table.speed, 1..=12)?,
    })
}

fn showdown(table: &ShowdownTable) -> Result<Showdown, Fault> {
    let die = |key, list: &Spanned<Vec<Number>>| {
        let faces = list.get_ref().iter().map(|face| Ok(number(key, face, 1..=MAX_FACE)? as u8));
        faces.collect::<Result<Vec<_>, _>>()?.try_into().map_err(|faces: Vec<_>| Fault {
            offset: list.span().start,
            message: format!("`{key}` must list a die's 6 faces, but has {}", faces.len()),
        })
    };
    let ShowdownTable { rock, paper, scissors, beat, hold } = table;
    Ok(Showdown {
        dice: [die("rock", rock)?, die("paper", paper)?, die("scissors", scissors)?],
        beat: optional("beat", beat, 0..=12)?.unwrap_or(2),
        hold: optional("hold", hold, 0..=12)?.unwrap_or(1),
    })
}

fn marks(table: &TrackTable, squares: u32) -> Result<Vec<Option<Mark>>, Fault> {
    let mut marks = vec![None; squares as usize + 1];
    let mut place = |key, value: &Number, mark| {
        let square = number(key, value, 1..=squares - 1)?;
        require(
            marks[square as usize].replace(mark).is_none(),
            value.span(),
            format_args!("square {square} already has a jump, pit or prize"),
        )
    };
    for jump in &table.jumps {
        let to = number("to", &jump.to, 0..=squares)?;
        place("from", &jump.from, Mark::Jump { to })?;
    }
    for pit in &table.pits {
        place("pits", pit, Mark::Pit)?;
    }
    for prize in &table.prizes {
        let points = *prize.points.get_ref();
        require(
            points != 0 && (-99..=99).contains(&points),
            prize.points.span(),
            format_args!("`points` is {points}, but must be from -99 to 99, and not 0"),
        )?;
        place("at", &prize.at, Mark::Prize { points: points as i32 })?;
    }

    for jump in &table.jumps {
        let from = *jump.from.get_ref() as usize;
        let onward = |&square: &usize| match marks[square] {
            Some(Mark::Jump { to }) => Some(to as usize),
            _ => None,
        };
        let mut chain = std::iter::successors(onward(&from), onward).take(table.jumps.len());
        require(
            chain.all(|square| square != from),
            jump.from.span(),
            format_args!("the jumps from square {from} lead back to it in a loop"),
        )?;
    }
    Ok(marks)
}
