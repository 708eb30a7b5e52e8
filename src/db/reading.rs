//! Reading what has been committed, beside the writer and without its lock.

use anyhow::Result;
use futures_util::TryStreamExt;

use super::query::{Loaded, sound};
use super::{Database, Query, Statement, statement};

/// Rows of a scan between chances for other work to run.
const SCAN_STRIDE: u32 = 100;

impl Database {
    pub async fn load<T>(&self, query: Query<T>) -> Result<T> {
        let results = statement::run(&mut *self.pool.acquire().await?, query.statements).await?;
        (query.read)(&mut results.into_iter())
    }

    /// Gives `take` one row at a time, while it returns true. Only a few scans run at once, so
    /// that there is always a connection left for a click.
    pub async fn scan<T: Loaded>(
        &self,
        statement: Statement,
        mut take: impl FnMut(T) -> Result<bool>,
    ) -> Result<()> {
        let _turn = self.scans.acquire().await?;
        let (mut connection, mut taken) = (self.pool.acquire().await?, 0_u32);
        let mut rows = statement::send(&mut connection, vec![statement])?;
        while let Some(row) = rows.try_next().await? {
            if !row.right().as_ref().and_then(sound).map_or(Ok(true), &mut take)? {
                break;
            }
            taken += 1;
            if taken % SCAN_STRIDE == 0 {
                tokio::task::yield_now().await;
            }
        }
        Ok(())
    }
}
