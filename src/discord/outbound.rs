//! From plain messages to the bodies that Discord takes: worded, and with their pictures drawn.

use std::sync::{Arc, LazyLock};

use serenity::all as sn;
use tokio::sync::Semaphore;

use super::http::{Body, Content, Upload};
use crate::base::lanes::Lanes;
use crate::ui::{
    self, Attachment, Button, Film, Language, Menu, Message, Picture, Style, Suggestion, Tone,
    Words, clip, say,
};

const PICTURE_NAME: &str = "picture.png";
/// The most that a message may hold outside a card.
const CONTENT: usize = 2000;

/// Drawing more pictures at once than there are cores would only cost memory.
static EASELS: LazyLock<Semaphore> =
    LazyLock::new(|| Semaphore::new(std::thread::available_parallelism().map_or(1, usize::from)));
/// A server queues for an easel with two pictures at a time, so that its backlog is its own.
static SERVERS: LazyLock<Lanes> = LazyLock::new(|| Lanes::new(2));

/// Films queue apart from pictures, and one at a time, so that no turn waits for one.
static STUDIO: Semaphore = Semaphore::const_new(1);
static FILMING: LazyLock<Lanes> = LazyLock::new(|| Lanes::new(1));

#[derive(Clone, Copy, PartialEq)]
pub enum Sending {
    /// A new message, which pings whoever it calls.
    New,
    /// An edit or a repeat, which pings nobody.
    Again,
}

pub async fn render(message: &Message, sending: Sending) -> Body {
    let attached = match &message.attachment {
        Some(Attachment::Picture(picture) | Attachment::Thumbnail(picture)) => {
            Box::pin(draw(message, picture.clone())).await
        }
        Some(Attachment::File { name, content }) => Some((listing(name), upload(content))),
        Some(Attachment::Film(film)) => Box::pin(shoot(message, film.clone())).await,
        None => None,
    };
    build(message, sending, attached, false)
}

/// The same card as bare text, for a channel that allows the bot no embeds or files.
pub fn render_in_text(message: &Message, sending: Sending) -> Body {
    build(message, sending, None, true)
}

