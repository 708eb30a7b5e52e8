//! Tournaments, from the lobby to the champion.

use std::collections::HashSet;

use crate::standin::{Message, Mischief};
use crate::support::{MINUTE, Person, World, all_at_once, eventually, shell};

/// The first person hosts, and everyone enters. Returns the first round's announcement.
pub async fn begin(world: &World, people: &[Person<'_>], options: &str) -> Message {
    let lobby = people[0].types(&format!("/tournament new{options}")).await;
    all_at_once(world, people[1..].iter().map(|person| person.pressing(&lobby, "Join"))).await;
    world.now(&lobby).says(&format!("{} entrants", people.len()));
    people[0].presses(&lobby, "Start").await.message
}

/// Everyone whom the round pinged opens their match. Returns them with it, in the order pinged.
async fn open_matches<'a, 'w>(
    world: &World,
    people: &'a [Person<'w>],
    round: &Message,
) -> Vec<(&'a Person<'w>, Message)> {
    let called: Vec<_> = round
        .pinged
        .iter()
        .map(|&id| people.iter().find(|person| person.actor.id == id).unwrap())
        .collect();
    let matches =
        all_at_once(world, called.iter().map(|person| person.pressing(round, "My match"))).await;
    called
        .into_iter()
        .zip(matches.iter().map(|view| view.says_privately("Throw or forfeit").clone()))
        .collect()
}

