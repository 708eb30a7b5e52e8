//! Where each square of a track lies in the picture.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use super::{TRACK_BOTTOM, TRACK_TOP};
use crate::art::{Point, WIDTH, point};
use crate::features::race::board::{Shape, Track};

pub const MIDDLE: Point = point(WIDTH / 2.0, (TRACK_TOP + TRACK_BOTTOM) / 2.0);

/// A straight's lanes lie below its grandstand and its row of numbers.
pub const LANES_TOP: f32 = TRACK_TOP + 112.0;
pub const LANES_BOTTOM: f32 = TRACK_BOTTOM - 14.0;

/// How many points of the course lie between one square and the next.
const FINENESS: usize = 12;

pub struct Layout {
    /// The middle of the course, evenly spaced from the start to the last square.
    pub course: Vec<Point>,
    /// The room that one square has.
    pub cell: Point,
    squares: u32,
    closed: bool,
}

impl Layout {
    pub fn of(track: &Track) -> Layout {
        let squares = track.squares;
        let spread = |curve: Vec<Point>| {
            let (course, spacing) = evenly(&curve, squares as usize * FINENESS);
            let side = (spacing * FINENESS as f32 * 0.86).min(78.0);
            (course, point(side, side))
        };
        let (course, cell) = match track.shape {
            Shape::Loop => spread(rounded_rectangle()),
            Shape::Ring => spread(ring()),
            Shape::Trail => spread(serpentine(squares.div_ceil(8).clamp(3, 6))),
            Shape::Zigzag => grid(squares),
            Shape::Straight => {
                let y = (LANES_TOP + LANES_BOTTOM) / 2.0;
                let (course, spacing) =
                    evenly(&[point(46.0, y), point(706.0, y)], squares as usize * FINENESS);
                (course, point(spacing * FINENESS as f32, LANES_BOTTOM - LANES_TOP))
            }
        };
        Layout { course, cell, squares, closed: track.shape.is_closed() }
    }

    /// The middle of a square.
    pub fn centre(&self, square: u32) -> Point {
        self.along(square as f32)
    }

    /// The point that many squares along the course, going round again on a closed one.
    pub fn along(&self, squares: f32) -> Point {
        let length = self.squares as f32;
        let squares =
            if self.closed { squares.rem_euclid(length) } else { squares.clamp(0.0, length) };
        let exact = squares * FINENESS as f32;
        let index = (exact as usize).min(self.course.len() - 2);
        self.course[index].lerp(self.course[index + 1], exact - index as f32)
    }

    /// The direction of travel.
    pub fn heading(&self, squares: f32) -> Point {
        self.along(squares - 0.1).heading(self.along(squares + 0.1))
    }

    /// A point beside the course; to the right is inside a closed one.
    pub fn beside(&self, squares: f32, to_the_right: f32) -> Point {
        self.along(squares) + self.heading(squares).right() * to_the_right
    }
}

/// Cuts a curve into equal steps: their ends, and their length.
fn evenly(curve: &[Point], steps: usize) -> (Vec<Point>, f32) {
    let length: f32 = curve.windows(2).map(|pair| pair[0].distance(pair[1])).sum();
    let spacing = length / steps as f32;
    let (mut points, mut covered) = (Vec::new(), 0.0);
    for pair in curve.windows(2) {
        let stretch = pair[0].distance(pair[1]);
        while points.len() < steps && points.len() as f32 * spacing < covered + stretch {
            points.push(pair[0].lerp(pair[1], (points.len() as f32 * spacing - covered) / stretch));
        }
        covered += stretch;
    }
    points.extend(curve.last());
    (points, spacing)
}

fn arc(centre: Point, radius: f32, from: f32, sweep: f32) -> impl Iterator<Item = Point> {
    (0..=32).map(move |step| centre + Point::towards(from + sweep * step as f32 / 32.0) * radius)
}

/// Clockwise from the middle of the bottom edge.
fn rounded_rectangle() -> Vec<Point> {
    let (radius, reach) = (120.0, point(222.0, 132.0));
    let start = MIDDLE + point(0.0, reach.y + radius);
    let mut curve = vec![start];
    for (quarter, (x, y)) in
        [(-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0), (1.0, 1.0)].into_iter().enumerate()
    {
        let centre = MIDDLE + point(reach.x * x, reach.y * y);
        curve.extend(arc(centre, radius, FRAC_PI_2 * (quarter + 1) as f32, FRAC_PI_2));
    }
    curve.push(start);
    curve
}

/// A slightly uneven oval, clockwise from the bottom.
fn ring() -> Vec<Point> {
    let at = |step: u16| {
        let angle = FRAC_PI_2 + TAU * f32::from(step) / 240.0;
        let swell = 1.0 - 0.045 * (4.0 * angle).cos() + 0.02 * (3.0 * angle + 1.0).sin();
        MIDDLE + point(312.0 * angle.cos(), 236.0 * angle.sin()) * swell
    };
    (0..=240).map(at).collect()
}

/// Wavy rows from the bottom left, joined by half circles.
fn serpentine(rows: u32) -> Vec<Point> {
    let pitch = (490.0 / (rows - 1) as f32).min(210.0);
    let radius = pitch / 2.0;
    let mut curve = Vec::new();
    for row in 0..rows {
        let y = MIDDLE.y + pitch * ((rows - 1) as f32 / 2.0 - row as f32);
        let side = if row % 2 == 0 { 1.0 } else { -1.0 };
        let bend = MIDDLE.x - 56.0 - radius;
        let from = MIDDLE.x - side * if row == 0 { 250.0 } else { bend };
        let to = MIDDLE.x + side * if row == rows - 1 { 325.0 } else { bend };
        curve.extend((0..=48u8).map(|step| {
            let share = f32::from(step) / 48.0;
            // Level at both ends, to meet the bends smoothly.
            let wave = (share * TAU).sin() * (share * PI).sin() * side;
            point(from + (to - from) * share, y + wave * pitch * 0.13)
        }));
        if row < rows - 1 {
            curve.extend(arc(point(to, y - radius), radius, FRAC_PI_2, -side * PI));
        }
    }
    curve
}

/// Rows from the bottom left, turning back at each end. The start lies outside, left of square 1.
fn grid(squares: u32) -> (Vec<Point>, Point) {
    let columns = (squares as f32).sqrt().ceil() as u32;
    let rows = squares.div_ceil(columns);
    let cell = point((710 / columns) as f32, (600 / rows) as f32);
    let first = point(78.0 + cell.x / 2.0, TRACK_BOTTOM - 10.0 - cell.y / 2.0);
    let centres = (0..squares).map(|index| {
        let (row, step) = (index / columns, index % columns);
        let column = if row % 2 == 0 { step } else { columns - 1 - step };
        first + point(cell.x * column as f32, -cell.y * row as f32)
    });
    let mut course = vec![point(38.0, first.y)];
    for centre in centres {
        let previous = course[course.len() - 1];
        course.extend(
            (1..=FINENESS).map(|step| previous.lerp(centre, step as f32 / FINENESS as f32)),
        );
    }
    (course, cell)
}
