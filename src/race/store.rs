//! The piece and label that a player last chose.

use super::piece::Figure;
use crate::chat::{Result, UserId};
use crate::context::Context;

/// A figure that can no longer be read is as good as none.
pub async fn figure(cx: &mut Context<'_>, player: UserId) -> Result<Option<Figure>> {
    let query = sqlx::query_scalar::<_, String>("SELECT figure FROM figures WHERE player = $1")
        .bind(player);
    Ok(query.fetch_optional(&mut *cx.db).await?.and_then(|json| serde_json::from_str(&json).ok()))
}

pub(super) async fn remember(cx: &mut Context<'_>, player: UserId, figure: &Figure) -> Result<()> {
    sqlx::query("INSERT INTO figures (player, figure) VALUES ($1, $2) ON CONFLICT (player) DO UPDATE SET figure = $2")
        .bind(player)
        .bind(serde_json::to_string(figure)?)
        .execute(&mut *cx.db)
        .await?;
    Ok(())
}

pub async fn forget(cx: &mut Context<'_>, player: UserId) -> Result<()> {
    cx.run_for(player, &["DELETE FROM figures WHERE player = $1"]).await
}
