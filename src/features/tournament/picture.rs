//! The bracket as a picture: a tree from the last 16 on, and before that the current round's bouts.

use crate::art::palette::{Colour, GOLD, INK, NIGHT, ORANGE, PANEL, RED, SLATE, WHITE};
use crate::art::{Bitmap, Canvas, Point, Text, WIDTH, point, sprites};
use crate::game::Piece;
use crate::ui::{Language, Picture, Words, say};

pub struct BracketPicture {
    /// Every round up to the final. Bout `i` feeds bout `i / 2` of the next.
    pub rounds: Vec<Vec<Bout>>,
    /// The round being played.
    pub current: usize,
}

pub struct Bout {
    /// An empty side is a bye once the bout is done, and still to be decided before that.
    pub sides: [Option<Piece>; 2],
    pub score: [u32; 2],
    /// The side that won. A bout can be done without one.
    pub winner: Option<usize>,
    pub done: bool,
}

/// A tree that starts with more bouts is too fine for a phone.
const MAX_TREE_BOUTS: usize = 8;
const HEADING: f32 = 60.0;
const GROUND: Colour = NIGHT.shade(-3);
const BRANCH: Colour = NIGHT.shade(1);

impl Bout {
    fn victor(&self) -> Option<Piece> {
        *self.sides.get(self.winner.filter(|_| self.done)?)?
    }

    fn is_won_by(&self, side: usize) -> bool {
        self.done && self.winner == Some(side)
    }

    fn is_bye(&self) -> bool {
        self.done && self.sides.contains(&None)
    }

    fn has_score(&self) -> bool {
        self.sides.iter().all(Option::is_some) && self.score != [0, 0]
    }

    fn draw_side(
        &self,
        frame: &mut Bitmap,
        language: Language,
        side: usize,
        centre: Point,
        size: f32,
    ) {
        let Some(piece) = self.sides[side] else {
            frame.put(&sprites::dot(NIGHT.shade(-1), size), centre);
            let (text, share) =
                if self.done { (say!(drawn_bye), 0.38) } else { ("?".into(), 0.55) };
            return frame
                .put(&sprites::words(&text.plain(language), size * share, NIGHT.shade(3)), centre);
        };
        let is_out = self.done && !self.is_won_by(side);
        let ring = if is_out { SLATE } else { piece.colour() };
        frame.put(&sprites::token(piece.emoji(), ring, size, false), centre);
        if is_out {
            frame.put(
                &sprites::pill("✖", size * 0.33, WHITE, RED),
                centre + point(size, -size) * 0.33,
            );
        }
    }
}

impl Picture for BracketPicture {
    fn png(&self, language: Language) -> anyhow::Result<Vec<u8>> {
        let frame = if self.bouts().len() > MAX_TREE_BOUTS {
            self.draw_round(language)
        } else {
            self.draw_tree(language)
        };
        frame.png()
    }

    fn alt(&self) -> Words {
        const MAX_LISTED: usize = 16;
        if let Some(champion) = self.champion() {
            return say!(bracket_alt_finished, piece = champion.name());
        }
        let describe = |bout: &Bout| {
            let empty = if bout.done { say!(bracket_alt_bye) } else { say!(bracket_alt_undecided) };
            let [first, second] = bout.sides.map(|side| side.map_or(empty.clone(), Piece::name));
            match bout.victor() {
                Some(victor) => say!(bracket_alt_won, first, second, winner = victor.name()),
                None if bout.done => say!(bracket_alt_no_winner, first, second),
                None => say!(bracket_alt_pending, first, second),
            }
        };
        let more = self.bouts().len().saturating_sub(MAX_LISTED);
        let bouts = self.bouts().iter().take(MAX_LISTED).map(describe);
        let all = [say!(bracket_alt, round = self.title())].into_iter().chain(bouts);
        Words::join(all.chain((more > 0).then(|| say!(bracket_alt_more, more))), " ")
    }
}

impl BracketPicture {
    /// The current round's, or the final if the tournament is past it.
    fn bouts(&self) -> &[Bout] {
        self.rounds.get(self.current).or(self.rounds.last()).map_or(&[], Vec::as_slice)
    }

    fn champion(&self) -> Option<Piece> {
        self.rounds.last()?.first()?.victor()
    }

    fn title(&self) -> Words {
        match self.champion() {
            Some(_) => say!(drawn_has_champion),
            None => say!(round_name, places = 2 * self.bouts().len().max(1)),
        }
    }

