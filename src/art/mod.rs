//! What every picture is made of. Fonts and emoji are compiled in, so no system font is needed.

pub mod font;

/// Something to show beside a message. Making one is cheap: all the drawing happens in `png`.
pub trait Picture: Send + Sync {
    /// Draws and encodes the picture. This is CPU work: keep it off the async threads.
    fn png(&self) -> anyhow::Result<Vec<u8>>;

    /// A description for screen readers, of at most 1024 characters.
    fn alt(&self) -> String;

    /// A plain-text drawing for a terminal, at most 80 columns wide. May be empty.
    fn text(&self) -> String;
}
