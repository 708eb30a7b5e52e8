//! A knockout tournament, whose matches are ordinary duels.

mod event_game;
mod lots;
mod picture;
mod play;
mod record;
mod rules;
mod view;

pub use event_game::{after_outage, call_off, line_up};
use lots::Lots;
pub use play::Tournament;
use play::{Act, Event, Refusal, Stage};
pub use rules::MAX_ENTRANTS;
pub use view::show;

use crate::base::ids::{ChannelId, GameId, UserId};

use crate::features::rps::duel::{self, Duel, MatchMoved};
use crate::features::rps::{BestOf, Length, Terms, Variant};
use crate::features::scores::Ledger;
use crate::features::servers::log::{self, ModAction};
use crate::game::event_game::{LINE_UP, OPENING};
use crate::game::fair::Secret;
use crate::game::jobs::{ANNOUNCE_AGAIN, Announcement};
use crate::game::{Context, Game, IDLE, Trouble, store};
use crate::ui::{Asker, Message, Player, Reply, Result, Viewer, commands, controls, refuse, say};

commands! {
    New(New {
        best_of: Option<BestOf> = option_best_of,
        variant: Option<Variant> = option_variant,
    }) = "tournament new", Server, command_tournament_new;
    Bracket = "tournament bracket", Server, command_tournament_bracket;
    End = "tournament end", Server, command_tournament_end;
    Kick(Kick {
        member: Player = option_member,
    }) = "tournament kick", Server, command_tournament_kick;
}

controls!("tournament" on GameId {
    Join = "join",
    /// An event's **I'm here**, which does what **Join** does.
    Here = "here",
    Leave = "leave",
    Start = "start",
    Match { round: u32 } = "match",
    /// Asks first: on a phone, Leave is a thumb's width from My match.
    Quit = "quit",
    Forfeit = "forfeit",
    Results = "results",
    /// Turns the page of the results.
    Page { page: u32 } = "page",
    Again = "again",
    Proof = "proof",
});

impl Verb {
    pub fn only_looks(&self) -> bool {
        matches!(self, Verb::Results | Verb::Page { .. } | Verb::Proof)
    }
}

pub fn slot(channel: ChannelId) -> String {
    format!("tournament:{channel}")
}

/// Held by the channel's last finished tournament, so that its bracket can still be found.
fn last_slot(channel: ChannelId) -> String {
    format!("bracket:{channel}")
}

fn fresh_lots(cx: &mut Context) -> Lots {
    Lots::new(Secret::new(&mut cx.rng))
}

async fn open(cx: &mut Context<'_>, host: &Asker, terms: Terms) -> Result<Game<Tournament>> {
    let mut game = Game {
        row: cx.new_row_for(host),
        state: Tournament::new(&host.player, terms, fresh_lots(cx), cx.now),
    };
    (game.row.slot, game.row.due) = (Some(slot(host.place.channel)), Some(cx.now + IDLE));
    cx.insert(&mut game).await.map(|()| game)
}

pub async fn command(cx: &mut Context<'_>, asker: &Asker, command: Command) -> Result<Reply> {
    let game = match (command, Game::<Tournament>::in_slot(cx, &slot(asker.place.channel)).await?) {
        (Command::New(_), Some(_)) => refuse!(tournament_exists),
        (Command::New(New { best_of, variant }), None) => {
            let length = Length::BestOf(best_of.map_or(1, |games| games.0));
            let terms = Terms { variant: variant.unwrap_or_default(), length, head_start: None };
            open(cx, asker, terms).await?
        }
        (Command::Bracket, None) => {
            let last = Game::in_slot(cx, &last_slot(asker.place.channel)).await?;
            let Some(game) = last else { refuse!(no_tournament) };
            // A copy, which leaves the result where it was announced.
            return Ok(Reply::post(Message { shows: None, ..show(&game) }));
        }
        (_, None) => refuse!(no_tournament),
        (Command::End, Some(mut game)) => {
            act(cx, &mut game, asker, Act::End).await.map(|()| game)?
        }
        (Command::Kick(Kick { member }), Some(mut game)) => {
            act(cx, &mut game, asker, Act::Kick(member.id)).await?;
            log::add(cx, asker, ModAction::KickEntrant, Some(&member), Some(game.row.id)).await?;
            return Ok(Reply::note(say!(tournament_kicked, member = &member)));
        }
        (Command::Bracket, Some(game)) => {
            let mut message = show(&game);
            // The round's own announcement does the pinging, once, unless it has failed to.
            message.ping.take_if(|_| game.row.deadline().since(cx.now) > IDLE - ANNOUNCE_AGAIN);
            return Ok(Reply::post(message));
        }
    };
    Ok(Reply::post(show(&game)))
}

