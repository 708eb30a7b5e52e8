//! Special squares: each has its own symbol as well as a colour, and jumps show where they lead.

use std::f32::consts::{PI, TAU};

use super::layout::Layout;
use crate::art::palette::*;
use crate::art::{Canvas, Point, Text, point};
use crate::features::race::board::{Emoji, Jump, Mark, Track};

pub struct Sign {
    pub emoji: &'static str,
    /// For the legend's phrase.
    pub key: &'static str,
    pub colour: Colour,
    /// The steps or points gained or lost.
    amount: Option<i32>,
}

pub fn sign(track: &Track, square: u32) -> Option<Sign> {
    let own = &track.emoji;
    let (emoji, key, colour, amount) = match track.mark(square)? {
        Mark::Pit => (Emoji::or(own.pit, "🕳️"), "pit", ORANGE, None),
        Mark::Prize { points: points @ 5.. } => {
            (Emoji::or(own.jackpot, "💎"), "jackpot", VIOLET, Some(points))
        }
        Mark::Prize { points: points @ 0.. } => {
            (Emoji::or(own.treasure, "💰"), "treasure", TEAL, Some(points))
        }
        Mark::Prize { points } => {
            (Emoji::or(own.pirates, "☠️"), "pirates", RED.shade(-1), Some(points))
        }
        Mark::Jump { to } => {
            let (jump, steps) = (track.jump(square)?, Some(to as i32 - square as i32));
            let (key, colour, amount) = match jump {
                Jump::Ladder => ("ladder", GRASS, steps),
                Jump::Chute => ("chute", PINK, steps),
                Jump::Boost => ("boost", GRASS.shade(2), steps),
                Jump::Setback => ("setback", VIOLET, steps),
                Jump::Restart => ("restart", GOLD, None),
            };
            (own.of(jump), key, colour, amount)
        }
    };
    Some(Sign { emoji, key, colour, amount })
}

impl Sign {
    /// What it does, for a legend whose words cannot be drawn.
    pub fn wordless(&self) -> &'static str {
        match self.key {
            "pit" => "✖",
            "jackpot" | "treasure" => "+★",
            "pirates" => "−★",
            "ladder" => "▲",
            "chute" => "▼",
            "boost" => "▶▶",
            "setback" => "◀◀",
            _ => "→ 0",
        }
    }

    /// Draws the symbol and its amount to fit a square of this side.
    pub fn draw(&self, canvas: &mut Canvas, centre: Point, side: f32) {
        let Some(amount) = self.amount else {
            return canvas.emoji(self.emoji, centre, side * 0.78);
        };
        canvas.emoji(self.emoji, centre - point(0.0, side * 0.13), side * 0.62);
        let text = format!("{amount:+}").replace('-', "−");
        canvas.text(
            &text,
            centre + point(0.0, side * 0.29),
            Text::new(side * 0.38, WHITE).halo(INK),
        );
    }
}

/// The squares that each jump joins. One back to the start needs no line to be understood.
fn jumps(track: &Track) -> impl Iterator<Item = (u32, u32)> {
    (1..track.squares).filter_map(|from| match track.mark(from)? {
        Mark::Jump { to } if to > 0 => Some((from, to)),
        _ => None,
    })
}

/// An arrow for each jump, which runs beside the course from this far out.
pub fn draw_arrows(canvas: &mut Canvas, track: &Track, layout: &Layout, offset: f32) {
    // More would be a tangle, and each square says how far it leads.
    const MOST_ARROWS: usize = 8;
    if jumps(track).count() > MOST_ARROWS {
        return;
    }
    for (from, to) in jumps(track) {
        let colour = sign(track, from).map_or(WHITE, |sign| sign.colour);
        let (from, to) = (from as f32, to as f32);
        let (start, end) = (layout.along(from), layout.along(to));
        let heading = start.heading(end);
        let (start, middle, end) = if track.shape.is_closed() {
            // Arrows forward and back bulge differently, so that they do not hide each other.
            let bulge = if to > from { 28.0 } else { 42.0 };
            let middle = layout.beside((from + to) / 2.0, offset + bulge);
            (layout.beside(from, offset), middle, layout.beside(to, offset))
        } else if heading.y.abs() < 0.35 {
            // Along a row: up and over.
            let lift = point(0.0, 8.0 - offset);
            (start + lift, start.lerp(end, 0.5) + lift * 1.8, end + lift)
        } else {
            (start, start.lerp(end, 0.5), end - heading * (offset - 8.0))
        };
        let bend = middle * 2.0 - start.lerp(end, 0.5);
        let shares = (0..=24u8).map(|step| f32::from(step) / 24.0);
        let curve: Vec<_> = shares
            .map(|share| start.lerp(bend, share).lerp(bend.lerp(end, share), share))
            .collect();
        arrow(canvas, &curve, colour);
    }
}

