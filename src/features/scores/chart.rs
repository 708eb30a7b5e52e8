//! A player's chart: points by day, record, and favourite throws.

use crate::art::palette::{Colour, GOLD, GRASS, INK, PANEL, RED, SKY, SLATE, WHITE};
use crate::art::{Bitmap, Canvas, Text, WIDTH, point};
use crate::ui::{Language, Picture, Words, listed, say, words};

pub struct Chart {
    /// Oldest first: a short label, and the points earned.
    pub days: Vec<(String, i64)>,
    /// Emoji, key and times thrown.
    pub throws: Vec<(&'static str, &'static str, u32)>,
    /// Wins, draws and losses.
    pub record: [u32; 3],
}

const MARGIN: f32 = 32.0;
const INNER: f32 = WIDTH - 2.0 * MARGIN;
const CARD: Colour = SLATE.shade(-4);
const QUIET: Colour = SLATE.shade(3);

/// The height of each card, with the gap above it.
const DAYS: f32 = 300.0;
const RECORD: f32 = 132.0;
const THROWS: f32 = 218.0;
const GAP: f32 = 12.0;

impl Picture for Chart {
    fn png(&self, language: Language) -> anyhow::Result<Vec<u8>> {
        let throws = if self.throws.is_empty() { 0.0 } else { THROWS };
        let mut canvas = Canvas::new(WIDTH, DAYS + RECORD + throws + GAP);
        canvas.rect(point(0.0, 0.0), canvas.size(), PANEL);
        self.draw_days(&mut canvas, language);
        self.draw_record(&mut canvas, language, DAYS);
        if !self.throws.is_empty() {
            self.draw_throws(&mut canvas, language, DAYS + RECORD);
        }
        Bitmap::from(canvas).png()
    }

    fn alt(&self) -> Words {
        let [wins, draws, losses] = self.record;
        let points = listed(self.days.iter().map(|&(_, points)| points.into()));
        let summary = say!(chart_alt, days = self.days.len(), points, wins, draws, losses);
        let thrown = |&(_, throw, times): &(_, &'static str, u32)| {
            say!(chart_alt_throw, throw = say!(throw, throw), times)
        };
        Words::join([summary].into_iter().chain(self.throws.iter().map(thrown)), " ")
    }

    fn sketch(&self) -> Words {
        const BLOCKS: [char; 9] = ['·', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
        let block =
            |&(_, points): &(String, i64)| BLOCKS[(self.height_of(points) * 8.0).ceil() as usize];
        let bars: String = self.days.iter().map(block).collect();
        words![
            say!(drawn_points, days = self.days.len()),
            ": ",
            Words::signs(bars),
            " ",
            self.points()
        ]
    }
}

impl Chart {
    fn points(&self) -> i64 {
        self.days.iter().map(|(_, points)| points).sum()
    }

    /// From 0 to 1. The scale has a floor, so that one point does not look like a great day.
    fn height_of(&self, points: i64) -> f32 {
        let best = self.days.iter().map(|&(_, points)| points).fold(5, i64::max);
        points.max(0) as f32 / best as f32
    }

    fn draw_days(&self, canvas: &mut Canvas, language: Language) {
        let title = say!(drawn_points, days = self.days.len()).drawn_or(language, "");
        card(canvas, 0.0, DAYS, "⭐", &title, &self.points().to_string());
        let (pitch, floor) = (INNER / self.days.len().max(1) as f32, DAYS - 46.0);
        for (index, (label, points)) in self.days.iter().enumerate() {
            let x = MARGIN + (index as f32 + 0.5) * pitch;
            let height = (self.height_of(*points) * 150.0).max(6.0);
            let colour = if *points > 0 { GOLD } else { SLATE.shade(-1) };
            canvas.tile(point(x, floor - height / 2.0), point(pitch - 12.0, height), 6.0, colour);
            let style = |colour| Text::new(23.0, colour).within(pitch - 4.0);
            if *points != 0 {
                canvas.text(&points.to_string(), point(x, floor - height - 16.0), style(WHITE));
            }
            let is_today = index + 1 == self.days.len();
            canvas.text(
                label,
                point(x, floor + 22.0),
                style(if is_today { WHITE } else { SLATE.shade(2) }),
            );
        }
        if self.days.iter().all(|&(_, points)| points == 0) {
            canvas.emoji("🎲", point(WIDTH / 2.0, 126.0), 60.0);
            canvas.text(
                &say!(drawn_no_points).drawn_or(language, ""),
                point(WIDTH / 2.0, 192.0),
                Text::new(28.0, QUIET),
            );
        }
    }

