//! From serenity's interactions to plain requests.

use serenity::all as sn;

use crate::chat::{
    Action, ChannelId, InteractionId, Invocation, Member, MessageId, Name, Place, Player, Powers,
    Request, ServerId, UserId, Value,
};

/// The request, and the token that answers it. `None` for kinds that the bot never asks for.
pub fn request(
    interaction: sn::Interaction,
    this_bot: Option<sn::UserId>,
) -> Option<(Request, String)> {
    // Commands and components have these fields in common, but no type that says so.
    macro_rules! read {
        ($from:ident, $action:expr) => {{
            let member: Option<&sn::Member> =
                $from.member.as_ref().map(|member| std::borrow::Borrow::borrow(member));
            let permissions = member.and_then(|member| member.permissions).unwrap_or_default();
            let request = Request {
                id: InteractionId($from.id.into()),
                player: player(&$from.user, member.and_then(|member| member.nick.as_deref())),
                powers: Powers {
                    manage_server: permissions.manage_guild() || permissions.administrator(),
                    manage_messages: permissions.manage_messages() || permissions.administrator(),
                },
                place: Place {
                    server: server($from.guild_id, &$from.authorizing_integration_owners),
                    channel: ChannelId($from.channel_id.into()),
                },
                alone: $from.context == Some(sn::InteractionContext::BotDm),
                upload_limit: $from.attachment_size_limit as usize,
                action: $action,
            };
            Some((request, $from.token))
        }};
    }
    match interaction {
        sn::Interaction::Command(command) => {
            read!(command, Action::Command(invocation(&command, this_bot)))
        }
        sn::Interaction::Autocomplete(command) => {
            let (option, typed) = command
                .data
                .autocomplete()
                .map(|focused| (focused.name.to_owned(), focused.value.to_owned()))
                .unwrap_or_default();
            read!(
                command,
                Action::Suggest { invocation: invocation(&command, this_bot), option, typed }
            )
        }
        sn::Interaction::Component(press) => {
            read!(
                press,
                Action::Press {
                    button: press.data.custom_id,
                    message: MessageId(press.message.id.into())
                }
            )
        }
        _ => None,
    }
}

fn player(user: &sn::User, nickname: Option<&str>) -> Player {
    Player { id: UserId(user.id.into()), name: Name::new(nickname.unwrap_or(user.display_name())) }
}

/// A server that sees the bot only through a member's own install has not agreed to keep scores.
fn server(
    guild: Option<sn::GuildId>,
    owners: &sn::AuthorizingIntegrationOwners,
) -> Option<ServerId> {
    let installed = owners.0.is_empty()
        || owners
            .0
            .iter()
            .any(|owner| matches!(owner, sn::AuthorizingIntegrationOwner::GuildInstall(Some(_))));
    guild.filter(|_| installed).map(|guild| ServerId(guild.into()))
}

fn invocation(command: &sn::CommandInteraction, this_bot: Option<sn::UserId>) -> Invocation {
    use sn::CommandDataOptionValue as Given;
    let data = &command.data;
    let (path, given) = match data.options.first().map(|first| (&first.name, &first.value)) {
        Some((name, Given::SubCommand(options))) => (format!("{} {name}", data.name), options),
        _ => (data.name.clone(), &data.options),
    };
    let member = |id: &sn::UserId| match data.resolved.users.get(id) {
        _ if Some(*id) == this_bot => Member::ThisBot,
        Some(user) if !user.bot => Member::Person(player(
            user,
            data.resolved.members.get(id).and_then(|member| member.nick.as_deref()),
        )),
        _ => Member::OtherBot,
    };
    let options = given.iter().filter_map(|option| {
        let value = match &option.value {
            Given::String(text) => Value::Text(text.clone()),
            Given::Integer(number) => Value::Number(*number),
            Given::Boolean(flag) => Value::Flag(*flag),
            Given::User(id) => Value::Member(member(id)),
            _ => return None,
        };
        Some((option.name.clone(), value))
    });
    Invocation { path, options: options.collect() }
}
