//! The first-person view and its HUD. This screen is the one that steps the game.

use glam::DVec2;

use super::map::MapScreen;
use crate::game::{Event, EventKind, TICK};
use crate::play::board::BoardScreen;
use crate::play::controls::Controls;
use crate::play::run::Run;
use crate::play::screen::{Response, Screen};
use crate::play::{Action, Request, feedback, vitals};
use crate::render::Canvas;
use crate::render::hud::{Caption, Flash, Minimap, Tone, draw_crosshair};
use crate::world::{Passage, Pose};

/// After a longer pause than this, in seconds, the game resumes instead of catching up.
const LONGEST_FRAME: f64 = 0.25;

/// Frames' lengths do not add up exactly. Without this slack, a step could come a whole frame late.
const ROUNDING: f64 = 1e-9;

#[derive(Debug, Default)]
pub struct PlayingScreen {
    controls: Controls,
    /// Time that has passed but is less than a step.
    remainder: f64,
    flash: Flash,
    /// Where the last blow came from.
    attacker: DVec2,
    minimap: Minimap,
    /// The entrance last jumped to.
    entrance: Option<usize>,
}

impl PlayingScreen {
    /// Has the next step move the player, and drops any turn of the mouse that would spoil the pose.
    fn warp(&mut self, pose: Pose) {
        self.controls.pending.warp = Some(pose);
        self.controls.pending.look.x = 0.0;
    }

    fn go_to_next_fault(&mut self, run: &mut Run) {
        let Some(inspector) = &mut run.inspector else {
            let advice = "--inspect shows its warnings and notes too";
            run.status.announce(Caption::new(Tone::Plain, "This map has no errors", advice));
            return;
        };
        if let Some(pose) = inspector.next(run.game.world()) {
            self.warp(pose);
            // This levels the view.
            self.controls.pending.look.y = -run.game.player().pitch;
        }
        run.show_sought_fault();
    }

    fn go_to_next_entrance(&mut self, run: &mut Run) {
        let entrances = &run.game.world().entrances;
        let here = entrances.iter().position(|it| it.pose.spot() == run.game.pose().spot());
        let next = self.entrance.or(here).map_or(0, |index| index + 1);
        let Some(index) = next.checked_rem(entrances.len()) else { return };
        self.entrance = Some(index);
        self.warp(entrances[index].pose);
        let count = format!("{} of {}", index + 1, entrances.len());
        let name = format!("Entrance {}", entrances[index].number);
        run.status.announce(Caption::new(Tone::Plain, name, count));
    }

    fn change_sight(action: Action, run: &mut Run) {
        let tactics = &mut run.view.tactics;
        tactics.change(action);
        if !run.is_covered {
            tactics.is_shown |= action != Action::Sight;
            run.status.announce(feedback::sight(&run.view.tactics, &run.settings().bindings));
        }
    }

    fn step(&mut self, run: &mut Run) {
        run.game.set_difficulty(run.settings().difficulty);
        run.game.tick(&self.controls.next_input());
        run.sound.hear(&run.game);
        run.is_stale |= self.flash.fade(TICK);
        run.is_stale |= run.game.has_motion() || vitals::is_changing(&run.game);
        for index in 0..run.game.events().len() {
            self.react(run.game.events()[index].clone(), run);
        }
    }

    /// Shows an event, saves what it has earned, and follows it if it leads out of the map.
    fn react(&mut self, event: Event, run: &mut Run) {
        let triggers = &run.game.level().triggers;
        match event.kind {
            EventKind::Hurt => self.attacker = event.position,
            EventKind::Exited(trigger) if let Some(exit) = triggers[trigger].exit() => {
                run.finish(exit.clone());
            }
            EventKind::Departed(trigger) if let Some(passage) = triggers[trigger].passage() => {
                run.depart(passage.clone());
            }
            _ => {}
        }
        self.flash = feedback::flash(event.kind).unwrap_or(self.flash);
        run.announce(event.kind);
        if let Some(flag) = event.save_flag {
            run.save_progress([flag].into());
        }
    }

    /// Frames fall between steps, so the camera is blended from the last two. It also turns by as
    /// much as the mouse has moved since, so that looking never waits for a step.
    fn aim_camera(&self, run: &mut Run) {
        let (player, look) = (run.game.player(), self.controls.pending.look);
        let pose = player.pose_between(self.remainder / TICK);
        run.view.camera.pose = Pose { heading: pose.heading + look.x, ..pose };
        run.view.camera.lift = player.lift_between(self.remainder / TICK, run.game.level());
        run.view.camera.pitch = player.pitch_after(look.y);
    }
}

