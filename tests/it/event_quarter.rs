//! Three months of weekly events and seasons, across the start of summer time, with edits, skips
//! and absentees, and with the bot killed at random.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use jiff::tz::TimeZone;
use jiff::{ToSpan, civil};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use rocknroll::harness::Harness;
use tokio::runtime::{Builder, Runtime};

use crate::standin::{Message, Mischief};
use crate::support::{World, eventually};

const WEEKS: i64 = 13;
const SKIPPED: [i64; 2] = [1, 9];
const PLAYED: i64 = WEEKS - SKIPPED.len() as i64;

/// A bot on a runtime of its own. Dropping that ends every task where it stands, as a kill would,
/// which the binary cannot be put through here because its clock is the real one.
struct Life {
    runtime: Option<Runtime>,
    harness: Arc<Harness>,
}

impl Life {
    async fn begin(world: &World, seed: u64) -> Life {
        let runtime = Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
        let generator = Mutex::new(Xoshiro256PlusPlus::seed_from_u64(seed));
        let seeds = Box::new(move || generator.lock().unwrap().random());
        let (own, settings, clock) =
            (runtime.handle().clone(), world.settings(), world.clock.clone());
        let started =
            runtime.spawn_blocking(move || own.block_on(Harness::start(settings, clock, seeds)));
        let harness = Arc::new(started.await.unwrap().unwrap());
        let life = Life { runtime: Some(runtime), harness };
        life.rest().await;
        life.tick().await.unwrap();
        life.rest().await;
        life
    }

    fn tick(&self) -> tokio::task::JoinHandle<()> {
        let harness = self.harness.clone();
        self.runtime.as_ref().unwrap().spawn(async move { harness.tick().await })
    }

    async fn rest(&self) {
        eventually("the bot comes to rest", || self.harness.is_idle()).await;
    }
}

impl Drop for Life {
    fn drop(&mut self) {
        let runtime = self.runtime.take();
        std::thread::spawn(|| drop(runtime)).join().unwrap();
    }
}

struct Quarter<'w> {
    world: &'w World,
    life: Option<Life>,
    rng: Xoshiro256PlusPlus,
    kills: u64,
    /// When each message was first seen, and what it said then. Deleted ones stay.
    posts: BTreeMap<u64, (i64, Message)>,
    /// Each change to who holds a role: whether it was given, and to whom.
    crowns: Vec<(bool, u64)>,
}

impl Quarter<'_> {
    /// Moves the clock and fires what is due. With this `risk` the bot dies doing so: with a
    /// request on its way, with one done but not confirmed, or at any moment.
    async fn step(&mut self, seconds: i64, risk: f64) {
        // Or else a click's token would be dated after the jump.
        self.life.as_ref().unwrap().rest().await;
        self.world.wait(seconds as u64).await;
        let holders = self.world.discord().holders.clone();
        let (dies, how) = (self.rng.random_bool(risk), self.rng.random_range(0..3));
        let (life, before) = (self.life.take().unwrap(), self.world.discord().requests.len());
        let held = [Mischief::Hang, Mischief::ConfirmAfter(Duration::from_secs(600))];
        let held = held.get(how).filter(|_| dies);
        for route in ["POST channels", "/roles/"] {
            held.inspect(|&&mischief| self.world.discord().misbehave(route, 9, mischief));
        }
        let (tick, pause) = (life.tick(), Duration::from_micros(self.rng.random_range(0..20_000)));
        let is_held = || {
            let sent = &self.world.discord().requests[before..];
            sent.iter().any(|it| it.starts_with("POST channels") || it.contains("/roles/"))
        };
        if dies && held.is_none() {
            tokio::time::sleep(pause).await;
        } else {
            let is_done = || tick.is_finished() && life.harness.is_idle();
            eventually("the tick ends", || is_done() || (dies && is_held())).await;
        }
        self.life = Some(if dies { self.revive(life).await } else { life });
        let now = self.world.discord().holders.clone();
        self.crowns.extend(holders.iter().filter(|it| !now.contains(it)).map(|it| (false, it.0)));
        self.crowns.extend(now.iter().filter(|it| !holders.contains(it)).map(|it| (true, it.0)));
        for message in self.world.discord().messages.values().filter(|it| !it.private) {
            self.posts.entry(message.id).or_insert_with(|| (self.world.seconds(), message.clone()));
        }
    }

    async fn revive(&mut self, life: Life) -> Life {
        drop(life);
        self.kills += 1;
        self.world.discord().behave();
        self.world.wait(self.rng.random_range(0..20)).await;
        Life::begin(self.world, self.kills).await
    }

    /// Goes to `moment`, and on until a post since then is the one `wanted`.
    async fn reach(&mut self, moment: i64, wanted: impl Fn(&Message) -> bool) -> Message {
        self.step((moment - self.world.seconds()).max(0), 0.7).await;
        for _ in 0..200 {
            if let Some((_, post)) = self.all(&wanted).into_iter().find(|post| post.0 >= moment) {
                return post;
            }
            self.step(15, 0.1).await;
        }
        panic!("it never came, and the last post was:\n{}", self.world.latest().text());
    }

    fn all(&self, wanted: impl Fn(&Message) -> bool) -> Vec<(i64, Message)> {
        self.posts.values().filter(|(_, post)| wanted(post)).cloned().collect()
    }
}

