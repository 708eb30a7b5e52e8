//! `kill -9` at random moments, under every kind of game at once.
//!
//! The binary's clock cannot be moved to an event or a season's end, so what is killed is a second
//! copy of this test, which runs the bot and reads the time from its standard input.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::io::Write;
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicI64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use futures_util::future::{join, join_all};
use jiff::{Timestamp, ToSpan};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use rocknroll::harness::Harness;
use tokio::time::sleep;

use crate::standin::Message;
use crate::sums::{nothing_is_stuck, recount};
use crate::support::{Table, World, eventually, number_in};

/// Holds the time at which the copy starts.
const VICTIM: &str = "VICTIM_STARTS_AT";

async fn run_the_bot(now: i64, seed: u64) {
    let clock = Arc::new(AtomicI64::new(now));
    let generator = Mutex::new(Xoshiro256PlusPlus::seed_from_u64(seed));
    let seeds = Box::new(move || generator.lock().unwrap().random());
    let bot = Harness::start(std::env::vars().collect(), clock.clone(), seeds).await.unwrap();
    let next_line = || tokio::task::spawn_blocking(|| std::io::stdin().lines().next()?.ok());
    eventually("it connects", || bot.is_idle()).await;
    while let Some(now) = next_line().await.unwrap() {
        clock.store(now.parse().unwrap(), Ordering::SeqCst);
        bot.tick().await;
    }
}

struct Victim(Child);

impl Victim {
    async fn start(world: &World, seed: u64) -> Victim {
        let identifies = world.discord().gateway.identifies.len();
        world.discord().identifies_left = 1000;
        let child = Command::new(std::env::current_exe().unwrap())
            .arg("kills::")
            .env_clear()
            .envs(world.settings())
            .env(VICTIM, world.clock.load(Ordering::SeqCst).to_string())
            .env("SEED", seed.to_string())
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .spawn();
        let mut victim = Victim(child.unwrap());
        victim.wait(world, 0);
        eventually("the bot connects", || world.discord().gateway.identifies.len() > identifies)
            .await;
        victim
    }

    fn wait(&mut self, world: &World, seconds: i64) {
        let now = world.clock.fetch_add(seconds * 1000, Ordering::SeqCst) + seconds * 1000;
        writeln!(self.0.stdin.as_ref().unwrap(), "{now}").expect("it lives until it is killed");
    }
}

impl Drop for Victim {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// Each game that has been seen to end, with the name of its winner if one was named.
#[derive(Default)]
struct Seen(BTreeMap<usize, Option<String>>);

impl Seen {
    fn look(&mut self, message: &Message) {
        let text = message.text();
        let verdicts = [
            " wins!",
            " wins the match!",
            " wins the race!",
            " wins the tournament!",
            " is the last one left",
        ];
        let named = verdicts.iter().find_map(|it| text.split_once(it)?.0.split(' ').next_back());
        // A racer's private hand repeats the board's verdict, without saying of which game.
        if named.is_some() && message.has("Game ") || message.labels().contains(&"Share") {
            let winner = named.map(str::to_owned);
            let first = self.0.entry(World::game_number(message)).or_insert(winner.clone());
            assert_eq!(*first, winner, "a game ended twice:\n{text}");
        }
    }

