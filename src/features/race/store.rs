//! The channel's race, and the piece and label that a player last chose.

use crate::base::ids::{ChannelId, UserId};
use crate::db::{Bytes, Query, sql};
use crate::game::{Context, Figure, Stored, store};
use crate::ui::{Asker, Result};

pub fn slot(channel: ChannelId) -> String {
    format!("race:{channel}")
}

pub fn current(asker: &Asker) -> Query<Option<Stored>> {
    store::in_slot(&slot(asker.place.channel))
}

pub(super) fn current_if(wanted: bool, asker: &Asker) -> Query<Option<Stored>> {
    if wanted { current(asker) } else { Query::given(None) }
}

/// A figure that can no longer be read is as good as none.
pub fn figure(player: UserId) -> Query<Option<Figure>> {
    let figure = sql!("SELECT CAST(figure AS BLOB) FROM figures WHERE player = $1", player);
    figure.first::<(Bytes,)>().map(|row| row?.0.json())
}

pub(super) fn remember(cx: &mut Context, player: UserId, figure: &Figure) -> Result<()> {
    let upsert =
        "INSERT INTO figures VALUES ($1, $2) ON CONFLICT (player) DO UPDATE SET figure = $2";
    cx.write(sql!(upsert, player, serde_json::to_string(figure)?));
    Ok(())
}

pub fn forget(cx: &mut Context, player: UserId) {
    cx.write(sql!("DELETE FROM figures WHERE player = $1", player));
}
