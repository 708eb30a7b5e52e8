//! The make-believe server of `play`: one channel, its players, and the messages on show.

use std::sync::atomic::{AtomicI64, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use anyhow::Result;

use super::{LANGUAGE, parse, print};
use crate::base::clock::{Clock, DAY, Time};
use crate::base::fold::fold;
use crate::base::ids::{ChannelId, InteractionId, MessageId, RoleId, ServerId, UserId};
use crate::base::lock;
use crate::base::shards::Shard;
use crate::config::Settings;
use crate::db::Location;
use crate::engine::{Bot, Scheduler};
use crate::features::scores::season::awards::{Award, Grant};
use crate::ui::Channel;
use crate::ui::Screen;
use crate::ui::{
    Action, Answer, Asker, BLANK, Button, Change, Kind, Member, Message, Name, Place, Player,
    Powers, Refresh, Request, Role, ScreenVersion, Value, Viewer, Words, either, say, words,
};

const PLACE: Place = Place { server: Some(ServerId(1)), channel: ChannelId(1) };

pub struct Room {
    bot: Bot,
    scheduler: Scheduler,
    /// The bot's clock: real time, and whatever `wait` has skipped.
    now: Arc<AtomicI64>,
    skipped: Duration,
    players: Vec<Player>,
    /// The names of the roles that have been typed. A role's id is its place here, from 1.
    roles: Vec<Name>,
    current: usize,
    /// Oldest change first.
    posted: Vec<Posted>,
    last_id: i64,
    /// What has happened since the last prompt.
    text: Vec<String>,
}

struct Posted {
    id: MessageId,
    /// Who alone may see it.
    owner: Option<UserId>,
    message: Message,
}

impl Room {
    pub async fn open(settings: &Settings) -> Result<Room> {
        let now = Arc::new(AtomicI64::new(Time::of_host().0));
        let bot = Bot::open(
            &Location::Memory,
            settings.boards_dir().as_deref(),
            Clock::manual(now.clone()),
            Box::new(rand::random),
        )
        .await?;
        let name = Name::new(&say!(terminal_player).plain(*LANGUAGE));
        let players = vec![Player { id: UserId(1), name, handle: None }];
        let scheduler = Scheduler::new(Shard::ONLY);
        let mut room = Room {
            bot,
            scheduler,
            now,
            skipped: Duration::ZERO,
            players,
            roles: Vec::new(),
            current: 0,
            posted: Vec::new(),
            last_id: 0,
            text: Vec::new(),
        };
        room.tick().await;
        Ok(room)
    }

    pub fn player_name(&self) -> &str {
        self.players[self.current].name.raw()
    }

    /// Does what a line says, and returns what there is to print.
    pub async fn obey(&mut self, line: &str) -> String {
        const SLASHES: [char; 2] = ['/', '／'];
        self.tick().await;
        let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let action = match (first.trim_start_matches(SLASHES).to_lowercase().as_str(), rest.trim())
        {
            ("", "") => Err(BLANK),
            ("as", "") => Err(say!(terminal_say_who)),
            ("as", name) => Err(self.switch_to(name)),
            ("wait", seconds) => {
                match seconds.trim_end_matches('s').parse().map(Duration::from_secs) {
                    Ok(span) if span <= DAY * 366 => return self.pass_time(span).await,
                    _ => Err(say!(terminal_say_seconds)),
                }
            }
            _ => match (line.strip_prefix(SLASHES), self.button(line)) {
                (None, Ok(press)) => Ok(press),
                (None, Err(why)) if !parse::names_a_command(line) => Err(why),
                (command, _) => {
                    parse::command(command.unwrap_or(line), |kind, name| self.find(kind, name))
                        .map(Action::Command)
                }
            },
        };
        match action {
            Ok(action) => self.request(action).await,
            Err(remark) => self.text.push(remark.plain(*LANGUAGE) + "\n"),
        }
        self.take_text()
    }

    /// Lets time pass, stopping at each deadline and job so that timed turns come one at a time.
    pub async fn pass_time(&mut self, mut span: Duration) -> String {
        self.tick().await;
        while !span.is_zero() {
            let next = self.bot.next_due().await.ok().flatten();
            let gap = next.map_or(span, |next| next.since(self.bot.clock.now()));
            let step = gap.max(Duration::from_secs(1)).min(span);
            (self.skipped, span) = (self.skipped + step, span - step);
            self.tick().await;
        }
        self.take_text()
    }

    fn take_text(&mut self) -> String {
        std::mem::take(&mut self.text).join("\n")
    }

    async fn tick(&mut self) {
        self.now.store((Time::of_host() + self.skipped).0, Ordering::SeqCst);
        let changes = Mutex::new(self.scheduler.beat(&self.bot).await.unwrap_or_default());
        if let Some(due) = self.scheduler.find_due(&self.bot).await {
            due.fire(&self.bot, &|more| lock(&changes).extend(more)).await;
        }
        self.redraw(changes.into_inner().unwrap_or_else(PoisonError::into_inner)).await;
    }

    fn player_named(&mut self, name: &str) -> usize {
        let name = Name::new(name.trim_start_matches('@'));
        let known = self
            .players
            .iter()
            .position(|player| player.name.raw().to_lowercase() == name.raw().to_lowercase());
        known.unwrap_or_else(|| {
            self.players.push(Player {
                id: UserId(self.players.len() as i64 + 1),
                name,
                handle: None,
            });
            self.players.len() - 1
        })
    }

    /// Any name makes a role or a member, and every channel is this one.
    fn find(&mut self, kind: &Kind, name: &str) -> Value {
        match kind {
            Kind::Channel => Value::Channel(Channel { id: PLACE.channel, obstacle: None }),
            Kind::File => {
                parse::file(name.as_ref()).map_or(Value::Absent, |it| Value::File(it.into()))
            }
            Kind::Role => {
                let name = Name::new(name.trim_start_matches('@'));
                let is_everyone = name.raw() == "everyone";
                let index = self.roles.iter().position(|it| *it == name).unwrap_or_else(|| {
                    self.roles.push(name);
                    self.roles.len() - 1
                });
                Value::Role(Role { id: RoleId(index as i64 + 1), is_everyone, ..Role::default() })
            }
            _ => Value::Member(self.member(name)),
        }
    }

    fn member(&mut self, name: &str) -> Member {
        if ["bot", "computer"].contains(&name.trim_start_matches('@').to_lowercase().as_str()) {
            return Member::ThisBot;
        }
        let index = self.player_named(name);
        Member::Person(self.players[index].clone())
    }

    fn switch_to(&mut self, name: &str) -> Words {
        self.current = self.player_named(name);
        let buttons = self.pressable().next().map(|posted| {
            words![
                " ",
                say!(terminal_buttons, buttons = Words::Typed(print::buttons(&posted.message)))
            ]
        });
        words![say!(terminal_you_are, name = Words::typed(self.player_name())), buttons]
    }

    /// The messages whose buttons the current player can see, latest first.
    fn pressable(&self) -> impl Iterator<Item = &Posted> {
        let me = self.players[self.current].id;
        let visible = self
            .posted
            .iter()
            .rev()
            .filter(move |posted| posted.owner.is_none_or(|owner| owner == me));
        visible.filter(|posted| posted.message.controls().any(|row| !row.is_empty()))
    }

    /// A number means a button of the latest message; a label may be on an earlier one.
    fn button(&self, typed: &str) -> std::result::Result<Action, Words> {
        let Some(latest) = self.pressable().next() else {
            return Err(say!(terminal_no_buttons));
        };
        let press = |posted: &Posted, button: &Button| Action::Press {
            button: button.id.clone(),
            message: posted.id,
        };
        let numbered = fold(typed)
            .parse::<usize>()
            .ok()
            .and_then(|number| latest.message.controls().flatten().nth(number.checked_sub(1)?));
        if let Some(button) = numbered {
            return Ok(press(latest, button));
        }
        // A lone letter is too little to go pressing things further up the channel.
        for posted in self.pressable().take(if typed.chars().count() > 1 { usize::MAX } else { 1 })
        {
            match parse::buttons(typed, &posted.message)[..] {
                [] => {}
                [button] => return Ok(press(posted, button)),
                ref several => {
                    return Err(say!(
                        terminal_which_button,
                        buttons = either(several.iter().map(|button| &button.label))
                    ));
                }
            }
        }
        Err(say!(terminal_no_such_button, buttons = Words::Typed(print::buttons(&latest.message))))
    }

    async fn request(&mut self, action: Action) {
        let pressed = match action {
            Action::Press { message, .. } => Some(message),
            _ => None,
        };
        let player = self.players[self.current].clone();
        let (me, id) = (player.id, InteractionId(self.next_id()));
        let powers = Powers {
            manage_server: true,
            manage_messages: true,
            manage_roles: true,
            mention_everyone: true,
            ..Powers::default()
        };
        let asker = Asker {
            id,
            player,
            language: *LANGUAGE,
            powers,
            bot_is_denied: Default::default(),
            place: PLACE,
            alone: false,
            upload_limit: usize::MAX,
        };
        let outcome = self.bot.handle(&Request { asker, action }).await;
        if let Some(reply) = outcome.reply {
            match reply.answer {
                Answer::Post(message) => self.put(None, message, me).await,
                Answer::Update(message) => self.put(pressed, message, me).await,
                Answer::Suggest(_) => {}
            }
            for follow_up in reply.follow_ups {
                self.put(None, follow_up, me).await;
            }
        }
        self.redraw(outcome.changes).await;
    }

    fn next_id(&mut self) -> i64 {
        self.last_id += 1;
        self.last_id
    }

    async fn redraw(&mut self, changes: Vec<Change>) {
        for change in changes {
            match change {
                Change::Screen(screen, version) => self.redraw_screen(screen, version).await,
                Change::Awards(server) => self.give_awards(server).await,
                Change::Welcome(..) => {}
            }
        }
    }

    async fn redraw_screen(&mut self, screen: Screen, wanted: i64) {
        let shown = self.posted.iter().rev().find_map(|posted| {
            posted
                .message
                .shows
                .filter(|showing| showing.screen == screen)
                .map(|showing| (posted, showing.version))
        });
        let me = self.players[self.current].id;
        let (id, owner) = match shown {
            Some((posted, version)) if version < wanted => {
                (Some(posted.id), posted.owner.unwrap_or(me))
            }
            // A game that the clock opened has no message yet.
            None if screen.viewer == Viewer::Channel => (None, me),
            _ => return,
        };
        if let Ok(Some(message)) = self.bot.show(screen).await {
            let is_news =
                matches!(message.shows, Some(ScreenVersion { refresh: Refresh::Announce(_), .. }));
            self.put(id.filter(|_| !is_news), message, owner).await;
        }
    }
    async fn give_awards(&mut self, server: ServerId) {
        while let Some(award) =
            self.bot.awards(server).await.ok().and_then(|all| all.into_iter().next())
        {
            let made = self.give_award(&award).await;
            if self.bot.award_done(server, &award, Ok(made)).await.is_err() {
                break;
            }
        }
    }

    async fn give_award(&mut self, award: &Award) -> Option<MessageId> {
        let name = |grant: &Grant| {
            Words::player_or_deleted(self.players.iter().find(|it| it.id == grant.player))
        };
        let told = |body| Message { body, ..Message::default() };
        let (replacing, message) = match award {
            Award::Show(notice) => (notice.replaces, notice.message.clone()),
            Award::Check { .. } => return None,
            Award::Give(it) => {
                (None, told(say!(terminal_role_given, player = name(it), role = it.role)))
            }
            Award::Take(it) => {
                (None, told(say!(terminal_role_taken, player = name(it), role = it.role)))
            }
        };
        self.put(replacing, message, UserId::default()).await;
        self.posted.last().map(|posted| posted.id)
    }

    /// Posts a message or replaces one, and prints it if the current player can see it.
    async fn put(&mut self, replacing: Option<MessageId>, message: Message, owner: UserId) {
        let id = replacing.unwrap_or_else(|| MessageId(self.next_id()));
        let mut obsolete = None;
        if let Some(showing) = message
            .shows
            .filter(|showing| replacing.is_none() && showing.screen.viewer == Viewer::Channel)
        {
            obsolete = self.bot.shown(showing, id).await.ok().and_then(|(old, _)| old);
        }
        let owner = message.private.then_some(owner);
        if owner.is_none_or(|owner| owner == self.players[self.current].id) {
            let name = |id| {
                self.players
                    .iter()
                    .find(|player| player.id.0 == id)
                    .map(|player| player.name.raw().to_owned())
                    .unwrap_or_default()
            };
            self.text.push(print::message(&message, self.bot.clock.now(), name, &self.roles));
        }
        self.posted.retain(|posted| posted.id != id && Some(posted.id) != obsolete);
        self.posted.push(Posted { id, owner, message });
    }
}