    /// How far the round has got. A bye is no match, and a final needs no count.
    fn progress(&self, language: Language) -> Option<String> {
        let matches = || self.bouts().iter().filter(|bout| !bout.is_bye());
        let (done, all) = (matches().filter(|bout| bout.done).count(), matches().count());
        (self.bouts().len() > 1 && all > 0).then(|| say!(drawn_decided, done, all).plain(language))
    }

    fn sheet(&self, language: Language, height: f32) -> Canvas {
        let mut canvas = Canvas::new(WIDTH, HEADING + height);
        canvas.rect(point(0.0, 0.0), canvas.size(), GROUND);
        canvas.rect(point(0.0, 0.0), point(WIDTH, HEADING), PANEL);
        let y = HEADING / 2.0;
        canvas.emoji("🏆", point(34.0, y), 40.0);
        canvas.text(&self.title().plain(language), point(66.0, y), Text::new(36.0, WHITE).left());
        if let Some(text) = self.progress(language) {
            canvas.text(&text, point(WIDTH - 16.0, y), Text::new(26.0, SLATE.shade(4)).right());
        }
        canvas
    }

    /// Cards in four columns. The two bouts whose winners meet next share a card.
    fn draw_round(&self, language: Language) -> Bitmap {
        const BOUT: Point = point(196.0, 64.0);
        const GAP: f32 = 12.0;
        let bouts = self.bouts();
        let centre = |index: usize| {
            let (column, row) = ((index / 2 % 4) as f32, (index / 8) as f32);
            let y = GAP + row * (BOUT.y * 2.0 + GAP) + ((index % 2) as f32 + 0.5) * BOUT.y;
            point(WIDTH / 2.0 + (column - 1.5) * BOUT.x, HEADING + y)
        };
        let mut canvas =
            self.sheet(language, bouts.len().div_ceil(8) as f32 * (BOUT.y * 2.0 + GAP) + GAP);
        for index in (0..bouts.len()).step_by(2) {
            let middle = centre(index) + point(0.0, BOUT.y / 2.0);
            canvas.tile(middle, point(BOUT.x - GAP, BOUT.y * 2.0), 16.0, NIGHT);
            canvas.rect(middle - point(80.0, 1.0), point(160.0, 2.0), GROUND);
        }
        let mut frame = Bitmap::from(canvas);
        for (index, bout) in bouts.iter().enumerate() {
            bout.draw_side(&mut frame, language, 0, centre(index) - point(60.0, 0.0), 54.0);
            bout.draw_side(&mut frame, language, 1, centre(index) + point(60.0, 0.0), 54.0);
            let text = match bout.score {
                [first, second] if bout.has_score() => format!("{first}–{second}"),
                _ if bout.done => "–".to_owned(),
                _ => say!(drawn_versus).plain(language),
            };
            frame.put(
                &sprites::words(&text, 26.0, if bout.done { GOLD } else { WHITE }),
                centre(index),
            );
        }
        frame
    }

    /// The two halves of the draw grow towards each other, and meet under the trophy.
    fn draw_tree(&self, language: Language) -> Bitmap {
        let early = self.rounds.iter().take_while(|bouts| bouts.len() > MAX_TREE_BOUTS).count();
        let rounds = &self.rounds[early..];
        let tree = Tree::new(rounds.len());
        let mut canvas = self.sheet(language, tree.height);
        let sides = || {
            let bouts = rounds.iter().enumerate().flat_map(|(round, bouts)| {
                bouts.iter().enumerate().map(move |(index, bout)| (round, index, bout))
            });
            bouts.flat_map(|(round, index, bout)| [0, 1].map(|side| (round, index, bout, side)))
        };
        // Winners' branches go last, to lie on top where two join.
        for (won, colour) in [(false, BRANCH), (true, GOLD)] {
            for (round, index, _, side) in
                sides().filter(|&(.., bout, side)| bout.is_won_by(side) == won)
            {
                let (from, to) = (tree.node(round, index * 2 + side), tree.node(round + 1, index));
                canvas.line(&[from, point(to.x, from.y), to], 6.0, colour);
            }
        }
        let (top, champion) = (tree.node(rounds.len(), 0), self.champion());
        canvas.circle(top, 76.0, if champion.is_some() { ORANGE } else { NIGHT });
        match champion {
            Some(_) => canvas.sunburst(top, 76.0, GOLD),
            None => canvas.emoji("🏆", top, 88.0),
        }

        let mut frame = Bitmap::from(canvas);
        for (round, index, bout, side) in sides() {
            let centre = tree.node(round, index * 2 + side);
            bout.draw_side(&mut frame, language, side, centre, tree.token);
            if bout.has_score() {
                let patch = if bout.is_won_by(side) { GOLD } else { WHITE };
                let score = sprites::pill(&bout.score[side].to_string(), 22.0, INK, patch);
                frame.put(&score, centre + point(0.42, 0.3) * tree.token);
            }
        }
        if let Some(piece) = champion {
            frame.put(&sprites::token(piece.emoji(), piece.colour(), 108.0, false), top);
            frame.put(&sprites::emoji("👑", 60.0, false), top - point(0.0, 66.0));
            frame.put(
                &sprites::pill(&say!(drawn_champion).plain(language), 26.0, WHITE, RED),
                top + point(0.0, 64.0),
            );
        }
        frame
    }
}

