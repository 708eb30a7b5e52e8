//! `/help`, written around the commands' own definitions.

use super::{rps, scores};
use crate::ui::{Asker, BLANK, Definition, Message, Reply, Words, commands, say, words};

commands! {
    Help = "help", Anywhere, command_help;
}

pub fn help(
    asker: &Asker,
    commands: impl Iterator<Item = Definition> + Clone,
    policy: Option<&String>,
) -> Reply {
    let policy =
        policy.map(|url| words![" ", say!(help_privacy_policy, address = Words::signs(url))]);
    let sections: [(_, &[&str], _); 6] = [
        (say!(help_rps), &["rps", "daily"], say!(help_rps_advice, ties = rps::TIE_CAP)),
        (say!(help_race), &["race", "turn"], say!(help_race_advice)),
        (say!(help_tournaments), &["tournament"], say!(help_tournaments_advice)),
        (say!(help_scores), &["leaderboard", "stats"], scores::points_table()),
        (say!(help_privacy), &["privacy"], words![say!(help_privacy_advice), policy]),
        (say!(help_managers), &["settings", "moderate"], BLANK),
    ];
    let mut lines: Vec<Words> = Vec::new();
    for (heading, names, advice) in sections {
        lines.push(words!["\n**", heading, "**"]);
        let listed = commands.clone().filter(|command| names.contains(&command.name()));
        lines.extend(listed.map(|it| say!(help_command, command = it.path, about = (it.about)())));
        lines.extend(Some(advice).filter(|advice| !advice.is_blank()));
    }
    if asker.place.server.is_none() {
        lines.extend([BLANK, say!(help_outside_a_server)]);
    }
    Reply::post(Message {
        footer: say!(help_footer),
        ..Message::card(say!(help_title), lines).private()
    })
}
