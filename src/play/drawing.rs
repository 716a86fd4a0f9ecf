//! Puts a session's picture together.

use glam::{DVec2, IVec2};

use super::{Inspector, Session};
use crate::game::{HEARTS, TICK};
use crate::render::hud::{Captions, Gear, Minimap, Signs, Survey};
use crate::render::{Camera, Canvas, Projection, Scene};
use crate::world::quest::Item;

impl Session {
    /// The player's point of view at this moment.
    pub fn camera(&self) -> Camera {
        Camera {
            pose: self.game.pose_between(self.remainder / TICK),
            pitch: self.game.pitch(),
            fov: self.settings.fov,
        }
    }

    /// What the HUD says.
    pub fn captions(&self) -> &Captions {
        self.status.captions()
    }

    /// Draws no text from now on, for a frontend that shows [`Self::captions`] itself.
    pub fn leave_words_to_frontend(&mut self) {
        self.draws_words = false;
    }

    /// Whether a frame of this size would differ from the last one drawn.
    pub fn needs_drawing(&self, size: IVec2) -> bool {
        self.stale || self.drawn != Some((self.camera(), size))
    }

    /// Draws everything: the view, the maps and the captions.
    pub fn draw(&mut self, canvas: &mut Canvas<'_>) {
        let camera = self.camera();
        self.draw_view(camera, canvas);
        if let Some(gear) = self.gear().filter(|_| self.inspector.is_none()) {
            gear.draw(canvas);
        }
        self.draw_maps(camera, canvas);
        if self.draws_words {
            let size = canvas.size();
            self.captions().draw(
                canvas,
                size.x - Minimap::area(size).min.x,
                self.overview.is_open(),
            );
        }
    }

    /// Draws the world from any camera, with the signs that lead to its faults.
    pub fn draw_view(&mut self, camera: Camera, canvas: &mut Canvas<'_>) {
        let (game, level) = (&self.game, camera.pose.level);
        let seconds = game.seconds();
        self.actors.clear();
        if let Some((quest, adventure)) = game.adventure() {
            self.actors.extend(adventure.sprites(quest, level).map(|(sprite, _)| sprite));
        }
        self.renderer
            .draw(&Scene { camera, seconds, slides: game.slides(), sprites: &self.actors }, canvas);

        let scale = game.world().levels[level].scale;
        let projection = Projection::new(camera, scale, canvas.size());
        let signs = Signs {
            renderer: &self.renderer,
            projection,
            scale,
            seconds,
            has_labels: self.draws_words,
        };
        let pulsing = self
            .inspector
            .as_ref()
            .is_some_and(|inspector| inspector.draw(canvas, &signs, game.world(), level));

        self.flash.draw(canvas);

        self.status.count_frame();
        self.stale = (pulsing || self.renderer.is_animated()) && !self.overview.is_open();
        self.drawn = Some((camera, canvas.size()));
    }

    fn gear(&self) -> Option<Gear> {
        let ((quest, adventure), pose) = (self.game.adventure()?, self.game.pose());
        let distance = |position: DVec2| position.distance(pose.position);
        let nearest = adventure
            .opponents(quest, pose.level)
            .min_by(|a, b| distance(a.0).total_cmp(&distance(b.0)));
        Some(Gear {
            hearts: (adventure.hearts(), HEARTS),
            has_map: adventure.has(quest, Item::Map),
            has_compass: adventure.has(quest, Item::Compass),
            treasures: adventure.totals(quest).treasures,
            swing: adventure.swing(),
            foe: nearest.map(|(.., health)| health),
        })
    }

    fn draw_maps(&mut self, camera: Camera, canvas: &mut Canvas<'_>) {
        let (inspector, level) = (self.inspector.as_ref(), camera.pose.level);
        let (page, adventure) = (self.overview.page(level), self.game.adventure());
        self.actors.clear();
        if let Some((quest, adventure)) =
            adventure.filter(|(quest, adventure)| adventure.has(quest, Item::Compass))
        {
            self.actors.extend(
                adventure
                    .sprites(quest, page)
                    .filter(|&(_, remains)| remains)
                    .map(|(sprite, _)| sprite),
            );
        }
        let projection = Projection::new(camera, self.game.level().scale, canvas.size());
        self.overview.draw(canvas, level, |chart| Survey {
            chart,
            faults: inspector.map_or(&[], Inspector::faults),
            guide: inspector.and_then(|inspector| inspector.guide(level)),
            explored: adventure.and_then(|(quest, adventure)| adventure.explored(quest, page)),
            in_sight: self.sighted.as_ref().map(|(_, visible)| visible),
            pins: &self.actors,
            has_legend: self.draws_words,
            has_player: page == level,
            renderer: &self.renderer,
            projection,
        });
    }
}
