//! Puts a session's picture together.

use glam::IVec2;

use super::{Inspector, Session};
use crate::game::TICK;
use crate::render::hud::{Captions, Minimap, Signs, Survey};
use crate::render::{Camera, Canvas, Projection, Scene};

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

    /// Whether a frame of this size would differ from the last one drawn.
    pub fn needs_drawing(&self, size: IVec2) -> bool {
        self.stale || self.drawn != Some((self.camera(), size))
    }

    /// Draws everything: the view, the maps and the captions.
    pub fn draw(&mut self, canvas: &mut Canvas<'_>) {
        let camera = self.camera();
        self.draw_view(camera, canvas);
        self.draw_maps(camera, canvas);
        let size = canvas.size();
        self.captions().draw(canvas, size.x - Minimap::area(size).min.x, self.overview.is_open());
    }

    /// Draws the world from any camera, with the signs that lead to its faults.
    pub fn draw_view(&mut self, camera: Camera, canvas: &mut Canvas<'_>) {
        let (game, level) = (&self.game, camera.pose.level);
        let seconds = game.seconds();
        self.renderer.draw(&Scene { camera, seconds, slides: game.slides(), sprites: &[] }, canvas);

        let scale = game.world().levels[level].scale;
        let projection = Projection::new(camera, scale, canvas.size());
        let signs = Signs { renderer: &self.renderer, projection, scale, seconds };
        let pulsing = self
            .inspector
            .as_ref()
            .is_some_and(|inspector| inspector.draw(canvas, &signs, game.world(), level));

        self.flash.draw(canvas);

        self.status.count_frame();
        self.stale = (pulsing || self.renderer.is_animated()) && !self.overview.is_open();
        self.drawn = Some((camera, canvas.size()));
    }

    fn draw_maps(&mut self, camera: Camera, canvas: &mut Canvas<'_>) {
        let (inspector, level) = (self.inspector.as_ref(), camera.pose.level);
        let projection = Projection::new(camera, self.game.level().scale, canvas.size());
        self.overview.draw(canvas, level, |chart| Survey {
            chart,
            faults: inspector.map_or(&[], Inspector::faults),
            guide: inspector.and_then(|inspector| inspector.guide(level)),
            renderer: &self.renderer,
            projection,
        });
    }
}