/// The first of each pair wins.
async fn throw_all(world: &World, matches: &[(&Person<'_>, Message)]) {
    let throws = matches.iter().zip(["Rock", "Scissors"].into_iter().cycle());
    let throws = throws.map(|((person, view), throw)| person.pressing(view, throw));
    // In waves, so that the machine's speed is not what is tested.
    let mut throws = throws.peekable();
    while throws.peek().is_some() {
        for answer in all_at_once(world, throws.by_ref().take(16)).await {
            answer.omits("try again");
        }
    }
}

/// Every page of Results.
async fn all_results(reader: &Person<'_>, tournament: &Message) -> String {
    let mut page = reader.presses(tournament, "Results").await;
    let mut text = page.text();
    for _ in 0..20 {
        if page.labels().contains(&"Next") {
            page = reader.presses(&page, "Next").await;
            text += &page.text();
        }
    }
    text
}

#[tokio::test]
async fn sixty_four_play_to_a_champion_with_a_restart_in_each_round() {
    let world = World::new().await;
    let people: Vec<_> =
        (10..74).map(|n| world.person(&format!("{n}{}", "_".repeat(30)))).collect();
    let mut round = begin(&world, &people, "").await;
    let mut champion = None;
    for left in [64, 32, 16, 8, 4, 2] {
        assert_eq!(
            (round.pinged.len(), round.pinged.iter().collect::<HashSet<_>>().len()),
            (left, left)
        );
        assert_eq!(round.text().matches(" v ").count(), if left <= 8 { left / 2 } else { 0 });
        assert_eq!(round.says("Press My match").files.len(), usize::from(left <= 8));
        let matches = open_matches(&world, &people, &round).await;
        world.restart().await;
        throw_all(&world, &matches).await;
        for (_, view) in &matches {
            world.now(view).says("wins!");
        }
        assert_eq!(world.now(&matches[0].1).has("You're through"), left > 2);
        assert_eq!(world.channel().len(), 1);
        (round, champion) = (world.latest(), Some(matches[0].0));
    }
    round.says("wins the tournament!").says("+5 points").says("Champion");
    assert_eq!(all_results(&people[0], &round).await.matches("1–0").count(), 63);
    round.says("# 🪨 v ✂️").picture();
    people[0].presses(&round, "Proof").await.says("| xargs");
    champion.unwrap().types("/stats").await.says("Tournament titles: 1").says("23 points");
    let discord = world.discord();
    assert_eq!(
        discord.messages.values().filter(|message| !message.private).count(),
        9,
        "a lobby, six rounds, the result, and /stats"
    );
    assert_eq!(discord.messages.values().map(|message| message.pinged.len()).sum::<usize>(), 126);
}

#[tokio::test]
async fn a_second_tournament_a_late_join_and_a_lone_start_are_explained() {
    let world = World::new().await;
    let people = world.crowd(65);
    let (host, late) = (&people[0], &people[64]);
    host.types("/tournament bracket").await.says_privately("no tournament");
    let lobby = host.types("/tournament new best_of:3 variant:fantasy").await;
    assert_eq!(
        lobby.says("Wizard, Ninja, Knight · best of 3").labels(),
        ["Join", "Leave", "Start", "Proof"]
    );
    host.presses(&lobby, "Start").await.says_privately("at least two");
    host.presses(&lobby, "Join").await.says_privately("in already");
    late.types("/tournament new").await.says_privately("already has a tournament");
    late.types("/race new").await.says(" racer");
    all_at_once(&world, people[1..64].iter().map(|person| person.pressing(&lobby, "Join"))).await;
    late.presses(&lobby, "Join").await.says_privately("full");
    people[1].presses(&lobby, "Start").await.says_privately("only the host");
    people[1].presses(&lobby, "Leave").await.says("63 entrants");

    let round = host.presses(&lobby, "Start").await;
    assert_eq!(all_results(host, &round).await.matches(" v ").count(), 31);
    world
        .deliver(&late.pressing_id(&round, lobby.button("Join")))
        .await
        .follow_up("lobby is closed");
    late.presses(&round, "My match").await.says_privately("not in this tournament");
    let lucky = people[..64]
        .iter()
        .find(|person| person.actor.name != "P2" && !round.pinged.contains(&person.actor.id))
        .unwrap();
    world
        .deliver(&lucky.pressing_id(&round, lobby.button("Leave")))
        .await
        .follow_up("lobby is closed");
    lucky.presses(&round, "My match").await.says_privately("You have a bye");
    assert!(late.types("/tournament bracket").await.pinged.is_empty());
}

#[tokio::test]
async fn absentees_forfeit_and_a_pair_of_them_are_both_out() {
    let world = World::new().await;
    let people = world.crowd(4);
    let round = begin(&world, &people, "").await;
    let matches = open_matches(&world, &people, &round).await;
    let (present, view) = &matches[1];
    present.presses(view, "Paper").await.says("You threw 📄 Paper");
    world.now(&matches[0].1).says("has thrown").omits("Paper");
    world.wait(2 * MINUTE - 1).await;
    world.latest().says("Semi-finals");
    world.wait(1).await;
    world.now(view).says("forfeits").says("in the first round pays nothing");
    world
        .latest()
        .says(&format!("{} wins the tournament", present.actor.name))
        .says("a title pays with 4 or more entrants");

    begin(&world, &people, "").await;
    world.wait(2 * MINUTE).await;
    world.latest().says("no champion").picture();
}

#[tokio::test]
async fn a_match_drawn_at_the_cap_goes_to_a_coin_toss() {
    let world = World::new().await;
    let people = world.crowd(2);
    let round = begin(&world, &people, "").await;
    let matches = open_matches(&world, &people, &round).await;
    for _ in 0..10 {
        for (person, view) in &matches {
            person.presses(&world.now(view), "Rock").await;
        }
    }
    world.now(&matches[0].1).says("A coin toss decides");
    world
        .latest()
        .says("wins the tournament")
        .says("on a coin toss")
        .says("a title pays with 4 or more entrants");
}

#[tokio::test]
async fn leaving_forfeits_the_match_in_hand_or_the_next() {
    let world = World::new().await;
    let people = world.crowd(4);
    let round = begin(&world, &people, "").await;
    let matches = open_matches(&world, &people, &round).await;
    let question = matches[0].0.presses(&round, "Leave").await;
    world.now(&matches[1].1).says("Throw or forfeit");
    matches[0].0.presses(&question, "Leave").await.says_privately("You left");
    world
        .now(&matches[1].1)
        .says("left and forfeits")
        .says("Tournament match")
        .says("You're through");
    world.now(&round).says("by forfeit");
    matches[0].0.presses(&question, "Leave").await.says_privately("not in this tournament");
    matches[1].0.presses(&*matches[1].0.presses(&round, "Leave").await, "Leave").await;
    throw_all(&world, &matches[2..]).await;
    world.latest().says(&format!("{} wins the tournament", matches[2].0.actor.name));
}

#[tokio::test]
async fn no_clock_starts_before_its_round_is_on_show() {
    let world = World::new().await;
    let people = world.crowd(4);
    let round = begin(&world, &people, "").await;
    let matches = open_matches(&world, &people, &round).await;
    world.discord().misbehave("POST channels", usize::MAX, Mischief::Fail(400, 0));
    throw_all(&world, &matches).await;
    for _ in 0..3 {
        world.wait(MINUTE).await;
    }
    assert_eq!(world.database.count("games WHERE kind = 'duel'").await, 2);
    matches[0].0.presses(&round, "My match").await.says_privately("when the round is announced");

    world.discord().behave();
    world.discord().misbehave("POST channels", 1, Mischief::LoseAnswer);
    world.wait(MINUTE).await;
    let last = world.latest();
    assert_eq!((last.says("Final").pinged.len(), world.channel().len()), (2, 1));
    open_matches(&world, &people, &last).await[0]
        .1
        .says(&format!("<t:{}:R>", world.seconds() + 120));
}

#[tokio::test]
async fn where_the_bot_may_not_post_the_rounds_go_on_in_the_old_message() {
    let world = World::new().await;
    let people = world.crowd(4);
    world.discord().hidden_channels.insert(world.home.channel);
    let round = begin(&world, &people, "").await;
    let matches = open_matches(&world, &people, &round).await;
    throw_all(&world, &matches).await;
    matches[0]
        .0
        .presses(world.now(&round).says("Final"), "My match")
        .await
        .says_privately("Throw or forfeit");
}

#[tokio::test]
async fn once_it_is_under_way_only_an_organiser_ends_it_and_an_idle_lobby_expires() {
    let world = World::new().await;
    let (people, moderator) = (world.crowd(2), world.moderator());
    let round = begin(&world, &people, "").await;
    let matches = open_matches(&world, &people, &round).await;
    people[1].types("/tournament end").await.says_privately("Only the tournament's host");
    people[0].types("/tournament end").await.says_privately("is under way");
    let ended = moderator.types("/tournament end").await;
    world.now(&matches[0].1).says("called off");
    moderator.types("/moderate log").await.says("Mod ended tournament");
    people[1].presses(ended.says("without a champion"), "Play again").await.says("hosted by P2");
    people[1].types("/tournament end").await.says("without a champion");
    let lobby = people[0].types("/tournament new").await;
    world.wait(30 * MINUTE).await;
    world.now(&lobby).says("Nothing happened for 30 minutes");
    assert_eq!(
        world.database.count("games WHERE open = 1").await + world.database.count("results").await,
        0
    );
}

#[tokio::test]
async fn a_busy_round_stays_under_discords_rate_limits() {
    let world = World::with_binary().await;
    let people = world.crowd(32);
    let lobby = people[0].types("/tournament new").await;
    all_at_once(&world, people[1..].iter().map(|person| person.pressing(&lobby, "Join"))).await;
    let round = people[0].presses(&lobby, "Start").await;
    open_matches(&world, &people, &round).await;
    // Without its tokens the bot has only the channel's routes, which are the limited ones.
    world.restart().await;
    world.discord().rate_limited = true;
    for pair in open_matches(&world, &people, &round).await.chunks(2) {
        throw_all(&world, pair).await;
    }
    eventually("the next round", || world.latest().has("Round of 16")).await;
    assert_eq!(world.discord().throttled, 0);
}

#[tokio::test]
async fn a_longer_match_survives_a_restart_mid_round_and_voiding_the_title_leaves_it() {
    let world = World::new().await;
    let people = world.crowd(2);
    let round = begin(&world, &people, " best_of:3").await;
    let [(first, view), (second, other_view)] = &open_matches(&world, &people, &round).await[..]
    else {
        panic!()
    };
    first.presses(view, "Rock").await;
    world.restart().await;
    let other_view = second.presses(other_view, "Scissors").await;
    world.wait(1).await;
    world.now(&round).says("1–0 so far");
    // The first player's view is out of reach, so they are called back, with time to come.
    let call = world.latest();
    assert_eq!(call.says("your match has moved on").pinged, [first.actor.id]);
    world.wait(MINUTE + 30).await;
    assert_eq!(world.latest().id, call.id);
    world.person("Cy").presses(&call, "My match").await.says_privately("This duel is between");
    let view = first.presses(&call, "My match").await;
    first.presses(view.says("Round 2"), "Rock").await;
    second.presses(&other_view, "Scissors").await;
    world.now(&view).says("wins the match");
    let result = world.latest();
    world
        .moderator()
        .types(&format!("/moderate void game:{}", result.says("2–0").game()))
        .await
        .says("the title only");
    first.types("/stats").await.says("Duels: 1 won").omits("titles");
}

#[tokio::test]
async fn showing_the_bracket_stands_in_for_an_announcement_that_failed() {
    let world = World::new().await;
    let people = world.crowd(4);
    let round = begin(&world, &people, "").await;
    world.discord().misbehave("POST channels", usize::MAX, Mischief::Fail(400, 0));
    throw_all(&world, &open_matches(&world, &people, &round).await).await;
    world.wait(MINUTE).await;
    let last = people[0].types("/tournament bracket").await;
    assert_eq!(open_matches(&world, &people, last.says("Final")).await.len(), 2);
}

#[tokio::test]
async fn rounds_are_named_for_their_people_and_the_last_bracket_stays() {
    let world = World::new().await;
    let people = world.crowd(5);
    for _ in 0..2 {
        let mut round = begin(&world, &people, "").await;
        for name in ["Round of 5", "Semi-finals", "Final"] {
            throw_all(&world, &open_matches(&world, &people, round.says(name)).await).await;
            round = world.latest();
        }
        world.restart().await;
        let copy = people[1].types("/tournament bracket").await;
        assert_eq!((copy.says("1–0").game(), copy.picture()), (round.game(), round.picture()));
        assert!(!world.now(&round).deleted);
        let results = all_results(&people[1], &copy).await;
        assert!(results.contains("Round of 5") && results.contains("Semi-finals"));
        people[0].types("/tournament end").await.says_privately("no tournament");
    }
}

#[tokio::test]
async fn proof_repeats_the_draw_and_a_coin_toss_from_the_lobbys_seal() {
    let world = World::new().await;
    let people = world.crowd(4);
    let lobby = people[0].types("/tournament new").await;
    for person in &people[1..] {
        person.presses(&lobby, "Join").await;
    }
    let round = people[0].presses(&lobby, "Start").await;
    let seal = people[0].reads_seal(&lobby).await;
    let matches = open_matches(&world, &people, &round).await;
    for _ in 0..10 {
        for (person, view) in &matches[..2] {
            person.presses(&world.now(view), "Rock").await;
        }
    }
    world.wait(2 * MINUTE).await;
    let result = world.latest();
    let text = people[3].presses(&result, "Proof").await.text();
    let command = |start| text.lines().find(|line| line.starts_with(start)).unwrap();
    assert_eq!(shell(command("printf"))[..32], seal);

    let drawn = shell(command("for n"));
    let drawn: Vec<_> = drawn.split_whitespace().collect();
    let seated = [0, 2, 1, 3].map(|index| matches[index].0.actor.name[1..].to_owned());
    assert_eq!(drawn, seated);
    let tossed = shell(&command("for n").replace(":0:$n", ":1:$n"));
    let winner = tossed.split_whitespace().find(|n| [drawn[0], drawn[2]].contains(n)).unwrap();
    result.says(&format!("P{winner} wins the tournament")).says("on a coin toss");
}