pub async fn press(cx: &mut Context<'_>, asker: &Asker, control: Control) -> Result<Reply> {
    let mut game = Game::<Tournament>::pressed(cx, asker, control.subject).await?;
    match control.verb {
        Verb::Results => return Ok(Reply::post(record::results(&game, 0))),
        Verb::Page { page } => return Ok(Reply::update(record::results(&game, page))),
        Verb::Again => {
            // After a final several people press it at once, and all of them mean to be in.
            let next = match Game::<Tournament>::in_slot(cx, &slot(asker.place.channel)).await? {
                Some(mut next) if next.state.stage == Stage::Lobby => {
                    act(cx, &mut next, asker, Act::Join).await.map(|()| next)?
                }
                Some(_) => refuse!(tournament_exists),
                None => open(cx, asker, game.state.terms).await?,
            };
            return Ok(Reply::post(show(&next)));
        }
        Verb::Proof => return Ok(Reply::post(record::proof(&game.state))),
        _ => {}
    }
    game.state.update_name(&asker.player);
    let redrawn = |game: &Game<Tournament>| Reply::update(show(game));
    Ok(match (control.verb, game.state.stage) {
        (Verb::Join | Verb::Here, Stage::Lobby) => {
            act(cx, &mut game, asker, Act::Join).await?;
            let place =
                game.state.line_up.as_ref().and_then(|it| it.waiting_place(asker.player.id));
            place.map_or_else(|| redrawn(&game), |place| Reply::note(say!(event_you_wait, place)))
        }
        (Verb::Leave, Stage::Lobby) => {
            act(cx, &mut game, asker, Act::Leave).await.map(|()| redrawn(&game))?
        }
        (Verb::Start, Stage::Lobby) => {
            let start = Act::Start(fresh_lots(cx));
            act(cx, &mut game, asker, start).await?;
            // A new message, because an edit pings nobody.
            Reply::post(show(&game))
        }
        (Verb::Quit, Stage::Playing) => {
            game.state.number_of(asker.player.id).ok_or(Refusal::NotIn)?;
            Reply::post(view::confirm_leaving(game.row.id))
        }
        (Verb::Forfeit, Stage::Playing) => {
            act(cx, &mut game, asker, Act::Leave).await?;
            Reply::update(Message::note(say!(tournament_you_left)))
        }
        (Verb::Match { round }, Stage::Playing) => {
            // Pressing this round's own button proves that its announcement is on show.
            announced(cx, &mut game, round).await?;
            my_match(cx, asker, &game.state).await?
        }
        (_, Stage::Playing) => redrawn(&game).follow_up(say!(tournament_has_started)),
        _ => redrawn(&game).follow_up(say!(tournament_is_over)),
    })
}

async fn my_match(cx: &mut Context<'_>, asker: &Asker, tournament: &Tournament) -> Result<Reply> {
    let Some(number) = tournament.number_of(asker.player.id) else { refuse!(tournament_no_match) };
    let Some((index, bout)) = tournament.bout_of(number) else {
        return Ok(Reply::note(say!(tournament_out)));
    };
    let duel = match tournament.duels.get(index) {
        Some(&Some(id)) => Game::<Duel>::find_if_readable(cx, id).await?,
        _ => None,
    };
    Ok(match (duel, bout.decision) {
        (Some(duel), _) => Reply::post(duel::show(&duel, Viewer::Player(asker.player.id))),
        (None, None) => Reply::note(say!(tournament_match_waits)),
        _ if tournament.entrants[number.0].left || bout.winner() != Some(number) => {
            Reply::note(say!(tournament_out))
        }
        _ => Reply::note(say!(tournament_your_bye)),
    })
}

async fn act(
    cx: &mut Context<'_>,
    game: &mut Game<Tournament>,
    asker: &Asker,
    act: Act,
) -> Result<()> {
    let events = game.state.apply(act, asker, cx.now)?;
    if events.iter().any(|event| matches!(event, Event::Moderated)) {
        log::add(cx, asker, ModAction::EndTournament, None, Some(game.row.id)).await?;
    }
    carry_out(cx, game, events).await?;
    cx.save(game).await
}

