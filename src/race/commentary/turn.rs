//! The lines for a turn after which the race goes on.

use super::{Booth, count};
use crate::race::board::{Jump, Mark};
use crate::race::rules::{Hazard, Move, Racer, Seat, Status, best};

impl Booth<'_> {
    pub(super) fn turn(&self) -> Vec<String> {
        let news = [
            self.level(),
            self.out(Hazard::Tiger),
            self.out(Hazard::Pit),
            self.tiger_wakes(),
            self.new_leader(),
            // Early, because the picture looks wrong without it.
            self.lucky_escapes(),
            self.biggest_swing(1),
            self.biggest_swing(-1),
            self.final_lap(),
            self.overshoot(),
            self.doubles(),
            self.bumps(),
        ];
        let mut lines: Vec<_> = news.into_iter().flatten().collect();
        if lines.len() < 2 {
            lines.extend(self.held_lead());
        }
        if self.board.is_cup() {
            // The crown is for the first overall, who need not lead this level.
            for line in lines.iter_mut().filter(|line| line.starts_with('👑')) {
                *line = line.replacen('👑', "🚩", 1);
            }
        }
        lines
    }

    fn moves(&self) -> impl Iterator<Item = (Seat, &Racer, &Move)> {
        self.field.racers().filter_map(|(seat, racer)| Some((seat, racer, racer.last.as_ref()?)))
    }

    /// A line about the pieces whose move passes a test, if any does.
    fn about(&self, test: impl Fn(&Racer, &Move) -> bool, wordings: &[&str]) -> Option<String> {
        let passing = self.moves().filter(|(_, racer, last)| test(racer, last));
        let seats: Vec<_> = passing.map(|(seat, ..)| seat).collect();
        (!seats.is_empty()).then(|| self.say(&seats, wordings))
    }

    pub(super) fn level(&self) -> Option<String> {
        if !self.field.is_level_over() {
            return None;
        }
        let (level, points) = (self.field.level() + 1, self.board.points_for(1));
        let wording =
            format!("🏅 {{}} [takes|share] level {level}, for {}[| each].", count(points, "star"));
        // By the award, not by who is in front now: the level's winner may have left since.
        self.about(
            |racer, last| last.award == points && racer.has_finished(self.track),
            &[&wording],
        )
    }

    pub(super) fn out(&self, hazard: Hazard) -> Option<String> {
        let wordings: &[&str] = match hazard {
            Hazard::Pit => &[
                "🕳️ {} [falls|fall] into a pit and [is|are] out.",
                "🕳️ The ground gives way under {}. Out!",
                "🕳️ {} never saw the pit. Out!",
            ],
            Hazard::Tiger => &[
                "🐅 The tiger catches {}. Out!",
                "🐅 Too slow! {} [is|are] out, and the tiger is still hungry.",
                "🐅 The tiger pounces: {} [is|are] out.",
            ],
        };
        let out = Status::Out { turn: self.field.turn(), by: hazard };
        self.about(|racer, _| racer.status == out, wordings)
    }

    fn tiger_wakes(&self) -> Option<String> {
        let sleeps = self.track.tiger?.sleeps;
        (sleeps > 0 && self.field.level_turn() == sleeps && !self.field.is_level_over())
            .then(|| "🐅 The tiger opens one eye. Next turn it hunts.".to_owned())
    }

    /// Those in front before the turn and after it, unless the level is over or nobody has scored.
    fn leaders(&self) -> Option<(Vec<Seat>, Vec<Seat>)> {
        let before = best(self.moves().map(|(seat, racer, last)| {
            (seat, self.track.score(last.from, racer.points.saturating_add_signed(-last.gain)))
        }));
        let scored = self.field.racing().any(|(_, racer)| racer.score(self.track) > 0);
        (scored && !self.field.is_level_over())
            .then(|| (before, self.field.front_runners(self.board)))
    }

    fn new_leader(&self) -> Option<String> {
        let (before, now) = self.leaders()?;
        let wordings: &[&str] = if self.field.level_turn() == 1 {
            &["🚦 And they're off! {} [makes|make] the best start."]
        } else if before == now {
            return None;
        } else if now.len() > 1 {
            &["👑 {} are neck and neck in front.", "👑 Nothing between {} at the front."]
        } else if self.board.is_cup() {
            &["👑 {} now leads this level.", "👑 {} hits the front on this level."]
        } else {
            &[
                "👑 {} takes the lead!",
                "👑 {} surges to the front!",
                "👑 A new leader: {}!",
                "👑 {} snatches first place!",
            ]
        };
        Some(self.say(&now, wordings))
    }

    fn held_lead(&self) -> Option<String> {
        let (before, now) = self.leaders()?;
        if before != now || self.field.level_turn() == 1 {
            return None;
        }
        let mut scores: Vec<_> =
            self.field.racing().map(|(_, racer)| racer.score(self.track)).collect();
        scores.sort_unstable();
        let [.., second, first] = scores[..] else {
            return None;
        };
        if first == second {
            return Some(self.say(&now, &["👑 Still nothing between {}."]));
        }
        let (gap, left) =
            (count(first - second, self.unit()), self.track.goal().saturating_sub(first));
        Some(self.say(
            &now,
            &[
                &format!("👑 {{}} stays in front by {gap}."),
                &format!("👑 {{}} is {gap} clear, with {left} to go."),
                &format!("👑 {{}} holds on, {gap} ahead."),
            ],
        ))
    }

    /// The biggest gain (`sign` 1) or loss (-1) that a special square brought: points before steps.
    fn biggest_swing(&self, sign: i64) -> Option<String> {
        let swings = self.moves().filter_map(|(seat, racer, last)| {
            let jumped = i64::from(racer.at) + i64::from(last.bumped) - i64::from(last.landed);
            let swing = (i64::from(last.gain) * sign, jumped * sign);
            let jump = self.track.jump(self.track.square(last.landed));
            let counts = racer.is_racing() && swing > (0, 0);
            counts.then_some((seat, (swing, jump == Some(Jump::Restart)), jump))
        });
        let swings: Vec<_> = swings.collect();
        let seats = best(swings.iter().map(|&(seat, size, _)| (seat, size)));
        let &(_, ((points, steps), _), jump) = swings.iter().max_by_key(|&&(_, size, _)| size)?;
        let wordings: &[&str] = match (jump, sign > 0) {
            (_, true) if points > 0 => &[
                "⭐ {} [digs|dig] up #.",
                "⭐ Treasure! {} [pockets|pocket] #.",
                "⭐ {} [strikes|strike] gold: #.",
            ],
            (_, false) if points > 0 => {
                &["☠️ Pirates rob {} of #.", "☠️ Ambush! {} [loses|lose] #."]
            }
            (Some(Jump::Restart), _) => &[
                "💥 Disaster! {} [goes|go] back to the start line.",
                "💥 {} [crashes|crash], and it's back to the start line.",
            ],
            (Some(Jump::Ladder | Jump::Chute), true) => &[
                "🪜 {} [climbs|climb] #.",
                "🪜 Up the ladder! {} [gains|gain] #.",
                "🪜 {} [scrambles|scramble] up #.",
            ],
            (Some(Jump::Ladder | Jump::Chute), false) => &[
                "🛝 {} [slides|slide] down #.",
                "🛝 Down the chute! {} [loses|lose] #.",
                "🛝 {} [tumbles|tumble] #.",
            ],
            (_, true) => &[
                "🚀 {} [rockets|rocket] # ahead.",
                "🚀 Boost! {} [gains|gain] #.",
                "🚀 {} [blasts|blast] # up the track.",
            ],
            (_, false) => &[
                "🍌 {} [slips|slip] back #.",
                "🍌 Oops! {} [loses|lose] #.",
                "🍌 {} [spins|spin] # backwards.",
            ],
        };
        let size =
            if points > 0 { count(points as u32, "star") } else { count(steps as u32, "square") };
        let wordings: Vec<_> = wordings.iter().map(|wording| wording.replace('#', &size)).collect();
        Some(self.say(&seats, &wordings.iter().map(String::as_str).collect::<Vec<_>>()))
    }

    fn final_lap(&self) -> Option<String> {
        let on_final_lap = |distance| self.track.lap(distance) == self.track.laps;
        if self.moves().any(|(.., last)| on_final_lap(last.from)) {
            return None;
        }
        self.about(
            |racer, _| racer.is_racing() && on_final_lap(racer.at),
            &["🔔 {} [starts|start] the final lap!"],
        )
    }

    fn overshoot(&self) -> Option<String> {
        self.about(
            |racer, last| racer.is_racing() && last.is_overshoot(),
            &[
                "🎯 {} [needs|need] an exact roll, and [stays|stay] put.",
                "🎯 So close! {} [rolls|roll] too high.",
            ],
        )
    }

    fn doubles(&self) -> Option<String> {
        let bonus = count(self.track.doubles, "extra step");
        self.about(
            |_, last| self.track.bonus(&last.dice) > 0 && !last.is_overshoot(),
            &[
                &format!("✨ Doubles for {{}}: {bonus}."),
                &format!("✨ {{}} [rolls|roll] doubles, worth {bonus}."),
            ],
        )
    }

    /// The harmful square that a bump left a piece on, where it takes no effect.
    fn escaped(&self, racer: &Racer) -> Option<&'static str> {
        if !racer.is_racing() || !racer.last.as_ref()?.bumped {
            return None;
        }
        let square = self.track.square(racer.at);
        match (self.track.mark(square)?, self.track.jump(square)) {
            (_, Some(Jump::Restart)) => Some("the crash"),
            (_, Some(Jump::Setback)) => Some("a banana"),
            (_, Some(Jump::Chute)) => Some("a chute"),
            (Mark::Pit, _) => Some("a pit"),
            (Mark::Prize { points: ..0 }, _) => Some("the pirates"),
            _ => None,
        }
    }

    fn lucky_escapes(&self) -> Option<String> {
        let mut hazards = self.moves().filter_map(|(_, racer, _)| self.escaped(racer));
        let first = hazards.next()?;
        let hazard = if hazards.all(|other| other == first) { first } else { "hazards" };
        self.about(
            |racer, _| self.escaped(racer).is_some(),
            &[&format!("😅 {{}} [is|are] bumped onto {hazard} and [gets|get] away with it.")],
        )
    }

    fn bumps(&self) -> Option<String> {
        self.about(
            |racer, last| last.bumped && self.escaped(racer).is_none(),
            &[
                "💢 {} [runs|run] into traffic and [drops|drop] back a step.",
                "💢 No room! {} [bounces|bounce] back a step.",
            ],
        )
    }
}
