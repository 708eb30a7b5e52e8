//! Smooth shapes, text and emoji in full colour.

use std::f32::consts::TAU;

use tiny_skia::{
    FillRule, FilterQuality, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, PixmapPaint,
    Stroke, Transform,
};
use twemoji_assets::png::PngTwemojiAsset;

use super::palette::Colour;
use super::{Point, font, point};

/// How to write a text. It is centred on its position unless told otherwise.
#[derive(Clone, Copy)]
pub struct Text {
    size: f32,
    colour: Colour,
    /// The share of the text that lies left of its position.
    anchor: f32,
    halo: Option<Colour>,
    max_width: f32,
}

impl Text {
    pub fn new(size: f32, colour: Colour) -> Text {
        Text { size, colour, anchor: 0.5, halo: None, max_width: f32::INFINITY }
    }

    pub fn left(self) -> Text {
        Text { anchor: 0.0, ..self }
    }

    pub fn right(self) -> Text {
        Text { anchor: 1.0, ..self }
    }

    /// With an outline, to be read over anything.
    pub fn halo(self, colour: Colour) -> Text {
        Text { halo: Some(colour), ..self }
    }

    /// Made smaller if it would be wider than this.
    pub fn within(self, max_width: f32) -> Text {
        Text { max_width, ..self }
    }
}

pub struct Canvas(pub(super) Pixmap);

impl Canvas {
    /// A transparent canvas.
    pub fn new(width: f32, height: f32) -> Canvas {
        let side = |length: f32| (length.ceil() as u32).clamp(1, 4096);
        Canvas(Pixmap::new(side(width), side(height)).expect("the size is clamped to a valid one"))
    }

    pub fn size(&self) -> Point {
        point(self.0.width() as f32, self.0.height() as f32)
    }

    pub fn centre(&self) -> Point {
        self.size() * 0.5
    }

    /// A rectangle by its top left corner.
    pub fn rect(&mut self, corner: Point, size: Point, colour: Colour) {
        if let Some(rect) = tiny_skia::Rect::from_xywh(corner.x, corner.y, size.x, size.y) {
            let paint = Paint { anti_alias: false, ..paint(colour) };
            self.0.fill_rect(rect, &paint, Transform::identity(), None);
        }
    }

    /// A rectangle with round corners, by its centre.
    pub fn tile(&mut self, centre: Point, size: Point, radius: f32, colour: Colour) {
        // Edges on whole pixels are sharper, and compress better.
        let (from, to) = (centre - size * 0.5, centre + size * 0.5);
        let [left, top, right, bottom] = [from.x, from.y, to.x, to.y].map(f32::round);
        let radius = radius.min(size.x / 2.0).min(size.y / 2.0);
        // Puts a cubic's handles where it best follows a quarter circle.
        let handle = radius * 0.448;
        let mut path = PathBuilder::new();
        path.move_to(left + radius, top);
        path.line_to(right - radius, top);
        path.cubic_to(right - handle, top, right, top + handle, right, top + radius);
        path.line_to(right, bottom - radius);
        path.cubic_to(right, bottom - handle, right - handle, bottom, right - radius, bottom);
        path.line_to(left + radius, bottom);
        path.cubic_to(left + handle, bottom, left, bottom - handle, left, bottom - radius);
        path.line_to(left, top + radius);
        path.cubic_to(left, top + handle, left + handle, top, left + radius, top);
        self.fill(path.finish(), colour);
    }

    pub fn circle(&mut self, centre: Point, radius: f32, colour: Colour) {
        self.fill(PathBuilder::from_circle(centre.x, centre.y, radius), colour);
    }

    pub fn polygon(&mut self, corners: &[Point], colour: Colour) {
        self.fill(through(corners), colour);
    }

    /// A line through some points, with round ends.
    pub fn line(&mut self, points: &[Point], width: f32, colour: Colour) {
        self.stroke(through(points), width, colour);
    }

