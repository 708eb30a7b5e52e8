//! One request's way through: admit, parse, load and decide, commit, and follow up.

use tokio::time::Instant;

use super::intent::Intent;
use super::{Bot, Outcome, guarded};
use crate::base::ids::RoleId;
use crate::db::{Bytes, Overtaken, Query, Unconfirmed, sql};
use crate::features::scores;
use crate::features::servers::bans::{self, Ban};
use crate::game::{Context, Opening, Reader, Repeated, Unreadable};
use crate::ui::{Action, Asker, Error, Language, Request, Result, refuse, say};

/// A request starts over when it is overtaken. That is rare, so this many in a row is a fault.
const TRIES: u32 = 8;

impl Bot {
    /// Never fails: whatever goes wrong becomes a private reply.
    pub async fn handle(&self, request: &Request) -> Outcome {
        let why = match self.admit(request).await {
            Ok(outcome) => return outcome,
            Err(error) if error.is::<Repeated>() => return Outcome::default(),
            Err(Error::Refused(why)) => {
                self.metrics.refusals.inc();
                why
            }
            Err(error) => {
                self.metrics.failures.inc();
                tracing::error!("interaction {} failed: {error:#}", request.asker.id);
                match error {
                    _ if error.is::<Unreadable>() => say!(game_is_damaged),
                    _ if error.is::<Unconfirmed>() => say!(unconfirmed),
                    _ => say!(try_again),
                }
            }
        };
        Outcome { reply: Some(request.turn_down(why)), changes: Vec::new() }
    }

    async fn admit(&self, request: &Request) -> Result<Outcome> {
        let (asker, arrived) = (&request.asker, Instant::now());
        if !self.admission.is_within_rate(asker.player.id, self.clock.now()) {
            refuse!(too_fast);
        }
        let turn = self.admission.turn(asker, arrived).await;
        let _turn =
            turn.inspect_err(|_| _ = self.metrics.overloads.inc()).map_err(Error::Refused)?;
        let mut tries = 1;
        loop {
            match guarded(self.serve(request, arrived)).await {
                Err(error) if error.is::<Overtaken>() && tries < TRIES => tries += 1,
                outcome => return outcome,
            }
        }
    }

    async fn serve(&self, request: &Request, arrived: Instant) -> Result<Outcome> {
        let (asker, intent) = (&request.asker, Intent::parse(request)?);
        let mut cx = self.context(intent.lock(asker), arrived);
        if !matches!(request.action, Action::Suggest { .. }) {
            cx.reader.to_open = Some(opening(&cx.reader, asker));
        }
        let outlasts_a_ban = intent.outlasts_a_ban();
        let mut served = intent.serve(self, &mut cx, asker).await;
        let is_change = cx.transaction.is_used();
        // A banned member may look, but changes nothing. Checked here, it holds for every game.
        if is_change && !outlasts_a_ban && !matches!(served, Err(Error::Failed(_))) {
            cx.lock().await?;
            if let Some(ends) = cx.reader.opening.banned_until {
                served = Err(Error::Refused(say!(you_are_banned, term = Ban { ends }.term())));
            }
        }
        match served {
            Err(Error::Failed(error)) => return Err(error.into()),
            // A refusal changes nothing but is remembered, or its replay could act after all.
            Err(Error::Refused(_)) => cx.transaction.undo(),
            Ok(_) => {}
        }
        if is_change {
            self.commit(&mut cx, asker).await?;
        } else if let Some(rename) = cx.reader.opening.rename.take() {
            // A query is asked again, so that its answer has the new name.
            cx.write(rename);
            cx.transaction.commit().await?;
            return Err(Overtaken.into());
        }
        let reply = served?;
        if reply.is_shared() && cx.reader.to_open.is_some() {
            cx.reader.load(Query::given(())).await?;
        }
        let reply = reply.for_asker(asker, cx.reader.opening.language);
        cx.changes.extend(self.run_jobs(cx.next).await);
        Ok(Outcome { reply: Some(reply), changes: cx.changes })
    }

    async fn commit<'a>(&'a self, cx: &mut Context<'a>, asker: &Asker) -> Result<()> {
        cx.lock().await?;
        if let Some(rename) = cx.reader.opening.rename.take() {
            cx.write(rename);
        }
        cx.write(sql!("INSERT INTO interactions (id, at) VALUES ($1, $2)", asker.id, cx.now));
        let Err(error) = cx.transaction.commit().await else { return Ok(()) };
        if !error.is::<Unconfirmed>() {
            return Err(error.into());
        }
        // Once the lock can be had again, that commit is over, and the claim tells how it went.
        cx.transaction = self.database.transaction(cx.transaction.lock, Instant::now());
        let claimed =
            cx.load(sql!("SELECT 1 FROM interactions WHERE id = $1", asker.id).exists()).await;
        match (claimed, cx.transaction.commit().await) {
            (Ok(true), Ok(())) => Ok(()),
            (Ok(false), _) => Err(anyhow::anyhow!("{}", error.root_cause()).into()),
            _ => Err(error.into()),
        }
    }
}

fn opening(reader: &Reader, asker: &Asker) -> Query<Opening> {
    let (server, player) = (asker.place.server, asker.player.clone());
    let facts = sql!(
        "SELECT (SELECT COUNT(*) FROM interactions WHERE id = $1),
                (SELECT COUNT(*) FROM games WHERE opener = $2 AND open = 1),
                (SELECT CAST(name || ' ' || COALESCE(handle, '') AS BLOB) FROM records WHERE player = $2 AND server = $3),
                (SELECT ends_at FROM bans WHERE mark = $4 AND server = $3 AND ends_at > $5),
                host_role, min_cooldown, CAST(language AS BLOB)
         FROM (SELECT 1) AS one LEFT JOIN servers ON server = $3",
        asker.id, player.id, server, bans::mark(reader, player.id), reader.now,
    );
    let known_host_role = asker.powers.host_role.clone();
    type Text = Option<Bytes>;
    facts.first::<(i64, i64, Text, _, Option<RoleId>, Option<i64>, Text)>().map(move |facts| {
        let (claims, open_games, stored, banned_until, host_role, floor, language) =
            facts.unwrap_or_default();
        if let Some(role) = host_role {
            known_host_role.get_or_init(|| role);
        }
        let current = format!("{} {}", player.name.raw(), player.handle().unwrap_or_default());
        let renamed = stored.is_some_and(|stored| stored.0 != current.as_bytes());
        let rename = server.filter(|_| renamed).map(|server| scores::rename(server, &player));
        Opening {
            repeated: claims > 0,
            open_games,
            language: language.map(|tag| Language::find(&tag.text())),
            banned_until,
            min_cooldown: floor.unwrap_or(0) as u32,
            rename,
        }
    })
}
