//! A race's Proof: the seed, how to check it, and every die that it rolled.

use crate::chat::{Attachment, Message};
use crate::fair::{self, Dice};
use crate::race::state::Track;

impl Track {
    pub(in crate::race) fn proof(&self) -> Message {
        let race = &self.game.state;
        let seed = race.seed.reveal();
        let mut lines = vec![format!(
            "The seed was fixed when the lobby opened. The output of this command starts with the seal in the footer, `{}`:\n```\n{}\n```",
            fair::seal(seed),
            fair::seal_command(seed)
        )];
        let (Some(start), Some(first)) = (race.start, race.racers.first()) else {
            lines.push("The race never started, so no die was rolled.".to_owned());
            return Message::card("🔏 Proof", &lines).private();
        };
        let face = race.rolls.first().and_then(|turn| turn.get(..1)).unwrap_or_default();
        let command = Dice { seed: &race.seed, start }.command();
        lines.push(format!("This recomputes the first die of turn 1 for seat 1, {}, which was **{face}**:\n```\n{command}\n```", first.tag()));
        lines.push("For another die, change `:1:1:0`, which is `:seat:turn:die` with dice counted from 0. The file lists every seat and roll.".to_owned());

        let mut record = vec![
            format!("Race {}", self.game.row.id),
            format!("Seed: {seed}"),
            format!("Start: {start}"),
            String::new(),
        ];
        for (seat, racer) in (1..).zip(&race.racers) {
            record.push(format!(
                "Seat {seat}: {} ({})",
                racer.figure.piece.name(),
                racer.name().raw()
            ));
        }
        record.push("\nEach seat's dice in the order rolled, roll-offs included:".to_owned());
        for (turn, rolls) in (1..).zip(&race.rolls) {
            let seats = (1..).zip(rolls.split(' ')).filter(|(_, faces)| !faces.is_empty());
            let seats: Vec<_> =
                seats.map(|(seat, faces): (u32, _)| format!("{seat}={faces}")).collect();
            record.push(format!("Turn {turn}: {}", seats.join(" ")));
        }
        let file = Attachment::File {
            name: format!("race-{}.txt", self.game.row.id),
            bytes: (record.join("\n") + "\n").into_bytes(),
        };
        Message { attachment: Some(file), ..Message::card("🔏 Proof", &lines).private() }
    }
}
