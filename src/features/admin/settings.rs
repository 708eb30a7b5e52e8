//! `/settings`.

use strum::VariantArray;

use super::Changes;
use crate::base::clock::Time;
use crate::base::ids::RoleId;
use crate::features::events;
use crate::features::race::titles;
use crate::features::race::{Boards, ServerBoards};
use crate::features::scores::season::{self, awards::AwardsJob};
use crate::features::servers::log::{self, Detail};
use crate::features::servers::zone::{self, NotUnderstood};
use crate::features::servers::{Setting, Settings};
use crate::game::Context;
use crate::ui::{
    Asker, BLANK, Kind, Language, Message, OptionValue, Reply, Result, Role, Topic, Value, Words,
    choices, either, quoted, refuse, say, small,
};

choices!(Setting);

/// A time zone's proper name.
pub struct Zone(String);

impl OptionValue for Zone {
    const KIND: Kind = Kind::Suggested(Topic::Zone);

    fn read(value: &Value, _: Language) -> Result<Zone> {
        let typed = quoted(value.text());
        match zone::read(value.text()) {
            Ok(name) => Ok(Zone(name)),
            Err(NotUnderstood::Ambiguous(names)) => {
                let zones = either(names.iter().map(|name| Words::signs(format_args!("`{name}`"))));
                refuse!(ambiguous_zone, typed, zones)
            }
            Err(NotUnderstood::Unknown) => refuse!(unknown_zone, typed),
        }
    }
}

pub fn suggest_zone(typed: &str) -> Reply {
    Reply::suggest("", zone::suggest(typed))
}

pub async fn change(
    cx: &mut Context<'_>,
    boards: &Boards,
    asker: &Asker,
    changes: Changes,
) -> Result<Reply> {
    let server = asker.server()?;
    let (old, uploaded) =
        (Settings::of(cx, server).await?, ServerBoards::of(cx, Some(server)).await?);
    let (prize, channel) = (changes.champion_role, changes.announcements);
    if let Some(role) = prize.filter(|role| !asker.powers.manage_roles || role.is_beyond_chooser) {
        refuse!(role_beyond_you, role = role.id);
    }
    let mut new = changes.made_to(old.clone(), boards, &uploaded, asker.language)?;
    let changed: Vec<_> =
        Setting::VARIANTS.iter().copied().filter(|&it| old.get(it) != new.get(it)).collect();
    for &setting in &changed {
        let detail = Detail::Setting { setting, from: old.get(setting), to: new.get(setting) };
        log::add_detail(cx, server, [Some(&asker.player), None], &detail).await?;
    }
    if changed.contains(&Setting::Timezone) {
        new.carry_day_over(cx, server, &old).await?;
    }
    if !changed.is_empty() {
        new.save(cx, server).await?;
    }
    if changed.contains(&Setting::Timezone) || changed.contains(&Setting::BestDays) {
        season::rules_changed(cx, server, &new).await?;
    }
    // Naming the same role again is how a manager says that its obstacle is gone.
    if prize.is_some() || changed.contains(&Setting::ChampionRole) {
        AwardsJob::try_afresh(cx, server).await?;
    }

    // The chosen board may have been removed since.
    let (board, _) = uploaded.or_default(boards, new.board.as_deref());
    let mut lines = lines(&new, &board, cx.now, asker.language);
    let obstacles = [
        prize.and_then(|it| Some((it.obstacle?, Setting::ChampionRole, it.id.to_string()))),
        channel.and_then(|it| Some((it.obstacle?, Setting::Announcements, it.id.to_string()))),
    ];
    for (obstacle, setting, value) in obstacles.into_iter().flatten() {
        let detail = Detail::Obstacle { obstacle, setting, value };
        log::add_detail(cx, server, [None; 2], &detail).await?;
        lines.push(detail.tell([BLANK; 2]));
    }
    if changed.contains(&Setting::Timezone) {
        lines.push(small(say!(settings_past_days_stay)));
        lines.extend(events::in_other_zones(cx, server, &new).await?);
    }
    lines.extend(changed.is_empty().then(|| small(say!(settings_hints))));
    let title = if changed.is_empty() { say!(settings_title) } else { say!(settings_saved) };
    Ok(Reply::post(Message::card(title, lines).private()))
}

impl Changes {
    fn made_to(
        self,
        mut old: Settings,
        boards: &Boards,
        uploaded: &ServerBoards,
        language: Language,
    ) -> Result<Settings> {
        if let Some(setting) = self.reset {
            old.reset(setting);
        }
        let board = self.board.map(|board| board.among(boards, uploaded)).transpose()?;
        let new = Settings {
            time_zone: self.timezone.map(|zone| zone.0).or(old.time_zone),
            board: board.map(|(name, _)| name.to_owned()).or(old.board),
            cooldown: self.cooldown.map(|it| it.0.into()).or(old.cooldown),
            min_cooldown: self.min_cooldown.map(|it| it.0.into()).or(old.min_cooldown),
            host_role: self.host_role.map(not_everyone).transpose()?.or(old.host_role),
            announcements: self.announcements.map(|channel| channel.id).or(old.announcements),
            announcements_language: self
                .announcements
                .map(|_| language.tag().to_owned())
                .or(old.announcements_language),
            champion_role: self.champion_role.map(prize).transpose()?.or(old.champion_role),
            best_days: self.best_days.map(|it| it.0.into()).or(old.best_days),
            language: self.language.map(|it| it.tag().to_owned()).or(old.language),
            ..old
        };
        if new.host_role.is_some() && new.host_role == new.champion_role {
            refuse!(role_is_both);
        }
        Ok(new)
    }
}

fn not_everyone(role: Role) -> Result<RoleId> {
    if role.is_everyone { refuse!(role_is_everyone) } else { Ok(role.id) }
}

/// Winning a game must never make anyone a moderator.
fn prize(chosen: Role) -> Result<RoleId> {
    match not_everyone(chosen)? {
        role if chosen.moderates => refuse!(role_moderates, role),
        role if chosen.is_managed => refuse!(role_is_managed, role),
        role => Ok(role),
    }
}

fn lines(settings: &Settings, board: &str, now: Time, language: Language) -> Vec<Words> {
    let time = Words::signs(settings.zone().to_datetime(now.timestamp()).strftime("%H:%M"));
    let or_none = |value: Option<Words>| value.unwrap_or(say!(setting_none));
    vec![
        say!(settings_zone, zone = Words::signs(settings.zone_name()), time),
        say!(settings_board, board = Words::typed(&titles::called(board, language))),
        settings
            .cooldown
            .map_or(say!(settings_usual_cooldown), |seconds| say!(settings_cooldown, seconds)),
        say!(settings_min_cooldown, seconds = settings.min_cooldown.unwrap_or(0)),
        say!(settings_host_role, role = or_none(settings.host_role.map(Words::from))),
        say!(settings_announcements, channel = or_none(settings.announcements.map(Words::from))),
        say!(settings_champion_role, role = or_none(settings.champion_role.map(Words::from))),
        settings.best_days.map_or(say!(season_every_day), |days| say!(season_best_days, days)),
        settings.language.as_deref().map_or(say!(settings_no_language), |tag| {
            say!(settings_language, language = Language::find(tag).own_name())
        }),
    ]
}
