//! From an interaction's payload to a plain request.
//!
//! To use another field, name it in its `object!` and read it where it is needed.

use std::sync::Arc;

use serenity::all::Permissions;

use super::json::{Field, object};
use crate::base::ids::{ChannelId, InteractionId, MessageId, RoleId, ServerId, UserId};
use crate::ui::{
    Action, Asker, Denied, File, Invocation, Language, Member, Name, Place, Player, Powers,
    Request, Role, Value,
};

object!(Interaction {
    id,
    token,
    r#type,
    data,
    message,
    guild_id,
    channel_id,
    channel,
    member,
    user,
    context,
    locale,
    authorizing_integration_owners,
    app_permissions,
    attachment_size_limit,
});
object!(GuildMember { user, nick, permissions, roles });
object!(User { id, username, global_name, bot });
object!(Data { name, options, resolved, custom_id, values, target_id });
object!(CommandOption { name, r#type, value, options, focused });
object!(ServerRole { id, name, permissions, managed, mentionable });
object!(Attachment { filename, title, url });
object!(Identified { id });

/// Discord's numbers for the kinds of interaction.
mod kind {
    pub const COMMAND: u8 = 2;
    pub const COMPONENT: u8 = 3;
    pub const AUTOCOMPLETE: u8 = 4;
}

/// And for the kinds of option.
mod option {
    pub const SUBCOMMAND: u8 = 1;
    pub const GROUP: u8 = 2;
    pub const STRING: u8 = 3;
    pub const INTEGER: u8 = 4;
    pub const BOOLEAN: u8 = 5;
    pub const USER: u8 = 6;
    pub const CHANNEL: u8 = 7;
    pub const ROLE: u8 = 8;
    pub const ATTACHMENT: u8 = 11;
}

/// The permissions that act on other members, or on the server.
const MODERATING: Permissions = Permissions::ADMINISTRATOR
    .union(Permissions::MANAGE_GUILD)
    .union(Permissions::MANAGE_ROLES)
    .union(Permissions::MANAGE_CHANNELS)
    .union(Permissions::MANAGE_MESSAGES)
    .union(Permissions::MANAGE_THREADS)
    .union(Permissions::MANAGE_WEBHOOKS)
    .union(Permissions::MANAGE_NICKNAMES)
    .union(Permissions::MANAGE_EVENTS)
    .union(Permissions::MANAGE_GUILD_EXPRESSIONS)
    .union(Permissions::KICK_MEMBERS)
    .union(Permissions::BAN_MEMBERS)
    .union(Permissions::MODERATE_MEMBERS)
    .union(Permissions::MUTE_MEMBERS)
    .union(Permissions::DEAFEN_MEMBERS)
    .union(Permissions::MOVE_MEMBERS)
    .union(Permissions::VIEW_AUDIT_LOG);

const BOT_DM: u8 = 1;
const USUAL_UPLOAD_LIMIT: usize = 10 << 20;

/// All that it takes to answer an interaction.
pub struct Ticket {
    pub id: InteractionId,
    pub token: Arc<str>,
    pub language: Language,
    /// Autocomplete takes suggestions, and no other kind of answer.
    pub wants_suggestions: bool,
}

pub struct Inbound {
    pub ticket: Ticket,
    /// Or what was wrong with it, which never quotes the payload.
    pub request: Result<Request, &'static str>,
    /// Discord says that the bot cannot see the channel.
    pub unseen: bool,
}

/// `None` if it cannot even be answered.
pub fn read(payload: Field, this_bot: UserId) -> Option<Inbound> {
    let interaction: Interaction = payload.object();
    let ticket = Ticket {
        id: InteractionId(interaction.id.id()?),
        // It goes into an address.
        token: interaction.token.text().filter(|token| is_one_segment(token))?.into(),
        language: interaction.locale.text().map(|tag| Language::find(&tag)).unwrap_or_default(),
        wants_suggestions: interaction.r#type.number() == Some(kind::AUTOCOMPLETE),
    };
    Some(Inbound {
        request: interaction.request(&ticket, this_bot),
        unseen: permissions(interaction.app_permissions).is_some_and(|own| !own.view_channel()),
        ticket,
    })
}

fn is_one_segment(token: &str) -> bool {
    !token.trim_matches('.').is_empty() && !token.bytes().any(|byte| b"/\\?#".contains(&byte))
}

impl Interaction<'_> {
    fn request(&self, ticket: &Ticket, this_bot: UserId) -> Result<Request, &'static str> {
        let member: GuildMember = self.member.object();
        let user = if member.user.is_object() { member.user } else { self.user };
        let granted = permissions(member.permissions).unwrap_or_default();
        let channel = self.channel_id.id().or_else(|| self.channel.object::<Identified>().id.id());
        let asker = Asker {
            id: ticket.id,
            language: ticket.language,
            player: user.object::<User>().player(member.nick).ok_or("it names no user")?,
            powers: Powers::new(
                granted.manage_guild() || granted.administrator(),
                granted.manage_messages() || granted.administrator(),
                member.roles.list().into_iter().filter_map(Field::id).map(RoleId).collect(),
            ),
            bot_is_denied: permissions(self.app_permissions).map(denied).unwrap_or_default(),
            place: Place {
                server: self.server()?,
                channel: ChannelId(channel.ok_or("it names no channel")?),
            },
            alone: self.context.number() == Some(BOT_DM),
            upload_limit: self.attachment_size_limit.number().unwrap_or(USUAL_UPLOAD_LIMIT),
        };
        Ok(Request { asker, action: self.action(this_bot)? })
    }

    /// A server that sees the bot only through a member's own install has not agreed to keep scores.
    fn server(&self) -> Result<Option<ServerId>, &'static str> {
        #[derive(Default, serde::Deserialize)]
        struct Owners<'a> {
            #[serde(borrow, default, rename = "0")]
            server: Field<'a>,
            #[serde(borrow, default, rename = "1")]
            user: Field<'a>,
        }
        if !self.guild_id.is_given() {
            return Ok(None);
        }
        let server = ServerId(self.guild_id.id().ok_or("its server's id is no id")?);
        let owners: Owners = self.authorizing_integration_owners.object();
        Ok((owners.server.id().is_some() || !owners.user.is_given()).then_some(server))
    }

    fn action(&self, this_bot: UserId) -> Result<Action, &'static str> {
        let data: Data = self.data.object();
        match self.r#type.number() {
            Some(kind::COMMAND) => Ok(Action::Command(data.invocation(this_bot)?.0)),
            Some(kind::AUTOCOMPLETE) => {
                let (invocation, given) = data.invocation(this_bot)?;
                let focused = given.into_iter().find(|option| option.focused.is_true());
                let CommandOption { name, value, .. } = focused.unwrap_or_default();
                Ok(Action::Suggest {
                    invocation,
                    option: name.text().unwrap_or_default().into_owned(),
                    typed: value.text().unwrap_or(value.raw().into()).into_owned(),
                })
            }
            Some(kind::COMPONENT) => Ok(Action::Press {
                // A menu's choice carries a control's whole id as its value.
                button: (data.values.list().first().unwrap_or(&data.custom_id).text())
                    .ok_or("it names no button")?
                    .into_owned(),
                message: MessageId(
                    self.message.object::<Identified>().id.id().ok_or("it names no message")?,
                ),
            }),
            _ => Err("it is of a kind that the bot never asks for"),
        }
    }
}