async fn carry_out(
    cx: &mut Context<'_>,
    Game { row, state }: &mut Game<Tournament>,
    events: Vec<Event>,
) -> Result<()> {
    for event in events {
        match event {
            Event::Stirred if state.hosted => row.stir_lobby(cx).await?,
            Event::Stirred => row.due = Some(cx.now + IDLE),
            // If every try fails, a round still has the idle time for `/tournament bracket`.
            Event::News => {
                row.due = row.open.then_some(cx.now + IDLE);
                Announcement::of(row).start(cx).await?;
            }
            Event::StopMatch(id, leaver) => duel::stop(cx, id, leaver).await?,
            Event::Title => {
                state.payout =
                    Ledger::of(cx, row).await?.record_title(cx, &state.placings()).await?
            }
            Event::Closed => {
                row.close_and_tell_event(cx).await?;
                if state.stage == Stage::Finished {
                    store::take_slot(cx, row, last_slot(row.place.channel)).await?;
                }
                cx.cancel(&Announcement::of(row)).await?;
            }
            Event::Moderated => {}
        }
    }
    Ok(())
}

/// Told that the announcement of `stage` is on show, it starts that round's matches.
pub async fn announced(
    cx: &mut Context<'_>,
    game: &mut Game<Tournament>,
    stage: u32,
) -> Result<()> {
    if stage == OPENING {
        return game.opened(cx, LINE_UP).await;
    }
    let Some(pairs) = game.state.announced(stage) else { return Ok(()) };
    let is_final = pairs.len() == 1;
    // A round that is announced again after an outage has its matches already.
    for pair in pairs.into_iter().skip(game.state.duels.len()) {
        game.state.duels.push(match pair {
            Some(pair) => {
                Some(duel::arrange(cx, &game.row, pair, game.state.terms, is_final).await?)
            }
            None => None,
        });
    }
    game.row.due = game.row.open.then_some(cx.now + IDLE);
    cx.cancel(&Announcement::of(&game.row)).await?;
    cx.save_unseen(game).await
}

pub async fn match_moved(cx: &mut Context<'_>, moved: MatchMoved) -> Result<()> {
    match Game::<Tournament>::find_if_readable(cx, moved.tournament).await? {
        Some(game) if game.state.duels.contains(&Some(moved.duel)) => {
            settle(cx, game, Some(moved.duel)).await
        }
        _ => Ok(()),
    }
}

/// Enters how one match stands, or all of them, into the bracket. One that was lost counts as unplayed.
async fn settle(
    cx: &mut Context<'_>,
    mut game: Game<Tournament>,
    only: Option<GameId>,
) -> Result<()> {
    for (index, id) in game.state.duels.clone().into_iter().enumerate() {
        let Some(id) = id.filter(|&id| only.is_none_or(|only| only == id)) else { continue };
        let duel = Game::<Duel>::find_if_readable(cx, id).await?;
        let is_on = duel.as_ref().is_some_and(|duel| duel.row.open);
        let report = duel.map(|duel| duel.state.report()).unwrap_or_default();
        if only.is_some() && !report.is_abandoned {
            let events = game.state.wake();
            carry_out(cx, &mut game, events).await?;
        }
        if game.state.is_stalled && report.is_abandoned && !is_on {
            let events = game.state.call_off(Stage::Expired);
            carry_out(cx, &mut game, events).await?;
            return cx.save(&mut game).await;
        }
        match is_on {
            true => game.state.bracket.keep_score(index, report.score),
            false => game.state.settle(index, report, &fresh_lots(cx)),
        }
    }
    let events = game.state.move_on();
    carry_out(cx, &mut game, events).await?;
    cx.save(&mut game).await
}

pub async fn deadline(cx: &mut Context<'_>, mut game: Game<Tournament>) -> Result<()> {
    // Duels end by their own deadlines. This catches one that was damaged and never reported.
    if game.state.stage == Stage::Playing && game.state.news().is_none() {
        game.row.due = Some(cx.now + IDLE);
        return settle(cx, game, None).await;
    }
    let events = match game.state.is_lining_up() {
        true => event_game::step_lobby(cx, &mut game),
        false => game.state.time_out(),
    };
    carry_out(cx, &mut game, events).await?;
    cx.save(&mut game).await
}

pub async fn trouble(cx: &mut Context<'_>, game: Game<Tournament>, trouble: Trouble) -> Result<()> {
    if trouble == Trouble::ChannelGone { call_off(cx, game).await } else { Ok(()) }
}

pub async fn expel(cx: &mut Context<'_>, mut game: Game<Tournament>, player: UserId) -> Result<()> {
    let events = game.state.expel(player);
    carry_out(cx, &mut game, events).await?;
    cx.save(&mut game).await
}

pub async fn forget(
    cx: &mut Context<'_>,
    mut game: Game<Tournament>,
    player: UserId,
) -> Result<()> {
    let events = game.state.expel(player);
    carry_out(cx, &mut game, events).await?;
    game.state.erase(player);
    cx.save(&mut game).await
}
