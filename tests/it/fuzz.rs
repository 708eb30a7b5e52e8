//! Arbitrary button ids and option values: each gets an answer, and none breaks anything.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::{Value, json};

use crate::support::{World, seeded};

const WORDS: &[&str] = &[
    "solo",
    "duel",
    "daily",
    "share",
    "race",
    "tournament",
    "event",
    "in 2h",
    "scores",
    "season",
    "privacy",
    "help",
    "panel",
    "open",
    "topic",
    "throw",
    "again",
    "new",
    "proof",
    "decline",
    "rematch",
    "join",
    "leave",
    "turn",
    "pause",
    "resume",
    "where",
    "results",
    "replay",
    "open",
    "start",
    "match",
    "quit",
    "forfeit",
    "public",
    "private",
    "overall",
    "rating",
    "all",
    "delete",
    "0",
    "1",
    "2",
    "-1",
    "255",
    "4294967295",
    "99999999999999999999",
    "",
];

fn word() -> impl Strategy<Value = String> {
    prop_oneof![4 => select(WORDS).prop_map(str::to_owned), 1 => any::<String>(), 1 => "[\\x00-\\x7f]{0,9}"]
}

/// Changes to a real button's id: a part replaced, or the id cut short or added to there.
type Mutation = (Index, Vec<(Index, Option<String>)>);
/// A command, and a text and a number for each of its options that is given.
type Call = (Index, Index, Vec<Option<(String, i64)>>, bool);

fn inputs() -> impl Strategy<Value = Vec<(Mutation, Call)>> {
    let mutation = (
        any::<Index>(),
        prop::collection::vec((any::<Index>(), prop::option::weighted(0.9, word())), 0..3),
    );
    let number = prop_oneof![3 => -1..12_i64, 1 => any::<i64>()];
    let call = (
        any::<Index>(),
        any::<Index>(),
        prop::collection::vec(prop::option::weighted(0.4, (word(), number)), 9),
        prop::bool::weighted(0.2),
    );
    prop::collection::vec((mutation, call), 60)
}

fn mutate(id: &str, changes: Vec<(Index, Option<String>)>) -> String {
    let mut parts: Vec<_> = id.split(':').map(str::to_owned).collect();
    for (place, word) in changes {
        match (place.index(parts.len() + 1), word) {
            (place, None) => parts.truncate(place),
            (place, Some(word)) if place == parts.len() => parts.push(word),
            (place, Some(word)) => parts[place] = word,
        }
    }
    parts.join(":")
}

fn command(commands: &[Value], (command, subcommand, values, suggest): Call) -> (u8, Value) {
    let top = command.get(commands);
    let declared = top["options"].as_array().cloned().unwrap_or_default();
    let subcommand =
        declared.first().filter(|first| first["type"] == 1).map(|_| subcommand.get(&declared));
    let declared = subcommand.unwrap_or(top)["options"].as_array().cloned().unwrap_or_default();
    let options = declared.iter().zip(values).filter_map(|(option, value)| {
        let (text, number) = value?;
        let value = match option["type"].as_u64()? {
            3 => json!(text),
            4 => json!(number),
            5 => json!(number % 2 == 0),
            _ => json!(number.unsigned_abs().max(1).to_string()),
        };
        Some(json!({"name": option["name"], "type": option["type"], "value": value, "focused": suggest && option["autocomplete"] == true}))
    });
    let mut options: Value = options.collect();
    if let Some(subcommand) = subcommand {
        options = json!([{"name": subcommand["name"], "type": 1, "options": options}]);
    }
    (
        if suggest { 4 } else { 2 },
        json!({"id": "1", "name": top["name"], "type": 1, "options": options}),
    )
}

async fn survive(inputs: Vec<(Mutation, Call)>) {
    let world = World::new().await;
    let people = [world.moderator(), world.person("Bo")];
    for line in [
        "/rps",
        "/rps pick:r",
        "/rps opponent:Bo",
        "/race new board:derby",
        "/tournament new",
        "/privacy delete",
    ] {
        people[0].types(line).await;
    }
    // A tournament under way, whose Leave asks first.
    let lobby = people[0].in_channel(2).types("/tournament new").await;
    people[1].presses(&lobby, "Join").await;
    people[1].presses(&*people[0].presses(&lobby, "Start").await, "Leave").await;
    for (((button, changes), call), person) in inputs.into_iter().zip(people.iter().cycle()) {
        let shown: Vec<_> =
            world.discord().messages.values().filter(|message| !message.deleted).cloned().collect();
        let buttons: Vec<_> = shown
            .iter()
            .flat_map(|message| message.labels().into_iter().map(move |label| (message, label)))
            .collect();
        let &(message, label) = button.get(&buttons);
        let press = person.pressing_id(message, &mutate(message.button(label), changes));
        let (kind, data) = command(&world.discord().commands, call);
        let typed = world.discord().interaction(kind, &person.actor, person.place, data, None);
        for token in [press, typed] {
            world.deliver(&token).await;
        }
    }
    assert_eq!(world.failures().await, 0);
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn arbitrary_buttons_and_options_are_answered(inputs in inputs()) {
        tokio::runtime::Runtime::new().unwrap().block_on(survive(inputs));
    }
}
