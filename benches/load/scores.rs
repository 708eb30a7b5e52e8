//! Leaderboards, stats and recording in a very big server, one request at a time.

use crate::meter::Meter;
use crate::stage::{Members, server};

const PLAYERS: u64 = 100_000;

pub async fn run() {
    let (big, empty) = (server(PLAYERS).await, server(0).await);
    let (world, process) = &big;
    let members = Members::new(world, PLAYERS);
    println!("\n{PLAYERS} players with {} results, one request at a time\n", PLAYERS * 10);
    println!("| | p50 ms | Slowest ms |\n|---|---|---|");
    let report = |name, meter: Meter| {
        println!("| {name} | {:.1} | {:.1} |", meter.wait_ms(0.5), meter.wait_ms(1.0))
    };

    let first = members.any().types("/leaderboard").await;
    first.says("Page 1 of");
    let pages = Meter::new(world, process.id());
    for table in ["overall", "rps", "race", "rating"] {
        for period in ["all", "week", "month", "last-month"] {
            for page in [0, 1, 100, 2500, 5000, 7500, 9999] {
                pages
                    .deliver(
                        members
                            .any()
                            .pressing_id(&first, &format!("scores:public:{table}:{period}:{page}")),
                    )
                    .await
                    .says("Page");
            }
        }
    }
    report("Leaderboard pages: every table and period, first to last", pages);
    for (name, busiest) in [("`/stats`", false), ("`/stats` of a player with 18,000 results", true)]
    {
        let stats = Meter::new(world, process.id());
        for _ in 0..50 {
            stats
                .deliver(if busiest { members.number(0) } else { members.any() }.typing("/stats"))
                .await
                .picture();
        }
        report(name, stats);
    }

    // Turn about, so that the machine's moods fall on both alike. The empty server fills a little
    // as it goes, so its players are few.
    let sides = [(&big, PLAYERS), (&empty, 1000)].map(|((world, process), players)| {
        (Members::new(world, players), Meter::new(world, process.id()))
    });
    for _ in 0..10 {
        for (members, meter) in &sides {
            let games = async {
                for _ in 0..300 {
                    meter.deliver(members.any().typing("/rps pick:r")).await;
                }
            };
            meter.time(games).await;
        }
    }
    println!("\n| Recording a game | Time ms | CPU ms |\n|---|---|---|");
    let [big, empty] = sides.map(|(_, meter)| (meter.wall_ms_each(), meter.cpu_ms_each()));
    for (name, (time, cpu)) in [
        ("Empty server", empty),
        ("Big server", big),
        ("Ratio", (big.0 / empty.0, big.1 / empty.1)),
    ] {
        println!("| {name} | {time:.2} | {cpu:.2} |");
    }
}
