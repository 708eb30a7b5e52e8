//! Measuring one process while it answers.

use std::cell::{Cell, RefCell};
use std::time::{Duration, Instant};

use crate::standin::Message;
use crate::support::World;

pub struct Meter<'w> {
    world: &'w World,
    process: u32,
    waits: RefCell<Vec<Duration>>,
    cpu: Cell<Duration>,
    wall: Cell<Duration>,
    pub largest_picture: Cell<usize>,
}

impl<'w> Meter<'w> {
    pub fn new(world: &'w World, process: u32) -> Meter<'w> {
        Meter {
            world,
            process,
            waits: RefCell::default(),
            cpu: Cell::default(),
            wall: Cell::default(),
            largest_picture: Cell::default(),
        }
    }

    /// Delivers an interaction and notes how long its answer took. No answer in 3 s is a failure.
    pub async fn deliver(&self, token: String) -> Message {
        let waited = self.world.try_deliver(&token).await.expect("an answer within 3 s");
        self.waits.borrow_mut().push(waited);
        let message = self.world.answer(&token).message;
        message.omits("try again").omits("faster than");
        let picture = message.files.first().map_or(0, |file| file.bytes.len());
        self.largest_picture.set(self.largest_picture.get().max(picture));
        message
    }

    /// Adds the time and CPU that `work` takes to the totals.
    pub async fn time(&self, work: impl Future) {
        let (cpu, began) = (self.cpu_so_far(), Instant::now());
        work.await;
        self.wall.set(self.wall.get() + began.elapsed());
        self.cpu.set(self.cpu.get() + self.cpu_so_far() - cpu);
    }

    fn cpu_so_far(&self) -> Duration {
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", self.process)).unwrap();
        // User and system time, in hundredths of a second.
        let ticks = stat.rsplit(')').next().unwrap().split_whitespace().skip(11).take(2);
        Duration::from_millis(10 * ticks.map(|ticks| ticks.parse::<u64>().unwrap()).sum::<u64>())
    }

    pub fn megabytes(&self) -> f64 {
        self.memory("VmRSS:")
    }

    /// The most since the process started.
    pub fn peak_megabytes(&self) -> f64 {
        self.memory("VmHWM:")
    }

    fn memory(&self, field: &str) -> f64 {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.process)).unwrap();
        let resident = status.split(field).nth(1).unwrap().split_whitespace().next().unwrap();
        resident.parse::<f64>().unwrap() * 1024.0 / 1e6
    }

    pub fn answers(&self) -> usize {
        self.waits.borrow().len()
    }

    /// The answer time, in milliseconds, that this share of answers was within.
    pub fn wait_ms(&self, share: f64) -> f64 {
        let mut waits = self.waits.borrow_mut();
        waits.sort();
        waits[((waits.len() - 1) as f64 * share) as usize].as_secs_f64() * 1e3
    }

    pub fn cpu_ms_each(&self) -> f64 {
        self.cpu.get().as_secs_f64() * 1e3 / self.answers() as f64
    }

    pub fn wall_ms_each(&self) -> f64 {
        self.wall.get().as_secs_f64() * 1e3 / self.answers() as f64
    }

    pub fn cores(&self) -> f64 {
        self.cpu_ms_each() / self.wall_ms_each()
    }

    pub fn print_row(&self, name: &str) {
        let (rate, p50, p99) = (1e3 / self.wall_ms_each(), self.wait_ms(0.5), self.wait_ms(0.99));
        println!(
            "| {name} | {rate:.0} | {p50:.1} | {p99:.1} | {:.2} | {:.0} |",
            self.cpu_ms_each(),
            self.megabytes()
        );
    }
}
