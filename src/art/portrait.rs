//! The thumbnail of a player's character in the fantasy game.

use super::palette::{BLUE, GOLD, INK, ORANGE, RED, SLATE, TEAL, VIOLET, WHITE};
use super::{Bitmap, Cache, Canvas, Picture, Text, point};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Character {
    Wizard,
    Ninja,
    Knight,
}

pub struct Portrait {
    pub character: Character,
    pub victorious: bool,
}

/// Discord shows a thumbnail at 80 pixels.
const SIDE: f32 = 160.0;

static PORTRAITS: Cache<(Character, bool), Bitmap> = Cache::new(6);

impl Portrait {
    fn draw(&self) -> Bitmap {
        let mut canvas = Canvas::new(SIDE, SIDE);
        let (origin, centre) = (point(0.0, 0.0), canvas.centre());
        let colour = match self.character {
            Character::Wizard => VIOLET,
            Character::Ninja => TEAL,
            Character::Knight => BLUE,
        };
        if self.victorious {
            canvas.rect(origin, canvas.size(), ORANGE);
            canvas.sunburst(centre, SIDE, GOLD);
        } else {
            canvas.rect(origin, canvas.size(), colour.shade(-3));
        }
        canvas.circle(centre, 62.0, if self.victorious { WHITE } else { colour });
        canvas.circle(centre, 57.0, colour.shade(3));
        match self.character {
            Character::Wizard => canvas.emoji("🧙", centre, 92.0),
            Character::Ninja => canvas.emoji("🥷", centre, 92.0),
            Character::Knight => draw_knight(&mut canvas),
        }
        if self.victorious {
            let badge = point(130.0, 92.0);
            canvas.circle(badge, 28.0, INK);
            canvas.emoji("🏆", badge, 38.0);
        }
        let (word, ribbon) = if self.victorious { ("VICTORY", RED) } else { (self.name(), INK) };
        canvas.rect(point(0.0, SIDE - 36.0), point(SIDE, 36.0), ribbon);
        canvas.text(&word.to_uppercase(), point(centre.x, SIDE - 18.0), Text::new(27.0, WHITE));
        canvas.into()
    }

    fn name(&self) -> &'static str {
        match self.character {
            Character::Wizard => "wizard",
            Character::Ninja => "ninja",
            Character::Knight => "knight",
        }
    }
}

/// There is no emoji of a knight, so this is a plumed helmet in the same flat style.
fn draw_knight(canvas: &mut Canvas) {
    let centre = canvas.centre();
    let at = |x, y| centre + point(x, y);
    canvas.line(&[at(0.0, -34.0), at(6.0, -45.0), at(19.0, -46.0), at(30.0, -36.0)], 13.0, RED);
    canvas.tile(at(0.0, 48.0), point(88.0, 36.0), 18.0, SLATE.shade(-1));
    canvas.tile(at(0.0, 0.0), point(64.0, 74.0), 28.0, SLATE.shade(-2));
    canvas.tile(at(0.0, 0.0), point(58.0, 68.0), 25.0, SLATE.shade(3));
    canvas.tile(at(0.0, -22.0), point(8.0, 28.0), 3.0, GOLD);
    canvas.tile(at(0.0, -3.0), point(52.0, 15.0), 7.0, INK);
    for x in [-11.0, 11.0] {
        canvas.circle(at(x, -3.0), 3.5, WHITE);
    }
    for x in [-14.0, -5.0, 5.0, 14.0] {
        canvas.line(&[at(x, 13.0), at(x, 23.0)], 4.0, SLATE.shade(-2));
    }
    canvas.emoji("🛡️", at(-38.0, 24.0), 44.0);
}

impl Picture for Portrait {
    fn png(&self) -> anyhow::Result<Vec<u8>> {
        PORTRAITS.get((self.character, self.victorious), || self.draw()).png()
    }

    fn alt(&self) -> String {
        let pose = if self.victorious { "victorious, with a trophy" } else { "ready to fight" };
        format!("A {}, {pose}.", self.name())
    }

    fn text(&self) -> String {
        String::new()
    }
}