fn arrow(canvas: &mut Canvas, curve: &[Point], colour: Colour) {
    let Some(&tip) = curve.last() else {
        return;
    };
    let shaft: Vec<_> = curve.iter().copied().filter(|at| at.distance(tip) > 14.0).collect();
    let heading = shaft.last().unwrap_or(&curve[0]).heading(tip);
    let base = tip - heading * 20.0;
    let head = [tip, base + heading.right() * 10.0, base - heading.right() * 10.0, tip];
    canvas.line(&shaft, 10.0, INK);
    canvas.line(&head, 4.0, INK);
    canvas.line(&shaft, 6.0, colour.shade(2));
    canvas.polygon(&head, colour.shade(2));
}

pub fn draw_ladders_and_chutes(canvas: &mut Canvas, track: &Track, layout: &Layout) {
    let scale = (layout.cell.y / 60.0).min(1.5);
    // Clear of the numbers, which are in the top left corners.
    let anchor = |square| layout.centre(square) + point(8.0, 9.0) * scale;
    // Pale, so that the pieces stand out from them.
    let colours = [RED, BLUE, VIOLET, ORANGE, TEAL].map(|hue| hue.shade(2)).into_iter().cycle();
    for ((from, to), colour) in jumps(track).filter(|(from, to)| to < from).zip(colours) {
        chute(canvas, anchor(from), anchor(to), scale, colour);
    }
    for (from, to) in jumps(track).filter(|(from, to)| to > from) {
        ladder(canvas, anchor(from), anchor(to), scale);
    }
}

fn ladder(canvas: &mut Canvas, foot: Point, top: Point, scale: f32) {
    let across = foot.heading(top).right() * (10.0 * scale);
    let rungs = (foot.distance(top) / (20.0 * scale)).round().max(2.0);
    for rung in 0..rungs as u32 {
        let at = foot.lerp(top, (rung as f32 + 0.5) / rungs);
        canvas.line(&[at - across, at + across], 4.0 * scale, WOOD.shade(2));
    }
    for side in [across, across * -1.0] {
        canvas.line(&[foot + side, top + side], 5.0 * scale, WOOD.shade(2));
    }
}

/// A winding slide, with a round mouth at the top and an arrowhead at the bottom.
fn chute(canvas: &mut Canvas, mouth: Point, end: Point, scale: f32, colour: Colour) {
    let (heading, length) = (mouth.heading(end), mouth.distance(end));
    let neck = end - heading * (14.0 * scale);
    let (waves, sway) = ((length / 240.0).round().max(1.0), (length * 0.09).min(20.0));
    let at = |step: u8| {
        let share = f32::from(step) / 48.0;
        mouth.lerp(neck, share)
            + heading.right() * (sway * (share * waves * TAU).sin() * (share * PI).sin())
    };
    let curve: Vec<_> = (0..=48).map(at).collect();
    let (wing, tip) = (heading.right() * (16.0 * scale), end + heading * (8.0 * scale));
    canvas.line(&curve, 12.0 * scale, colour);
    canvas.polygon(&[tip, neck + wing, neck - wing], colour);
    canvas.circle(mouth, 13.0 * scale, colour);
    canvas.circle(mouth, 7.0 * scale, WHITE);
}
