//! `/rps` on the PostgreSQL server that `TEST_DATABASE_URL` names, from one process and from two.

use futures_util::future::join_all;

use crate::meter::Meter;
use crate::stage::Members;
use crate::support::{World, postgres_url};

const CLIENTS: u64 = 40;

pub async fn run() {
    if postgres_url().is_none() {
        return println!("\nPostgreSQL was not measured: set TEST_DATABASE_URL.");
    }
    println!("\nPostgreSQL, {CLIENTS} clients in as many servers\n");
    println!(
        "| | Interactions/s | p50 ms | p99 ms | CPU ms each | Memory MB |\n|---|---|---|---|---|---|"
    );
    for (name, ranges) in [("One process", &["0-1/2"][..]), ("The first of two", &["0/2", "1/2"])] {
        let (world, mut processes) = (World::empty().await, Vec::new());
        world.discord().forgetful = true;
        for range in ranges {
            world.set("SHARDS", range);
            processes.push(world.spawn_connected().await);
        }
        crate::support::eventually("both shards", || world.discord().gateway.identifies.len() == 2)
            .await;
        let (members, meter) =
            (Members::new(&world, 10_000), Meter::new(&world, processes[0].id()));
        let client = async |server| {
            for _ in 0..100 {
                let player = members.any().in_server(server);
                let game = meter.deliver(player.typing("/rps")).await;
                meter.deliver(player.pressing(&game, "Rock")).await;
            }
        };
        meter.time(join_all((1..=CLIENTS).map(client))).await;
        meter.print_row(name);
    }
}
