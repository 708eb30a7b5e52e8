//! Each theme's colours, and the landscape around its track.

use super::layout::{Layout, MIDDLE};
use super::{TRACK_BOTTOM, TRACK_TOP};
use crate::art::palette::*;
use crate::art::{Canvas, Point, WIDTH, point};
use crate::features::race::board::{Emoji, Paint, Shape, Theme, Track};

/// More would draw the eye from the pieces.
const MOST_PROPS: usize = 7;

pub struct Look<'a> {
    /// Beside the title.
    pub emblem: &'static str,
    pub ground: Colour,
    /// Of the patches that break up the ground.
    patches: Colour,
    /// What a closed track surrounds.
    infield: Colour,
    pub path: Colour,
    pub edge: Colour,
    /// Squares alternate between these.
    pub tiles: [Colour; 2],
    pub numbers: Colour,
    /// Never anything that could be taken for a piece or a special square.
    props: &'a [&'static str],
}

/// The theme's, with whatever the track sets itself.
pub fn look(track: &Track) -> Look<'_> {
    let (usual, own) = (themed(track.theme), &track.colours);
    let colour = |own: Option<Paint>, usual| own.map_or(usual, |own| own.0);
    Look {
        emblem: Emoji::or(track.emoji.emblem, usual.emblem),
        ground: colour(own.ground, usual.ground),
        patches: colour(own.ground, usual.patches),
        infield: colour(own.infield, usual.infield),
        path: colour(own.path, usual.path),
        edge: colour(own.edge, usual.edge),
        tiles: own.tiles.map_or(usual.tiles, |tiles| tiles.map(|tile| tile.0)),
        numbers: colour(own.numbers, usual.numbers),
        props: track.emoji.scenery.as_ref().map_or(usual.props, |own| &own.0),
    }
}

fn themed(theme: Theme) -> Look<'static> {
    match theme {
        Theme::Speedway => Look {
            emblem: "🏎️",
            ground: GREEN.shade(-1),
            patches: GREEN,
            infield: GRASS,
            path: SLATE.shade(-3),
            edge: WHITE,
            tiles: [SLATE.shade(-2), SLATE.shade(-3)],
            numbers: SLATE.shade(4),
            props: &["🏟️", "🌳", "🌲", "🎪", "🌳", "⛽", "🌲", "🎡", "🌳"],
        },
        Theme::Turf => Look {
            emblem: "🏇",
            ground: GREEN.shade(-2),
            patches: GREEN.shade(-1),
            infield: GREEN,
            path: GREEN.shade(-3),
            edge: WHITE,
            tiles: [GRASS, GRASS.shade(1)],
            numbers: GREEN.shade(-4),
            props: &["🏡", "🌳", "🌷", "🌳", "🌾"],
        },
        Theme::Parlour => Look {
            emblem: "🪜",
            ground: WOOD.shade(-1),
            patches: WOOD.shade(-1),
            infield: WOOD,
            path: WOOD.shade(-3),
            edge: WOOD.shade(-4),
            tiles: [SAND.shade(5), SAND.shade(2)],
            numbers: WOOD.shade(-4),
            props: &["🎈", "🧸", "🧩", "🪁", "🪀"],
        },
        Theme::Island => Look {
            emblem: "🏝️",
            ground: SKY.shade(-1),
            patches: SKY,
            infield: GRASS,
            path: SAND,
            edge: SKY.shade(4),
            tiles: [SAND.shade(4), SAND.shade(4)],
            numbers: WOOD.shade(-2),
            props: &["🌋", "🌴", "🌴", "🛖", "🌴", "🌺", "🌴", "🗿"],
        },
        Theme::Jungle => Look {
            emblem: "🐅",
            ground: GREEN.shade(-4),
            patches: GREEN.shade(-3),
            infield: GREEN.shade(-2),
            path: WOOD.shade(-1),
            edge: WOOD.shade(-3),
            tiles: [SAND, SAND.shade(-1)],
            numbers: WOOD.shade(-4),
            props: &["🌴", "🌿", "🌳", "🌺", "🌴", "🌿", "🍃"],
        },
        Theme::Snow => Look {
            emblem: "🏔️",
            ground: SKY.shade(5),
            patches: WHITE,
            infield: SKY.shade(4),
            path: SKY.shade(2),
            edge: SKY,
            tiles: [WHITE, SKY.shade(5)],
            numbers: BLUE.shade(-2),
            props: &["🏔️", "🌲", "🌲", "⛄", "🌲", "❄️"],
        },
        Theme::Desert => Look {
            emblem: "🏜️",
            ground: CLAY.shade(1),
            patches: CLAY.shade(2),
            infield: SAND,
            path: CLAY.shade(-2),
            edge: CLAY.shade(-3),
            tiles: [GOLD.shade(4), ORANGE.shade(3)],
            numbers: CLAY.shade(-3),
            props: &["🌴", "⛺", "🏺", "🪨", "🌴"],
        },
        Theme::Space => Look {
            emblem: "🪐",
            ground: NIGHT.shade(-4),
            patches: NIGHT.shade(-3),
            infield: NIGHT.shade(-4),
            path: NIGHT.shade(-1),
            edge: VIOLET,
            tiles: [NIGHT.shade(1), VIOLET.shade(-1)],
            numbers: WHITE,
            props: &["🪐", "⭐", "🌍", "🛰️", "☄️", "⭐", "🌙"],
        },
    }
}

