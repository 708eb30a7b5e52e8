//! What a request carries: JSON that is written once, and perhaps a file.

use std::path::Path;
use std::sync::Arc;

use bytes::Bytes;
use reqwest::RequestBuilder;
use reqwest::header::{CONTENT_TYPE, HeaderValue};
use reqwest::multipart::{Form, Part};
use serde::Serialize;

#[derive(Default)]
pub struct Body {
    json: Bytes,
    pub file: Option<Upload>,
}

pub struct Upload {
    pub name: String,
    pub content: Content,
}

pub enum Content {
    Memory(Bytes),
    /// Streamed, and opened again for each try. `file` may be a temporary file, which this keeps.
    Disk {
        file: Arc<dyn AsRef<Path> + Send + Sync>,
        length: u64,
    },
}

impl Content {
    pub fn len(&self) -> u64 {
        match self {
            Content::Memory(bytes) => bytes.len() as u64,
            Content::Disk { length, .. } => *length,
        }
    }
}

impl Body {
    pub fn new(json: &impl Serialize, file: Option<Upload>) -> Body {
        let mut bytes = Vec::with_capacity(1024);
        // Only a map whose keys are not text can fail, and Discord takes none.
        let _ = serde_json::to_writer(&mut bytes, json);
        Body { json: bytes.into(), file }
    }

    /// Makes this the `data` of a callback.
    pub fn into_callback(self, kind: u8) -> Body {
        let data: &[u8] = if self.json.is_empty() { b"" } else { br#","data":"# };
        let json = [br#"{"type":"#, kind.to_string().as_bytes(), data, &self.json, b"}"].concat();
        Body { json: json.into(), ..self }
    }

    /// Discord drops a second post with the same nonce, so a retry neither doubles nor pings twice.
    pub fn with_nonce(self, nonce: &str) -> Body {
        let opening = format!(r#"{{"enforce_nonce":true,"nonce":{},"#, serde_json::json!(nonce));
        let json = [opening.as_bytes(), self.json.get(1..).unwrap_or_default()].concat();
        Body { json: json.into(), ..self }
    }

    pub(super) async fn attach(&self, request: RequestBuilder) -> anyhow::Result<RequestBuilder> {
        let Some(Upload { name, content }) = &self.file else {
            if self.json.is_empty() {
                return Ok(request);
            }
            let json = HeaderValue::from_static("application/json");
            return Ok(request.header(CONTENT_TYPE, json).body(self.json.clone()));
        };
        let stream: reqwest::Body = match content {
            Content::Memory(bytes) => bytes.clone().into(),
            Content::Disk { file, .. } => tokio::fs::File::open((**file).as_ref()).await?.into(),
        };
        let file = Part::stream_with_length(stream, content.len())
            .file_name(name.clone())
            .mime_str(mime_guess::from_path(name).first_or_octet_stream().essence_str())?;
        let json = Part::stream(self.json.clone());
        Ok(request.multipart(Form::new().part("payload_json", json).part("files[0]", file)))
    }
}
