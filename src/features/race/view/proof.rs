//! A race's Proof: the seed, how to check it, and every die that it rolled.

use crate::features::race::Track;
use crate::game::fair::{self, Dice};
use crate::ui::{Attachment, BLANK, Content, Message, Words, say, words};

impl Track {
    /// `None` until the race is over.
    pub(in crate::features::race) fn proof(&self) -> Option<Message> {
        let (id, race) = (self.game.row.id, &self.game.state);
        let seed = race.revealed_seed()?;
        let mut lines = vec![
            say!(race_proof_seed, seal = Words::signs(race.seal())),
            Words::code(fair::seal_command(seed.reveal())),
        ];
        let (Some(start), Some(first)) = (race.start, race.racers.first()) else {
            lines.push(say!(race_proof_no_dice));
            return Some(Message::card(say!(proof_title), lines).private());
        };
        let face =
            Words::signs(race.rolls.first().and_then(|turn| turn.get(..1)).unwrap_or_default());
        lines.extend([
            say!(race_proof_die, racer = first.tag(), face),
            Words::code(Dice { seed, start }.command()),
            say!(race_proof_others),
        ]);

        let (seed, start) = (Words::signs(seed.reveal()), Words::signs(start));
        let mut record = vec![say!(proof_file_heading, game = id, seed, start), BLANK];
        for (seat, racer) in (1_u32..).zip(&race.racers) {
            record.push(say!(
                proof_file_seat,
                seat,
                piece = racer.figure.piece.name(),
                name = racer.name()
            ));
        }
        record.extend([BLANK, say!(proof_file_dice)]);
        for (turn, rolls) in (1_u32..).zip(&race.rolls) {
            let seats = (1_u32..).zip(rolls.split(' ')).filter(|(_, faces)| !faces.is_empty());
            let dice =
                Words::join(seats.map(|(seat, faces)| words![seat, "=", Words::signs(faces)]), " ");
            record.push(say!(proof_file_turn, turn, dice));
        }
        let content = Content::Text(words![Words::join(record, "\n"), "\n"]);
        let attachment = Some(Attachment::File { name: format!("race-{id}.txt"), content });
        Some(Message { attachment, ..Message::card(say!(proof_title), lines).private() })
    }
}
