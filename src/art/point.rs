//! Positions and offsets in pixels, with y pointing down.

use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

pub const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    /// The offset of length 1 at an angle in radians, clockwise from the right.
    pub fn towards(angle: f32) -> Point {
        point(angle.cos(), angle.sin())
    }

    pub fn distance(self, other: Point) -> f32 {
        (self.x - other.x).hypot(self.y - other.y)
    }

    /// The offset of length 1 that leads towards another point.
    pub fn heading(self, to: Point) -> Point {
        (to - self) * self.distance(to).max(f32::EPSILON).recip()
    }

    /// This offset after a quarter turn clockwise.
    pub fn right(self) -> Point {
        point(-self.y, self.x)
    }

    /// The point a share of the way to another.
    pub fn lerp(self, to: Point, share: f32) -> Point {
        self + (to - self) * share
    }
}

impl Add for Point {
    type Output = Point;

    fn add(self, other: Point) -> Point {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Point;

    fn sub(self, other: Point) -> Point {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Point;

    fn mul(self, factor: f32) -> Point {
        point(self.x * factor, self.y * factor)
    }
}