impl Screen for PlayingScreen {
    fn press(&mut self, action: Action, run: &mut Run) -> Response {
        let is_board = run.game.level().sight.is_some();
        match action {
            _ if action.is_held() && !run.is_covered => self.controls.press(action),
            Action::Strike | Action::Shoot if !run.is_covered => self.controls.press(action),
            Action::Use if !run.is_covered => self.controls.pending.act = true,
            // The frontend holds the mouse, and sees from `Session::key_down` that it is to let go.
            Action::FreeMouse => {}
            Action::Board if run.is_covered => return Response::Ignored,
            Action::Map | Action::Board if is_board => {
                run.status.dismiss_notice();
                return Response::Open(Box::new(BoardScreen::new(run)));
            }
            Action::Map => return Response::Open(Box::new(MapScreen::new(run))),
            Action::Flood => return Response::Open(Box::new(MapScreen::replaying(run))),
            Action::NextFault => self.go_to_next_fault(run),
            Action::NextEntrance => self.go_to_next_entrance(run),
            Action::NextMap if let Some(tour) = &run.game.world().tour => {
                run.depart(Passage { map: tour.next.clone(), entrance: None, prompt: None });
            }
            Action::Markers if !run.game.level().markers.is_empty() => {
                run.view.has_markers ^= true;
                run.is_stale = true;
            }
            Action::NextEpisode if run.go_on() => {}
            Action::Identify if !run.is_covered => run.is_identifying ^= true,
            Action::Edit => {
                // From the map, the editor opens on its own map.
                let then = run.is_covered.then_some(Action::Map);
                run.requests.push_back(Request::Edit { then });
            }
            Action::Seal if run.leak_in_reach().is_some() => {
                run.requests.push_back(Request::Edit { then: Some(action) })
            }
            Action::Seal if run.inspector.is_some() && run.is_editable() => run.say_no_leak(),
            Action::Later => self.controls.pending.skip_minutes += 60,
            Action::Sight | Action::CreatureSize | Action::Smoke if is_board => {
                Self::change_sight(action, run)
            }
            _ => return Response::Ignored,
        }
        Response::Handled
    }

    fn release(&mut self, action: Action) {
        self.controls.release(action);
    }

    fn look(&mut self, movement: DVec2) {
        self.controls.pending.look += movement;
    }

    fn advance(&mut self, seconds: f64, run: &mut Run) {
        let pending = &self.controls.pending;
        if !run.is_paused() {
            self.remainder += seconds.min(LONGEST_FRAME);
        } else if pending.warp.is_some() || pending.skip_minutes != 0 {
            // A jump that is asked for from the map takes one step, so that the map shows it.
            self.remainder += TICK;
        }
        while self.remainder + ROUNDING >= TICK {
            self.step(run);
            // The game stops at an exit, however much of the frame is left.
            self.remainder = if run.reached_exit.is_some() { 0.0 } else { self.remainder - TICK };
        }
        self.aim_camera(run);
        run.is_stale |= run.view.follow(&run.game);
    }

    fn world_changed(&mut self, run: &mut Run) {
        self.minimap = Minimap::default();
        self.controls.pending.warp = None;
        self.entrance = None;
        self.aim_camera(run);
    }

    fn covers(&self) -> bool {
        false
    }

    fn is_opaque(&self) -> bool {
        true
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>, run: &mut Run) {
        let (game, inspector, size) = (&run.game, run.inspector.as_ref(), canvas.size());
        let is_animated = run.view.draw(game, inspector, canvas);
        run.is_stale |= is_animated && !run.is_paused();
        self.flash.draw(canvas);
        if inspector.is_none() {
            vitals::draw(game, self.attacker, &run.view, canvas);
        }
        if let Some(editor) = run.editor.as_ref().filter(|editor| editor.is_open) {
            editor.draw_marks(canvas, &run.view, game);
        }
        if run.is_identifying || run.is_editing() {
            draw_crosshair(canvas, run.view.style(size));
        }
        self.minimap.draw(canvas, &run.view.map_overlay(game, inspector, game.pose().level, size));
    }

    fn draw_captions(&self, canvas: &mut Canvas<'_>, run: &Run) {
        draw_captions(canvas, run);
    }
}

/// Draws the HUD's words around the first-person view.
pub fn draw_captions(canvas: &mut Canvas<'_>, run: &Run) {
    let (size, style) = (canvas.size(), run.view.style(canvas.size()));
    run.status.captions().draw(canvas, style, size.x - Minimap::area(size, style).min.x);
}