impl<'a> Data<'a> {
    /// Also returns the options as they came.
    fn invocation(
        &self,
        this_bot: UserId,
    ) -> Result<(Invocation, Vec<CommandOption<'a>>), &'static str> {
        let list = |options: Field<'a>| -> Vec<CommandOption<'a>> {
            options.list().into_iter().map(Field::object).collect()
        };
        let mut path = self.name.text().ok_or("it names no command")?.into_owned();
        let mut given = list(self.options);
        while let Some(first) = given.first()
            && matches!(first.r#type.number(), Some(option::SUBCOMMAND | option::GROUP))
        {
            path.extend([" ", &first.name.text().ok_or("it names no subcommand")?]);
            given = list(first.options);
        }
        let mut options = Vec::with_capacity(given.len());
        if let Some(target) = self.target_id.id() {
            let member = self.member(UserId(target), this_bot).ok_or("its target is no member")?;
            options.push(("member".to_owned(), Value::Member(member)));
        }
        for option in &given {
            match (option.name.text(), self.value(option, this_bot)) {
                (Some(name), Some(value)) => options.push((name.into_owned(), value)),
                // While someone is still typing, Discord passes on whatever stands there.
                _ if given.iter().any(|option| option.focused.is_true()) => {}
                // Going on without it would do something other than what was asked.
                _ => return Err("one of its options has no name or value"),
            }
        }
        Ok((Invocation { path, options }, given))
    }

    fn value(&self, given: &CommandOption, this_bot: UserId) -> Option<Value> {
        Some(match given.r#type.number()? {
            option::STRING => Value::Text(given.value.text()?.into_owned()),
            option::INTEGER => Value::Number(given.value.number()?),
            option::BOOLEAN => Value::Flag(given.value.read()?),
            option::ATTACHMENT => Value::File(self.file(given.value.id()?)?.into()),
            option::USER => Value::Member(self.member(UserId(given.value.id()?), this_bot)?),
            option::CHANNEL => Value::Channel(ChannelId(given.value.id()?)),
            option::ROLE => {
                Value::Role(role(self.resolved.get("roles").get(&given.value.id()?.to_string()))?)
            }
            _ => return None,
        })
    }

    fn file(&self, id: i64) -> Option<File> {
        let file: Attachment = self.resolved.get("attachments").get(&id.to_string()).object();
        // Discord strips a file's name to ASCII, and keeps the real one as its title.
        let name = file.title.text().or(file.filename.text())?.into_owned();
        Some(File { name, address: file.url.text()?.into_owned(), ..File::default() })
    }

    fn member(&self, id: UserId, this_bot: UserId) -> Option<Member> {
        if id == this_bot {
            return Some(Member::ThisBot);
        }
        let resolved = |table| self.resolved.get(table).get(&id.to_string());
        let user: User = resolved("users").object();
        if user.bot.is_true() {
            return Some(Member::OtherBot);
        }
        user.player(resolved("members").get("nick")).map(Member::Person)
    }
}

impl User<'_> {
    fn player(&self, nickname: Field) -> Option<Player> {
        let name =
            |field: Field| field.text().map(|name| Name::new(&name)).filter(Name::is_visible);
        let handle = name(self.username);
        let shown = name(nickname).or_else(|| name(self.global_name)).or_else(|| handle.clone());
        Some(Player { id: UserId(self.id.id()?), name: shown.unwrap_or(Name::new("")), handle })
    }
}

pub fn role(payload: Field) -> Option<Role> {
    let role: ServerRole = payload.object();
    Some(Role {
        id: RoleId(role.id.id()?),
        is_everyone: role.name.text().is_some_and(|name| name == "@everyone"),
        is_managed: role.managed.is_true(),
        is_guarded: role.mentionable.read() == Some(false),
        moderates: permissions(role.permissions)?.intersects(MODERATING),
        obstacle: None,
    })
}

fn denied(own: Permissions) -> Denied {
    let own = if own.administrator() { Permissions::all() } else { own };
    let sends = own.send_messages() || own.send_messages_in_threads();
    Denied { posting: !(own.view_channel() && sends), guarded_pings: !own.mention_everyone() }
}

/// Discord may one day use more than 64 bits, and those that matter here are the low ones.
pub fn permissions(field: Field) -> Option<Permissions> {
    field.number::<u128>().map(|bits| Permissions::from_bits_truncate(bits as u64))
}
