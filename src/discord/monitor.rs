//! `/healthz` and `/metrics`, served on `METRICS_ADDR`.

use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::get;
use tokio::net::TcpListener;

use super::Front;

pub async fn serve(listener: TcpListener, front: Arc<Front>) -> anyhow::Result<()> {
    let routes = Router::new()
        .route("/healthz", get(health))
        .route("/metrics", get(metrics))
        .with_state(front);
    Ok(axum::serve(listener, routes).await?)
}

async fn health(State(front): State<Arc<Front>>) -> impl IntoResponse {
    let (gateway, database) = (front.is_connected(), front.bot.database_is_well().await);
    let word = |well| if well { "ok" } else { "down" };
    let status = if gateway && database { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE };
    (status, format!("gateway: {}\ndatabase: {}\n", word(gateway), word(database)))
}

async fn metrics(State(front): State<Arc<Front>>) -> impl IntoResponse {
    // Without the database the gauge keeps its last value, and the rest is still worth having.
    if let Ok(open) = front.bot.count_open_games().await {
        front.bot.metrics.open_games.set(open);
    }
    (
        [(header::CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")],
        front.bot.metrics.text(),
    )
}
