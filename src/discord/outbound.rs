//! From plain messages to the bodies that Discord takes, with their pictures drawn.

use std::sync::{Arc, LazyLock};

use serenity::all as sn;
use tokio::sync::Semaphore;

use super::http::{Body, Content, Upload};
use super::words;
use crate::art::Picture;
use crate::chat::{Attachment, Button, Message, Style, Suggestion, Tone, clip};

const PICTURE_NAME: &str = "picture.png";

/// Drawing more pictures at once than there are cores would only cost memory.
static EASELS: LazyLock<Semaphore> =
    LazyLock::new(|| Semaphore::new(std::thread::available_parallelism().map_or(1, usize::from)));

#[derive(Clone, Copy, PartialEq)]
pub enum Sending {
    /// A new message, which pings whoever it calls.
    New,
    /// An edit or a repeat, which pings nobody.
    Again,
}

/// Every part is always given, even when empty, because an edit keeps the parts that it omits.
pub async fn render(message: &Message, sending: Sending) -> Body {
    let attached = match &message.attachment {
        Some(Attachment::Picture(picture) | Attachment::Thumbnail(picture)) => {
            draw(picture.clone()).await
        }
        Some(Attachment::File { name, bytes }) => {
            Some((listing(name), Content::Memory(bytes.clone().into())))
        }
        None => None,
    };
    let (listed, file) = attached
        .map(|(listed, content)| (listed.clone(), Upload { name: listed.filename, content }))
        .unzip();
    let mut content = Vec::new();
    let mut mentions = sn::CreateAllowedMentions::new();
    if let Some(call) = &message.call {
        content.extend(
            call.players.iter().map(|player| format!("<@{player}>")).chain([call.text.clone()]),
        );
        if sending == Sending::New {
            mentions =
                mentions.users(call.players.iter().map(|player| sn::UserId::new(player.0 as u64)));
        }
    }
    let mut builder = sn::CreateInteractionResponseMessage::new().embeds(Vec::new());
    if message.title.is_empty() {
        content.push(message.body.clone());
    } else {
        builder = builder.embed(embed(message, file.is_some()));
    }
    let rows = message.rows.iter().filter(|row| !row.is_empty());
    builder = builder
        .content(clip(&content.join(" "), 2000))
        .allowed_mentions(mentions)
        .components(
            rows.map(|row| sn::CreateActionRow::Buttons(row.iter().map(button).collect()))
                .collect(),
        )
        .files(listed);
    if message.private && sending == Sending::New {
        builder = builder.ephemeral(true);
    }
    Body::new(&builder, file)
}

/// A file's entry in a message's list. Its bytes travel beside the JSON.
fn listing(name: &str) -> sn::CreateAttachment {
    sn::CreateAttachment::bytes(Vec::new(), name)
}

/// The same card as bare text, for a channel that allows the bot no embeds or files.
pub fn in_text(message: &Message) -> Message {
    let taken = message.call.as_ref().map_or(0, |call| 24 * call.players.len() + call.text.len());
    let text = clip(
        &format!("\n**{}**\n{}", message.title, message.body),
        1750_usize.saturating_sub(taken),
    );
    Message {
        title: String::new(),
        body: format!("{text}\n{}\n-# {}", words::TEXT_ONLY, message.footer),
        attachment: None,
        ..message.clone()
    }
}

pub fn suggestions(offered: Vec<Suggestion>) -> Body {
    let choices = offered
        .into_iter()
        .map(|choice| sn::AutocompleteChoice::new(clip(&choice.label, 100), choice.value));
    Body::new(&sn::CreateAutocompleteResponse::new().set_choices(choices.collect()), None)
}

fn embed(message: &Message, has_file: bool) -> sn::CreateEmbed {
    let colour = match message.tone {
        Tone::Playing => 0x58_65f2,
        Tone::Won => 0x2e_b872,
        Tone::Lost => 0xe0_5252,
        Tone::Quiet => 0x99_9ca3,
    };
    let mut embed = sn::CreateEmbed::new()
        .title(clip(&message.title, 256))
        .description(clip(&message.body, 4096))
        .colour(colour);
    if !message.footer.is_empty() {
        embed = embed.footer(sn::CreateEmbedFooter::new(&message.footer));
    }
    match message.attachment {
        Some(Attachment::Picture(_)) if has_file => embed.attachment(PICTURE_NAME),
        Some(Attachment::Thumbnail(_)) if has_file => {
            embed.thumbnail(format!("attachment://{PICTURE_NAME}"))
        }
        _ => embed,
    }
}

fn button(button: &Button) -> sn::CreateButton {
    let style = match button.style {
        Style::Main => sn::ButtonStyle::Primary,
        Style::Plain => sn::ButtonStyle::Secondary,
        Style::Danger => sn::ButtonStyle::Danger,
    };
    let built = sn::CreateButton::new(&button.id).label(button.label).style(style);
    match button.emoji {
        Some(emoji) => built.emoji(sn::ReactionType::Unicode(emoji.to_owned())),
        None => built,
    }
}

/// A picture that cannot be drawn is left out: the text tells the game too.
async fn draw(picture: Arc<dyn Picture>) -> Option<(sn::CreateAttachment, Content)> {
    let _easel = EASELS.acquire().await;
    let drawing = tokio::task::spawn_blocking(move || {
        let png = Content::Memory(picture.png()?.into());
        anyhow::Ok((listing(PICTURE_NAME).description(picture.alt()), png))
    });
    let drawn = drawing.await.unwrap_or_else(|crash| Err(crash.into()));
    drawn.inspect_err(|error| tracing::error!("a picture could not be drawn: {error}")).ok()
}
