//! `/privacy delete`: erasing a player everywhere, a slice at a time so that no click waits on it.

use serde::{Deserialize, Serialize};

use super::Verb;
use crate::base::ids::{ServerId, UserId};
use crate::db::Lock;
use crate::features::race::Boards;
use crate::features::scores::{corrections, season};
use crate::features::servers::log;
use crate::features::{AnyGame, race, rps};
use crate::game::jobs::Job;
use crate::game::kinds::JobKind;
use crate::game::{Context, Stored, store};
use crate::ui::{Asker, BLANK, Button, Message, Reply, Result, Style, refuse, say};

const GAMES_A_SLICE: i64 = 100;

pub fn ask(asker: &Asker) -> Reply {
    let button = Button::new(say!(button_delete), Style::Danger, Verb::Delete.on(asker.player.id));
    let card = Message::card(
        say!(delete_question),
        [say!(delete_warning), BLANK, say!(delete_what_stays)],
    );
    Reply::post(Message { rows: vec![vec![button]], ..card.private() })
}

pub async fn begin(
    cx: &mut Context<'_>,
    boards: &Boards,
    asker: &Asker,
    player: UserId,
) -> Result<Reply> {
    if player != asker.player.id {
        refuse!(delete_not_yours);
    }
    let erasure = Erasure { player };
    // Unfinished games go first, however many finished ones there are.
    for (id,) in cx.load(store::open_naming(player)).await? {
        if let Some(stored) = cx.load(store::find(id)).await? {
            erasure.forget_game(cx, boards, stored).await?;
        }
    }
    let stays = say!(delete_what_stays);
    let card = match erasure.run(cx, boards).await? {
        true => Message::card(say!(deleted_title), [say!(deleted, stays)]),
        false => Message::card(say!(deleting_title), [say!(deleting, stays)]),
    };
    Ok(Reply::update(card.private()))
}

#[derive(Serialize, Deserialize)]
pub struct Erasure {
    player: UserId,
}

impl Job for Erasure {
    const KIND: JobKind = JobKind::Erase;

    fn key(&self) -> String {
        self.player.to_string()
    }

    fn server(&self) -> Option<ServerId> {
        None
    }

    fn lock(&self) -> Lock {
        Lock::EVERYTHING
    }
}

impl Erasure {
    /// Does one slice, and returns whether it was the last.
    pub async fn run(self, cx: &mut Context<'_>, boards: &Boards) -> Result<bool> {
        let player = self.player;
        // Games first: leaving one may record a result, which then goes with the rest.
        for stored in cx.load(store::some_naming(player, GAMES_A_SLICE)).await? {
            // Leaving a tournament changes its matches, so an open game is loaded afresh.
            let fresh = if stored.row.open {
                cx.load(store::find(stored.row.id)).await?
            } else {
                Some(stored)
            };
            if let Some(stored) = fresh {
                self.forget_game(cx, boards, stored).await?;
            }
        }
        rps::store::forget(cx, player);
        race::store::forget(cx, player);
        log::forget(cx, player);
        season::forget(cx, player).await?;
        let results = corrections::forget_some(cx, player);
        let (results, games) = cx.load(results.and(store::some_naming(player, 1))).await?;
        let done = !results && games.is_empty();
        if done {
            cx.cancel(&self)
        } else {
            cx.then(&self)?
        }
        Ok(done)
    }

    async fn forget_game(
        &self,
        cx: &mut Context<'_>,
        boards: &Boards,
        stored: Stored,
    ) -> Result<()> {
        let (id, was_open, changes) = (stored.row.id, stored.row.open, cx.changes.len());
        match AnyGame::new(stored, boards) {
            Ok(game) => game.forget(cx, self.player).await?,
            Err(_) => store::delete(cx, id),
        }
        // Redrawing a month of finished games would flood Discord.
        if !was_open {
            cx.changes.truncate(changes);
            store::mark_shown(cx, id, i64::MAX);
        }
        store::unlink(cx, id, self.player);
        Ok(())
    }
}