#[tokio::test]
async fn everything_happens_exactly_once() {
    let world = World::empty().await;
    let life = Some(Life::begin(&world, 0).await);
    let rng = Xoshiro256PlusPlus::seed_from_u64(15);
    let mut quarter =
        Quarter { world: &world, life, rng, kills: 0, posts: BTreeMap::new(), crowns: Vec::new() };
    let (moderator, people, absentee) = (world.moderator(), world.crowd(8), world.person("Absent"));
    let racers = world.discord().role("Racers", 0);
    world.discord().role("Champion", 0);
    moderator.types("/settings timezone:Berlin announcements:700002 champion_role:Champion").await;
    moderator
        .types(
            "/event new game:race at:friday 20:00 board:derby title:Cup repeat:weekly ping:Racers",
        )
        .await;

    let berlin = TimeZone::get("Europe/Berlin").unwrap();
    let seconds = |local| berlin.to_timestamp(local).unwrap().as_second();
    let is_reminder = |post: &Message| post.pinged.contains(&racers);
    let is_skip = |post: &Message| post.has("is skipped");
    let is_start = |post: &Message| post.has("Under way");
    let is_podium = |post: &Message| post.labels().contains(&"Whole table");
    let mut midnights = Vec::new();
    let mut nights = Vec::new();
    for week in 0..WEEKS {
        let local = civil::datetime(2027, 3, 12, 20, 0, 0, 0) + week.weeks();
        let (at, field) = (seconds(local), &people[2 * (local.month() as usize - 3)..][..2]);
        let announcement =
            quarter.reach(world.seconds(), |it| it.has(&format!("Starts <t:{at}:F>"))).await;
        // A kill just after the post leaves its buttons to the next try.
        if world.now(&announcement).labels().is_empty() {
            quarter.step(60, 0.0).await;
        }
        if local.day() <= 7 {
            midnights.push(seconds(local.first_of_month().start_of_day()));
            quarter.reach(midnights[midnights.len() - 1], is_podium).await;
            for risk in [0.7, 0.7, 0.0] {
                quarter.step(60, risk).await;
            }
        }
        for person in field.iter().chain([&absentee]) {
            person.presses(&world.now(&announcement), "Join").await;
        }
        moderator.types(&format!("/event edit event:Cup prize:Hat {week}")).await;
        let listed: Vec<_> = field.iter().chain([&absentee]).map(|it| it.actor.id).collect();
        if SKIPPED.contains(&week) {
            moderator.types("/event skip event:Cup").await;
            assert_eq!(quarter.reach(world.seconds(), is_skip).await.pinged, listed);
            continue;
        }
        let reminder = quarter.reach(at - 600, is_reminder).await;
        for person in field {
            person.presses(&reminder, "I'm here").await;
        }
        quarter.reach(at, is_start).await;
        quarter.reach(at + 30, |it| it.has("wins the event")).await.says(&format!("Hat {week}"));
        nights.push((at, listed));
    }
    assert_eq!(nights[2].0 - nights[1].0, (7 * 24 - 1) * 3600);

    let (reminders, starts) = (quarter.all(is_reminder), quarter.all(is_start));
    assert_eq!([reminders.len(), starts.len()], [PLAYED as usize; 2]);
    for (((at, field), reminder), start) in nights.iter().zip(&reminders).zip(&starts) {
        assert!((at - 600..*at).contains(&reminder.0) && (*at..at + 300).contains(&start.0));
        assert_eq!(reminder.1.pinged, [&field[..], &[racers]].concat());
        assert_eq!(&start.1.pinged, field);
    }
    let messages = world.discord().messages.clone();
    let count = |words| messages.values().filter(|it| it.has(words)).count() as i64;
    assert_eq!([count("wins the race"), count("wins the event")], [PLAYED; 2]);
    // Each evening's reminder, start and finale, each skip, and each season's podium.
    let pings = messages.values().filter(|it| !it.pinged.is_empty()).count();
    assert_eq!(pings, 3 * PLAYED as usize + SKIPPED.len() + 3);
    assert_eq!(world.database.count("results").await as i64, 2 * PLAYED);

    let (podiums, mut champions) = (quarter.all(is_podium), Vec::new());
    assert_eq!([podiums.len(), midnights.len()], [3; 2]);
    for (((seen, podium), midnight), field) in podiums.iter().zip(midnights).zip(people.chunks(2)) {
        assert!((midnight..midnight + 600).contains(seen));
        let won = field.iter().find(|it| podium.has(&format!("{} wins the season", it.actor.name)));
        champions.push(won.unwrap().actor.id);
    }
    let handed_on = champions.iter().flat_map(|&champion| [(true, champion), (false, champion)]);
    assert_eq!(quarter.crowns, handed_on.take(5).collect::<Vec<_>>());
    assert!(quarter.kills > 30, "only {} kills", quarter.kills);
}
