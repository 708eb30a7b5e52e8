//! Fetching a file that someone attached to a command.

use std::time::Duration;

use reqwest::Url;

use super::Http;
use crate::ui::File;

const CDN: [&str; 2] = ["https://cdn.discordapp.com", "https://media.discordapp.net"];
const LONGEST: Duration = Duration::from_secs(5);

impl Http {
    /// Fills in the file's content, if it can be had. The token is not sent, and the client
    /// follows no redirect.
    pub async fn download(&self, file: &File) {
        match self.read(&file.address).await {
            Ok(content) => drop(file.content.set(content)),
            Err(why) => tracing::warn!("an attachment was not fetched: {why}"),
        }
    }

    async fn read(&self, address: &str) -> anyhow::Result<Vec<u8>> {
        let Some(url) = trusted(address, &self.origin) else {
            anyhow::bail!("its address is not Discord's")
        };
        // The address is signed, so it stays out of the log.
        let bare = reqwest::Error::without_url;
        let mut response = self.client.get(url).timeout(LONGEST).send().await.map_err(bare)?;
        anyhow::ensure!(response.status().is_success(), "the answer was {}", response.status());
        let mut content = Vec::new();
        while content.len() < File::MOST_BYTES
            && let Some(chunk) = response.chunk().await.map_err(bare)?
        {
            content.extend(chunk.iter().take(File::MOST_BYTES - content.len()));
        }
        Ok(content)
    }
}

fn trusted(address: &str, api: &str) -> Option<Url> {
    let url = Url::parse(address).ok()?;
    let is_at = |origin| Url::parse(origin).is_ok_and(|origin| origin.origin() == url.origin());
    let is_plain = url.username().is_empty() && url.password().is_none();
    (is_plain && CDN.into_iter().chain([api]).any(is_at)).then_some(url)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_discords_own_addresses_are_trusted() {
        for (address, is_trusted) in [
            ("https://cdn.discordapp.com/ephemeral-attachments/1/2/a.toml?ex=1", true),
            ("https://media.discordapp.net/attachments/1/2/a.toml", true),
            ("http://api.example:8000/attachments/1/a.toml", true),
            ("http://api.example:8001/a", false),
            ("http://cdn.discordapp.com/a", false),
            ("https://cdn.discordapp.com:444/a", false),
            ("https://cdn.discordapp.com.example/a", false),
            ("https://cdn.discordapp.com@other.example/a", false),
            ("https://name:word@cdn.discordapp.com/a", false),
            ("a.toml", false),
        ] {
            let found = trusted(address, "http://api.example:8000");
            assert_eq!(found.is_some(), is_trusted, "{address}");
        }
    }
}
