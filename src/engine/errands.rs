//! What a front end does for a server that is no game's screen: it asks, acts, and reports back.

use std::sync::PoisonError;

use super::Bot;
use crate::base::ids::ServerId;
use crate::db::Lock;
use crate::features::scores::season::honours::{self, Errand, Honours, Report};
use crate::game::Context;
use crate::ui::Result;

impl Bot {
    pub(super) fn call_for_errands(&self, cx: &mut Context, job: Honours) -> Result<()> {
        self.calling.lock().unwrap_or_else(PoisonError::into_inner).push(job.server);
        job.run(cx)
    }

    /// Those that have called since this was last asked. One that is not served calls again.
    pub fn servers_with_errands(&self) -> Vec<ServerId> {
        std::mem::take(&mut self.calling.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// To be asked again after doing them, until there are none.
    pub async fn errands(&self, server: ServerId) -> Result<Vec<Errand>> {
        Ok(self.write(Lock(server.0), async |cx| honours::errands(cx, server).await).await?.0)
    }

    pub async fn errand_done(
        &self,
        server: ServerId,
        errand: &Errand,
        report: Report,
    ) -> Result<()> {
        self.write(Lock(server.0), async |cx| honours::settle(cx, server, errand, report))
            .await
            .map(drop)
    }
}