/// The measurements of a tree of some rounds.
struct Tree {
    rounds: usize,
    height: f32,
    token: f32,
}

impl Tree {
    fn new(rounds: usize) -> Tree {
        let (height, token) = match rounds {
            0 | 1 => (340.0, 100.0),
            2 => (420.0, 88.0),
            3 => (500.0, 76.0),
            _ => (580.0, 60.0),
        };
        Tree { rounds, height, token }
    }

    /// Where a round's entrant stands, counting both sides of each bout. After the final comes
    /// the champion.
    fn node(&self, round: usize, entrant: usize) -> Point {
        if round >= self.rounds {
            return point(WIDTH / 2.0, HEADING + (self.height / 2.0 - 150.0).max(108.0));
        }
        let in_half = 1 << (self.rounds - 1 - round);
        let (outer, inner) = (WIDTH / 2.0 - self.token / 2.0 - 20.0, self.token + 60.0);
        let (reach, y) = match self.rounds {
            1 => (170.0, self.height - 80.0),
            rounds => {
                let share = ((entrant % in_half) as f32 + 0.5) / in_half as f32;
                // A small tree hangs lower, to leave room for the champion.
                let top = if rounds == 2 { 100.0 } else { 8.0 };
                (
                    outer + (inner - outer) * round as f32 / (rounds - 1) as f32,
                    top + share * (self.height - top - 8.0),
                )
            }
        };
        point(WIDTH / 2.0 + if entrant < in_half { -reach } else { reach }, HEADING + y)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::tests::check;

    /// A bracket in which the first side has won every bout of the rounds played.
    fn bracket(bouts: usize, played: usize) -> BracketPicture {
        let mut entrants: Vec<_> = Piece::all().take(bouts * 2).map(Some).collect();
        let mut rounds = Vec::new();
        while entrants.len() > 1 {
            let done = rounds.len() < played;
            let bout = |&sides| Bout {
                sides,
                score: [u32::from(done), 0],
                winner: done.then_some(0),
                done,
            };
            let round: Vec<_> = entrants.as_chunks().0.iter().map(bout).collect();
            entrants = round.iter().map(Bout::victor).collect();
            rounds.push(round);
        }
        BracketPicture { current: played.min(rounds.len() - 1), rounds }
    }

    #[test]
    fn every_round_of_every_size_has_its_own_picture() {
        for rounds in 1..=6 {
            let pictures: Vec<_> =
                (0..=rounds).map(|played| check(&bracket(1 << (rounds - 1), played))).collect();
            assert!(pictures.windows(2).all(|pair| pair[0] != pair[1]));
        }
    }

    #[test]
    fn byes_and_bouts_without_a_winner_are_described() {
        let mut picture = bracket(2, 1);
        picture.current = 0;
        picture.rounds[0][0].sides[1] = None;
        picture.rounds[0][1].winner = None;
        check(&picture);
        assert_eq!(
            picture.alt().plain(Language::ENGLISH),
            "The bracket. Semi-finals: horse against a bye, won by horse. frog against unicorn, no winner."
        );
        assert!(
            bracket(4, 3).alt().plain(Language::ENGLISH).ends_with("The horse is the champion.")
        );
    }

    #[test]
    fn byes_are_not_counted_as_decided() {
        let mut picture = bracket(4, 0);
        let bye = &mut picture.rounds[0][0];
        (bye.sides[1], bye.winner, bye.done) = (None, Some(0), true);
        assert_eq!(picture.progress(Language::ENGLISH).unwrap(), "0 of 3 decided");
        picture.rounds[0][1].done = true;
        assert_eq!(picture.progress(Language::ENGLISH).unwrap(), "1 of 3 decided");
        assert_eq!(bracket(1, 0).progress(Language::ENGLISH), None);
    }

    #[test]
    fn a_bracket_without_rounds_is_still_drawn() {
        check(&BracketPicture { rounds: Vec::new(), current: 3 });
    }
}
