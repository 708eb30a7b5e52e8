//! The royale, from the first throw to its proof.

use crate::events::{ids, until};
use crate::standin::Message;
use crate::support::{MINUTE, Person, World, all_at_once};
use crate::verify::verify;

/// Each person throws their letter, or nothing for `-`.
async fn throw(world: &World, game: &Message, people: &[Person<'_>], letters: &str) {
    let game = world.now(game);
    let taps = people.iter().zip(letters.chars()).filter_map(|(person, letter)| {
        let label = ["Rock", "Paper", "Scissors"].into_iter().find(|it| it.starts_with(letter))?;
        Some(person.pressing(&game, label))
    });
    for wave in taps.collect::<Vec<_>>().chunks(25) {
        assert!(all_at_once(world, wave.to_vec()).await.iter().all(|answer| answer.private));
    }
}

/// A royale that all three have entered, and in which nobody has gone out.
async fn in_round_two(world: &World, people: &[Person<'_>]) -> Message {
    let game = people[0].types("/royale").await.message;
    throw(world, &game, people, "RRR").await;
    world.wait(MINUTE).await;
    game
}

#[tokio::test]
async fn three_play_to_a_final_and_a_podium_whose_proof_checks_out() {
    let world = World::new().await;
    let people = world.people(["Ada", "Bo", "Cy", "Late"]);
    let [ada, bo, cy, late] = &people;
    ada.types("/race new").await;
    let game = ada.types("/royale").await;
    assert_eq!(game.labels(), ["Rock", "Paper", "Scissors"]);
    cy.presses(&game, "Paper").await.says_privately("Paper it is");
    throw(&world, &game, &people, "RRS").await;
    world.wait(59).await;
    world.now(&game).says("3 in so far").omits("Scissors");

    world.wait(1).await;
    let second = world.now(&game);
    second.says("Final").says("Scissors is out: Cy").says("2 still in").picture();
    cy.presses(&second, "Rock").await.says_privately("went out in round 1");
    late.presses(&second, "Am I still in?").await.says_privately("not in this royale");
    bo.presses(&game, "Rock").await.says_privately("for the last round").says("still in");
    throw(&world, &game, &people, "SS").await;
    world.now(&game).says("# ✂️ Ada").says("everyone stays in");
    throw(&world, &game, &people, "RP").await;

    let end = world.now(&game);
    end.says("# 🪨 Ada")
        .says("# 📄 Bo\nPaper wraps rock")
        .says("Bo is the last one left of 3")
        .picture();
    ada.presses(&end, "My place").await.says_privately("2nd of 3").says("+1 point");
    ada.types("/leaderboard game:rps").await.says("Bo · 5 points").omits("Cy");
    bo.types("/stats").await.says("Royales: 1 won of 1");

    let proof = late.presses(&end, "Proof").await;
    let (ok, report) = verify(&world, proof.file_text().replace('\n', "\r\n")).await;
    assert!(ok && report.contains("3 rounds") && report.ends_with("Bo\n"), "{report}");
    let (ok, report) = verify(&world, proof.file_text().replace("[RSP]", "[RSS]")).await;
    assert!(!ok && report.contains("but the throws give"), "{report}");
    assert_ne!(late.presses(&end, "Play again").await.says("Round 1").game(), game.game());
}

#[tokio::test]
async fn nothing_public_depends_on_a_throw_and_a_channel_has_one_royale() {
    let mut seen = Vec::new();
    for letters in ["RR", "PS"] {
        let world = World::new().await;
        let people = world.crowd(2);
        let game = people[0].types("/royale entry:600").await;
        throw(&world, &game, &people, letters).await;
        let again = people[1].types("/royale").await;
        assert_eq!((again.game(), world.channel().len()), (game.game(), 1));
        let early = people[1].pressing_id(&again, &format!("royale:proof:{}", game.game()));
        assert!(world.deliver(&early).await.files.is_empty());
        seen.push(again.says(&format!("<t:{}:R>", world.seconds() + 600)).markdown());
    }
    assert_eq!(seen[0], seen[1]);
}

#[tokio::test]
async fn a_big_field_keeps_only_its_best_throw_and_is_paid_in_slices_through_a_restart() {
    let world = World::new().await;
    let people = world.crowd(100);
    let game = people[0].types("/royale entry:15").await;
    throw(&world, &game, &people, &("PPP".to_owned() + &"R".repeat(70) + &"S".repeat(27))).await;
    world.wait(15).await;
    world.now(&game).says("Rock is out: 70 players").says("Scissors is out: 27").says("3 still in");
    throw(&world, &game, &people, "-S").await;
    world.wait(17).await;
    world.now(&game).says("Out without a throw").says("P2 is the last one left of 100");
    assert!((1..100).contains(&world.database.count("results").await));

    world.restart().await;
    world.wait(1).await;
    assert_eq!(world.database.count("results").await, 100);
    assert_eq!(world.database.count("games WHERE open = 1").await, 0);
    people[1].types("/leaderboard").await.says("🥇 P2 · 8 points");
    people[50].presses(&world.now(&game), "My place").await.says("4th of 100");
}

#[tokio::test]
async fn it_ends_with_no_winner_if_too_few_enter_nobody_throws_or_nobody_goes_out() {
    let world = World::new().await;
    let people = world.crowd(2);
    for (first, ties, ending) in [
        ("", 0, "takes two"),
        ("R", 0, "takes two"),
        ("RR", 0, "Nobody threw"),
        ("RR", 9, "for 10 rounds"),
    ] {
        let game = people[0].types("/royale").await;
        throw(&world, &game, &people, first).await;
        world.wait(MINUTE).await;
        for _ in 0..ties {
            throw(&world, &game, &people, "PP").await;
        }
        world.wait(17).await;
        world.now(&game).says(ending).says("no winner").button("Play again");
    }
    assert_eq!(world.database.count("results").await, 0);
}

#[tokio::test]
async fn it_waits_for_nobody_who_is_banned_or_erased_and_forgets_the_erased() {
    let world = World::new().await;
    let people = world.people(["Ada", "Bo", "Cy", "Zedekiah"]);
    let game = people[0].types("/royale").await;
    throw(&world, &game, &people, "RRRR").await;
    world.wait(MINUTE).await;
    assert!(people[3].types("/privacy export").await.file_text().contains("\"throws\":\"R\""));
    throw(&world, &game, &people, "RP").await;
    world.moderator().types("/moderate ban member:Cy").await;
    people[3].erases_their_data().await;

    let end = world.now(&game);
    end.says("Bo is the last one left of 4").says("Cy, Deleted player");
    let stored = world.database.everything().await;
    assert!(!stored.contains("Zedekiah") && !stored.contains(&people[3].actor.id.to_string()));
    assert!(verify(&world, people[0].presses(&end, "Proof").await.file_text()).await.0);
    world.wait(31 * 24 * 60 * MINUTE).await;
    assert_eq!(world.database.count("royale_entries").await, 0);
}

#[tokio::test]
async fn someone_who_is_banned_after_going_out_is_not_paid() {
    let world = World::new().await;
    let people = world.people(["Ada", "Bo", "Cy", "Di"]);
    let game = people[0].types("/royale").await;
    throw(&world, &game, &people, "RRRS").await;
    world.wait(MINUTE).await;
    throw(&world, &game, &people, "RRS").await;
    world.moderator().types("/moderate ban member:Cy").await;
    throw(&world, &game, &people, "RP").await;
    people[0].types("/leaderboard").await.says("Ada · 2 points").omits("Cy");
}

#[tokio::test]
async fn a_short_outage_gives_the_time_back_and_a_long_one_waits_for_a_player() {
    let world = World::new().await;
    let people = world.crowd(3);
    let game = in_round_two(&world, &people).await;
    throw(&world, &game, &people, "R").await;
    world.outage(4 * MINUTE).await;
    world.wait(16).await;
    world.now(&game).says("Round 2").says("1 of 3");

    world.outage(360 * MINUTE).await;
    world.wait(29 * MINUTE).await;
    people[1].presses(world.now(&game).says("I was offline"), "Rock").await;
    let call = world.latest();
    assert_eq!(call.pinged, [people[0].actor.id, people[2].actor.id]);
    world.wait(MINUTE).await;
    people[2].presses(&call, "Paper").await;
    world.latest().says("P3 is the last one left");
}

#[tokio::test]
async fn as_an_event_it_has_no_list_pings_only_its_role_and_carries_a_prize() {
    let world = World::new().await;
    let (moderator, people) = (world.moderator(), world.crowd(2));
    let role = world.discord().role("Players", 0);
    moderator
        .types("/event new game:royale at:in 1h places:5")
        .await
        .says_privately("does not go with");
    let event = moderator.types("/event new game:royale at:in 20m prize:Hat ping:Players").await;
    assert!(event.says("no list").labels().is_empty());
    world.wait(10 * MINUTE).await;
    assert_eq!(world.latest().pinged, [role]);
    world.wait(10 * MINUTE).await;
    let game = until(&world, "Throw to enter").await;
    throw(&world, &game, &people, "RP").await;
    let finale = until(&world, "P2 wins the event").await;
    assert_eq!(finale.says("Prize: Hat").pinged, [people[1].actor.id]);
    assert_eq!(world.database.count("allowances WHERE event_points = 4").await, 1);
}

#[tokio::test]
async fn an_events_podium_keeps_a_finalist_who_missed_the_throw_and_drops_the_banned() {
    let world = World::new().await;
    let (moderator, people) = (world.moderator(), world.crowd(4));
    moderator.types("/event new game:royale at:in 30s").await;
    let game = until(&world, "Throw to enter").await;
    throw(&world, &game, &people, "PPRR").await;
    world.wait(MINUTE + 2).await;
    moderator.types("/moderate ban member:P4").await;
    throw(&world, &game, &people, "R").await;
    let podium = until(&world, "P1 wins the event").await.files[0].alt.clone();
    assert!(
        podium.find("P2") < podium.find("P3") && podium.contains("P2") && !podium.contains("P4")
    );
}

#[tokio::test]
async fn a_throw_that_completes_a_stalled_round_calls_the_others_to_the_next() {
    let world = World::new().await;
    let people = world.crowd(3);
    let game = in_round_two(&world, &people).await;
    throw(&world, &game, &people, "RR").await;
    world.outage(60 * MINUTE).await;
    throw(&world, &game, &people, "--R").await;
    assert_eq!(world.latest().says("Round 3").pinged, ids(&people[..2]));
}

#[tokio::test]
async fn nobody_goes_out_of_a_round_whose_message_was_deleted() {
    let world = World::new().await;
    let people = world.crowd(3);
    let game = in_round_two(&world, &people).await;
    throw(&world, &game, &people, "R").await;
    world.discord().messages.get_mut(&game.id).unwrap().deleted = true;
    for seconds in [14, 30] {
        world.wait(seconds).await;
    }
    assert_eq!(world.latest().says("Round 2").pinged, ids(&people));
}

#[tokio::test]
async fn two_second_accounts_are_worth_no_more_games_than_in_duels() {
    let world = World::new().await;
    let people = world.crowd(3);
    for _ in 0..4 {
        throw(&world, &*people[0].types("/royale").await, &people, "PRR").await;
        world.wait(MINUTE).await;
    }
    people[0].types("/stats").await.says("15 points");
}