    fn draw_record(&self, canvas: &mut Canvas, language: Language, top: f32) {
        let [wins, draws, losses] = self.record;
        card(
            canvas,
            top,
            RECORD,
            "🏆",
            &say!(drawn_matches).drawn_or(language, ""),
            &say!(drawn_record, wins, draws, losses)
                .drawn_or(language, &format!("✔ {wins} · = {draws} · ✖ {losses}")),
        );
        let (y, games) = (top + 98.0, self.record.iter().map(|&count| count as f32).sum::<f32>());
        if games == 0.0 {
            canvas.tile(point(WIDTH / 2.0, y), point(INNER, 40.0), 10.0, SLATE.shade(-2));
            return canvas.text(
                &say!(drawn_no_games).drawn_or(language, "–"),
                point(WIDTH / 2.0, y),
                Text::new(24.0, QUIET),
            );
        }
        let mut left = MARGIN;
        let parts =
            [("win", "✔", GRASS.shade(1)), ("draw", "=", QUIET), ("loss", "✖", RED.shade(2))];
        for (count, (outcome, sign, colour)) in
            self.record.into_iter().zip(parts).filter(|&(count, _)| count > 0)
        {
            let share = count as f32 / games;
            let (width, centre) = (INNER * share, point(left + INNER * share / 2.0, y));
            canvas.tile(centre, point((width - 4.0).max(3.0), 40.0), 10.0, colour);
            if width > 90.0 {
                let style = Text::new(24.0, INK).within(width - 16.0);
                let percent = Words::signs(format_args!("{:.0}", share * 100.0));
                let wordless = format!("{sign} {:.0}%", share * 100.0);
                let text = say!(drawn_share, outcome, percent).drawn_or(language, &wordless);
                canvas.text(&text, centre, style);
            }
            left += width;
        }
    }

    fn draw_throws(&self, canvas: &mut Canvas, language: Language, top: f32) {
        let total: u64 = self.throws.iter().map(|&(.., times)| u64::from(times)).sum();
        card(
            canvas,
            top,
            THROWS,
            "✊",
            &say!(drawn_throws).drawn_or(language, ""),
            &total.to_string(),
        );
        let pitch = INNER / self.throws.len() as f32;
        let most = self.throws.iter().map(|&(.., times)| times).fold(1, u32::max);
        for (index, &(emoji, throw, times)) in self.throws.iter().enumerate() {
            let x = MARGIN + (index as f32 + 0.5) * pitch;
            let centre = point(x, top + 110.0);
            // A tile that fills from below, like a glass.
            let (size, level) =
                (point((pitch - 10.0).min(140.0), 76.0), 76.0 * times as f32 / most as f32);
            canvas.tile(centre, size, 10.0, SLATE.shade(-1));
            canvas.tile(
                centre + point(0.0, (size.y - level) / 2.0),
                point(size.x, level),
                10.0,
                SKY,
            );
            canvas.emoji(emoji, centre, 52.0);
            let share = format!("{:.0}%", 100.0 * times as f32 / total.max(1) as f32);
            canvas.text(&share, point(x, top + 169.0), Text::new(25.0, WHITE));
            let name = say!(throw, throw).drawn_or(language, "");
            canvas.text(&name, point(x, top + 197.0), Text::new(21.0, QUIET).within(pitch - 6.0));
        }
    }
}

fn card(canvas: &mut Canvas, top: f32, height: f32, emoji: &str, title: &str, figure: &str) {
    let size = point(WIDTH - 2.0 * GAP, height - GAP);
    canvas.tile(point(WIDTH / 2.0, top + GAP + size.y / 2.0), size, 16.0, CARD);
    let y = top + 44.0;
    canvas.emoji(emoji, point(MARGIN + 16.0, y), 34.0);
    canvas.text(title, point(MARGIN + 44.0, y), Text::new(30.0, WHITE).left());
    canvas.text(figure, point(WIDTH - MARGIN, y), Text::new(30.0, GOLD).right().within(540.0));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::features::scores::stats::THROWS;
    use crate::ui::tests::check;

    fn chart(scale: u32, throws: usize) -> Chart {
        Chart {
            days: (0..14).map(|day| ((day + 12).to_string(), day % 3 * i64::from(scale))).collect(),
            throws: THROWS.iter().take(throws).map(|&(emoji, name)| (emoji, name, scale)).collect(),
            record: [scale, 0, scale],
        }
    }

    #[test]
    fn empty_ordinary_and_enormous_figures_are_drawn() {
        let pictures =
            [chart(0, 0), chart(0, 3), chart(4, 3), chart(u32::MAX, 8)].map(|chart| check(&chart));
        assert!(pictures.windows(2).all(|pair| pair[0] != pair[1]));
    }

    #[test]
    fn the_words_carry_the_figures() {
        let chart = chart(4, 1);
        let alt = chart.alt().plain(Language::ENGLISH);
        assert!(alt.ends_with("0, 4. Won 4, drawn 0, lost 4. Rock: 4."), "{alt}");
        assert_eq!(
            chart.sketch().plain(Language::ENGLISH),
            "Points, last 14 days: ·▄█·▄█·▄█·▄█·▄ 52"
        );
    }
}