    /// Rays from a centre, for a winner.
    pub fn sunburst(&mut self, centre: Point, radius: f32, colour: Colour) {
        const RAYS: u8 = 12;
        for ray in (0..RAYS).map(f32::from) {
            let edge =
                |side: f32| centre + Point::towards((ray + side) * TAU / f32::from(RAYS)) * radius;
            self.polygon(&[centre, edge(-0.25), edge(0.25)], colour);
        }
    }

    pub fn text(&mut self, text: &str, at: Point, style: Text) {
        let natural = font::width(text, style.size);
        let width = natural.min(style.max_width);
        let size = style.size * width / natural.max(1.0);
        let shift = Transform::from_translate((at.x - width * style.anchor).round(), at.y.round());
        let path = font::outline(text, size).and_then(|path| path.transform(shift));
        if let Some(halo) = style.halo {
            self.stroke(path.clone(), size * 0.24, halo);
        }
        self.fill(path, style.colour);
    }

    pub fn emoji(&mut self, emoji: &str, centre: Point, size: f32) {
        self.emoji_facing(emoji, centre, size, false);
    }

    /// Twemoji's animals and vehicles face left, unless mirrored.
    pub fn emoji_facing(&mut self, emoji: &str, centre: Point, size: f32, mirrored: bool) {
        let Some(mut image) = emoji_image(emoji) else {
            return;
        };
        let smooth = PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
        // Shrinking by more than half in one go would skip pixels.
        if size * 2.0 < image.width() as f32 {
            let mut half = Canvas::new(image.width() as f32 / 2.0, image.height() as f32 / 2.0).0;
            half.draw_pixmap(0, 0, image.as_ref(), &smooth, Transform::from_scale(0.5, 0.5), None);
            image = half;
        }
        let size = size.round();
        let scale = size / image.width() as f32;
        let (left, top) = ((centre.x - size / 2.0).round(), (centre.y - size / 2.0).round());
        let place = if mirrored {
            Transform::from_row(-scale, 0.0, 0.0, scale, left + size, top)
        } else {
            Transform::from_row(scale, 0.0, 0.0, scale, left, top)
        };
        self.0.draw_pixmap(0, 0, image.as_ref(), &smooth, place, None);
    }

    fn fill(&mut self, path: Option<Path>, colour: Colour) {
        if let Some(path) = path {
            self.0.fill_path(&path, &paint(colour), FillRule::Winding, Transform::identity(), None);
        }
    }

    fn stroke(&mut self, path: Option<Path>, width: f32, colour: Colour) {
        let stroke = Stroke {
            width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        if let Some(path) = path {
            self.0.stroke_path(&path, &paint(colour), &stroke, Transform::identity(), None);
        }
    }
}

fn emoji_asset(emoji: &str) -> Option<&'static PngTwemojiAsset> {
    PngTwemojiAsset::from_emoji(emoji)
        .or_else(|| PngTwemojiAsset::from_emoji(emoji.trim_end_matches('\u{fe0f}')))
        .or_else(|| PngTwemojiAsset::from_emoji(&format!("{emoji}\u{fe0f}")))
}

/// `text`, if it is one emoji that can be drawn.
pub fn known_emoji(text: &str) -> Option<&'static str> {
    emoji_asset(text).map(|asset| asset.emoji)
}

fn emoji_image(emoji: &str) -> Option<Pixmap> {
    let asset = emoji_asset(emoji);
    debug_assert!(asset.is_some(), "Twemoji has no {emoji}");
    Pixmap::decode_png(asset?).ok()
}

fn paint(Colour([red, green, blue]): Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    paint
}

fn through(points: &[Point]) -> Option<Path> {
    let (first, rest) = points.split_first()?;
    let mut path = PathBuilder::new();
    path.move_to(first.x, first.y);
    for next in rest {
        path.line_to(next.x, next.y);
    }
    path.finish()
}