/// Every part is always given, even when empty, because an edit keeps the parts that it omits.
fn build(
    message: &Message,
    sending: Sending,
    attached: Option<(sn::CreateAttachment, Content)>,
    text_only: bool,
) -> Body {
    let (listed, file) = attached
        .map(|(listed, content)| (listed.clone(), Upload { name: listed.filename, content }))
        .unzip();
    let (body, wording) = message.worded();
    let (title, footer) = (wording.text(&message.title), wording.text(&message.footer));
    let (mut content, mut mentions) = (String::new(), sn::CreateAllowedMentions::new());
    if let Some(call) = &message.call {
        content.extend(call.role.map(|role| format!("<@&{role}> ")));
        content.extend(call.players.iter().map(|player| format!("<@{player}> ")));
        content += &wording.text(&call.text);
        if sending == Sending::New {
            mentions =
                mentions.users(call.players.iter().map(|player| sn::UserId::new(player.0 as u64)));
            mentions = mentions.roles(call.role.map(|role| sn::RoleId::new(role.0 as u64)));
        }
    }
    let mut builder = sn::CreateInteractionResponseMessage::new().embeds(Vec::new());
    let small = |text: &str| if text.is_empty() { String::new() } else { format!("\n-# {text}") };
    let heading = if title.is_empty() { String::new() } else { format!("\n### {title}") };
    let plain = || format!("{content}{heading}\n{body}{}", small(&footer));
    if text_only {
        let end = format!("\n{}{}", wording.text(&say!(text_only)), small(&footer));
        let room = CONTENT.saturating_sub(end.encode_utf16().count());
        content = clip(&format!("{content}{heading}\n{body}"), room) + &end;
    } else if title.is_empty()
        || (message.gist.is_blank() && plain().encode_utf16().count() <= CONTENT)
    {
        content = plain();
    } else {
        let gist = if message.gist.is_blank() { &title } else { &wording.text(&message.gist) };
        content += &small(&gist.replace('\n', " "));
        builder = builder.embed(embed(message, [title, body, footer], file.is_some()));
    }
    let button = |it| button(it, message.language);
    let rows = message.rows.iter().filter(|row| !row.is_empty());
    let rows = rows.map(|row| sn::CreateActionRow::Buttons(row.iter().map(button).collect()));
    let menus = message.menus.iter().enumerate().map(|(index, it)| menu(index, it, message));
    builder = builder
        .content(clip(content.trim(), CONTENT))
        .allowed_mentions(mentions)
        .components(rows.chain(menus).collect())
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

fn upload(content: &ui::Content) -> Content {
    match content {
        ui::Content::Bytes(bytes) => Content::Memory(bytes::Bytes::from_owner(bytes.clone())),
        ui::Content::OnDisk(file) => {
            let length = file.as_file().metadata().map_or(0, |file| file.len());
            Content::Disk { file: file.clone(), length }
        }
    }
}

pub fn suggestions(offered: Vec<Suggestion>) -> Body {
    let choices = offered
        .into_iter()
        .map(|choice| sn::AutocompleteChoice::new(clip(&choice.label, 100), choice.value));
    Body::new(&sn::CreateAutocompleteResponse::new().set_choices(choices.collect()), None)
}

fn embed(message: &Message, [title, body, footer]: [String; 3], has_file: bool) -> sn::CreateEmbed {
    let colour = match message.tone {
        Tone::Playing => 0x58_65f2,
        Tone::Won => 0x2e_b872,
        Tone::Lost => 0xe0_5252,
        Tone::Quiet => 0x99_9ca3,
    };
    let mut embed =
        sn::CreateEmbed::new().title(clip(&title, 256)).description(body).colour(colour);
    if !footer.is_empty() {
        embed = embed.footer(sn::CreateEmbedFooter::new(footer));
    }
    match message.attachment {
        Some(Attachment::Picture(_)) if has_file => embed.attachment(PICTURE_NAME),
        Some(Attachment::Thumbnail(_)) if has_file => {
            embed.thumbnail(format!("attachment://{PICTURE_NAME}"))
        }
        _ => embed,
    }
}

fn button(button: &Button, language: Language) -> sn::CreateButton {
    let style = match button.style {
        Style::Main => sn::ButtonStyle::Primary,
        Style::Plain => sn::ButtonStyle::Secondary,
        Style::Danger => sn::ButtonStyle::Danger,
    };
    let built = sn::CreateButton::new(&button.id).label(button.label.plain(language)).style(style);
    match button.emoji {
        Some(emoji) => built.emoji(sn::ReactionType::Unicode(emoji.to_owned())),
        None => built,
    }
}

fn menu(index: usize, menu: &Menu, message: &Message) -> sn::CreateActionRow {
    let text = |words: &Words| clip(&words.plain(message.language), 100);
    let option = |(number, choice): (usize, &Button)| {
        // Labels are often users' text.
        let label =
            Some(text(&choice.label)).filter(|it| !message.nameless && !it.trim().is_empty());
        let label = label.unwrap_or_else(|| number.to_string());
        let mut option = sn::CreateSelectMenuOption::new(label, &choice.id);
        if !choice.about.is_blank() && !message.nameless {
            option = option.description(text(&choice.about));
        }
        match choice.emoji {
            Some(emoji) => option.emoji(sn::ReactionType::Unicode(emoji.to_owned())),
            None => option,
        }
    };
    let options = (1..=Menu::MOST).zip(&menu.choices).map(option).collect();
    let built = sn::CreateSelectMenu::new(
        format!("menu:{index}"),
        sn::CreateSelectMenuKind::String { options },
    );
    sn::CreateActionRow::SelectMenu(built.placeholder(text(&menu.label)))
}

/// A picture that cannot be drawn is left out: the text tells the game too.
async fn draw(
    message: &Message,
    picture: Arc<dyn Picture>,
) -> Option<(sn::CreateAttachment, Content)> {
    let _turn = SERVERS.join(message.scope).turn().await;
    let _easel = EASELS.acquire().await;
    let (language, alt) = (message.language, picture.alt().plain(message.language));
    in_background(PICTURE_NAME, &alt, move || picture.png(language)).await
}

async fn shoot(message: &Message, film: Arc<dyn Film>) -> Option<(sn::CreateAttachment, Content)> {
    let _turn = FILMING.join(message.scope).turn().await;
    let _studio = STUDIO.acquire().await;
    let (language, alt) = (message.language, film.alt().plain(message.language));
    in_background("replay.gif", &alt, move || film.gif(language)).await
}

async fn in_background(
    name: &str,
    alt: &str,
    draw: impl FnOnce() -> anyhow::Result<Vec<u8>> + Send + 'static,
) -> Option<(sn::CreateAttachment, Content)> {
    let drawn = tokio::task::spawn_blocking(draw).await.unwrap_or_else(|crash| Err(crash.into()));
    let bytes = drawn.inspect_err(|error| tracing::error!("a picture could not be drawn: {error}"));
    Some((listing(name).description(clip(alt, 1024)), Content::Memory(bytes.ok()?.into())))
}