/// Points that cover the track's area evenly without looking regular (the R2 sequence).
fn scatter(count: u16) -> impl Iterator<Item = Point> {
    (0..count).map(f32::from).map(|index| {
        let (x, y) = ((0.5 + index * 0.754_877_7).fract(), (0.5 + index * 0.569_840_3).fract());
        point(x * WIDTH, TRACK_TOP + y * (TRACK_BOTTOM - TRACK_TOP))
    })
}

pub fn draw(canvas: &mut Canvas, track: &Track, layout: &Layout) {
    let look = look(track);
    canvas.rect(point(0.0, 0.0), canvas.size(), look.ground);
    for (index, centre) in scatter(36).enumerate() {
        let size = point(70.0 + (index % 4) as f32 * 22.0, 20.0);
        canvas.tile(centre, size, 10.0, look.patches);
        canvas.tile(centre + point(26.0, 16.0), size, 10.0, look.patches);
    }
    if track.shape.is_closed() {
        canvas.polygon(&layout.course, look.infield);
    }
    if track.theme == Theme::Space {
        for (index, star) in scatter(160).enumerate() {
            canvas.circle(star, 1.2 + (index % 3) as f32 * 0.5, NIGHT.shade(4));
        }
    }
    match track.shape {
        Shape::Straight => {}
        Shape::Zigzag => {
            for (index, prop) in look.props.iter().take(3).enumerate() {
                canvas.emoji(prop, point(37.0, TRACK_TOP + 56.0 + index as f32 * 170.0), 52.0);
            }
        }
        Shape::Loop | Shape::Ring | Shape::Trail => fill_gaps(canvas, track, layout, look.props),
    }
}

/// Fills the room that the track leaves, starting in the middle.
fn fill_gaps(canvas: &mut Canvas, track: &Track, layout: &Layout, props: &[&str]) {
    let course: Vec<_> = layout.course.iter().step_by(4).collect();
    // Closed tracks keep a lane free inside for their arrows.
    let margin = layout.cell.x / 2.0 + if track.shape.is_closed() { 74.0 } else { 0.0 };
    let is_island = track.theme == Theme::Island && track.shape.is_closed();
    let mut placed: Vec<Point> = Vec::new();
    for spot in scatter(400) {
        let in_view = (spot.x - MIDDLE.x).abs() < WIDTH / 2.0 - 20.0
            && (TRACK_TOP + 20.0..TRACK_BOTTOM - 20.0).contains(&spot.y);
        // The lobby's pieces and a sleeping tiger wait near the start.
        let is_free = spot.distance(layout.centre(0)) > 150.0
            && placed.iter().all(|other| other.distance(spot) > 130.0);
        if !in_view || !is_free {
            continue;
        }
        let Some(nearest) =
            course.iter().min_by(|a, b| a.distance(spot).total_cmp(&b.distance(spot)))
        else {
            return;
        };
        let room = nearest.distance(spot) - margin;
        let offshore = is_island && nearest.distance(MIDDLE) < spot.distance(MIDDLE);
        if room > 16.0 && !offshore && placed.len() < MOST_PROPS {
            let is_centrepiece = placed.is_empty() && room > 60.0;
            let size = if is_centrepiece { 92.0 } else { (room * 2.0).clamp(44.0, 60.0) };
            canvas.emoji(props[placed.len() % props.len()], spot, size);
            placed.push(spot);
        }
    }
}