    async fn is_all_stored(&self, world: &World) {
        let stored = "SELECT game, name, outcome, detail FROM results
            JOIN records USING (player, server) WHERE kind <> 'prediction'";
        let stored = world.database.rows(stored).await;
        let names: BTreeSet<_> = stored.iter().map(|row| &row[1]).collect();
        for (game, winner) in &self.0 {
            let game = game.to_string();
            let own: Vec<_> = stored.iter().filter(|row| row[0] == game).collect();
            assert!(!own.is_empty(), "the result of game {game} was shown and not stored");
            // A racer who comes first without throwing has a draw, as has whoever is next.
            let is_first = |row: &[String]| row[2] == "draw" && row[3].contains(r#""place":[1,"#);
            let won = own.iter().filter(|row| row[2] == "win" || is_first(row)).map(|row| &row[1]);
            // A computer's win is stored as everyone else's loss.
            let shown = Vec::from_iter(winner.as_ref().filter(|name| names.contains(name)));
            assert!(winner.is_none() || won.eq(shown), "game {game} showed {winner:?}: {own:?}");
        }
    }
}

/// The kinds of ending that have yet to be seen.
fn missing_endings(world: &World) -> Vec<&'static str> {
    let endings = [
        "wins!",
        "wins the race",
        "wins the tournament",
        "wins the event",
        "last one left",
        "You won",
    ];
    endings
        .into_iter()
        .filter(|ending| !world.discord().messages.values().any(|it| it.has(ending)))
        .collect()
}

/// Discord repeats whatever a new session may have missed, so that is done after every kill.
async fn deliver_again(world: &World, tokens: &[String]) {
    tokens.iter().for_each(|token| drop(world.discord().deliver(token)));
    let is_answered = |it: &String| world.discord().interactions[it].answered.borrow().is_some();
    // One that was stored just before the kill is not answered now, so not all of them will be.
    for _ in 0..50 {
        if !tokens.iter().all(is_answered) {
            sleep(Duration::from_millis(1)).await;
        }
    }
}

#[tokio::test]
async fn every_result_shown_is_stored_once_and_no_game_is_stuck() {
    let (kills, seed) = (number_in("KILLS", 60), number_in("SEED", 1));
    if let Ok(now) = std::env::var(VICTIM) {
        return run_the_bot(now.parse().unwrap(), seed).await;
    }
    // A failing test shows what it printed.
    println!("SEED={seed}");
    let world = World::new().await;
    world.discord().forgetful = true;
    let people: Vec<_> = [world.moderator()].into_iter().chain(world.crowd(3)).collect();
    world.discord().role("Champion", 0);
    people[0].types("/settings announcements:700100 champion_role:Champion").await;
    world.stop().await;

    let (mut tables, mut rng) =
        (Table::all(&world, &people, seed), Xoshiro256PlusPlus::seed_from_u64(seed));
    let (seen, sent) = (RefCell::new(Seen::default()), RefCell::new(Vec::new()));
    let (mut replayed, mut months) = (0, 0);
    // Timing decides how far each game gets, so a short run may need a few more kills.
    for kill in (0..).take_while(|&kill| kill < kills || !missing_endings(&world).is_empty()) {
        assert!(kill < kills + 300, "never seen: {:?}", missing_endings(&world));

        let mut victim = Victim::start(&world, seed << 32 | kill).await;
        let in_doubt = sent.borrow()[replayed..].to_vec();
        deliver_again(&world, &in_doubt).await;
        replayed = sent.borrow().len();
        let deliver = async |token: String| {
            sent.borrow_mut().push(token.clone());
            let answer = world.deliver(&token).await;
            seen.borrow_mut().look(&answer);
        };
        let play = tables.iter_mut().map(async |table| {
            loop {
                deliver(table.act()).await;
            }
        });
        // A pick is a whole game. Each has a channel to itself, so that a double can be told.
        let pick = async {
            loop {
                let channel = 800_000 + sent.borrow().len() as u64;
                deliver(people[channel as usize % 4].in_channel(channel).typing("/rps pick:r"))
                    .await;
            }
        };
        let until_the_kill = async {
            for _ in 0..rng.random_range(0..10) {
                let enough = sent.borrow().len() + 8;
                eventually("some play", || sent.borrow().len() >= enough).await;
                victim.wait(&world, rng.random_range(1..8));
            }
            sleep(Duration::from_micros(rng.random_range(0..20_000))).await;
        };
        tokio::select! {
            _ = join(join_all(play), pick) => unreachable!(),
            () = until_the_kill => drop(victim),
        }
        for message in world.discord().messages.values_mut().rev().take(300) {
            seen.borrow_mut().look(message);
            message.files.clear();
        }
        // Now and then it stays down until a moment before midnight, or before the month's end.
        if kill % 20 == 19 {
            no_game_is_doubled(&world).await;
            let now = Timestamp::from_second(world.seconds() + 60).unwrap().in_tz("UTC").unwrap();
            let ends_month = kill % 100 == 39;
            let day = if ends_month { now.last_of_month().unwrap() } else { now };
            let midnight = day.start_of_day().unwrap().checked_add(1.day()).unwrap().timestamp();
            world.clock.store(midnight.as_millisecond() - 30_000, Ordering::SeqCst);
            months += usize::from(ends_month);
            // Their tokens have run out.
            replayed = sent.borrow().len();
        }
    }

    no_game_is_doubled(&world).await;
    world.start().await;
    world.wait(3600).await;
    world.finish_jobs().await;
    let seen = seen.into_inner();
    seen.is_all_stored(&world).await;
    let played = world.database.rows("SELECT kind, COUNT(*) FROM results GROUP BY kind").await;
    println!(
        "{} interactions; {} endings seen; stored {played:?}",
        sent.borrow().len(),
        seen.0.len()
    );

    assert_eq!(world.database.count("seasons WHERE message IS NOT NULL").await, months);
    let is_podium = |it: &&Message| it.channel == 700_100 && !it.has("Just checking");
    let podiums = world.discord().messages.values().filter(is_podium).count();
    assert_eq!(podiums, months);
    recount(&world, |_| false).await;
    nothing_is_stuck(&world).await;
    if !world.database.is_postgres() {
        assert_eq!(world.database.rows("PRAGMA integrity_check").await, [["ok"]]);
    }
}

/// Each solo game was asked for once, in a channel of its own. Old ones are pruned as time jumps.
async fn no_game_is_doubled(world: &World) {
    let doubled =
        "SELECT channel FROM games WHERE kind = 'solo' GROUP BY channel HAVING COUNT(*) > 1";
    assert_eq!(world.database.rows(doubled).await.concat(), [""; 0]);
}
